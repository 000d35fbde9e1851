#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {
namespace {

using vision::CameraState;

// Hard strokes need 30 frames a second. This lets a camera lose a frame or two in the second that is measured.
constexpr double least_rate_hz = 27;
// A camera that falls further below its own offer is being held back.
constexpr double fair_share_of_offer = 0.8;

Remedy hasten() {
  return {tr("plug the camera straight into the computer, with no hub; or add light, and {}", set_up_again().words),
          Shortcut::set_up};
}

bool is_set_up_for_touch_alone(const Facts& facts) {
  return facts.calibration && facts.calibration->present && facts.calibration->fault.empty() &&
         !facts.calibration->contents.optics;
}

Finding judge_fault(const Facts& facts, const vision::CameraStatus& status) {
  if (status.state == CameraState::no_permission) return no_permission(facts, tr("the camera"), "video");
  Finding finding = wrong(status.detail);
  if (status.state == CameraState::not_found) {
    // With no flags to give, that is how an owner does without one.
    if (facts.no_login && is_set_up_for_touch_alone(facts)) {
      return note(tr("there is none, so play is by touch"),
                  {tr("for a real cue, plug in a USB webcam, and {}", set_up_again().words), Shortcut::set_up});
    }
    finding.remedy.words = tr("{}; for a table without one, give --camera none", finding.remedy.words);
    finding.remedy.by_touch =
        tr("plug it in again, in the same socket; for another camera or socket, {}", set_up_again().words);
  }
  if (status.state == CameraState::unusable) {
    finding.remedy.by_touch =
        tr("unplug it and plug it in again; if that does not help, try another cable, socket or webcam");
  }
  if (status.state == CameraState::not_found || status.state == CameraState::wrong_size ||
      status.state == CameraState::moved) {
    finding.remedy.shortcut = Shortcut::set_up;
  }
  return finding;
}

Finding judge_rate(const Facts& facts, const vision::CameraSurvey& camera, const std::string& name) {
  const auto too_few = [](const std::string& rate) { return tr("{}, too few for hard strokes", rate); };
  const std::string offer = tr("{} offers {:.0f} frames a second", name, camera.offered_hz);
  if (camera.offered_hz > 0 && camera.offered_hz < least_rate_hz) {
    const std::string measured = camera.measured_hz ? tr(" and gives {:.0f}", *camera.measured_hz) : "";
    return wrong(too_few(offer + measured),
                 {tr("plug it into a faster USB socket, or get one that gives 1280x720 at 60 in MJPEG; then {}",
                     set_up_again().words),
                  Shortcut::set_up});
  }
  if (!camera.measured_hz) {
    return ok(facts.at_table
                  ? offer
                  : tr("{}; baize is running, so the true rate is under Menu > Devices > Diagnostics", offer));
  }
  const std::string gives = tr("{} gives {:.0f} frames a second", name, *camera.measured_hz);
  const std::string of_offer = camera.offered_hz > 0 ? tr(" of the {:.0f} that it offers", camera.offered_hz) : "";
  if (*camera.measured_hz < least_rate_hz) return wrong(too_few(gives + of_offer), hasten());
  if (*camera.measured_hz < fair_share_of_offer * camera.offered_hz) return note(gives + of_offer, hasten());
  return ok(gives);
}

}  // namespace

Finding judge_camera(const Facts& facts) {
  if (!facts.wants_camera) return note(tr("not tested, with --camera none"));
  if (!facts.camera) return wrong(tr("the camera does not answer"), {tr("unplug it and plug it in again")});
  const vision::CameraSurvey& camera = facts.camera->survey;
  if (camera.status.state != CameraState::working) return judge_fault(facts, camera.status);
  const std::string size = fmt::format("{}x{}", camera.size.width, camera.size.height);
  if (facts.camera->clip) return note(tr("the clip {} stands in for it, at {}", camera.node.string(), size));
  return judge_rate(facts, camera, tr("{} on {}, at {},", quote(camera.name), camera.node.string(), size));
}

}  // namespace baize::doctor
