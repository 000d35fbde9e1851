// A game's options, who plays it, and how it is played.
#include <array>

#include "core/language.hpp"
#include "ui/layout.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr std::array level_names{phrase("Beginner"), phrase("Casual player"), phrase("Club player"), phrase("Expert"),
                                 phrase("Champion")};
static_assert(level_names.size() == computer_levels);

constexpr double narrowest_seat_mm = 112;  // six targets in a row

/// With no more than this, the players go under the options, and leave the picture its whole side.
constexpr std::size_t few_options = 3;

std::string level_name(int level) { return std::string(translated(level_names.at(level - 1))); }

/// A person, or one of the computer's levels.
Widget controller_choice(const Player& player, Send send) {
  const bool person = !player.is_computer();
  Button someone = with(Icon::person, button(tr("A person"), send(SeatPlayer{{player.id, player.name}}), person));
  std::vector<Widget> options{rail_button(std::move(someone), false).grown(1.3)};
  for (int level = 1; level <= computer_levels; ++level) {
    const bool chosen = player.computer_level() == level;
    const SeatPlayer seat{{player.id, "", Player::Computer{level}}};
    options.push_back(button_showing(label(std::to_string(level), style::strong.in(chosen ? night : ink).centred()),
                                     button(level_name(level), send(seat), chosen))
                          .grown());
  }
  return row(std::move(options), 1.5);
}

Widget seat_panel(const Player& player, render::Colour colour, Send send) {
  Widget name = row({icon(player.is_computer() ? Icon::computer : Icon::person, 9, night),
                     one_line(player.label(), style::title.sized(7).in(night)).grown(), icon(Icon::pencil, 7, night)},
                    2)
                    .padded(3, 0)
                    .at_least(0, 20)
                    .on_panel(colour, 4)
                    .named(fmt::format("seat {}", player.id))
                    .tapped(send(Open{name_page(player)}));
  Widget caption = player.is_computer() ? label(level_name(*player.computer_level()), style::body.centred())
                                        : label(tr("Or the computer"), style::note.centred());
  return column({std::move(name).grown(2), std::move(caption), controller_choice(player, send).grown()}, 2)
      .padded(3, 3)
      .on_panel(slate, 6);
}

/// Partners stand one above the other, and share a colour.
Widget seat_panels(const GameOffer& game, const std::vector<Player>& players, double width_mm, Send send) {
  std::vector<Widget> panels;
  panels.reserve(players.size());
  for (const Player& player : players) {
    const std::size_t side = player.id % (game.in_sides ? 2 : side_colours.size());
    panels.push_back(seat_panel(player, side_colours.at(side), send));
  }
  return even_rows(std::move(panels), width_mm >= 2 * narrowest_seat_mm + 4 ? 2 : 1, width_mm);
}

Widget option_choices(const GameOffer& game, const Chosen& chosen, double width_mm, Send send) {
  constexpr double padding_mm = 6;
  std::vector<Widget> rows;
  for (const GameOption& option : game.options) {
    const std::size_t value = option.value(chosen);
    Widget values = choice(option.labels, value, [send, name = game.name, key = option.key](std::size_t index) {
      send.now(ChooseOption{name, key, index});
    });
    rows.push_back(titled(option.title, std::move(values)).grown());
    if (option.meanings.empty()) continue;
    // With room for the longest, so that a choice moves nothing.
    Widget meaning = titled("", column({label(option.meanings.at(value)), spacer()}, 0));
    for (const std::string& other : option.meanings) {
      const double height_mm = height_at(titled("", label(other)), width_mm - 2 * padding_mm);
      meaning.least.height_mm = std::max(meaning.least.height_mm, height_mm + 1);
    }
    rows.push_back(std::move(meaning));
  }
  return column(std::move(rows), 3).padded(padding_mm, padding_mm).on_panel(slate, 6);
}

double left_width_mm(const GameOffer& game, GlassSize room) {
  constexpr double narrowest_options_mm = 300;
  const double two_seats_mm = 2 * narrowest_seat_mm + 6;
  const double spare_mm = room.width_mm - narrowest_options_mm;
  if (game.options.size() <= few_options) return spare_mm - 6;
  return spare_mm >= two_seats_mm ? std::max(two_seats_mm, 0.4 * room.width_mm) : narrowest_seat_mm + 14;
}

