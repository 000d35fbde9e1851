#pragma once

#include <memory>
#include <optional>

#include "calibration/calibration.hpp"
#include "core/clock.hpp"
#include "vision/background/background.hpp"
#include "vision/frame.hpp"
#include "vision/sway/sway.hpp"
#include "vision/tracking/frame_clock.hpp"
#include "vision/tracking/pose_filter.hpp"
#include "vision/tracking/repeat_watch.hpp"
#include "vision/tracking/spotter.hpp"

namespace baize::vision {

/// Does a job, and adds the time that it took to `total_ms`.
template <typename Job>
auto timed(double& total_ms, const Job& job) {
  const double start = monotonic_seconds();
  auto result = job();
  total_ms += 1000 * (monotonic_seconds() - start);
  return result;
}

/// Frames in, the cue's pose out. It measures only a strip along a cue that it is following, and searches the whole
/// frame when it has none.
///
///     none ── found ──> on trial ── plain, or convincing again in the next frame ──> followed
///
/// A cue on trial gives no pose. A followed one may be faint or unseen for as long as a backswing lasts. What the
/// background accounts for is not found, and a frame that repeats the last one gives the last pose again.
class CueTracker {
 public:
  CueTracker(const calibration::Calibration& calibration, const CueTape& tape);
  CueTracker(const CueTracker&) = delete;
  CueTracker& operator=(const CueTracker&) = delete;

  /// As CueReader::set_screen.
  void set_screen(const cv::Mat& screen) {
    background_.set_screen(screen);
    sway_.set_screen(screen);
  }

  /// Frames come in order of time, and a damaged one counts as dropped. The ball tells how high a cue that points at it
  /// is likely to be.
  std::optional<TrackedCue> track(const Frame& frame, const std::optional<GlassDisc>& ball);

  /// What became of the last frame.
  const CueTrace& trace() const { return trace_; }

 private:
  struct Track {
    PoseFilter filter;
    double found_at = 0;
    double convincing_at = 0;  ///< when it was last seen well enough to be found
    double convincing_s = 0;   ///< and for how long, all told
    bool on_trial = true;
    bool lost = false;  ///< since it was last reported
    std::optional<GlassPoint> found_tip;
    bool has_moved = false;          ///< from there
    std::optional<TrackedCue> last;  ///< as it was last reported from a frame with news
  };

  std::optional<Sighting> follow(const Frame& frame, const std::optional<GlassDisc>& ball);
  TrackedCue repeat_last(const Frame& frame, const std::optional<Sighting>& sighting);
  bool lifeless() const;
  bool misread(const Sighting& sighting) const;
  bool agree(const Sighting& followed, const Sighting& found) const;
  bool wants_search(const std::optional<Sighting>& sighting, const std::optional<GlassDisc>& ball) const;
  std::optional<Sighting> search(const Frame& frame, const std::optional<GlassDisc>& ball,
                                 const std::optional<Axis>& passed_over);
  std::optional<Sighting> examine(const Frame& frame, Expectation place, const std::optional<GlassDisc>& ball);
  bool is_scenery(const Frame& frame, const Sighting& sighting, const std::optional<GlassDisc>& ball) const;
  double followed_rank(const Sighting& followed, const std::optional<GlassDisc>& ball) const;
  void choose(std::optional<Sighting>& sighting, Sighting found, const std::optional<GlassDisc>& ball);
  std::optional<TrackedCue> accept(const Sighting& sighting, const std::optional<GlassDisc>& ball);

  CameraModel camera_;
  std::size_t bands_;
  Sway sway_;
  Background background_;
  std::unique_ptr<Spotter> spotter_;
  RepeatWatch repeats_;
  FrameClock clock_;
  FrameTime now_;
  Readout readout_;  ///< the best that any cue has told
  std::optional<Track> track_;
  std::optional<GlassPoint> given_up_;  ///< the tip of the last cue that gave way without ever having moved
  double searched_at_ = 0;
  CueTrace trace_;
};

}  // namespace baize::vision
