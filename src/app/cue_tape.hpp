#pragma once

#include <optional>

#include "calibration/learned_cue.hpp"
#include "config/settings.hpp"
#include "vision/cue.hpp"
#include "vision/learned_tape.hpp"

namespace baize::app {

/// The cue to track: the one that calibration learned, unless the settings list the bands of another.
inline vision::CueTape cue_tape(const config::CueSettings& cue,
                                const std::optional<calibration::LearnedCue>& learned = std::nullopt) {
  if (learned && (!cue.bands_listed || vision::same_bands(cue.bands_mm, learned->bands_mm))) {
    return vision::tape_of(*learned);
  }
  return {.colour_rgb = cue.colour_rgb, .band_width_mm = cue.band_width_mm, .bands_mm = cue.bands_mm};
}

}  // namespace baize::app
