#include "vision/camera/v4l2/controls.hpp"

#include <array>

namespace baize::vision {
namespace {

// Exposure comes before gain, which many cameras keep to themselves while exposure is automatic.
constexpr std::array settings{setting::exposure, setting::raw_exposure, setting::gain, setting::white_balance,
                              setting::focus};

/// Left to itself, automatic exposure slows the camera down in a dim room. Some refuse this while exposure is manual.
void hold_rate(Controls& controls) { controls.set(V4L2_CID_EXPOSURE_AUTO_PRIORITY, 0); }

}  // namespace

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

void set_automatic(Controls& controls) {
  for (const Setting& one : settings) one.release(controls);
  hold_rate(controls);
}

void restore(Controls& controls, const calibration::CameraControls& fixed, long frames) {
  constexpr long toggled_back = 3;
  constexpr long surely_started = 30;
  if (frames == 1) {
    if (fixed.contains(setting::exposure.name)) setting::exposure.release(controls);
    hold_rate(controls);
  }
  if (frames != 0 && frames != toggled_back && frames != surely_started) return;
  hold_rate(controls);
  for (const Setting& one : settings) {
    if (const auto found = fixed.find(one.name); found != fixed.end()) one.hold(controls, found->second);
  }
}

calibration::CameraControls held_controls(const Controls& controls) {
  calibration::CameraControls held;
  for (const Setting& one : settings) {
    if (const auto value = one.held(controls)) held[one.name] = *value;
  }
  if (held.contains(setting::exposure.name)) held.erase(setting::raw_exposure.name);
  return held;
}

std::optional<double> exposure_ms(const Controls& controls) {
  const auto value = controls.get(setting::exposure.value);
  return value ? std::optional(1000 * setting::exposure_unit_s * *value) : std::nullopt;
}

std::optional<double> exposure_ms(const calibration::CameraControls& fixed) {
  const auto found = fixed.find(setting::exposure.name);
  return found != fixed.end() ? std::optional(1000 * setting::exposure_unit_s * found->second) : std::nullopt;
}

}  // namespace baize::vision
