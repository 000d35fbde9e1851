#include "club/events/event.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "club/events/draw.hpp"
#include "core/text.hpp"

namespace baize::club {
namespace {

bool is_possible(const Outcome& outcome) {
  const auto fits = [](int score) { return score >= 0 && score <= highest_score; };
  return (outcome.winner == 0 || outcome.winner == 1) && std::ranges::all_of(outcome.score, fits);
}

/// Without the matches that its draw no longer has.
Event pruned(Event event) {
  std::map<int, Played> standing;
  for (const Match& match : draw_of(event).matches) {
    const auto &first = match.sides[0].entrant, &second = match.sides[1].entrant;
    if (first && second) standing[match.id] = {match.id, {*first, *second}, match.outcome};
  }
  std::erase_if(event.played, [&](const Played& played) {
    const auto found = standing.find(played.match);
    return found == standing.end() || found->second != played;
  });
  return event;
}

bool erase_played(Event& event, int match) {
  return std::erase_if(event.played, [match](const Played& played) { return played.match == match; }) > 0;
}

std::optional<Event> with_played(Event event, const Match* match, std::optional<Outcome> outcome) {
  if (match == nullptr) return std::nullopt;
  const auto &first = match->sides[0].entrant, &second = match->sides[1].entrant;
  if (!first || !second) return std::nullopt;
  erase_played(event, match->id);
  event.played.push_back({match->id, {*first, *second}, outcome});
  return pruned(std::move(event));
}

bool has_entrant(const Event& event, int entrant) {
  return entrant >= 0 && entrant < static_cast<int>(event.entrants.size());
}

std::vector<int> entrants_named(const Event& event, std::string_view name) {
  std::vector<int> found;
  for (int entrant = 0; has_entrant(event, entrant); ++entrant) {
    if (same_name(event.entrants[entrant].name, name)) found.push_back(entrant);
  }
  return found;
}

}  // namespace

Event seeded_event(EventFormat format, std::vector<Entrant> entrants) {
  assert(entrants.size() >= fewest_entrants && entrants.size() <= most_entrants);
  std::vector<std::size_t> order(entrants.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t entrant) { return std::pair(-entrants[entrant].rating, entrant); });
  for (int seed = 0; const std::size_t entrant : order) entrants[entrant].seed = seed++;
  return {format, std::move(entrants)};
}

bool is_consistent(const Event& event) {
  if (event.entrants.size() < fewest_entrants) return false;
  std::set<int> seeds;
  for (const Entrant& entrant : event.entrants) {
    if (entrant.seed < 0 || entrant.seed >= most_entrants || !seeds.insert(entrant.seed).second) return false;
    if (entrant.withdrawn < 0 || entrant.withdrawn > most_entrants || !std::isfinite(entrant.rating)) return false;
  }
  std::set<int> matches;
  for (const Played& played : event.played) {
    if (!matches.insert(played.match).second || (played.outcome && !is_possible(*played.outcome))) return false;
  }
  return pruned(event) == event;
}

std::optional<Event> with_late_entry(Event event, Entrant entrant) {
  if (event.entrants.size() == most_entrants || !entrants_named(event, entrant.name).empty()) return std::nullopt;
  if (draw_of(event).champion) return std::nullopt;
  std::set<int> taken;
  for (const Entrant& each : event.entrants) taken.insert(each.seed);
  event.entrants.push_back(std::move(entrant));
  if (event.played.empty()) return seeded_event(event.format, std::move(event.entrants));
  for (int seed = 0; seed < most_entrants; ++seed) {
    event.entrants.back().seed = seed;
    if (!taken.contains(seed) && pruned(event) == event) return event;
  }
  return std::nullopt;
}

std::optional<Event> with_match_begun(Event event, int match) {
  const Draw draw = draw_of(event);
  const Match* found = draw.match(match);
  if (found == nullptr || found->state != MatchState::ready) return std::nullopt;
  return with_played(std::move(event), found, std::nullopt);
}

std::optional<Event> with_outcome(Event event, int match, Outcome outcome) {
  if (!is_possible(outcome)) return std::nullopt;
  const Draw draw = draw_of(event);
  return with_played(std::move(event), draw.match(match), outcome);
}

std::optional<Event> with_match_cleared(Event event, int match) {
  if (!erase_played(event, match)) return std::nullopt;
  return pruned(std::move(event));
}

std::optional<Event> with_withdrawal(Event event, int entrant) {
  if (!has_entrant(event, entrant) || !draw_of(event).placing_of(entrant).in) return std::nullopt;
  const int so_far = std::ranges::max(event.entrants, {}, &Entrant::withdrawn).withdrawn;
  event.entrants[entrant].withdrawn = so_far + 1;
  return pruned(std::move(event));
}

std::optional<Event> with_reinstatement(Event event, int entrant) {
  if (!has_entrant(event, entrant)) return std::nullopt;
  const Entrant returning = event.entrants[entrant];
  if (returning.withdrawn == 0 || entrants_named(event, returning.name).size() > 1 || returning.name.empty()) {
    return std::nullopt;
  }
  event.entrants[entrant].withdrawn = 0;
  for (Entrant& each : event.entrants) each.withdrawn -= each.withdrawn > returning.withdrawn ? 1 : 0;
  return pruned(std::move(event));
}

Event with_rename(Event event, std::string_view from, const std::string& to) {
  for (const int entrant : entrants_named(event, from)) event.entrants[entrant].name = to;
  std::vector<int> named = entrants_named(event, to);
  const Draw draw = draw_of(event);
  std::erase_if(named, [&](int entrant) { return !draw.placing_of(entrant).in; });
  for (std::size_t later = 1; later < named.size(); ++later) {
    event = with_withdrawal(event, named[later]).value_or(event);
  }
  return event;
}

Event with_forgotten(Event event, std::string_view name) {
  for (const int entrant : entrants_named(event, name)) {
    event = with_withdrawal(event, entrant).value_or(event);
    event.entrants[entrant].name.clear();
  }
  return event;
}

}  // namespace baize::club
