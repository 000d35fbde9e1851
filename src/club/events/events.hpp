#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "club/events/correction.hpp"
#include "club/events/running_event.hpp"

namespace baize::club {

struct Medallist {
  int place = 1;     ///< up to 3, which two share in a knockout
  std::string name;  ///< empty once they have been forgotten

  bool operator==(const Medallist&) const = default;
};

/// What is remembered of an event that was played to its end.
struct PastEvent {
  static constexpr std::size_t most_medallists = 4;

  std::string name;
  std::string game;
  std::int64_t started = 0;  ///< Unix time
  EventFormat format = EventFormat::knockout;
  int entrants = 0;
  std::vector<Medallist> podium;  ///< the winner first

  bool operator==(const PastEvent&) const = default;
};

/// For an event that has its champion.
PastEvent remembered(const RunningEvent& event);

/// The table's events: the one that is being played or has just been won, and those before it.
class Events {
 public:
  static constexpr std::size_t most_past = 500;  ///< one a week for ten years
  static constexpr std::size_t most_corrections = 4 * most_past;

  Events() = default;
  Events(std::optional<RunningEvent> running, std::vector<PastEvent> past, std::int64_t last_started,
         std::vector<Correction> corrections = {});

  /// Null if there is none. One that has been won stays, and can be corrected, until it is closed or another begins.
  const RunningEvent* running() const { return running_ ? &*running_ : nullptr; }
  RunningEvent* running() { return running_ ? &*running_ : nullptr; }
  /// The newest first.
  const std::vector<PastEvent>& past() const { return past_; }
  /// Of the latest event, even if it was abandoned.
  std::int64_t last_started() const { return last_started_; }
  /// From all events, the oldest first.
  const std::vector<Correction>& corrections() const { return corrections_; }

  /// False while another is unfinished, or unless there are 3 to 64 entrants whose names are fit and different. Events
  /// are told apart by when they started, so if the clock has gone back it starts a second after the last.
  bool begin(EventTerms terms, EventFormat format, std::vector<Entrant> entrants);
  /// Enters or corrects a result of the running event by hand. If that match `was_played_out`, its game is corrected
  /// too. False if the event does not allow it.
  bool decide(int match, Outcome outcome);
  /// One that has been won joins the past events. Any other is abandoned.
  void close();

  void rename(std::string_view from, const std::string& to);
  void forget(std::string_view name);

  bool operator==(const Events&) const = default;

 private:
  void rename_in_past(std::string_view from, const std::string& to);

  std::optional<RunningEvent> running_;
  std::vector<PastEvent> past_;
  std::int64_t last_started_ = 0;
  std::vector<Correction> corrections_;
};

}  // namespace baize::club
