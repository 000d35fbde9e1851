#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "broadcast/path.hpp"
#include "core/player.hpp"
#include "games/curling/look/rink.hpp"
#include "games/curling/rules/match.hpp"

namespace baize::games::curling {

constexpr std::string_view game_name = "curling";

// Each in the order of its enum, as the journal and the phones spell them.
constexpr std::array<std::string_view, 5> handle_names{"straight", "left", "right", "left-right", "right-left"};
constexpr std::array<std::string_view, 5> call_names{"none", "hogged", "through", "side-line", "guard-zone"};

/// Two stones met.
struct Clack {
  double t = 0;
  double speed = 0;
};

/// A throw as it went, sweeping and all. Times are from its release.
struct Throw {
  Match before;
  Delivery delivery;
  Call call = Call::none;
  int taken_out = 0;
  double seconds = 0;
  std::vector<broadcast::Path> paths;  ///< of the stones that moved
  std::vector<Clack> clacks;
};

/// The game as a value.
struct Record {
  std::array<Player, 2> players;
  Colours colours;
  Match match;
  int shots = 0;
  std::optional<Throw> last;
  std::array<std::optional<double>, 2> weights;  ///< m/s of each team's last throw, even if it was taken back
};

/// Such as "a0": its team, and the team's own count.
inline std::string id_of(const Stone& stone) {
  return (stone.team == 0 ? "a" : "b") + std::to_string(stone.number / 2);
}

/// The one whose turn it is, in the hack.
inline Stone next_stone(const Match& match) { return {match.thrown, match.turn(), match.sheet.hack()}; }

}  // namespace baize::games::curling
