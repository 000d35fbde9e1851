#include "vision/camera/fixing/fix_controls.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "vision/camera/fixing/exposure_search.hpp"
#include "vision/camera/fixing/picture_measures.hpp"
#include "vision/camera/v4l2/controls.hpp"

namespace baize::vision {
namespace {

constexpr double automatics_settle_s = 1.5;
// A change shows only in frames that were exposed after it, and some are still on their way.
constexpr double change_settle_s = 0.3;

constexpr double short_exposure_s = 0.004;  // smears a tip at 2 m/s by 8 mm, a third of a band

// The picture is kept as bright as the automatics had it, but neither murky nor near clipping.
constexpr double least_level = 140;
constexpr double most_level = 215;

constexpr double same_warmth = 0.04;
constexpr double same_sharpness = 0.8;  // as a share; a quarter more blur

/// Holds a setting where `merit` is highest, or at the first value whose merit is `ample`. It tries what the camera
/// says, then the whole range in strides, and then ever shorter strides about the best. False if it cannot be held.
bool hold_at_best(Controls& controls, const Setting& swept, const std::function<double()>& merit, double ample) {
  constexpr int strides = 8;
  constexpr int halvings = 4;
  const std::optional<ControlRange> range = controls.range(swept.value);
  const std::optional<int> said = controls.get(swept.value);
  if (!range || !said || !swept.hold(controls, *said)) return false;

  std::map<int, double> merits{{*said, merit()}};
  const auto best = [&] { return *std::ranges::max_element(merits, {}, [](const auto& one) { return one.second; }); };
  const auto try_at = [&](double place) {
    const int value = std::clamp(static_cast<int>(std::lround(place)), range->least, range->most);
    if (best().second < ample && !merits.contains(value) && controls.set(swept.value, value)) merits[value] = merit();
  };
  double stride = (static_cast<double>(range->most) - range->least) / strides;
  for (int step = 0; step <= strides; ++step) try_at(range->least + step * stride);
  for (int halving = 0; halving < halvings; ++halving) {
    stride /= 2;
    const int middle = best().first;
    try_at(middle - stride);
    try_at(middle + stride);
  }
  return swept.hold(controls, best().first);
}

LightLimits limits_of(const Setting& exposure, ControlRange range, double frame_s) {
  // A sensor's own unit is not told. Such a control counts rows, and its range is taken to span a frame.
  const bool timed = exposure.value == setting::exposure.value;
  const double units_a_frame = timed ? frame_s / setting::exposure_unit_s : range.most;
  const int least = std::max(1, range.least);
  return {.exposure = {least, std::max(least, std::min(range.most, static_cast<int>(units_a_frame)))},
          .short_exposure = static_cast<int>(std::lround(units_a_frame * short_exposure_s / frame_s))};
}

void fix_exposure(Controls& controls, double frame_s, double wanted_level, const Look& look) {
  const Setting& exposure = controls.range(setting::exposure.value) ? setting::exposure : setting::raw_exposure;
  const std::optional<ControlRange> range = controls.range(exposure.value);
  const bool exposure_held = range && exposure.freeze(controls);
  const bool gain_held = setting::gain.freeze(controls);
  if (!exposure_held) return;

  LightLimits limits = limits_of(exposure, *range, frame_s);
  if (gain_held) limits.gain = controls.range(setting::gain.value).value_or(ControlRange{});
  const auto level_with = [&](Light light) {
    controls.set(exposure.value, light.exposure);
    if (gain_held) controls.set(setting::gain.value, light.gain);
    return highlight_level(look(change_settle_s));
  };
  const std::optional<Light> light = search_light(limits, wanted_level, level_with);
  if (light && level_with(*light) <= clipping_level) return;
  exposure.release(controls);
  setting::gain.release(controls);
  look(automatics_settle_s);
}

}  // namespace

void fix_focus(Controls& controls, const Look& look) {
  set_automatic(controls);
  if (!controls.range(setting::focus.value)) return;
  const double automatic = sharpness(look(automatics_settle_s));
  const auto merit = [&] { return sharpness(look(change_settle_s)); };
  // An arm that passes spoils a sweep, so one that ends blurred is made again.
  for (int sweep = 0; sweep < 2; ++sweep) {
    if (!hold_at_best(controls, setting::focus, merit, std::numeric_limits<double>::infinity())) return;
    if (merit() >= same_sharpness * automatic) return;
  }
  setting::focus.release(controls);
  look(automatics_settle_s);
}

void fix_light(Controls& controls, double frame_s, const Look& look) {
  for (const Setting& one : {setting::exposure, setting::gain, setting::white_balance}) one.release(controls);
  const cv::Mat automatic = look(automatics_settle_s);
  const double wanted_warmth = warmth(automatic);
  const auto likeness = [&] { return -std::abs(warmth(look(change_settle_s)) - wanted_warmth); };
  hold_at_best(controls, setting::white_balance, likeness, -same_warmth);
  fix_exposure(controls, frame_s, std::clamp(highlight_level(automatic), least_level, most_level), look);
}

}  // namespace baize::vision
