#pragma once

#include <optional>
#include <stop_token>

#include "games/billiards/computer/computer.hpp"
#include "games/billiards/practice/drill.hpp"

// Where to aim in a drill, which has a goal.
namespace baize::games::billiards {

/// Full at the ball that is to be hit first, or else along the way that the cue ball has to go. Any cut is left to the
/// player.
double opening_azimuth(const Drill& drill);

/// The strike found that meets the goal most often from an amateur's hand. Nothing if it is stopped, or finds none.
std::optional<Plan> plan_for(const Drill& drill, const physics::Table& table, int threads = 1,
                             const std::stop_token& stop = {});

}  // namespace baize::games::billiards
