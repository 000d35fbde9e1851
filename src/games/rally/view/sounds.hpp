#pragma once

#include "games/rally/rules/car.hpp"
#include "sound/knock.hpp"

namespace baize::games::rally {

/// Of the countdown, or the higher one of the start and of a lap.
sound::Knock pip(double t, bool high);
/// A motor is a row of these, this far apart. Its pitch follows the wheels.
constexpr double purr_seconds = 0.1;
sound::Knock purr(double t, const Car& car, double throttle);
sound::Knock knock_of(double t, const Bump& bump);

}  // namespace baize::games::rally
