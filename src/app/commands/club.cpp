#include "app/commands/club.hpp"

#include <algorithm>
#include <iostream>
#include <set>

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "app/club/results.hpp"
#include "backup/restore.hpp"
#include "club/ratings/reports.hpp"
#include "club/ratings/score_sheet.hpp"
#include "core/input_error.hpp"
#include "core/line_reader.hpp"
#include "core/text.hpp"

namespace baize::app {
namespace {

void check_state_folder(const Places& places) {
  const std::filesystem::path folder = places.state();
  std::error_code error;
  const bool is_folder = std::filesystem::is_directory(folder, error);
  if (is_folder) std::ignore = std::filesystem::directory_iterator(folder, error);
  if (error == std::errc::permission_denied) {
    throw InputError("{}: {}; run this as the table's user{}", folder.string(), error.message(),
                     places.kiosk ? ", with sudo -u baize" : "");
  }
  // The usual one is not there until the table has been used.
  if (!is_folder && (places.state_folder || places.kiosk))
    throw InputError("{}: no such folder; give the table's state folder after --state-dir", folder.string());
}

/// Leaves only the games of that season. The present one is the one that the standings show as such.
void keep_season(journal::Results& table, const std::string& wanted) {
  const auto season_of = [&](const journal::Listed& game) {
    return club::season_at(game.started, table.season_starts);
  };
  std::set<club::Season> seasons;
  std::optional<club::Season> present;
  const auto note = [&](const club::Season& season, bool counts) {
    seasons.insert(season);
    if (counts) present = std::max(present.value_or(season), season);
  };
  for (const std::int64_t start : table.season_starts) note(club::season_at(start, table.season_starts), true);
  for (const journal::Listed& game : table.games) note(season_of(game), club::rated(game.summary).has_value());
  if (seasons.empty() && wanted == "current") return;

  const auto found = wanted == "current" ? seasons.find(present.value_or(*seasons.rbegin()))
                                         : std::ranges::find(seasons, wanted, &club::Season::key);
  if (found == seasons.end()) {
    std::string keys;
    for (const club::Season& season : seasons) keys += season.key() + ", ";
    throw InputError("--season: the table has no season {}; give {}current or all", quote(wanted), keys);
  }
  std::erase_if(table.games, [&](const journal::Listed& game) { return season_of(game) != *found; });
}

journal::Results read_table(const ClubOptions& options) {
  check_state_folder(options.places);
  backup::settle(options.places.folders());
  std::vector<std::string> notices;
  journal::Results table = read_club_results(options.places.state(), &notices);
  for (const std::string& line : notices) spdlog::warn("{}", line);
  if (options.season != "all") keep_season(table, options.season);
  if (!options.game.empty() && options.game != "all")
    std::erase_if(table.games, [&](const journal::Listed& game) { return game.summary.game != options.game; });
  return table;
}

void print_ratings(std::span<const club::GameStandings> games, const ClubOptions& options) {
  std::cout << (options.csv ? club::ratings_as_csv(games, options.separator) : club::ratings_as_json(games));
}

void rate_file(const std::filesystem::path& file, const ClubOptions& options) {
  const std::string game = options.game == "all" ? "" : options.game;
  club::ScoreSheet sheet(game);
  LineReader lines(file);
  while (const std::optional<std::string_view> line = lines.next()) sheet.add(*line, lines.place());
  if (options.game.empty() && sheet.games().size() > 1)
    spdlog::warn("these lines are of {} games, rated here as one; choose one with --game", sheet.games().size());
  const club::Standings standings = sheet.standings();
  if (standings.lines().empty())
    spdlog::info("{} has no result that counts", file == "-" ? "the input" : file.string());
  print_ratings(std::array{club::GameStandings{game, &standings}}, options);
}

}  // namespace

void club_ratings(const ClubOptions& options) {
  if (options.file) return rate_file(*options.file, options);
  const journal::Results table = read_table(options);
  const club::Ratings ratings(table.games, table.season_starts, table.forgotten);
  std::vector<club::GameStandings> games;
  games.reserve(ratings.games().size());
  for (const std::string& game : ratings.games()) games.push_back({game, &ratings.all_time(game)});
  std::ranges::stable_sort(games, std::greater(), [](const auto& each) { return each.standings->racks(); });
  if (games.empty()) {
    spdlog::info("no game in {} counts yet; one does when two named people play with no help",
                 options.places.state().string());
  } else if (games.size() > 1 && options.game.empty()) {
    spdlog::info("these are for {}, which has most racks; --game takes {} or all", games.front().game,
                 fmt::join(ratings.games(), ", "));
    games.resize(1);
  }
  print_ratings(games, options);
}

void club_results(const ClubOptions& options) {
  const journal::Results table = read_table(options);
  std::cout << (options.csv ? club::results_as_csv(table.games, table.season_starts, options.separator)
                            : club::results_as_json(table.games, table.season_starts));
}

}  // namespace baize::app
