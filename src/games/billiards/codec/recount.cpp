#include "games/billiards/codec/recount.hpp"

#include <utility>

#include "games/billiards/codec/saving.hpp"
#include "games/billiards/match/figures.hpp"
#include "games/kit/saving.hpp"

namespace baize::games::billiards {
namespace {

Scorecard scorecard_from_shots(std::span<const journal::Entry> entries, const Record& last) {
  const physics::Table table = table_of(last.terms);
  Scorecard card{std::vector<journal::Figures>(last.players.size())};
  int counted_to = 0;
  for (const journal::Entry* entry : standing_shots(entries)) {
    std::optional<Record> record = shot_in(*entry, last);
    if (!record) continue;
    // Who knows what a missing shot did?
    if (std::exchange(counted_to, record->position.shots) != record->last->before.shots) card.breaker_is_in = false;
    record->position.scorecard = std::move(card);
    mark_scorecard(record->position, table, *record->last);
    card = *std::move(record->position.scorecard);
  }
  return card;
}

}  // namespace

journal::Summary recount(std::span<const journal::Entry> entries) {
  Record last = record_in(entries.back());
  if (last.match() != nullptr && !last.position.scorecard)
    last.position.scorecard = scorecard_from_shots(entries, last);
  const journal::Summary counted = summary_of(last);
  journal::Summary summary = entries.back().summary;
  for (std::size_t player = 0; player < summary.players.size() && player < counted.players.size(); ++player)
    summary.players[player].figures = counted.players[player].figures;
  summary.racks = counted.racks;
  summary.targets = counted.targets;
  summary.counted = true;
  return summary;
}

}  // namespace baize::games::billiards
