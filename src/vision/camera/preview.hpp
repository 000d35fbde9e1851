#pragma once

#include <cstdint>
#include <vector>

namespace cv {
class Mat;
}

namespace baize::vision {

/// A small copy of a frame or of the screen: four bytes a pixel, red first, in rows from the top with no padding.
struct Preview {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

/// Of a picture in 8-bit BGR.
Preview make_preview(const cv::Mat& image, int max_width);
/// Empty for an empty preview.
cv::Mat to_bgr(Preview preview);

}  // namespace baize::vision
