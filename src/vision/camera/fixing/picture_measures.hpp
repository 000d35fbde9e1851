#pragma once

#include <opencv2/core/mat.hpp>

// What a camera's controls are judged by. Each takes a picture in 8-bit BGR.
namespace baize::vision {

/// The level, 0 to 255, of the bright parts, passing over glints.
double highlight_level(const cv::Mat& image);

/// Rises as one scene comes into focus, whatever the exposure.
double sharpness(const cv::Mat& image);

/// The logarithm of red over blue.
double warmth(const cv::Mat& image);

}  // namespace baize::vision
