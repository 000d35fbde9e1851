#include "journal/archive.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "core/text.hpp"

namespace baize::journal {
namespace {

/// What is left of a ledger's totals, as the games that they count are found in their files.
class Remainder {
 public:
  explicit Remainder(const Carried::Ledger& ledger) : ledger_(ledger) {
    for (const Totals& totals : ledger.totals) {
      const auto [known, is_new] = left_.try_emplace(name_key(totals.name), totals);
      if (is_new) continue;
      known->second.played = std::min(known->second.played + totals.played, most_counted);
      known->second.won = std::min(known->second.won + totals.won, most_counted);
      for (const auto& [game, best] : totals.best_runs)
        known->second.best_runs[game] = std::max(known->second.best_runs[game], best);
    }
  }

  /// The newest game first. Someone for whom the ledger does not count it had been forgotten, and loses their name.
  void take_out(int id, Summary& game) {
    if (id > ledger_.through || ledger_.resumed.contains(id)) return;
    for (Share& share : game.players) {
      const auto totals = left_.find(name_key(share.name));
      if (totals == left_.end() || (game.over && !take_one(totals->second, share.won))) share.name.clear();
    }
  }

  const std::map<std::string, Totals>& left() const { return left_; }

 private:
  static bool take_one(Totals& totals, bool won) {
    if ((won ? std::min(totals.won, totals.played) : totals.played - totals.won) <= 0) return false;
    --totals.played;
    if (won) --totals.won;
    return true;
  }

  const Carried::Ledger& ledger_;
  std::map<std::string, Totals> left_;  ///< by the name's key
};

std::int64_t start_of(const Result& file, const Archive& archive) {
  if (file.header.continues == 0) return file.header.started;
  const auto first = std::ranges::lower_bound(archive.files, file.header.continues, {}, &Result::id);
  return first != archive.files.end() && (*first)->id == file.header.continues ? (*first)->header.started
                                                                               : file.header.started;
}

}  // namespace

Results results_in(const Archive& archive) {
  const Names names(archive.names);
  const Carried::Ledger ledger = archive.ledger.value_or(Carried::Ledger{});
  Remainder remainder(ledger);
  Results results{.season_starts = archive.season_starts, .counting = archive.counting};
  results.games.reserve(archive.files.size());

  std::set<int> continued;  // a game in several files counts by its last
  for (const auto& file : archive.files | std::views::reverse) {
    const bool is_last =
        file->header.continues > 0 ? continued.insert(file->header.continues).second : !continued.contains(file->id);
    if (!is_last || file->summary.shots == 0) continue;
    Summary summary = file->summary;
    remainder.take_out(file->id, summary);
    const int first_file = file->header.first_file(file->id);
    std::vector<std::size_t> forgotten = names.forgotten_in(summary, first_file);
    if (std::ranges::any_of(forgotten, [](std::size_t number) { return number > 0; }))
      results.forgotten[file->id] = std::move(forgotten);
    results.games.push_back({file->id, start_of(*file, archive), names.present(std::move(summary), first_file)});
  }
  std::ranges::reverse(results.games);

  for (Totals totals : remainder.left() | std::views::values) {
    totals.name = names.present(std::move(totals.name));
    if (!totals.name.empty()) results.earlier.push_back(std::move(totals));
  }
  return results;
}

}  // namespace baize::journal
