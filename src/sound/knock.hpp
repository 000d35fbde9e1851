#pragma once

namespace baize::sound {

struct Timbre;

/// Of two hard things that hardly ring.
const Timbre& click();

/// One impact, to be heard.
struct Knock {
  double t = 0;                     ///< monotonic seconds; may be in the future
  double speed = 0;                 ///< m/s of the impact
  double pan = 0;                   ///< -1 left to 1 right
  const Timbre* timbre = &click();  ///< it has to last for ever
};

}  // namespace baize::sound
