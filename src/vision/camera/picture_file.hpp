#pragma once

#include <cstdint>
#include <filesystem>

#include <opencv2/core/mat.hpp>

namespace baize::vision {

/// A larger picture is refused before it is decoded. The photographs of a phone, at 48, 50 or 64 megapixels, pass.
constexpr std::int64_t max_picture_pixels = 65'000'000;

/// A photograph or a screenshot, in 8-bit BGR, without its transparency. A calibration is of the sensor's own rows and
/// columns, so they are given whichever way up the file says it is. Throws InputError.
cv::Mat read_picture(const std::filesystem::path& path);

/// Writes an 8-bit picture, grey or RGB. Throws InputError.
void write_png(const std::filesystem::path& path, const cv::Mat& picture);

}  // namespace baize::vision
