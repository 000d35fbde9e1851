#include "vision/camera/v4l2/setting.hpp"

namespace baize::vision {

void Setting::release(Controls& controls) const {
  if (!controls.set(automatic, on) && automatic == V4L2_CID_EXPOSURE_AUTO) controls.set(automatic, V4L2_EXPOSURE_AUTO);
}

bool Setting::hold(Controls& controls, int at) const {
  controls.set(automatic, off);
  if (controls.get(automatic).value_or(off) == off && controls.set(value, at)) return true;
  release(controls);
  return false;
}

bool Setting::freeze(Controls& controls) const {
  const std::optional<int> said = controls.get(value);
  return said && hold(controls, *said);
}

std::optional<int> Setting::held(const Controls& controls) const {
  return controls.get(automatic).value_or(off) == off ? controls.get(value) : std::nullopt;
}

}  // namespace baize::vision
