#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "games/api/game.hpp"
#include "journal/entry.hpp"
#include "ui/pages/offer.hpp"

namespace baize::games {

/// One game of the computer against itself, as `baize match` asks for it. Words are in small letters.
struct Fixture {
  std::string game;
  std::array<int, 2> levels{};
  int first = 0;  ///< who breaks, or starts
  std::uint64_t seed = 0;
  int threads = 1;
  std::optional<int> target;  ///< its length, in the game's own measure
  std::string table;          ///< empty for the usual
  std::string rules;
};

/// Of a game in which points are made in visits to a table.
struct FixtureRuns {
  std::array<int, 2> points{};  ///< made by each player's own shots
  std::array<int, 2> best{};    ///< in one visit
  bool conceded = false;
};

struct FixtureResult {
  std::optional<int> winner;  ///< none for a draw
  int shots = 0;
  std::array<int, 2> innings{};
  std::array<int, 2> score{};
  std::array<int, 2> fouls{};
  bool run_out = false;
  double think_seconds = 0;
  double think_seconds_max = 0;
  std::optional<FixtureRuns> runs = std::nullopt;
};

/// An entry's last shot as phones are told of it, or none if it holds none. Any thread may call. Throws InputError.
using Reteller = std::optional<broadcast::WholeShot> (*)(const journal::Entry& entry);

/// For a game that is a single contest: winning it is one rack, and its shots have no figures.
inline journal::Summary as_one_rack(journal::Summary summary) {
  summary.racks.assign(summary.score.size(), 0);
  for (std::size_t side = 0; side < summary.racks.size() && side < summary.players.size(); ++side)
    summary.racks[side] = summary.players[side].won ? 1 : 0;
  summary.counted = true;
  return summary;
}

inline journal::Summary count_one_rack(std::span<const journal::Entry> entries) {
  return as_one_rack(entries.back().summary);
}

/// What a folder of games gives the catalogue, whose functions these stand behind.
struct Family {
  std::vector<ui::GameOffer> (*offers)(const config::SettingValues& house);
  std::unique_ptr<Game> (*start)(std::string_view name, const Setup& setup);
  std::unique_ptr<Game> (*resume)(const journal::Entry& entry, const Setup& setup);
  std::unique_ptr<Game> (*replay)(std::span<const journal::Entry> entries, const Setup& setup);
  FixtureResult (*play_itself)(const Fixture& fixture);
  /// Those of its settings that are the owner's: under `house` in settings.json, and behind the PIN.
  std::span<const config::Setting> (*house_settings)() = nullptr;
  /// Without it, phones cannot fetch the shots from before a game was resumed.
  Reteller retell = nullptr;
  /// A `journal::Recount`, for games that were saved without their figures.
  journal::Summary (*count)(std::span<const journal::Entry> entries) = count_one_rack;
};

/// For a family that has no choice of table or rules. Throws std::invalid_argument if the fixture makes one.
inline void refuse_table_and_rules(const Fixture& fixture) {
  if (fixture.table.empty() && fixture.rules.empty()) return;
  throw std::invalid_argument("--table and --rules are for billiards; leave them out for " + fixture.game);
}

}  // namespace baize::games
