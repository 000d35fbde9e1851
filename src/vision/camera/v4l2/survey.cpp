#include "vision/camera/v4l2/survey.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "vision/camera/rate_meter.hpp"

namespace baize::vision {
namespace {

// The meter keeps the last second of these, by when the controls have taken effect.
constexpr double streaming_s = 1.5;

/// A camera keeps its format, rate and controls from one program to the next. This puts them back when it ends.
class AsFound {
 public:
  explicit AsFound(const std::filesystem::path& path) : node_(path) {
    node_.ask(VIDIOC_G_FMT, &format_);
    node_.ask(VIDIOC_G_PARM, &stream_);
    for (v4l2_queryctrl about{.id = V4L2_CTRL_FLAG_NEXT_CTRL}; node_.ask(VIDIOC_QUERYCTRL, &about);
         about.id |= V4L2_CTRL_FLAG_NEXT_CTRL) {
      if (v4l2_control control{.id = about.id}; node_.ask(VIDIOC_G_CTRL, &control)) controls_.push_back(control);
    }
  }
  AsFound(const AsFound&) = delete;
  AsFound& operator=(const AsFound&) = delete;

  ~AsFound() {
    node_.ask(VIDIOC_S_FMT, &format_);
    node_.ask(VIDIOC_S_PARM, &stream_);
    // A value is refused while its automatic is on, and the two are listed in either order.
    put_back_controls();
    put_back_controls();
  }

 private:
  void put_back_controls() const {
    for (v4l2_control found : controls_) {
      v4l2_control now{.id = found.id};
      if (node_.ask(VIDIOC_G_CTRL, &now) && now.value != found.value) node_.ask(VIDIOC_S_CTRL, &found);
    }
  }

  CameraNode node_;
  v4l2_format format_{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
  v4l2_streamparm stream_{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
  std::vector<v4l2_control> controls_;
};

bool leads_to(const std::filesystem::path& link, const CameraNode& node) {
  std::error_code absent;
  return canonical(link, absent) == canonical(node.path(), absent);
}

/// Unlike the source, this takes a camera of the wrong size rather than none, to tell what it does give.
CameraNode choose(const WantedCamera& wanted) try {
  return open_wanted(wanted, std::nullopt);
} catch (const CameraFault& fault) {
  if (fault.state != CameraState::wrong_size) throw;
  std::vector<CameraNode> all = find_cameras(std::nullopt, std::nullopt);
  return std::move(*std::ranges::min_element(all, {}, [](const CameraNode& node) { return built_in(node.path()); }));
}

CameraMode wanted_or_own_mode(const CameraNode& node, std::optional<cv::Size> size) {
  try {
    if (size) return node.best_mode(*size);
  } catch (const CameraFault& fault) {
    if (fault.state != CameraState::wrong_size) throw;
  }
  return node.tracking_mode();
}

/// Asks the camera about itself, which does not switch it on.
void describe(CameraSurvey& survey, const WantedCamera& wanted, const CameraNode& node) {
  survey.name = node.name();
  survey.node = node.path();
  survey.standing_in = !wanted.calibrated.empty() && !leads_to(wanted.calibrated, node);
  const CameraMode mode = wanted_or_own_mode(node, wanted.size);
  survey.size = mode.size;
  survey.offered_hz = mode.rate_hz();
}

/// The calibrated camera may be absent because it has been replaced.
void describe_any_other(CameraSurvey& survey, const WantedCamera& wanted) {
  try {
    describe(survey, wanted, choose({.size = wanted.size}));
  } catch (const CameraFault&) {
    return;  // there is none, and the status says all
  }
}

void measure_rate(CameraSurvey& survey, const calibration::CameraControls& controls) {
  const AsFound as_found(survey.node);
  ReconnectingCamera source({.only = survey.node, .size = survey.size, .controls = controls});
  RateMeter meter;
  std::optional<double> first_t;
  do {
    if (const auto frame = source.next()) {
      const double rate_hz = meter.add(frame->t);
      if (!first_t) first_t = frame->t;
      if (frame->t - *first_t >= streaming_s) survey.measured_hz = rate_hz;
    }
    survey.status = source.status();
  } while (!survey.measured_hz &&
           (survey.status.state == CameraState::starting || survey.status.state == CameraState::working));
}

}  // namespace

CameraSurvey survey_camera(const WantedCamera& wanted, bool measure) {
  CameraSurvey survey{.status = {CameraState::working}};
  try {
    describe(survey, wanted, choose(wanted));
    if (measure) measure_rate(survey, wanted.controls);
  } catch (const CameraFault& fault) {
    survey.status = {fault.state, fault.what()};
    if (fault.state == CameraState::not_found && !wanted.only && survey.name.empty())
      describe_any_other(survey, wanted);
  }
  return survey;
}

}  // namespace baize::vision
