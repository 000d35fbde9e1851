#include "club/queue/queue.hpp"

#include <fmt/core.h>

#include "club/sides.hpp"
#include "club/stored_fields.hpp"
#include "core/text.hpp"

namespace baize::club {
namespace {

Queue::Result result_of(const journal::Summary& game, const Queue::LastMatch& last) {
  using enum Queue::Result;
  if (!game.over) return none;
  if (game.players.size() != 2 || game.players[0].won == game.players[1].won) return drawn;
  const bool swapped = has_sides_swapped(game, last.challenger.name, last.holder.name);
  return game.players[swapped ? 1 : 0].won ? challenger_won : holder_won;
}

}  // namespace

std::vector<Queuer> Queue::waiting() const {
  const std::vector<Queuer>& all = state_.line;
  return {all.begin() + std::min<std::ptrdiff_t>(2, std::ssize(all)), all.end()};
}

bool Queue::is_stale(std::int64_t unix_time) const {
  return is_open() && unix_time - state_.changed_at > stale_after_s;
}

void Queue::open(QueueTerms terms, std::int64_t unix_time) {
  if (!is_open()) state_.opened_at = state_.changed_at = unix_time;
  if (terms.game != state_.terms.game) {
    state_.streak = 0;
    state_.best = {};
    state_.last_match.reset();
  }
  state_.terms = std::move(terms);
}

void Queue::stamp(std::int64_t unix_time) {
  if (is_open()) state_.changed_at = std::max(state_.changed_at, unix_time);
}

bool Queue::join(Queuer person) {
  if (!is_open() || full() || !can_be_entered(person.name) || has(person.name)) return false;
  if (state_.beaten && same_name(state_.beaten->name, person.name)) {
    if (person.ticket.empty()) person.ticket = state_.beaten->ticket;  // their phone goes on following
    state_.beaten.reset();
  }
  person.away = false;
  state_.line.push_back(std::move(person));
  return true;
}

void Queue::leave(std::string_view name) {
  const std::optional<std::size_t> place = place_of(name);
  if (!place) return;
  vacate(*place);
  remove(name);
}

void Queue::skip(std::string_view name) {
  const std::optional<std::size_t> found = place_of(name);
  if (!found || !can_skip(*found)) return;
  vacate(*found);
  auto absent = state_.line.begin() + static_cast<std::ptrdiff_t>(*found);
  // Behind the challenger, or the match would be the same.
  if (*found == 0) {
    std::iter_swap(absent, absent + 1);
    ++absent;
  }
  absent->away = true;
  const auto present = std::ranges::find(absent + 1, state_.line.end(), false, &Queuer::away);
  const auto other = present != state_.line.end() ? present : absent + 1;
  other->away = false;
  std::iter_swap(absent, other);
}

std::optional<std::string> Queue::begin(GameOptions options) {
  if (challenger() == nullptr) return std::nullopt;
  if (!playing()) {
    for (Queuer& each : state_.line) each.away = false;
    state_.last_match = LastMatch{fmt::format("queue/{}/{}", state_.opened_at, ++state_.matches),
                                  *holder(),
                                  *challenger(),
                                  state_.streak,
                                  state_.best,
                                  Result::none,
                                  std::move(options)};
  }
  return state_.last_match->occasion;
}

void Queue::call_off() {
  if (playing()) state_.last_match.reset();
}

void Queue::follow(const journal::Summary& game) {
  if (!owns(game.occasion)) return;
  const Result result = result_of(game, *state_.last_match);
  if (result == state_.last_match->result) return;
  uncount();
  count(result);
}

void Queue::count(Result result) {
  state_.last_match->result = result;
  if (result == Result::none || result == Result::drawn) return;
  const auto loser = state_.line.begin() + (result == Result::holder_won ? 1 : 0);
  state_.beaten = *loser;
  state_.line.erase(loser);
  state_.streak = result == Result::holder_won ? state_.streak + 1 : 1;
  if (state_.streak > state_.best.wins) state_.best = {holder()->name, state_.streak};
}

void Queue::uncount() {
  const LastMatch& last = *state_.last_match;
  if (last.result == Result::none) return;
  if (last.result != Result::drawn) state_.beaten.reset();
  remove(last.holder.name);
  remove(last.challenger.name);
  state_.line.insert(state_.line.begin(), {last.holder, last.challenger});
  state_.streak = last.streak;
  state_.best = last.best;
}

void Queue::rename(std::string_view from, const std::string& to) {
  const std::optional<std::size_t> old_place = place_of(from);
  const std::optional<std::size_t> new_place = place_of(to);
  if (old_place && new_place && *old_place != *new_place) {
    leave(std::string(state_.line[std::max(*old_place, *new_place)].name));
  }
  const auto respell = [&](std::string& name) {
    if (!name.empty() && (same_name(name, from) || same_name(name, to))) name = to;
  };
  for (Queuer& each : state_.line) respell(each.name);
  respell(state_.best.name);
  if (state_.beaten) respell(state_.beaten->name);
  if (state_.beaten && has(state_.beaten->name)) state_.beaten.reset();
  if (!state_.last_match) return;
  LastMatch& last = *state_.last_match;
  for (std::string* name : {&last.holder.name, &last.challenger.name, &last.best.name}) respell(*name);
  if (last.holder.name == last.challenger.name) state_.last_match.reset();
}

void Queue::forget(std::string_view name) {
  leave(name);
  if (same_name(state_.best.name, name)) {
    state_.best = state_.streak > 0 ? Streak{holder()->name, state_.streak} : Streak{};
  }
  if (state_.beaten && same_name(state_.beaten->name, name)) state_.beaten.reset();
  if (!state_.last_match) return;
  LastMatch& last = *state_.last_match;
  if (same_name(last.best.name, name)) last.best = last.streak > 0 ? Streak{last.holder.name, last.streak} : Streak{};
  if (same_name(last.holder.name, name) || same_name(last.challenger.name, name)) state_.last_match.reset();
}

std::optional<std::size_t> Queue::place_of(std::string_view name) const {
  const auto found = std::ranges::find_if(state_.line, [&](const Queuer& each) { return same_name(each.name, name); });
  return found == state_.line.end() ? std::nullopt : std::optional<std::size_t>(found - state_.line.begin());
}

void Queue::vacate(std::size_t place) {
  if (place < 2) call_off();
  if (place == 0) state_.streak = 0;
}

void Queue::remove(std::string_view name) {
  if (const std::optional<std::size_t> place = place_of(name)) {
    state_.line.erase(state_.line.begin() + static_cast<std::ptrdiff_t>(*place));
  }
}

}  // namespace baize::club
