#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include <opencv2/core.hpp>

#include "vision/cue.hpp"

// Every comparison of colours here is a ratio, so that none depends on how bright the room or the exposure is.

namespace baize::vision {

/// Blue, green and red, from 0 to 255.
using Colour = cv::Vec3f;

/// Added before any ratio is taken, so that noise in the dark is not mistaken for colour.
constexpr float dark_level = 12;

inline Colour from_rgb(const std::array<std::uint8_t, 3>& rgb) { return cv::Vec3b(rgb[2], rgb[1], rgb[0]); }

inline float brightness(const Colour& colour) { return (colour[0] + colour[1] + colour[2]) / 3 + dark_level; }

/// The size of a difference between colours. Brightness counts for little, because on a cue it follows the gloss.
inline float contrast(const Colour& difference, float light_weight = 0.4F) {
  const float light = light_weight * (difference[0] + difference[1] + difference[2]) / 3;
  const float red_green = difference[2] - difference[1];
  const float yellow_blue = (difference[2] + difference[1]) / 2 - difference[0];
  return std::sqrt(light * light + 0.5F * red_green * red_green + 0.67F * yellow_blue * yellow_blue);
}

/// How two colours differ, apart from brightness.
inline float tint_between(const Colour& a, const Colour& b) { return contrast(a / brightness(a) - b / brightness(b)); }

/// The median of each channel. There must be some colours.
Colour median_colour(std::span<const Colour> colours);

/// 0 up to `none`, 1 from `full`, and a straight line between. `full` may be the lesser.
inline double ramp(double value, double none, double full) {
  return std::clamp((value - none) / (full - none), 0.0, 1.0);
}

/// 1 at zero, a half at `half`, and ever less beyond.
inline double half_at(double value, double half) { return 1 / (1 + value * value / (half * half)); }

/// How far a colour leans towards the tape's. It is a weighted sum of logarithms, so the colour and strength of the
/// light add a constant, and only the difference between two neighbouring places means anything.
class Tapeness {
 public:
  explicit Tapeness(const CueTape& tape);

  float operator()(const Colour& colour) const {
    return weights_[0] * std::log(colour[0] + dark_level) + weights_[1] * std::log(colour[1] + dark_level) +
           weights_[2] * std::log(colour[2] + dark_level);
  }

  /// The same for each pixel of a picture, in whole steps.
  void of(const cv::Mat3b& picture, cv::Mat1s& result) const;
  static constexpr float steps = 1000;

 private:
  cv::Vec3f weights_;
  std::array<std::array<std::int16_t, 256>, 3> table_{};
};

}  // namespace baize::vision
