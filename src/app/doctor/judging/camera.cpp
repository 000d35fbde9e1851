#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {
namespace {

using vision::CameraState;

// Hard strokes need 30 frames a second. This lets a camera lose a frame or two in the second that is measured.
constexpr double least_rate_hz = 27;
// A camera that falls further below its own offer is being held back.
constexpr double fair_share_of_offer = 0.8;

constexpr const char* hasten =
    "plug the camera straight into the computer, with no hub; or add light, and use Menu > Settings > Set up the table";

Finding judge_fault(const Facts& facts, const vision::CameraStatus& status) {
  if (status.state == CameraState::no_permission) return no_permission(facts, "the camera", "video");
  Finding finding = wrong(status.detail);
  if (status.state == CameraState::not_found) finding.mend += "; for a table without one, give --camera none";
  return finding;
}

Finding judge_rate(const vision::CameraSurvey& camera, const std::string& name) {
  const std::string offer = fmt::format("{} offers {:.0f} frames a second", name, camera.offered_hz);
  if (camera.offered_hz > 0 && camera.offered_hz < least_rate_hz) {
    const std::string measured = camera.measured_hz ? fmt::format(" and gives {:.0f}", *camera.measured_hz) : "";
    return wrong(offer + measured + ", too few for hard strokes",
                 "plug it into a faster USB socket, or get one that gives 1280x720 at 60 in MJPEG; then use "
                 "Menu > Settings > Set up the table");
  }
  if (!camera.measured_hz) {
    return ok(offer + "; baize is running, so the true rate is under Menu > Devices > Diagnostics");
  }
  const std::string gives = fmt::format("{} gives {:.0f} frames a second", name, *camera.measured_hz);
  const std::string of_offer =
      camera.offered_hz > 0 ? fmt::format(" of the {:.0f} that it offers", camera.offered_hz) : "";
  if (*camera.measured_hz < least_rate_hz) return wrong(gives + of_offer + ", too few for hard strokes", hasten);
  if (*camera.measured_hz < fair_share_of_offer * camera.offered_hz) return note(gives + of_offer, hasten);
  return ok(gives);
}

}  // namespace

Finding judge_camera(const Facts& facts) {
  if (!facts.wants_camera) return note("not tested, with --camera none");
  if (!facts.camera) return wrong("the camera does not answer", "unplug it and plug it in again");
  const vision::CameraSurvey& camera = facts.camera->survey;
  if (camera.status.state != CameraState::working) return judge_fault(facts, camera.status);
  const std::string size = fmt::format("{}x{}", camera.size.width, camera.size.height);
  if (facts.camera->clip) return note(fmt::format("the clip {} stands in for it, at {}", camera.node.string(), size));
  return judge_rate(camera, fmt::format("{} on {}, at {},", quote(camera.name), camera.node.string(), size));
}

}  // namespace baize::doctor
