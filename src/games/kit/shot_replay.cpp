#include "games/kit/shot_replay.hpp"

namespace baize::games {

double seconds_of(const ShotReplay& replay) {
  constexpr double longest_seconds = 600;
  double over_at = longest_seconds;
  for (double running_at = 0; over_at - running_at > 1e-3;) {
    const double middle = (running_at + over_at) / 2;
    (replay.over(middle) ? over_at : running_at) = middle;
  }
  return over_at;
}

}  // namespace baize::games
