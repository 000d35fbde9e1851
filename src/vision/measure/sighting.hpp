#pragma once

#include <array>
#include <optional>
#include <vector>

#include "vision/measure/axis.hpp"
#include "vision/measure/colour.hpp"

namespace baize::vision {

/// Where the cue should be in this frame, and how far off that may be.
struct Expectation {
  Axis axis;
  std::optional<double> length_mm;  ///< how much of the axis to measure, if it may stray from the cue further back
  double travel_mm = 0;             ///< how far it has probably moved along the axis, towards the tip
  double travel_sigma_mm = 0;
  double interval_s = 0;        ///< since it was at `axis`; 0 if it is newly found
  double readout_s = 0;         ///< from the exposure of the picture's top row to that of its last
  double readout_share = 1;     ///< what the true readout has been measured to be, as a share of that guess
  std::optional<Colour> shaft;  ///< as it last looked
};

/// A point of the cue that was recognised.
struct Mark {
  std::optional<int> band;  ///< which band's centre it is, or none for the cue's end
  double from_tip_mm = 0;   ///< by the settings
  Vec3 ray;                 ///< from the lens, of length 1
  double sigma_mm = 0;
  double delay_s = 0;        ///< from the frame's time to the exposure of its row
  double tape_sigma_mm = 0;  ///< of `from_tip_mm`: an error that is the same in every frame
};

/// What one frame shows of a cue, before anything is assumed of its height.
struct Sighting {
  Axis axis;  ///< one of the lines that the camera would see in the same place
  std::vector<Mark> marks;
  std::vector<std::array<Vec3, 2>> band_ends;  ///< as measured, on the axis
  Colour shaft;
  double length_mm = 0;  ///< of the outline that was measured
  double outline_error_mm = 0;
  std::optional<double> span_mm;  ///< of a plain outline that would tell the direction as well, if that is less
  double quality = 0;             ///< higher for more and plainer evidence that this is a cue
  int bands = 0;                  ///< none on a bare cue, whose one mark is its end
};

// A taped cue's quality is about 1 for each plain band, up to 2 for the shaft, and up to 1 for its outline. A bare
// cue's is scaled to these same steps.
constexpr double least_followed_quality = 1.3;
constexpr double least_glimpse_quality = 2;
constexpr double least_found_quality = 3.2;
constexpr double plain_quality = 5;  ///< no need to look further

}  // namespace baize::vision
