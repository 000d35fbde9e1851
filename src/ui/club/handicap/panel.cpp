#include "ui/club/handicap/panel.hpp"

#include <algorithm>

#include "core/language.hpp"
#include "ui/club/handicap/forecast.hpp"
#include "ui/layout.hpp"
#include "ui/pages/parts.hpp"
#include "ui/pages/seats.hpp"
#include "ui/pages/typing.hpp"

namespace baize::ui {
namespace {

constexpr double terms_padding_mm = 3;
constexpr double terms_gap_mm = 2;
constexpr double terms_row_mm = 16;
constexpr double side_column_mm = 106;  // a guide's name beside its three pictures
constexpr double between_sides_mm = 8;

/// A cue ball, and as much of its way as that guide shows.
Painter guide_picture(club::Guide guide, render::Colour colour) {
  return [guide, colour](render::Layer& layer, const render::Box& box) {
    const auto at = [&](double x, double y) { return from_local(box, GlassPoint{x, y} * 0.85); };
    constexpr double stroke_mm = 0.7;
    layer.emplace_back(render::disc({at(-4, -4), 1.7}, colour));
    layer.emplace_back(render::line(at(-4, -4), guide == club::Guide::none ? at(-1, -1) : at(0, 0), stroke_mm, colour));
    if (guide == club::Guide::none) return;
    layer.emplace_back(render::ring({at(1.3, 1.3), 1.9}, stroke_mm, colour));
    if (guide == club::Guide::ghost) return;
    layer.emplace_back(render::line(at(1.9, 3.1), at(2.9, 6), stroke_mm, colour));
    layer.emplace_back(render::line(at(3.1, 0.7), at(6, -0.4), stroke_mm, colour));
    layer.emplace_back(render::line(at(6, -0.4), at(2, -5), stroke_mm, colour));
  };
}

Widget chances_bar(double first_chance, const std::vector<render::Colour>& colours) {
  const std::array shares = percentages(first_chance);
  const auto paint = [first = colours.at(0), second = colours.at(1), shares](render::Layer& layer,
                                                                             const render::Box& box) {
    const double first_mm = box.width_mm * shares[0] / 100;
    const double second_mm = box.width_mm - first_mm;
    layer.emplace_back(render::Shape{part_of(box, {-second_mm / 2, 0}, first_mm - 0.6, box.height_mm), 0.5, first});
    layer.emplace_back(render::Shape{part_of(box, {first_mm / 2, 0}, second_mm - 0.6, box.height_mm), 0.5, second});
  };
  const auto share = [&](std::size_t side) {
    return label(tr("{}%", shares.at(side)), style::title.sized(7).in(colours.at(side)));
  };
  return column(
      {row({share(0), label(tr("Chance to win"), style::note.centred()).grown(), share(1)}, 2), canvas(0, 3, paint)},
      0);
}

/// Makes the panel's parts, each of which sends the game as a tap on it would leave it.
class TermsParts {
 public:
  TermsParts(const MenuView& view, const GameOffer& game, const StartGame& start,
             const std::function<void(StartGame)>& change, Send send)
      : view_(view),
        game_(game),
        start_(start),
        change_(change),
        send_(send),
        sides_(game.in_sides ? 2 : start.players.size()),
        forecast_(Forecast::of(view, game, start.players)),
        colours_(colours_of_sides(view, game, start.players)) {}

  Widget panel(double width_mm) const {
    const double inner_mm = width_mm - 2 * terms_padding_mm;
    std::vector<Widget> columns;
    for (std::size_t side = 0; side < sides_; ++side) {
      if (std::vector<Widget> lines = side_lines(side); !lines.empty()) columns.push_back(column(std::move(lines), 1));
    }
    const auto across = static_cast<std::size_t>((inner_mm + between_sides_mm) / (side_column_mm + between_sides_mm));
    std::vector<Widget> parts;
    if (!columns.empty())
      parts.push_back(even_rows(std::move(columns), std::max<std::size_t>(across, 1), inner_mm,
                                across > 1 ? between_sides_mm : terms_gap_mm));
    if (forecast_) {
      const Chosen proposed = forecast_->proposal(start_.options);
      parts.insert(parts.begin(), {proposal_buttons(proposed), label(forecast_->reason(start_.options, proposed))});
      parts.push_back(chances_bar(forecast_->chance(start_.options), colours_));
    } else if (takes_handicap()) {
      parts.push_back(handicap_switch());
    }
    for (Widget& part : parts) part.growth = 0;
    return column(std::move(parts), terms_gap_mm).padded(terms_padding_mm, terms_padding_mm).on_panel(slate, 6);
  }

  bool takes_handicap() const { return game_.handicapped() != nullptr && sides_ == 2; }

 private:
  Action changed_to(Chosen options) const {
    StartGame next = start_;
    next.options = std::move(options);
    return [change = change_, next = std::move(next)] { change(next); };
  }

  bool has_own_numbers() const { return start_.options != levelled(game_, start_.options); }

  /// For those of whom the table knows too little to propose one.
  Widget handicap_switch() const {
    const GameOption& length = *game_.handicapped();
    const bool on = has_own_numbers();
    return toggle(tr("Handicap"), on,
                  changed_to(on ? levelled(game_, start_.options)
                                : with_needs(length, start_.options, needs_of(length, start_.options))));
  }

  Widget proposal_buttons(const Chosen& proposed) const {
    const auto face = [](Button each) { return rail_button(std::move(each)).at_least(0, terms_row_mm + 1); };
    std::vector<Widget> buttons;
    if (has_handicap(game_, proposed)) {
      const auto [first, second] = needs_of(*game_.handicapped(), proposed);
      const Button take =
          button(tr("Handicap: {} to {}", first, second), changed_to(proposed), start_.options == proposed);
      buttons.push_back(face(with(Icon::scales, take)).grown(2));
    }
    const Action level = changed_to(levelled(game_, start_.options));
    buttons.push_back(face(button(tr("Play level"), level, !has_handicap(game_, start_.options))).grown());
    return wrapped(std::move(buttons), terms_gap_mm);
  }

