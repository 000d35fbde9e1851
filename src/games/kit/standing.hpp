#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "broadcast/message.hpp"
#include "core/player.hpp"
#include "games/kit/scoreboard.hpp"
#include "journal/entry.hpp"

namespace baize::games {

/// How a game for two stands, in the present language. While a shot is in motion, how it stood before.
struct Standing {
  std::string_view game;
  std::array<Player, 2> players;
  std::array<render::Colour, 2> colours;
  std::array<std::string, 2> details;  ///< beside each name, on phones
  std::array<int, 2> score{};
  int turn = 0;
  int shots = 0;
  std::optional<int> last_player;  ///< of the shot that can be replayed or taken back
  std::optional<int> winner;
  std::string said;  ///< of that shot

  journal::Summary summary() const;
  /// Names, colours, scores and the turn, for the game to add to.
  Score scoreboard(std::string caption = "") const;
  /// Empty until there is a winner.
  std::string result() const;
};

/// The first two, or nameless people in their place.
std::array<Player, 2> two_seated(std::vector<Player> players);

/// As `Game::rename`.
void rename_either(std::array<Player, 2>& players, std::string_view from, const std::string& to);

// These ask for the standing in each language, since a phone has its own.

/// All of a `state` message but its `balls`.
nlohmann::json duel_state(const std::function<Standing()>& standing);
/// `foul` is its name, or empty.
broadcast::Message duel_ruling(const std::function<Standing()>& standing, std::string_view foul = {});

}  // namespace baize::games
