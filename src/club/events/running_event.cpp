#include "club/events/running_event.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "club/sides.hpp"

namespace baize::club {
namespace {

std::string occasion_stem(const EventTerms& terms) { return fmt::format("event {} ", terms.started); }

bool is_of_use(const Bout& bout, const Draw& draw) {
  const Match* match = draw.match(bout.match);
  if (match == nullptr || match->sides[0].entrant != bout.entrants[0] || match->sides[1].entrant != bout.entrants[1])
    return false;
  if (bout.stage == Bout::Stage::corrected) return match->outcome.has_value();
  return !match->outcome || (bout.stage == Bout::Stage::over && !match->outcome->walkover);
}

/// By the match's sides. A game in which fouls cost points may end below zero, which counts as none.
std::array<int, 2> score_by_side(const journal::Summary& game, bool swapped) {
  constexpr int most_points = 99'999;
  if (game.score.size() != 2) return {};
  const auto points = [&](bool second) { return std::clamp(game.score[second ? 1 : 0], 0, most_points); };
  return {points(swapped), points(!swapped)};
}

/// None until it is over, and for a draw.
std::optional<Outcome> outcome_of_game(const journal::Summary& game, const Bout& bout) {
  if (!game.over || game.players[0].won == game.players[1].won) return std::nullopt;
  return Outcome{.winner = game.players[0].won == bout.swapped ? 1 : 0, .score = bout.score};
}

}  // namespace

RunningEvent::RunningEvent(EventTerms terms, Event event, std::vector<Bout> bouts, int last_serial)
    : terms_(std::move(terms)), bouts_(std::move(bouts)), last_serial_(last_serial) {
  become(std::move(event));
}

bool RunningEvent::operator==(const RunningEvent& other) const {
  return terms_ == other.terms_ && event_ == other.event_ && bouts_ == other.bouts_ &&
         last_serial_ == other.last_serial_;
}

bool RunningEvent::become(std::optional<Event> next) {
  if (!next) return false;
  event_ = *std::move(next);
  draw_ = draw_of(event_);
  std::erase_if(bouts_, [this](const Bout& each) { return !is_of_use(each, draw_); });
  return true;
}

const Bout* RunningEvent::bout(int match) const {
  const auto found = std::ranges::find(bouts_, match, &Bout::match);
  return found == bouts_.end() ? nullptr : &*found;
}

const Bout* RunningEvent::bout_for(std::string_view occasion) const {
  const auto found = std::ranges::find_if(bouts_, [&](const Bout& each) {
    return each.serial != 0 && each.stage != Bout::Stage::corrected && occasion_of(each) == occasion;
  });
  return found == bouts_.end() ? nullptr : &*found;
}

std::string RunningEvent::occasion_of(const Bout& bout) const {
  return occasion_stem(terms_) + std::to_string(bout.serial);
}

bool RunningEvent::has_occasion(std::string_view occasion) const { return occasion.starts_with(occasion_stem(terms_)); }

bool RunningEvent::was_played_out(int match) const { return bout(match) != nullptr && draw_.match(match)->outcome; }

std::optional<std::array<int, 2>> RunningEvent::score_of(const Match& match) const {
  if (match.outcome) return match.outcome->walkover ? std::nullopt : std::optional(match.outcome->score);
  const Bout* its = bout(match.id);
  return its != nullptr && match.state == MatchState::under_way ? std::optional(its->score) : std::nullopt;
}

void RunningEvent::drop_bout(int match) {
  std::erase_if(bouts_, [match](const Bout& each) { return each.match == match; });
}

Bout* RunningEvent::open_bout(int match, GameOptions options) {
  const Match* found = draw_.match(match);
  if (found == nullptr || found->state != MatchState::ready) return nullptr;
  drop_bout(match);
  if (bouts_.size() >= most_bouts) {
    const auto idle = std::ranges::find_if(bouts_, [](const Bout& each) { return each.stage != Bout::Stage::playing; });
    bouts_.erase(idle == bouts_.end() ? bouts_.begin() : idle);
  }
  return &bouts_.emplace_back(
      Bout{.match = match,
           .entrants = {found->sides[0].entrant.value_or(0), found->sides[1].entrant.value_or(0)},
           .options = std::move(options)});
}

bool RunningEvent::agree(int match, GameOptions options) { return open_bout(match, std::move(options)) != nullptr; }

bool RunningEvent::start(int match, GameOptions options) {
  const Match* found = draw_.match(match);
  if (found != nullptr && found->state == MatchState::under_way) clear(match);
  Bout* opened = open_bout(match, std::move(options));
  if (opened == nullptr) return false;
  opened->serial = ++last_serial_;
  return true;
}

bool RunningEvent::follow(const journal::Summary& game) {
  const Bout* known = bout_for(game.occasion);
  if (known == nullptr || game.players.size() != 2) return false;
  Bout seen = *known;
  if (seen.stage == Bout::Stage::unplayed)
    seen.swapped =
        has_sides_swapped(game, event_.entrants[seen.entrants[0]].name, event_.entrants[seen.entrants[1]].name);
  seen.stage = game.over ? Bout::Stage::over : Bout::Stage::playing;
  seen.score = score_by_side(game, seen.swapped);
  const std::optional<Outcome> outcome = outcome_of_game(game, seen);
  const Match& match = *draw_.match(seen.match);
  const MatchState wanted = outcome ? MatchState::decided : (game.over ? MatchState::ready : MatchState::under_way);

  std::optional<Event> next;
  if (match.state != wanted || match.outcome != outcome) {
    next = outcome ? with_outcome(event_, match.id, *outcome) : with_match_cleared(event_, match.id).value_or(event_);
    if (next && !game.over) next = with_match_begun(*next, match.id).value_or(*next);
    if (!next || !undone_by(*this, *next, match.id).empty()) {
      drop_bout(seen.match);
      return false;
    }
  }
  *std::ranges::find(bouts_, seen.match, &Bout::match) = seen;
  become(std::move(next));
  return true;
}

bool RunningEvent::decide(int match, Outcome outcome) {
  std::optional<Event> next = with_outcome(event_, match, outcome);
  if (!next) return false;
  if (was_played_out(match)) {
    std::ranges::find(bouts_, match, &Bout::match)->stage = Bout::Stage::corrected;
  } else {
    drop_bout(match);
  }
  return become(std::move(next));
}

bool RunningEvent::clear(int match) {
  if (!become(with_match_cleared(event_, match))) return false;
  drop_bout(match);
  return true;
}

bool RunningEvent::enter(Entrant entrant) { return become(with_late_entry(event_, std::move(entrant))); }

bool RunningEvent::can_be_redrawn() const {
  const auto has_left = [](const Entrant& entrant) { return entrant.withdrawn != 0; };
  return event_.played.empty() && event_.entrants.size() > fewest_entrants &&
         std::ranges::none_of(event_.entrants, has_left);
}

bool RunningEvent::take_out(int entrant) {
  if (!can_be_redrawn() || entrant < 0 || std::cmp_greater_equal(entrant, event_.entrants.size())) return false;
  std::vector<Entrant> rest = event_.entrants;
  rest.erase(rest.begin() + entrant);
  bouts_.clear();  // those who entered later have other numbers now
  return become(seeded_event(event_.format, std::move(rest)));
}

bool RunningEvent::withdraw(int entrant) { return become(with_withdrawal(event_, entrant)); }

bool RunningEvent::reinstate(int entrant) { return become(with_reinstatement(event_, entrant)); }

void RunningEvent::rename(std::string_view from, const std::string& to) { become(with_rename(event_, from, to)); }

void RunningEvent::forget(std::string_view name) { become(with_forgotten(event_, name)); }

std::vector<const Match*> undone_by(const RunningEvent& before, const Event& after, int but) {
  std::set<int> kept;
  for (const Played& played : after.played) kept.insert(played.match);
  std::vector<const Match*> undone;
  for (const Played& played : before.event().played) {
    if (played.match != but && !kept.contains(played.match)) undone.push_back(before.draw().match(played.match));
  }
  std::ranges::sort(undone, {}, &Match::number);
  return undone;
}

}  // namespace baize::club