/// The players and the options, and where there is room the picture.
Widget game_choices(const GameOffer& game, const StartGame& start, GlassSize room, Send send) {
  constexpr double gap_mm = 6;
  const auto seats = [&](double width_mm) { return seat_panels(game, start.players, width_mm, send); };
  const auto options = [&](double width_mm) { return option_choices(game, start.options, width_mm, send); };
  if (room.width_mm < room.height_mm || game.options.empty()) {
    std::vector<Widget> all{game_picture(&game, 0, 30, 6).grown(), seats(room.width_mm)};
    if (!game.options.empty()) all.push_back(options(room.width_mm));
    return list("choices", column(std::move(all)));
  }

  const double left_mm = left_width_mm(game, room);
  const double right_mm = room.width_mm - left_mm - gap_mm;
  std::vector<Widget> left{game_picture(&game, 0, 30, 6).grown()};
  std::vector<Widget> right{options(right_mm).grown()};
  if (game.options.size() > few_options) {
    left.push_back(seats(left_mm));
  } else {
    right.push_back(seats(right_mm).grown());
  }
  return row(
      {list("players", column(std::move(left))).sized(left_mm, 0), list("options", column(std::move(right))).grown()},
      gap_mm);
}

Widget game_heading(const GameOffer& game, GlassSize room) {
  Widget title = label(game.title, style::display.sized(13));
  Widget tagline = label(game.tagline, style::strong.in(brass));
  if (room.width_mm < room.height_mm) return column({std::move(title), std::move(tagline)}, 0);
  return row({std::move(title), spacer(), std::move(tagline)});
}

Widget start_button(const StartGame& start, double height_mm, Send send) {
  const double size_mm = 0.38 * height_mm;
  return row({spacer(), icon(Icon::play, 1.3 * size_mm, night),
              label(tr("Start"), style::title.sized(size_mm).in(night)), spacer()},
             3)
      .at_least(0, height_mm)
      .on_panel(brass, 6)
      .named(tr("Start"))
      .tapped(send(start, Close{}));
}

Widget how_to_step(const HowToStep& step, std::size_t number, double width_mm, bool roomy) {
  constexpr double narrowest_beside_mm = 290;
  Widget words =
      column({row({number_badge(number), label(step.heading, style::title.sized(roomy ? 8.5 : 7)).grown()}, 3),
              label(step.words, style::body.sized(roomy ? 7 : 6))},
             2);
  const double picture_mm = std::min(0.48 * width_mm, 160.0);
  Widget all =
      width_mm < narrowest_beside_mm
          ? column({picture(step.picture, 0, width_mm * 9 / 16), std::move(words)})
          : row({picture(step.picture, picture_mm, picture_mm * 9 / 16), centred(std::move(words)).grown()}, 6);
  return std::move(all).padded(4, 4).on_panel(slate, 7);
}

}  // namespace

StartGame as_chosen(const MenuView& view, const GameOffer& game) {
  const auto found = view.chosen.find(game.name);
  const Chosen chosen = found == view.chosen.end() ? Chosen{} : found->second;
  const GameOption* seating = game.seating();
  const int seats = seating == nullptr ? game.seats : seating->seats.at(seating->value(chosen));
  return {game.name, seated(view.players, seats), chosen};
}

Button how_to_play_button(const GameOffer& game, Send send) {
  return with(Icon::help, button(tr("How to play"), send(Open{how_to_play_page(game.name)})));
}

Page new_game_page(std::string game) {
  return [game = std::move(game)](const MenuView& view, Send send) {
    const GameOffer& offer = *view.offer(game);
    const StartGame start = as_chosen(view, offer);
    const auto [zoom, room] =
        fit(view.room(), offer.options.size() > few_options ? GlassSize{550, 280} : GlassSize{510, 262});
    std::vector<Widget> asides{widget_of(back_button(send)).grown()};
    if (!offer.how_to_play.empty()) asides.push_back(widget_of(how_to_play_button(offer, send)).grown());
    Widget go = start_button(start, 24, send);
    const double asides_mm = std::max(left_width_mm(offer, room), 190.0);
    Widget foot = room.width_mm > room.height_mm
                      ? row({row(std::move(asides)).sized(asides_mm, 0), std::move(go).grown()}, 6)
                      : column({row(std::move(asides)), std::move(go)});
    return Card{
        .body = column({game_heading(offer, room), game_choices(offer, start, room, send).grown(), std::move(foot)}, 5),
        .whole_screen = true,
        .zoom = zoom};
  };
}

Page how_to_play_page(std::string game) {
  return [game = std::move(game)](const MenuView& view, Send send) {
    const GameOffer& offer = *view.offer(game);
    const GlassSize room = view.room();
    const std::size_t across = is_broad(room) ? 2 : 1;
    const double each_mm = (room.width_mm + 5) / static_cast<double>(across) - 5;
    std::vector<Widget> steps;
    steps.reserve(offer.how_to_play.size());
    for (const HowToStep& step : offer.how_to_play)
      steps.push_back(how_to_step(step, steps.size() + 1, each_mm, is_roomy(room)));
    return Card{.title = tr("{}: how to play", offer.title),
                .body = grid(std::move(steps), each_mm - 0.01, 5).grown(),
                .actions = {back_button(send)},
                .whole_screen = true};
  };
}

}  // namespace baize::ui
