#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <opencv2/core.hpp>

#include "calibration/calibration.hpp"
#include "core/glass.hpp"
#include "vision/cue.hpp"

namespace baize::vision {

/// Where the owner is asked to lay the cue.
struct CueOutline {
  GlassPoint tip;
  double azimuth = 0;    ///< rad, butt to tip
  double length_mm = 0;  ///< from the tip to where the cue leaves the screen
  double elevation = 0;  ///< rad, how far the frame is expected to lift the butt

  /// Thin lines go this far to each side of the axis and ahead of the tip, with plain ground and no text inside them.
  static constexpr double half_width_mm = 45;
  /// The ground. Dark leather, pale wood and any bright tape all stand out from it, and it tints none of them much.
  static constexpr std::array<std::uint8_t, 3> ground_rgb{0x4c, 0x70, 0x78};
};

CueOutline cue_outline(GlassSize screen);

/// Finds the cue that lies roughly on the outline in frames (8-bit BGR) of a still scene, and learns its tape and its
/// shaft. `expected` says where to look hardest, but what is returned is what was seen, which may be another cue.
/// Throws InputError with whole sentences for the owner.
calibration::LearnedCue learn_cue(const calibration::Calibration& calibration, std::span<const cv::Mat> frames,
                                  const CueTape& expected = {});

/// Whether two attempts saw the same cue.
bool alike(const calibration::LearnedCue& a, const calibration::LearnedCue& b);

}  // namespace baize::vision
