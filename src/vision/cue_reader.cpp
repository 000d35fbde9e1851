#include "vision/cue_reader.hpp"

#include "core/input_error.hpp"
#include "vision/stroke/stroke_detector.hpp"
#include "vision/stroke/stroke_recorder.hpp"
#include "vision/tracking/cue_tracker.hpp"

namespace baize::vision {

struct CueReader::Stages {
  calibration::Calibration calibration;
  CueTape tape;
  CueTracker tracker{calibration, tape};
  StrokeDetector detector;
  StrokeRecorder recorder;
  std::optional<double> last_t;
  cv::Mat screen;
};

CueReader::CueReader(const calibration::Calibration& calibration, const CueTape& tape) {
  if (tape.bands_mm.size() == 1) {
    throw InputError("one band cannot be tracked; list two or more in cue.bands_mm, or none for a bare cue");
  }
  if (tape.bands_mm.size() > CueTape::most_bands) {
    throw InputError("{} bands are too many; list at most {} in cue.bands_mm", tape.bands_mm.size(),
                     CueTape::most_bands);
  }
  stages_ = std::make_unique<Stages>(calibration, tape);
}

CueReader::CueReader(CueReader&&) noexcept = default;
CueReader& CueReader::operator=(CueReader&&) noexcept = default;
CueReader::~CueReader() = default;

CueReading CueReader::read(const Frame& frame, std::optional<GlassDisc> cue_ball) {
  if (const cv::Size size = stages_->calibration.camera.picture; frame.image.size() != size) {
    throw InputError("the picture is {}x{} but the calibration is for {}x{}; use that size, or calibrate again",
                     frame.image.size().width, frame.image.size().height, size.width, size.height);
  }

  // A frame with the last one's stamp gives no speed, and an earlier stamp is a new recording or a new camera.
  constexpr double least_interval_s = 1e-3;
  if (stages_->last_t && frame.t < *stages_->last_t + least_interval_s) {
    if (frame.t >= *stages_->last_t) return {};
    const cv::Mat screen = stages_->screen;
    stages_ = std::make_unique<Stages>(stages_->calibration, stages_->tape);
    set_screen(screen);
  }
  stages_->last_t = frame.t;
  // The ball has gone by the follow-through, but the bridge hand is still where it was behind it.
  const auto cue = stages_->tracker.track(frame, cue_ball ? cue_ball : stages_->recorder.struck_ball());
  CueTrace trace = stages_->tracker.trace();
  CueReading reading = timed(trace.detect_ms, [&] { return stages_->detector.update(frame.t, cue, cue_ball); });
  const bool news = cue && !cue->repeated && !cue->tip_hidden;
  reading.whole_stroke = stages_->recorder.update(frame.t, news ? cue : std::nullopt);
  if (reading.stroke) stages_->recorder.strike(*reading.stroke, *cue_ball);
  reading.trace = std::move(trace);
  return reading;
}

void CueReader::set_screen(const cv::Mat& screen) {
  stages_->screen = screen;
  stages_->tracker.set_screen(screen);
}

std::optional<WholeStroke> CueReader::cut_short() { return stages_->recorder.finish(); }

}  // namespace baize::vision
