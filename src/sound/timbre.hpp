#pragma once

#include <vector>

#include "sound/body.hpp"
#include "sound/knock.hpp"

namespace baize::sound {

/// Frames a second, of everything here.
constexpr int sample_rate = 48000;

/// The sound of a body at its gentlest and at its hardest: mono, of one length, and each with a peak of 1.
struct Timbre {
  std::vector<float> soft;
  std::vector<float> hard;
  double level = 1;  ///< these two are the body's
  double fall_speed = 0;
};

Timbre make_timbre(const Body& body);

/// How a knock is played.
struct Force {
  double gain = 0;      ///< 0 for silence, up to 1
  double hardness = 0;  ///< from 0, all `soft`, to 1, all `hard`
};

Force force_of(const Knock& knock);

}  // namespace baize::sound
