#pragma once

#include <vector>

namespace baize::sound {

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

}  // namespace baize::sound
