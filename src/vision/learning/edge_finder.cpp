#include "vision/learning/edge_finder.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace baize::vision {
namespace {

constexpr double search_px = 2;
constexpr float chroma_weight = 0.25F;  // it is coarser than luma, but a tape may differ from the shaft in nothing else

/// Undoes most of the camera's gamma. The result is scaled so that small steps in mid grey keep their size.
Colour light_of(Colour colour) {
  // A camera's is about 2.3, but some of the blur comes after it, from compression and from sampling the picture.
  constexpr float gamma = 2;
  constexpr float middle = 128;
  for (float& channel : colour.val) channel = middle / gamma * std::pow(channel / middle, gamma);
  return colour;
}

/// Luma and chroma, scaled so that a dot product weighs them as they deserve.
cv::Vec3f signal_of(const Colour& colour) {
  const float level = luma_of(colour);
  const float chroma = std::sqrt(chroma_weight);
  return {level, chroma * 0.564F * (colour[0] - level), chroma * 0.713F * (colour[2] - level)};
}

/// Where the surface changes fastest in the way that it changes across `index`. Each lane counts by its own step, so
/// one that is clipped, or in which the edge does not show, has no say. Light that grows along the cue adds the same
/// slope everywhere, which moves nothing.
double steepest_near(const Lengthwise& cue, int index, double smoothing_mm, bool linear) {
  const auto signal = [&](int at, int lane) {
    const Colour& colour = cue.surface[std::clamp(at, 0, cue.size() - 1)][lane];
    return signal_of(linear ? light_of(colour) : colour);
  };
  Lengthwise::Across steps{};
  for (int lane = 0; lane < Lengthwise::lanes; ++lane) {
    for (int away = cue.pixels(step_from_px); away <= cue.pixels(step_to_px); ++away) {
      steps[lane] += signal(index + away, lane) - signal(index - away, lane);
    }
  }
  const auto level = [&](int at) {
    double sum = 0;
    for (int lane = 0; lane < Lengthwise::lanes; ++lane) sum += signal(at, lane).dot(steps[lane]);
    return sum;
  };
  const double sigma = smoothing_mm / Lengthwise::step_mm;
  const auto slope = [&](int at) {
    double sum = 0;
    for (int away = 1; away <= 4 * sigma; ++away) {
      sum += (level(at + away) - level(at - away)) * away * std::exp(-away * away / (2 * sigma * sigma));
    }
    return sum;
  };

  const int reach = cue.pixels(search_px) + 1;
  std::vector<double> slopes;
  for (int at = index - reach; at <= index + reach; ++at) slopes.push_back(slope(at));
  const auto peak = std::max_element(slopes.begin() + 1, slopes.end() - 1);
  const double bend = peak[-1] - 2 * peak[0] + peak[1];
  const double fraction = bend < 0 ? std::clamp((peak[-1] - peak[1]) / (2 * bend), -1.0, 1.0) : 0;
  return index - reach + static_cast<double>(peak - slopes.begin()) + fraction;
}

}  // namespace

double band_edge_near(const Lengthwise& cue, int index) {
  constexpr double smoothing_px = 1.3;  // with less, the edge is drawn to the pixels' grid
  return steepest_near(cue, index, smoothing_px * cue.pixel_mm, false);
}

double lone_edge_near(const Lengthwise& cue, int index) {
  constexpr double smoothing_mm = 1.3;  // with more, the ferrule reaches across the leather
  return steepest_near(cue, index, smoothing_mm, true);
}

}  // namespace baize::vision
