#include "vision/measure/colour.hpp"

#include <algorithm>
#include <vector>

#include "calibration/ranks.hpp"

namespace baize::vision {
namespace {

/// The logarithms of a colour's channels, less their mean.
cv::Vec3f chroma_of(const Colour& colour) {
  constexpr float weakest_share = 0.2F;  // real tape is never as pure as #ff0000
  const float floor = weakest_share * std::max({colour[0], colour[1], colour[2]});
  cv::Vec3f logs;
  for (int channel = 0; channel < 3; ++channel) logs[channel] = std::log(std::max(colour[channel], floor) + dark_level);
  return logs - cv::Vec3f::all((logs[0] + logs[1] + logs[2]) / 3);
}

/// The direction from the shaft to the tape, or from grey while the shaft's colour is not known. Tape that differs in
/// little but brightness is told by that.
cv::Vec3f weights_for(const CueTape& tape) {
  constexpr float least_chroma = 0.25F;
  const Colour band = from_rgb(tape.colour_rgb);
  const Colour shaft = tape.shaft_rgb ? from_rgb(*tape.shaft_rgb) : Colour::all(116);
  const cv::Vec3f chroma = chroma_of(band) - chroma_of(shaft);
  const float lighter = std::log(brightness(band) / brightness(shaft));
  const bool tinted = cv::norm(chroma) >= least_chroma || (tape.shaft_rgb && cv::norm(chroma) > std::abs(lighter));
  if (tinted) return cv::normalize(chroma);
  return cv::Vec3f::all(lighter > 0 ? 0.4F : -0.25F);
}

}  // namespace

Colour median_colour(std::span<const Colour> colours) {
  Colour median;
  std::vector<float> levels(colours.size());
  for (int channel = 0; channel < 3; ++channel) {
    std::ranges::transform(colours, levels.begin(), [&](const Colour& colour) { return colour[channel]; });
    median[channel] = calibration::median(levels);
  }
  return median;
}

Tapeness::Tapeness(const CueTape& tape) : weights_(weights_for(tape)) {
  for (int channel = 0; channel < 3; ++channel) {
    for (int level = 0; level < 256; ++level) {
      table_[channel][level] =
          cv::saturate_cast<std::int16_t>(steps * weights_[channel] * std::log(static_cast<float>(level) + dark_level));
    }
  }
}

void Tapeness::of(const cv::Mat3b& picture, cv::Mat1s& result) const {
  result.create(picture.size());
  for (int row = 0; row < picture.rows; ++row) {
    std::transform(picture[row], picture[row] + picture.cols, result[row], [this](const cv::Vec3b& pixel) {
      return static_cast<std::int16_t>(table_[0][pixel[0]] + table_[1][pixel[1]] + table_[2][pixel[2]]);
    });
  }
}

}  // namespace baize::vision
