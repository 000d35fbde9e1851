#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/glass.hpp"

namespace baize::vision {

/// The tape on the real cue.
struct CueTape {
  static constexpr std::size_t most_bands = 8;

  std::array<std::uint8_t, 3> colour_rgb{0xff, 0x3c, 0x96};
  double band_width_mm = 25;
  std::vector<double> bands_mm{40, 130, 270, 450};  ///< the bands' centres, from the tip outward; none if bare
  /// Set once calibration has learned this cue. The colours are then as the camera sees them.
  std::optional<std::array<std::uint8_t, 3>> shaft_rgb;
  double band_sigma_mm = 1;  ///< of the bands' centres; tape put on with a ruler is within 2 mm
};

/// Where the cue is in one frame.
struct CuePose {
  double t = 0;             ///< s, on the frames' clock
  GlassPoint tip;           ///< straight below the centre of the cue's end face
  double height_mm = 0;     ///< of that centre, above the glass
  double azimuth = 0;       ///< rad, butt to tip, counter-clockwise from +x
  double elevation = 0;     ///< rad, how far the butt is raised
  double fit_error_mm = 0;  ///< RMS distance between what was seen and this pose
  /// How high the tip would meet the ball if the stroke were made now: what `Stroke::tip_height_mm` would be. None
  /// while the cue points at no ball, or too little of its tape shows to tell.
  std::optional<double> contact_height_mm;
};

/// The cue's tip has entered the cue ball.
struct Stroke {
  double t = 0;          ///< s, the moment of contact, on the frames' clock
  double speed = 0;      ///< m/s, of the tip at contact
  double azimuth = 0;    ///< rad
  double elevation = 0;  ///< rad
  double side = 0;       ///< ball radii from the centre, to the player's right
  /// From the glass to the centre of the cue's end at contact. None for a bare cue, or with too few bands in view.
  std::optional<double> tip_height_mm;
};

/// A stroke from the aiming before it to the end of its follow-through, which is known only some time after the strike.
struct WholeStroke {
  Stroke stroke;
  GlassDisc ball;             ///< the one that it struck
  std::vector<CuePose> path;  ///< in order of time; frames that did not show the cue leave gaps
  bool bare = false;          ///< the cue has no tape
};

/// A place in the camera's picture, as shares of its width and height from the top left.
using PicturePoint = std::array<double, 2>;

/// What the tracker made of a frame, for someone who wants to see why.
struct CueTrace {
  bool searched = false;                            ///< the whole picture was searched for a cue
  std::optional<std::array<PicturePoint, 2>> axis;  ///< the tip, and a point far up the shaft
  std::vector<std::array<PicturePoint, 2>> bands;   ///< both ends of each band that was measured
  double find_ms = 0;
  double measure_ms = 0;
  double solve_ms = 0;
  double detect_ms = 0;
};

/// All that one frame tells.
struct CueReading {
  std::optional<CuePose> pose;
  bool addressing = false;  ///< the cue has pointed at the ball long enough for a stroke to count
  std::optional<Stroke> stroke;
  std::optional<WholeStroke> whole_stroke;  ///< of an earlier frame's `stroke`, once the tip has stopped
  CueTrace trace;
};

}  // namespace baize::vision
