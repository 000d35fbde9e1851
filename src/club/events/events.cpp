#include "club/events/events.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "club/stored_fields.hpp"
#include "core/text.hpp"

namespace baize::club {
namespace {

bool make_a_field(const std::vector<Entrant>& entrants) {
  std::set<std::string> keys;
  const auto is_new = [&](const Entrant& each) {
    return can_be_entered(each.name) && keys.insert(name_key(each.name)).second;
  };
  return entrants.size() >= fewest_entrants && entrants.size() <= most_entrants &&
         std::ranges::all_of(entrants, is_new);
}

}  // namespace

PastEvent remembered(const RunningEvent& event) {
  constexpr int last_medal = 3;
  const std::vector<Entrant>& entrants = event.event().entrants;
  PastEvent past{event.terms().name, event.terms().game, event.terms().started, event.event().format,
                 static_cast<int>(entrants.size())};
  for (const Placing& placing : event.draw().placings) {
    if (placing.place > last_medal || past.podium.size() == PastEvent::most_medallists) break;
    past.podium.push_back({placing.place, entrants[placing.entrant].name});
  }
  return past;
}

Events::Events(std::optional<RunningEvent> running, std::vector<PastEvent> past, std::int64_t last_started,
               std::vector<Correction> corrections)
    : running_(std::move(running)),
      past_(std::move(past)),
      last_started_(last_started),
      corrections_(std::move(corrections)) {}

bool Events::begin(EventTerms terms, EventFormat format, std::vector<Entrant> entrants) {
  if ((running_ && !running_->draw().champion) || !make_a_field(entrants)) return false;
  close();
  last_started_ = terms.started = std::max(terms.started, last_started_ + 1);
  running_.emplace(std::move(terms), seeded_event(format, std::move(entrants)));
  return true;
}

bool Events::decide(int match, Outcome outcome) {
  if (!running_ || !running_->decide(match, outcome)) return false;
  if (!running_->was_played_out(match)) return true;
  const Bout& bout = *running_->bout(match);
  if (bout.swapped) outcome = {1 - outcome.winner, {outcome.score[1], outcome.score[0]}, outcome.walkover};
  std::string occasion = running_->occasion_of(bout);
  std::erase_if(corrections_, [&](const Correction& earlier) { return earlier.occasion == occasion; });
  if (corrections_.size() == most_corrections) corrections_.erase(corrections_.begin());
  corrections_.push_back({std::move(occasion), outcome});
  return true;
}

void Events::close() {
  if (running_ && running_->draw().champion) {
    if (past_.size() == most_past) past_.pop_back();
    past_.insert(past_.begin(), remembered(*running_));
  }
  running_.reset();
}

void Events::rename_in_past(std::string_view from, const std::string& to) {
  const std::string key = name_key(from);
  for (PastEvent& event : past_) {
    for (Medallist& medallist : event.podium) {
      if (name_key(medallist.name) == key) medallist.name = to;
    }
  }
}

void Events::rename(std::string_view from, const std::string& to) {
  if (running_) running_->rename(from, to);
  rename_in_past(from, to);
}

void Events::forget(std::string_view name) {
  if (running_) running_->forget(name);
  rename_in_past(name, "");
}

}  // namespace baize::club
