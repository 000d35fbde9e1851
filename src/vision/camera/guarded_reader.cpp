#include "vision/camera/guarded_reader.hpp"

#include <utility>

namespace baize::vision {
namespace {

// The hand that uncovers the camera is still in the picture for a moment, and the exposure may have to recover.
constexpr double uncovering_s = 0.5;

}  // namespace

GuardedReader::GuardedReader(calibration::Calibration calibration, CueTape tape)
    : calibration_(std::move(calibration)),
      tape_(std::move(tape)),
      reader_(calibration_, tape_),
      watch_(calibration_) {}

void GuardedReader::set_screen(const cv::Mat& screen) {
  screen_ = screen;
  reader_.set_screen(screen_);
  watch_.set_screen(screen_);
}

CueReading GuardedReader::read(const Frame& frame, std::optional<GlassDisc> cue_ball, bool cue_followed) {
  watch_.see(frame, cue_followed);
  if (view() == View::covered) blind_until_t_ = frame.t + uncovering_s;
  if (blind_until_t_) {
    if (frame.t < *blind_until_t_) return {};
    blind_until_t_.reset();
    forget_cue();
  }
  return reader_.read(frame, cue_ball);
}

void GuardedReader::forget_cue() {
  reader_ = CueReader(calibration_, tape_);
  reader_.set_screen(screen_);
}

}  // namespace baize::vision
