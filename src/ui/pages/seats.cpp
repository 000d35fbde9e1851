#include "ui/pages/seats.hpp"

#include <algorithm>
#include <array>

#include "club/people/preferences.hpp"
#include "core/language.hpp"
#include "ui/club/people/seating.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr std::array level_names{phrase("Beginner"), phrase("Casual player"), phrase("Club player"), phrase("Expert"),
                                 phrase("Champion")};
static_assert(level_names.size() == computer_levels);
static_assert(side_colours.size() >= most_players);

std::string level_name(int level) { return std::string(translated(level_names.at(level - 1))); }

Widget seat_panel(const Player& player, std::size_t seats, render::Colour colour, Send send) {
  Widget name = row({icon(player.is_computer() ? Icon::computer : Icon::person, 9, night),
                     one_line(player.label(), style::title.sized(7).in(night)).grown(), icon(Icon::down, 7, night)},
                    2)
                    .padded(3, 0)
                    .at_least(0, 20)
                    .on_panel(colour, 4)
                    .named(fmt::format("seat {}", player.id))
                    .tapped(send(Open{seat_page(player.id, seats)}));
  Widget caption = player.is_computer() ? label(level_name(*player.computer_level()), style::body.centred())
                                        : label(tr("Or the computer"), style::note.centred());
  return column({std::move(name).grown(2), std::move(caption), controller_choice(player, send).grown()}, 2)
      .padded(3, 3)
      .on_panel(slate, 6);
}

/// One of a crowd, with a cross that sends them away while more than enough are left.
Widget crowd_seat(const GameOffer& game, const std::vector<Player>& players, const Player& player,
                  render::Colour colour, Send send) {
  Widget name = row({icon(player.is_computer() ? Icon::computer : Icon::person, 8, night),
                     one_line(player.label(), style::strong.in(night)).grown()},
                    2)
                    .padded(3, 0)
                    .on_panel(colour, 4)
                    .named(fmt::format("seat {}", player.id))
                    .tapped(send(Open{seat_in_a_crowd_page(player.id, players.size())}));
  std::vector<Player> others = players;
  others.erase(others.begin() + player.id);
  const Action leave = std::ssize(players) > game.seats ? send(SeatCrowd{std::move(others)}) : nullptr;
  // Named for the crowd too, so that a finger that landed on one player never removes the one who moves up.
  Widget cross = rail_button(with(Icon::close, button(tr("Remove player {}", player.id + 1), leave)), false)
                     .named(fmt::format("remove {} of {}", player.id, players.size()));
  return row({std::move(name).yielding().grown(), std::move(cross).sized(16, 0)}, 1);
}

/// The buttons come first and every seat has its place from the start, so that nothing moves as the crowd grows.
Widget crowd_panel(const GameOffer& game, const std::vector<Player>& players, std::span<const render::Colour> colours,
                   double width_mm, Send send) {
  constexpr double padding_mm = 4;
  constexpr double gap_mm = 2.5;
  constexpr int middling_level = 3;
  const int count = static_cast<int>(players.size());
  const auto add = [&](Player player) -> Action {
    std::vector<Player> more = players;
    more.push_back(std::move(player));
    return count < game.most_seats ? send(SeatCrowd{std::move(more)}) : nullptr;
  };
  const auto last_computer = std::find_if(players.rbegin(), players.rend(), std::mem_fn(&Player::is_computer));
  const Player::Computer computer{last_computer == players.rend() ? middling_level : *last_computer->computer_level()};
  const bool all_named = count == game.most_seats &&
                         std::ranges::none_of(players, [](const Player& player) { return player.spelling().empty(); });
  const Action name_them = all_named ? nullptr : send(Open{names_of_a_crowd_page(game.name)});
  std::vector<Widget> buttons;
  for (Button each : {with(Icon::plus, button(tr("Person"), add({count}))),
                      with(Icon::plus, button(tr("Computer"), add({count, "", computer}))),
                      with(Icon::pencil, button(tr("Names"), name_them))}) {
    buttons.push_back(rail_button(std::move(each)).at_least(0, 17).grown());
  }

  std::vector<Widget> seats;
  seats.reserve(game.most_seats);
  for (const Player& player : players)
    seats.push_back(crowd_seat(game, players, player, colours[player.id], send).at_least(0, 16));
  for (int seat = count; seat < game.most_seats; ++seat) {
    seats.push_back(label(std::to_string(seat + 1), style::strong.in(quiet_ink.faded(0.6)).centred())
                        .at_least(0, 16)
                        .on_panel(night, 4)
                        .named(fmt::format("empty seat {}", seat))
                        .tapped(add({count})));
  }
  const double inner_mm = width_mm - 2 * padding_mm;
  const auto across = static_cast<std::size_t>(std::clamp(inner_mm / 105, 1.0, 3.0));
  return column({wrapped(std::move(buttons), gap_mm), even_rows(std::move(seats), across, inner_mm, gap_mm).grown()}, 4)
      .padded(padding_mm, padding_mm)
      .on_panel(slate, 6);
}

}  // namespace

Widget controller_choice(const Player& player, Send send, const Action& then) {
  // The seat keeps its name for when a person takes it back.
  const auto seat = [&](decltype(Player::controller) controller) {
    return [take = send(SeatPlayer{{player.id, player.name, controller}}), then] {
      take();
      if (then) then();
    };
  };
  Button someone = with(Icon::person, button(tr("A person"), seat(Player::Person{}), !player.is_computer()));
  std::vector<Widget> options{rail_button(std::move(someone), false).grown(1.3)};
  for (int level = 1; level <= computer_levels; ++level) {
    const bool chosen = player.computer_level() == level;
    options.push_back(button_showing(label(std::to_string(level), style::strong.in(chosen ? night : ink).centred()),
                                     button(level_name(level), seat(Player::Computer{level}), chosen))
                          .grown());
  }
  return row(std::move(options), 1.5);
}

std::vector<render::Colour> colours_of_sides(const MenuView& view, const GameOffer& game,
                                             const std::vector<Player>& players) {
  const club::Preferences nobodys;
  const club::Preferences& preferences = view.club.preferences ? *view.club.preferences : nobodys;
  const std::size_t sides = game.in_sides && !game.for_a_crowd() ? 2 : players.size();
  std::vector<render::Colour> colours;
  colours.reserve(sides);
  for (const std::size_t colour : preferences.colours_of(players, sides)) colours.push_back(side_colours.at(colour));
  return colours;
}

Widget seat_panels(const MenuView& view, const GameOffer& game, const std::vector<Player>& players, double width_mm,
                   Send send) {
  const std::vector<render::Colour> colours = colours_of_sides(view, game, players);
  if (game.for_a_crowd()) return crowd_panel(game, players, colours, width_mm, send);
  // Partners stand one above the other, and share a colour.
  std::vector<Widget> panels;
  panels.reserve(players.size());
  for (const Player& player : players)
    panels.push_back(seat_panel(player, players.size(), colours.at(player.id % colours.size()), send));
  return even_rows(std::move(panels), width_mm >= 2 * narrowest_seat_mm + 4 ? 2 : 1, width_mm);
}

}  // namespace baize::ui
