// Choosing a game, its options and who plays. A stranger needs two taps.
#include <algorithm>

#include "core/language.hpp"
#include "core/player.hpp"
#include "ui/pages/desk.hpp"

namespace baize::ui {
namespace {

std::size_t value_of(const GameOption& option, const Chosen& chosen) {
  const auto found = chosen.find(option.key);
  return found == chosen.end() ? option.usual : found->second;
}

std::size_t player_count(const GameOffer& game, const Chosen& chosen) {
  if (game.options.empty()) return 1;
  if (const GameOption* field = game.option(GameOption::field)) return value_of(*field, chosen) + 1;
  const GameOption* doubles = game.option(GameOption::doubles);
  return doubles != nullptr && value_of(*doubles, chosen) > 0 ? 4 : 2;
}

void start(Desk& desk, const GameOffer& game) {
  const Chosen& chosen = desk.chosen[game.name];
  const auto players = std::span(desk.names).first(player_count(game, chosen));
  desk.give(StartGame{game.name, {players.begin(), players.end()}, chosen});
  desk.close();
}

Button name_button(Desk& desk, std::size_t index) {
  const auto rename = [&desk, index] {
    desk.open(name_page(desk, tr("Who is player {}?", index + 1), desk.names.at(index),
                        [&desk, index](std::string name) { desk.names.at(index) = std::move(name); }));
  };
  return button(name_or_number(desk.names.at(index), index), rename);
}

/// Under a name. A tap goes on from a person to each level in turn.
Button computer_button(Desk& desk, std::size_t index) {
  static constexpr std::array levels{phrase("Or the computer"), phrase("Beginner"), phrase("Casual player"),
                                     phrase("Club player"),     phrase("Expert"),   phrase("Champion")};
  const int level = computer_level(desk.names.at(index)).value_or(0);
  Button next = button(std::string(translated(levels.at(level))), [&desk, index, level] {
    desk.names.at(index) = level < computer_levels ? computer_name(level + 1) : "";
  });
  next.quiet = level == 0;
  next.value = level;
  next.values = levels.size();
  return next;
}

/// The names, and the computer's buttons under them. Partners stand side by side, though they are players 1 and 3, and
/// 2 and 4.
void add_players(Dialog& dialog, Desk& desk, std::size_t count, bool in_sides) {
  Dialog::Row names;
  Dialog::Row computers;
  for (const std::size_t index : in_sides ? std::array{0, 2, 1, 3} : std::array{0, 1, 2, 3}) {
    if (index >= count) continue;
    if (in_sides && index == 1) {
      names.push_back(words(tr("v"), 0.2 + 0.05 * static_cast<double>(count)));
      computers.push_back(words("", names.back().weight));
    }
    names.push_back(name_button(desk, index));
    computers.push_back(computer_button(desk, index));
  }
  dialog.rows.push_back(std::move(names));
  if (count > 1 || !in_sides) dialog.rows.push_back(std::move(computers));
}

std::vector<Button> game_buttons(Desk& desk, bool aside) {
  std::vector<Button> buttons;
  for (const GameOffer& game : desk.offers) {
    const auto choose = [&desk, game] {
      game.options.empty() ? start(desk, game) : desk.open(options_page(desk, game.name));
    };
    if (game.aside == aside) buttons.push_back(button(game.title, choose, buttons.empty() && !aside));
  }
  return buttons;
}

Page more_games_page(Desk& desk) {
  return [&desk] {
    Dialog dialog{.title = tr("More games"), .row_mm = 34};
    dialog.add(game_buttons(desk, true), 3);
    dialog.rows.push_back({desk.back_button()});
    return dialog;
  };
}

}  // namespace

Page lobby_page(Desk& desk) {
  return [&desk] {
    Dialog dialog{.title = tr("What shall we play?"), .row_mm = 34};
    dialog.add(game_buttons(desk, false), 2);
    dialog.rows.push_back({with(Icon::games, button(tr("More games"), [&desk] { desk.open(more_games_page(desk)); }))});
    dialog.rows.push_back({language_button(desk), phones_button(desk), history_button(desk)});
    if (desk.in_game) dialog.rows.back().push_back(button(tr("Back to the game"), [&desk] { desk.close(); }));
    for (Button& aside : dialog.rows.back()) aside.quiet = true;
    return dialog;
  };
}

Page options_page(Desk& desk, const std::string& game) {
  desk.give(ListGames{});  // for the names that the keyboard offers
  return [&desk, game] {
    const GameOffer& offer = *std::ranges::find(desk.offers, game, &GameOffer::name);
    Chosen& chosen = desk.chosen[game];
    std::vector<Button> options;
    for (const GameOption& option : offer.options) {
      const std::size_t value = value_of(option, chosen);
      const std::size_t next = (value + 1) % option.labels.size();
      options.push_back(button(option.labels.at(value), [&chosen, name = option.key, next] { chosen[name] = next; }));
      options.back().value = value;
      options.back().values = option.labels.size();
    }
    Dialog dialog{.title = offer.title, .rows = {{words(tr("Tap a player to give a name, or just start."))}}};
    add_players(dialog, desk, player_count(offer, chosen), offer.option(GameOption::field) == nullptr);
    dialog.add(std::move(options), 2);
    dialog.rows.push_back(
        {desk.back_button(), with(Icon::play, button(tr("Start"), [&desk, offer] { start(desk, offer); }, true))});
    return dialog;
  };
}

}  // namespace baize::ui
