#pragma once

#include <opencv2/core.hpp>

#include "core/glass.hpp"
#include "vision/cue.hpp"

// The demonstration's player and cue, as flat pictures from above. They are as soft as a lens would leave them.
namespace baize::demo {

/// Its columns run back along the cue, and its rows to the player's right.
struct Cutout {
  cv::Mat4b pixels;   ///< BGRA, with the colour multiplied by the alpha
  GlassPoint corner;  ///< where the first pixel is: mm ahead of the cutout's origin, and to its left
  double pixel_mm = 1;
};

/// Its origin is the tip.
Cutout cue_cutout(const vision::CueTape& tape);
/// The left arm and its open bridge, which lie under the cue. The origin is where the cue rests.
Cutout bridge_cutout();
/// The head, the back and the right arm, which are over the cue. It has the same origin.
Cutout body_cutout();

}  // namespace baize::demo
