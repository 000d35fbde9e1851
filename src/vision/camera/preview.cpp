#include "vision/camera/preview.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>

#include <opencv2/imgproc.hpp>

namespace baize::vision {

Preview make_preview(const cv::Mat& image, int max_width) {
  Preview preview;
  preview.width = std::clamp(max_width, 1, image.cols);
  preview.height = std::max(1, image.rows * preview.width / image.cols);
  cv::Mat small;
  cv::resize(image, small, {preview.width, preview.height}, 0, 0, cv::INTER_AREA);
  preview.rgba.resize(small.total() * 4);
  cv::cvtColor(small, cv::Mat(small.size(), CV_8UC4, preview.rgba.data()), cv::COLOR_BGR2RGBA);
  return preview;
}

cv::Mat to_bgr(Preview preview) {
  cv::Mat image;
  if (preview.rgba.empty()) return image;
  assert(std::ssize(preview.rgba) == std::ptrdiff_t{4} * preview.width * preview.height);
  cv::cvtColor(cv::Mat(preview.height, preview.width, CV_8UC4, preview.rgba.data()), image, cv::COLOR_RGBA2BGR);
  return image;
}

}  // namespace baize::vision
