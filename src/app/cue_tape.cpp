#include "app/cue_tape.hpp"

#include "vision/learned_tape.hpp"

namespace baize::app {

vision::CueTape cue_tape(const config::CueSettings& cue, const std::optional<calibration::LearnedCue>& learned) {
  if (learned && (!cue.bands_listed || vision::same_bands(cue.bands_mm, learned->bands_mm))) {
    return vision::tape_of(*learned);
  }
  return {.colour_rgb = cue.colour_rgb, .band_width_mm = cue.band_width_mm, .bands_mm = cue.bands_mm};
}

}  // namespace baize::app
