#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A tournament as a value: who has entered, and what has been played. All else follows from those, in draw.hpp.
namespace baize::club {

constexpr int fewest_entrants = 3;
constexpr int most_entrants = 64;
constexpr int highest_score = 1'000'000;  ///< so that a round robin's totals cannot overflow

enum class EventFormat { knockout, double_elimination, round_robin };
/// As the events' file and the phones have them.
inline constexpr std::array<std::string_view, 3> event_format_words{"knockout", "double-elimination", "round-robin"};

struct Entrant {
  std::string name;  ///< empty once they have been forgotten
  double rating = 0;
  int seed = 0;       ///< their place in the draw, from 0. A late entry may leave a gap
  int withdrawn = 0;  ///< 1 for the first to have left, and so on; 0 for those who have not

  bool operator==(const Entrant&) const = default;
};

struct Outcome {
  int winner = 0;  ///< the side, 0 or 1
  std::array<int, 2> score{};
  bool walkover = false;

  bool operator==(const Outcome&) const = default;
};

/// A match that has been begun or decided.
struct Played {
  int match = 0;
  std::array<int, 2> entrants{};   ///< it stands only while the draw has these two on those sides
  std::optional<Outcome> outcome;  ///< none while it is under way

  bool operator==(const Played&) const = default;
};

struct Event {
  EventFormat format = EventFormat::knockout;
  std::vector<Entrant> entrants;  ///< in the order of entry, by which the rest refer to them
  std::vector<Played> played;

  bool operator==(const Event&) const = default;
};

/// Seeds them by rating, and equals in the order given. There are 3 to 64, with different names.
Event seeded_event(EventFormat format, std::vector<Entrant> entrants);
/// Whether these functions could have left it so. A stored event has to pass before anything else is asked of it.
bool is_consistent(const Event& event);

// Each of these gives the next value, or none if the event does not allow it.

/// Before play, all are seeded afresh. Later, they take a bye or meet someone who has yet to play, so that no result is
/// undone. None if there is no such place, or they have entered already, or the event is full or over.
std::optional<Event> with_late_entry(Event event, Entrant entrant);
/// For a match that is ready.
std::optional<Event> with_match_begun(Event event, int match);
/// Decides a match whose players are known, or corrects it. Later matches that it gives other players are undone, so
/// what is missing from `played` afterwards is what a correction costs.
std::optional<Event> with_outcome(Event event, int match, Outcome outcome);
/// Makes a match that was begun or decided ready again, and undoes those that followed from it.
std::optional<Event> with_match_cleared(Event event, int match);
/// They lose each match that is left to them by a walkover. For someone who is still in.
std::optional<Event> with_withdrawal(Event event, int entrant);
/// Undoes a withdrawal, and the matches that followed from its walkovers.
std::optional<Event> with_reinstatement(Event event, int entrant);

/// If both names are still in, the later entry withdraws, since nobody can play twice at once.
Event with_rename(Event event, std::string_view from, const std::string& to);
/// They withdraw if they are still in, and their results stand under no name.
Event with_forgotten(Event event, std::string_view name);

}  // namespace baize::club