  std::vector<Widget> side_lines(std::size_t side) const {
    const bool has_numbers = takes_handicap() && (forecast_ || has_own_numbers());
    std::vector<Widget> lines;
    for (std::size_t seat = side; seat < start_.players.size(); seat += sides_) {
      const bool has_guide = game_.usual_guide && !start_.players[seat].is_computer();
      if (has_guide || has_numbers) lines.push_back(name_line(seat));
      if (has_guide) lines.push_back(guide_row(seat));
    }
    if (!has_numbers) return lines;
    lines.push_back(spacer());
    for (const GameOption& option : game_.options) {
      if (option.length == Length::none) continue;
      const bool is_in_use = option.value(start_.options) > 1 || start_.options.contains(own_key(option.key, side));
      if (&option == game_.handicapped() || is_in_use) lines.push_back(number_row(option, side));
    }
    return lines;
  }

  Widget name_line(std::size_t seat) const {
    Widget name =
        one_line("● " + start_.players[seat].label(), style::strong.in(colours_.at(seat % sides_))).yielding();
    if (!forecast_) return name;
    return row({std::move(name).grown(), label(forecast_->form_of(seat), style::note)}, 2);
  }

  Widget guide_row(std::size_t seat) const {
    constexpr std::array guide_names{phrase("No guide"), phrase("Ghost ball"), phrase("Full paths")};
    const Player& player = start_.players[seat];
    const club::Guide present = guide_of(view_, game_, start_, seat);
    const std::string words(translated(guide_names.at(static_cast<std::size_t>(present))));
    std::vector parts{label(words, style::body).yielding().grown()};
    for (std::size_t index = 0; index < guide_names.size(); ++index) {
      const auto guide = static_cast<club::Guide>(index);
      Chosen options = start_.options;
      options[own_key(guide_key, seat)] = index;
      const Action remember = player.name.empty() ? Action() : remembering(player.name, guide);
      const auto choose = [remember, now = changed_to(std::move(options))] {
        if (remember) remember();
        now();
      };
      parts.push_back(
          button_showing(
              canvas(least_target_mm, least_target_mm, guide_picture(guide, guide == present ? night : ink)),
              button(tr("Player {}: {}", seat + 1, translated(guide_names.at(index))), choose, guide == present))
              .sized(least_target_mm, terms_row_mm));
    }
    // As high as two lines, so that a longer name moves nothing.
    return row(std::move(parts), 1).at_least(0, height_at(label("\n"), side_column_mm));
  }

  Action remembering(const std::string& name, club::Guide guide) const {
    club::Habits habits = view_.club.preferences ? view_.club.preferences->of(name) : club::Habits{};
    habits.guide = guide;
    return send_(ChangeHabits{name, habits});
  }

  Widget number_row(const GameOption& length, std::size_t side) const {
    const std::size_t value = length.value(start_.options, side);
    const auto take = [change = change_, start = start_, length, side](std::size_t number) {
      std::array needs = needs_of(length, start.options);
      needs.at(side) = static_cast<int>(number);
      StartGame next = start;
      next.options = with_needs(length, start.options, needs);
      change(std::move(next));
    };
    const std::string title = tr("{}, side {}", length.title, side + 1);
    const auto step = [&](Icon sign, std::string words, bool possible, std::size_t to) {
      const Action act = possible ? Action([take, to] { take(to); }) : Action();
      return rail_button(with(sign, button(std::move(words), act)), false).sized(terms_row_mm, 0);
    };
    const std::string words = length.length == Length::racks
                                  ? tr("Race to {}", value)
                                  : counted(static_cast<long>(value), phrase("To {} point"), phrase("To {}"));
    const Action type = send_(
        Open{keypad_page(length.title, *length.numbers, [take](std::size_t number, Send /*send*/) { take(number); })});
    Widget figure = button_showing(label(words, style::strong.centred()), button(tr("{}: type it", title), type))
                        .grown()
                        .yielding();
    return row({step(Icon::minus, tr("{}: less", title), value > length.numbers->least, value - 1), std::move(figure),
                step(Icon::plus, tr("{}: more", title), value < length.numbers->most, value + 1)},
               1)
        .at_least(0, terms_row_mm);
  }

  const MenuView& view_;
  const GameOffer& game_;
  const StartGame& start_;
  const std::function<void(StartGame)>& change_;
  Send send_;
  std::size_t sides_;
  std::optional<Forecast> forecast_;
  std::vector<render::Colour> colours_;
};

}  // namespace

std::optional<Widget> terms_panel(const MenuView& view, const GameOffer& game, const StartGame& start,
                                  const std::function<void(StartGame)>& change, double width_mm, Send send) {
  const TermsParts parts(view, game, start, change, send);
  const bool has_guides = game.usual_guide && !std::ranges::all_of(start.players, &Player::is_computer);
  if (!has_guides && !parts.takes_handicap()) return std::nullopt;
  return parts.panel(width_mm);
}

Widget rating_line(const MenuView& view, const GameOffer& game, const StartGame& start) {
  const std::optional<std::string> why = why_unrated(view, game, start);
  // Only a guide is likely to come as a surprise.
  const render::Colour colour = !why ? well : are_two_people(start.players) ? warning : quiet_ink;
  return row({icon(Icon::chart, 7, colour),
              label(why.value_or(tr("This match counts for the ratings.")), style::body.in(colour)).grown()},
             2);
}

}  // namespace baize::ui
