#include "vision/camera/fixing/exposure_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace baize::vision {
namespace {

// The only exposures that a LifeCam takes; at any other its picture is white. Each is about twice the last.
constexpr std::array ladder{2, 5, 10, 20, 39, 78, 156, 312, 625, 1250, 2500, 5000, 10'000, 20'000};

constexpr double quiet_gain_share = 0.75;  // of its range; beyond this, noise is taken to cost more than smear
constexpr double level_tolerance = 8;
constexpr double black_level = 60;  // below this, a change of exposure may be too small to see
constexpr int most_refinements = 5;
constexpr double clipped_share = 0.3;  // of the way to a clipped trial, which may be any amount too bright

/// The rungs above `from`, up to `to`.
std::vector<int> rungs(int from, int to) {
  std::vector<int> values;
  std::ranges::copy_if(ladder, std::back_inserter(values), [&](int rung) { return rung > from && rung <= to; });
  return values;
}

struct Trial {
  Light light;
  double level = 0;
};

/// Climbs from the dark, one control at a time, so that the first light that will do is the least harmful.
class Climb {
 public:
  Climb(Light start, double wanted_level, const std::function<double(Light)>& level_with)
      : wanted_level_(wanted_level), level_with_(level_with), foothold_(look(start)) {}

  /// Raises one control through these values, until the picture is bright enough.
  void raise(int Light::* control, const std::vector<int>& values) {
    for (const int value : values) {
      if (arrived()) return;
      if (value <= foothold_.light.*control) continue;
      const Light light = with(control, value);
      const auto outdone = [&](Light bright) { return light.exposure >= bright.exposure && light.gain >= bright.gain; };
      if (std::ranges::any_of(overshot_, outdone)) return;
      const Trial trial = look(light);
      if (trial.level > wanted_level_ && foothold_.level < wanted_level_ - level_tolerance) {
        overshot_.push_back(light);
        return refine(control, trial);
      }
      // A C270's exposure wraps round to dark, and a white start may be a value that the camera does not take.
      if (trial.level >= foothold_.level || foothold_.level > wanted_level_) foothold_ = trial;
    }
  }

  /// Whether a picture that is plain to see has stayed the same throughout.
  bool ignored() const { return trials_.size() > 1 && !answered() && foothold_.level > black_level; }
  bool too_bright() const { return foothold_.level > wanted_level_; }

  /// Among equals, the last.
  const Trial& best() const {
    return *std::ranges::min_element(trials_.rbegin(), trials_.rend(), {}, [&](const Trial& trial) {
      return trial.level > clipping_level ? trial.level : std::abs(trial.level - wanted_level_);
    });
  }

 private:
  Trial look(Light light) { return trials_.emplace_back(Trial{light, level_with_(light)}); }

  Light with(int Light::* control, int value) const {
    Light light = foothold_.light;
    light.*control = value;
    return light;
  }

  bool answered() const {
    const auto [darkest, brightest] = std::ranges::minmax(trials_, {}, &Trial::level);
    return brightest.level - darkest.level > level_tolerance;
  }

  bool arrived() const { return answered() && std::abs(best().level - wanted_level_) <= level_tolerance; }

  /// Closes in between the foothold and a trial that was too bright, for as long as the levels lie between theirs.
  void refine(int Light::* control, Trial bright) {
    for (int tries = 0; tries < most_refinements && !arrived(); ++tries) {
      const int low = foothold_.light.*control;
      const int high = bright.light.*control;
      if (high - low < 2) return;
      const double share = bright.level > clipping_level
                               ? clipped_share
                               : (wanted_level_ - foothold_.level) / (bright.level - foothold_.level);
      const auto value = static_cast<int>(std::lround(std::lerp(low, high, share)));
      const Trial trial = look(with(control, std::clamp(value, low + 1, high - 1)));
      if (trial.level > bright.level + level_tolerance || trial.level < foothold_.level - level_tolerance) return;
      (trial.level > wanted_level_ ? bright : foothold_) = trial;
    }
  }

  double wanted_level_;
  const std::function<double(Light)>& level_with_;
  std::vector<Trial> trials_;
  std::vector<Light> overshot_;
  Trial foothold_;  ///< what the next trial departs from
};

}  // namespace

std::optional<Light> search_light(const LightLimits& limits, double wanted_level,
                                  const std::function<double(Light)>& level_with) {
  const auto& [exposure, short_exposure, gain] = limits;
  Climb climb({exposure.least, gain.least}, wanted_level, level_with);
  climb.raise(&Light::exposure, rungs(exposure.least, std::min(short_exposure, exposure.most)));
  if (climb.ignored()) return std::nullopt;
  if (climb.too_bright()) return climb.best().light;
  climb.raise(&Light::gain, {static_cast<int>(std::lerp(gain.least, gain.most, quiet_gain_share))});
  std::vector<int> longer = rungs(short_exposure, exposure.most);
  longer.push_back(exposure.most);
  climb.raise(&Light::exposure, longer);
  climb.raise(&Light::gain, {gain.most});
  return climb.best().light;
}

}  // namespace baize::vision
