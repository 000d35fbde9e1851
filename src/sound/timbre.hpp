#pragma once

#include <vector>

#include "sound/knock.hpp"

namespace baize::sound {

/// Frames a second, of everything here.
constexpr int sample_rate = 48000;

struct Mode {
  double hz;
  double decay_ms;
  double level;
};

struct Blow {
  double at_ms;
  double level;
};

/// A sound is a few blows on a body that rings. It lasts for as long as its slowest mode, even a silent one.
struct Body {
  std::vector<Mode> modes;
  double noise_ms;  ///< decay of the burst of noise that each blow starts with
  double noise_level;
  double cutoff_hz;  ///< of a hard blow
  std::vector<Blow> blows = {{0, 1}};
  double level = 1;       ///< its gain at full speed
  double fall_speed = 0;  ///< m/s that whatever strikes it gains by falling on to it
};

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
