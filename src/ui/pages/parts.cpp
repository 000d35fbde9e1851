#include "ui/pages/parts.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "core/language.hpp"
#include "core/player.hpp"
#include "render/text.hpp"
#include "ui/layout.hpp"

namespace baize::ui {

Widget side_and_score(const journal::Summary& game, std::size_t side, const club::Preferences* preferences) {
  const std::size_t sides = std::max<std::size_t>(1, game.score.size());
  std::vector<std::string> spellings(game.players.size());
  std::ranges::transform(game.players, spellings.begin(), &journal::Share::name);
  const std::vector<Player> players = parse_players(spellings);
  const club::Preferences nobodys;
  const render::Colour colour =
      side_colours.at((preferences != nullptr ? *preferences : nobodys).colours_of(players, sides).at(side));
  std::vector<Widget> parts{canvas(2, 0, [colour](render::Layer& layer, const render::Box& box) {
    layer.emplace_back(render::Shape{part_of(box, {}, 2, 7.5), 1, colour});
  })};
  bool won = false;
  for (std::size_t seat = side; seat < game.players.size(); seat += sides) {
    if (seat > side) parts.push_back(label("&", style::note.centred()).at_least(6, 0));
    parts.push_back(one_line(players[seat].label()));
    won = won || game.players[seat].won;
  }
  if (won) parts.push_back(icon(Icon::trophy, 6.5));
  parts.push_back(spacer());
  if (game.score.size() > 1) {
    parts.push_back(
        label(fmt::format("{}{}", game.score[side] < 0 ? "−" : "", std::abs(game.score[side])), style::strong.in(brass))
            .unwrapped());
  }
  return row(std::move(parts), 2).grown();
}

std::vector<std::size_t> sides_by_standing(const journal::Summary& game) {
  std::vector<std::size_t> sides(game.score.size());
  std::iota(sides.begin(), sides.end(), std::size_t{0});
  std::ranges::stable_sort(sides, std::greater(), [&](std::size_t side) {
    return std::pair(side < game.players.size() && game.players[side].won, game.score[side]);
  });
  return sides;
}

Fit fit(GlassSize room, GlassSize needed) {
  const auto [shorter_mm, longer_mm] = std::minmax(room.width_mm, room.height_mm);
  const double zoom = std::max(1.0, std::min(longer_mm / needed.width_mm, shorter_mm / needed.height_mm));
  return {zoom, {room.width_mm / zoom, room.height_mm / zoom}};
}

Card full_page(const MenuView& view, std::string title, Widget body, std::vector<Button> actions) {
  return {.title = std::move(title),
          .body = std::move(body),
          .actions = std::move(actions),
          .whole_screen = true,
          .zoom = fit(view.room()).zoom};
}

TextStyle sign_style(const std::string& name, double width_mm, double least_mm, double largest_mm) {
  const double at_largest_mm = render::measure(text_in({}, name, style::display.sized(largest_mm))).width_mm;
  return style::display.sized(std::clamp(largest_mm * width_mm / std::max(at_largest_mm, 1.0), least_mm, largest_mm));
}

Widget game_picture(const GameOffer* game, double width_mm, double height_mm, double corner_mm) {
  if (game != nullptr && game->picture.scene) return picture(game->picture, width_mm, height_mm, corner_mm);
  const std::size_t sum = game == nullptr ? 0 : std::accumulate(game->name.begin(), game->name.end(), std::size_t{0});
  const render::Colour colour = side_colours.at(sum % side_colours.size());
  const Icon sign = game != nullptr && game->for_learning ? Icon::target : Icon::games;
  return canvas(width_mm, height_mm, [=](render::Layer& layer, const render::Box& box) {
    layer.emplace_back(render::Shape{box, corner_mm, raised_slate});
    layer.emplace_back(render::Shape{.box = box, .corner_mm = corner_mm, .colour = colour.faded(0.55), .sheen = 0.4});
    const double size_mm = 0.55 * std::min(box.width_mm, box.height_mm);
    draw_icon(layer, part_of(box, {}, size_mm, size_mm), sign, ink);
  });
}

Widget sides_and_score(const journal::Summary& game, const club::Preferences* preferences) {
  const std::size_t sides = std::max<std::size_t>(1, game.score.size());
  std::vector<Widget> named;
  const std::vector<std::size_t> leaders = sides_by_standing(game);
  const bool crowd = sides > most_sides_named;
  for (std::size_t place = 0; place < (crowd ? most_sides_named - 1 : sides); ++place)
    named.push_back(side_and_score(game, crowd ? leaders[place] : place, preferences));
  if (crowd) named.push_back(label(tr("and {} more", sides - named.size()), style::note).grown());
  std::vector<Widget> lines;
  for (std::size_t index = 0; index < named.size(); index += sides > 2 ? 2 : 1) {
    lines.push_back(std::move(named[index]));
    if (sides > 2) {
      Widget next = index + 1 < named.size() ? std::move(named[index + 1]) : spacer();
      lines.back() = row({std::move(lines.back()).yielding(), std::move(next).yielding()}, 6);  // in equal shares
    }
    lines.back().growth = 0;
  }
  if (game.score.empty())
    lines.push_back(label(counted(game.shots, phrase("{} shot"), phrase("{} shots")), style::note));
  return column(std::move(lines), 0);
}

Widget number_badge(std::size_t number) {
  constexpr double size_mm = 14;
  return label(std::to_string(number), style::title.sized(7).in(night).centred())
      .sized(size_mm, size_mm)
      .painted([](render::Layer& layer, const render::Box& box) {
        layer.emplace_back(render::disc({box.centre, size_mm / 2}, brass));
      });
}

Widget section(Icon sign, std::string heading, std::vector<Widget> widgets) {
  for (Widget& widget : widgets) widget.growth = widget.text ? 0 : 1;
  widgets.insert(widgets.begin(), row({icon(sign, 9), label(std::move(heading), style::heading).grown()}, 3));
  return column(std::move(widgets), 3).padded(6, 5).on_panel(slate, 6);
}

Widget nothing_yet(Icon sign, std::string words) {
  return centred(column({icon(sign, 28, quiet_ink), label(std::move(words), style::note.sized(7).centred())}));
}

Widget centred(Widget widget) { return column({spacer(), std::move(widget), spacer()}, 0); }

Widget even_rows(std::vector<Widget> widgets, std::size_t across, double width_mm, double gap_mm) {
  std::vector<Widget> rows;
  std::span<Widget> left(widgets);
  for (std::size_t to_make = (widgets.size() + across - 1) / across; to_make > 0; --to_make) {
    const std::size_t count = (left.size() + to_make - 1) / to_make;
    std::vector<Widget> line;
    for (Widget& each : left.first(count)) {
      each.fixed.width_mm = (width_mm + gap_mm) / static_cast<double>(count) - gap_mm;
      line.push_back(std::move(each));
    }
    rows.push_back(row(std::move(line), gap_mm).grown());
    left = left.subspan(count);
  }
  return column(std::move(rows), gap_mm);
}

}  // namespace baize::ui
