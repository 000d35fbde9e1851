#include "app/doctor/judge.hpp"
#include "core/local_time.hpp"

namespace baize::doctor {

Finding judge_clock(const Facts& facts) {
  // A clock that was set by hand in the wrong time zone is out by less than this.
  constexpr std::int64_t slack_seconds = 86'400;
  const ClockFacts& clock = facts.clock.value();
  const std::string time = minute_of(clock.now);
  const Remedy set{tr("set the clock, or connect the table to a network that reaches the internet"), Shortcut::clock};
  if (clock.from_network) return ok(tr("{}, by the network", time));
  if (clock.now < clock.program_made - slack_seconds) {
    return wrong(
        tr("it has never been set: it says {}, which is before this baize was made, so games get the wrong date", time),
        set);
  }
  if (!clock.has_own) {
    return note(tr("it says {}, but this computer loses the time while it is off, and no network has told it", time),
                set);
  }
  return ok(tr("{}, by the computer's own clock", time));
}

}  // namespace baize::doctor
