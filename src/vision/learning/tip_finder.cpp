#include <algorithm>
#include <cmath>
#include <vector>

#include "calibration/ranks.hpp"
#include "core/input_error.hpp"
#include "vision/learning/edge_finder.hpp"
#include "vision/learning/lying_cue.hpp"

namespace baize::vision {
namespace {

constexpr double leather_play_mm = 35;  // how far along the outline the tip may lie from its mark
constexpr int studied = Lengthwise::index_at(2 * leather_play_mm);

/// The RMS over the lanes of some measure of their colours.
float over_lanes(const Lengthwise::Across& across, const auto& measure) {
  float sum = 0;
  for (const Colour& colour : across) sum += measure(colour) * measure(colour);
  return std::sqrt(sum / Lengthwise::lanes);
}

/// The least contrast with the ground that is not noise.
float faintest_on_ground(const Lengthwise& cue) {
  constexpr float unevenness = 0.05F;  // of a screen, and of a compressed picture beside an edge
  constexpr int gap = Lengthwise::steps(6);
  std::vector<float> noise(studied);
  for (int i = 0; i < studied; ++i) noise[i] = contrast_between(cue.left[i], cue.left[i + gap]);
  return std::max(unevenness, 2 * calibration::median(noise));
}

/// The index before which there is only ground, and after which there is cue.
int rough_tip(const Lengthwise& cue) {
  // To a grey camera the ferrule can be just like the ground, so the short leather must be able to outweigh it.
  constexpr float most_weight = 5;
  const float faintest_tip = faintest_on_ground(cue);
  int best = 0;
  double ground_so_far = 0;
  double most_ground = 0;
  for (int i = 0; i < studied; ++i) {
    const float standing_out = over_lanes(cue.surface[i], [&](const Colour& colour) {
      return std::min(contrast_between(colour, cue.left[i]), contrast_between(colour, cue.right[i]));
    });
    ground_so_far += 1 - std::min(standing_out / faintest_tip, most_weight);
    if (ground_so_far > most_ground) {
      most_ground = ground_so_far;
      best = i;
    }
  }
  return best;
}

}  // namespace

double find_tip(const Lengthwise& cue) {
  const int rough = rough_tip(cue);
  if (rough < Lengthwise::index_at(-leather_play_mm)) {
    throw InputError("The cue runs past the end of the outline. Lay its tip at the closed end.");
  }
  if (rough > Lengthwise::index_at(leather_play_mm)) {
    throw InputError("The cue's tip is not in sight. Slide it up to the closed end of the outline.");
  }

  // In sunlight only the leather's shaded side is darker than the ground, and the ferrule stands out far more.
  constexpr float least_darkening = 0.1F;
  constexpr int blur = Lengthwise::steps(4);
  const Colour ground = cue.core_between(rough - 2 * blur, rough - blur);
  std::vector<float> darker;
  std::vector<float> unlike;
  for (const Lengthwise::Across& across : std::span(cue.surface).subspan(rough - blur, 4 * blur)) {
    darker.push_back(
        over_lanes(across, [&](const Colour& colour) { return std::max(luma_of(ground) - luma_of(colour), 0.F); }));
    unlike.push_back(over_lanes(across, [&](const Colour& colour) { return contrast_between(colour, ground); }));
  }
  const std::vector<float>& rise = std::ranges::max(darker) > least_darkening * luma_of(ground) ? darker : unlike;
  const float half = std::ranges::max(rise) / 2;
  const auto halfway = std::ranges::find_if(rise, [&](float value) { return value >= half; });
  return lone_edge_near(cue, rough - blur + static_cast<int>(halfway - rise.begin()));
}

}  // namespace baize::vision
