#pragma once

#include <filesystem>

#include <opencv2/core/mat.hpp>

namespace baize::app {

/// A photograph or a screenshot, in 8-bit BGR. Throws InputError if it is no picture, or is larger than 8K.
cv::Mat read_picture(const std::filesystem::path& path);

}  // namespace baize::app
