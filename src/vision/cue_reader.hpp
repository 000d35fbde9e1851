#pragma once

#include <memory>
#include <optional>

#include "calibration/calibration.hpp"
#include "core/glass.hpp"
#include "vision/cue.hpp"
#include "vision/frame.hpp"

namespace baize::vision {

/// The tracker and the stroke detector: frames in, poses and strokes out, with no look-ahead.
class CueReader {
 public:
  /// Throws InputError if the tape is one that cannot be tracked.
  CueReader(const calibration::Calibration& calibration, const CueTape& tape);
  CueReader(CueReader&&) noexcept;
  CueReader& operator=(CueReader&&) noexcept;
  ~CueReader();

  /// `cue_ball` is empty while there is nothing to strike, and may change place between frames. Throws InputError if
  /// the frame's size is not the calibration's.
  CueReading read(const Frame& frame, std::optional<GlassDisc> cue_ball);

  /// What the screen shows from now on, in 8-bit BGR and at any size, or an empty picture if that is not known. Lines
  /// and moving balls may be missing from it.
  void set_screen(const cv::Mat& screen);

  /// For when frames stop coming: the stroke that is still following through, as far as it was seen.
  std::optional<WholeStroke> cut_short();

 private:
  struct Stages;
  std::unique_ptr<Stages> stages_;
};

}  // namespace baize::vision
