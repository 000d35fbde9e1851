#pragma once

#include <optional>

#include "calibration/calibration.hpp"
#include "vision/cue_reader.hpp"
#include "vision/watch/view_watch.hpp"

namespace baize::vision {

/// A CueReader that a ViewWatch guards: it reads no cue while the lens is covered, or just after.
class GuardedReader {
 public:
  /// Throws as CueReader does.
  GuardedReader(calibration::Calibration calibration, CueTape tape);

  /// As CueReader::set_screen.
  void set_screen(const cv::Mat& screen);
  /// `cue_followed` says that the last frame showed a cue.
  CueReading read(const Frame& frame, std::optional<GlassDisc> cue_ball, bool cue_followed);
  View view() const { return watch_.view(); }
  /// As CueReader::cut_short.
  std::optional<WholeStroke> cut_short() { return reader_.cut_short(); }
  /// What the cue did before a fault must not join with what it does after into a stroke.
  void forget_cue();

 private:
  calibration::Calibration calibration_;
  CueTape tape_;
  CueReader reader_;
  ViewWatch watch_;
  cv::Mat screen_;
  std::optional<double> blind_until_t_;
};

}  // namespace baize::vision
