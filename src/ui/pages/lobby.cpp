// Choosing a game, its options and who plays. A stranger needs two taps.
#include <array>

#include "core/language.hpp"
#include "ui/pages/page.hpp"

namespace baize::ui {
namespace {

/// The game as it would start now.
StartGame as_chosen(const MenuView& view, const GameOffer& game) {
  const auto found = view.chosen.find(game.name);
  const Chosen chosen = found == view.chosen.end() ? Chosen{} : found->second;
  const GameOption* seating = game.seating();
  const int seats = seating == nullptr ? game.seats : seating->seats.at(seating->value(chosen));
  return {game.name, seated(view.players, seats), chosen};
}

/// Under a name. A tap goes on from a person to each level in turn.
Button computer_button(const Player& player, Send send) {
  static constexpr std::array levels{phrase("Or the computer"), phrase("Beginner"), phrase("Casual player"),
                                     phrase("Club player"),     phrase("Expert"),   phrase("Champion")};
  const int level = player.computer_level().value_or(0);
  Player next{player.id};
  if (level < computer_levels) next.controller = Player::Computer{level + 1};
  Button made = button(std::string(translated(levels.at(level))), send(SeatPlayer{next}));
  made.quiet = level == 0;
  made.value = level;
  made.values = levels.size();
  return made;
}

/// The names, and the computer's buttons under them. Partners stand side by side, though they are players 1 and 3, and
/// 2 and 4.
void add_players(Dialog& dialog, const std::vector<Player>& players, bool in_sides, Send send) {
  Dialog::Row names;
  Dialog::Row computers;
  for (const std::size_t index : in_sides ? std::array{0, 2, 1, 3} : std::array{0, 1, 2, 3}) {
    if (index >= players.size()) continue;
    if (in_sides && index == 1) {
      names.push_back(words(tr("v"), 0.2 + 0.05 * static_cast<double>(players.size())));
      computers.push_back(words("", names.back().weight));
    }
    names.push_back(button(players[index].label(), send(Open{name_page(players[index])})));
    computers.push_back(computer_button(players[index], send));
  }
  dialog.rows.push_back(std::move(names));
  if (players.size() > 1 || !in_sides) dialog.rows.push_back(std::move(computers));
}

std::vector<Button> game_buttons(const MenuView& view, Send send, bool aside) {
  std::vector<Button> buttons;
  for (const GameOffer& game : view.offers) {
    if (game.aside != aside) continue;
    const Action choose =
        game.options.empty() ? send(as_chosen(view, game), Close{}) : send(ListGames{}, Open{options_page(game.name)});
    buttons.push_back(button(game.title, choose, buttons.empty() && !aside));
  }
  return buttons;
}

Dialog more_games_page(const MenuView& view, Send send) {
  Dialog dialog{.title = tr("More games"), .row_mm = 34};
  dialog.add(game_buttons(view, send, true), 3);
  dialog.rows.push_back({back_button(send)});
  return dialog;
}

}  // namespace

Dialog lobby_page(const MenuView& view, Send send) {
  Dialog dialog{.title = tr("What shall we play?"), .row_mm = 34};
  dialog.add(game_buttons(view, send, false), 2);
  dialog.rows.push_back({with(Icon::games, button(tr("More games"), send(Open{more_games_page})))});
  dialog.rows.push_back({language_button(send), phones_button(send), history_button(send)});
  if (view.in_game) dialog.rows.back().push_back(button(tr("Back to the game"), send(Close{})));
  for (Button& aside : dialog.rows.back()) aside.quiet = true;
  return dialog;
}

Page options_page(std::string game) {
  return [game = std::move(game)](const MenuView& view, Send send) {
    const GameOffer& offer = *view.offer(game);
    const StartGame start = as_chosen(view, offer);
    std::vector<Button> options;
    for (const GameOption& option : offer.options) {
      const std::size_t value = option.value(start.options);
      const ChooseOption next{game, option.key, (value + 1) % option.labels.size()};
      options.push_back(button(option.labels.at(value), send(next)));
      options.back().value = value;
      options.back().values = option.labels.size();
    }
    Dialog dialog{.title = offer.title, .rows = {{words(tr("Tap a player to give a name, or just start."))}}};
    add_players(dialog, start.players, offer.in_sides, send);
    dialog.add(std::move(options), 2);
    dialog.rows.push_back({back_button(send), with(Icon::play, button(tr("Start"), send(start, Close{}), true))});
    return dialog;
  };
}

}  // namespace baize::ui
