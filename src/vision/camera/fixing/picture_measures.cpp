#include "vision/camera/fixing/picture_measures.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <opencv2/imgproc.hpp>

#include "calibration/ranks.hpp"

namespace baize::vision {

double highlight_level(const cv::Mat& image) {
  constexpr int step_px = 8;
  constexpr std::size_t glint_percent = 5;
  std::vector<std::uint8_t> levels;
  for (int row = 0; row < image.rows; row += step_px) {
    for (int column = 0; column < image.cols; column += step_px) {
      levels.push_back(std::ranges::max(image.at<cv::Vec3b>(row, column).val));
    }
  }
  return calibration::nth_least(levels, levels.size() - 1 - levels.size() * glint_percent / 100);
}

/// Blur spreads an edge's rise over more pixels, and so lowers the sum of its squared slopes.
double sharpness(const cv::Mat& image) {
  cv::Mat grey;
  cv::cvtColor(image, grey, cv::COLOR_BGR2GRAY);
  cv::Mat across;
  cv::Mat down;
  cv::spatialGradient(grey, across, down);
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(grey, mean, deviation);
  const double slopes = cv::norm(across, cv::NORM_L2SQR) + cv::norm(down, cv::NORM_L2SQR);
  return slopes / static_cast<double>(grey.total()) / (1 + deviation[0] * deviation[0]);
}

double warmth(const cv::Mat& image) {
  const cv::Scalar mean = cv::mean(image);
  return std::log((1 + mean[2]) / (1 + mean[0]));
}

}  // namespace baize::vision
