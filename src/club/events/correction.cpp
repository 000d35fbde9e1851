#include "club/events/correction.hpp"

#include <map>
#include <string_view>

namespace baize::club {
namespace {

void give_outcome(journal::Summary& game, const Outcome& outcome) {
  const bool is_scored_in_racks = game.score == game.racks;
  game.score.assign(outcome.score.begin(), outcome.score.end());
  game.racks = is_scored_in_racks ? game.score : std::vector<int>{};  // otherwise it is one rack, scored in points
  for (int seat = 0; journal::Share & share : game.players) share.won = seat++ == outcome.winner;
}

}  // namespace

journal::Results corrected(journal::Results results, std::span<const Correction> corrections) {
  std::map<std::string_view, Outcome> by_occasion;
  for (const Correction& each : corrections) by_occasion[each.occasion] = each.outcome;
  const auto outcome_of = [&](const journal::Summary& game) -> const Outcome* {
    const auto found = by_occasion.find(game.occasion);
    return found != by_occasion.end() && game.over && game.players.size() == 2 ? &found->second : nullptr;
  };
  std::erase_if(results.games, [&](const journal::Listed& game) {
    const Outcome* outcome = outcome_of(game.summary);
    return outcome != nullptr && outcome->walkover;
  });
  for (journal::Listed& game : results.games) {
    if (const Outcome* outcome = outcome_of(game.summary)) give_outcome(game.summary, *outcome);
  }
  return results;
}

}  // namespace baize::club
