// A game's options, and who plays it.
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

/// From a long edge of a screen of under about 19 inches, where the page is too narrow for two columns, and low too.
bool is_cramped(GlassSize room) {
  constexpr double two_columns_mm = 360;
  return room.width_mm >= room.height_mm && room.width_mm < two_columns_mm;
}

/// A person, or one of the computer's levels. The seat keeps its name for when a person takes it back.
Widget controller_choice(const Player& player, Send send) {
  const bool person = !player.is_computer();
  Button someone = with(Icon::person, button(tr("A person"), send(SeatPlayer{{player.id, player.name}}), person));
  std::vector<Widget> options{rail_button(std::move(someone), false).grown(1.3)};
  for (int level = 1; level <= computer_levels; ++level) {
    const bool chosen = player.computer_level() == level;
    const SeatPlayer seat{{player.id, player.name, Player::Computer{level}}};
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
  if (room.width_mm < room.height_mm || is_cramped(room) || game.options.empty()) {
    std::vector<Widget> all;
    if (!is_cramped(room)) all.push_back(game_picture(&game, 0, 30, 6).grown());
    all.push_back(seats(room.width_mm));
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
  if (is_cramped(room)) return label(game.title, style::title.sized(7));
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

Widget new_game_foot(const GameOffer& game, const StartGame& start, GlassSize room, Send send) {
  const auto aside = [room](Button button) {
    return is_cramped(room) ? rail_button(std::move(button), false).sized(22, 0) : widget_of(std::move(button)).grown();
  };
  std::vector<Widget> asides{aside(back_button(send))};
  if (!game.how_to_play.empty()) asides.push_back(aside(how_to_play_button(game, send)));
  if (is_cramped(room)) {
    asides.push_back(start_button(start, 18, send).grown());
    return row(std::move(asides));
  }
  Widget go = start_button(start, 24, send);
  if (room.width_mm < room.height_mm) return column({row(std::move(asides)), std::move(go)});
  return row({row(std::move(asides)).sized(std::max(left_width_mm(game, room), 190.0), 0), std::move(go).grown()}, 6);
}

}  // namespace

StartGame as_chosen(const MenuView& view, const GameOffer& game) {
  const auto found = view.chosen.find(game.name);
  const Chosen chosen = found == view.chosen.end() ? Chosen{} : found->second;
  const GameOption* seating = game.seating();
  const int seats = seating == nullptr ? game.seats : seating->seats.at(seating->value(chosen));
  std::vector<Player> players = seated(view.players, seats);
  for (Player& player : players) {
    if (player.is_computer()) player.name.clear();
  }
  return {game.name, std::move(players), chosen};
}

Page new_game_page(std::string game) {
  return [game = std::move(game)](const MenuView& view, Send send) {
    const GameOffer& offer = *view.offer(game);
    const StartGame start = as_chosen(view, offer);
    const auto [zoom, room] =
        fit(view.room(), offer.options.size() > few_options ? GlassSize{550, 280} : GlassSize{510, 262});
    const StartGame on_show{start.name, seated(view.players, start.players.size()), start.options};
    return Card{.body = column({game_heading(offer, room), game_choices(offer, on_show, room, send).grown(),
                                new_game_foot(offer, start, room, send)},
                               5),
                .whole_screen = true,
                .zoom = zoom};
  };
}

}  // namespace baize::ui
