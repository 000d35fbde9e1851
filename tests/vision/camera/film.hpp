#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/videoio.hpp>

#include "core/files.hpp"

// A short film of numbered frames, encoded by OpenCV and so not by the code that is tested.

namespace baize::vision::small_film {

constexpr int width = 168;  // not a whole number of the converter's vectors
constexpr int height = 96;
constexpr int frame_count = 30;
constexpr double rate_hz = 50;

inline cv::Scalar colour_of(int frame) { return {40, 100, 8.0 * frame}; }

/// A plain colour that tells the frame's number, with noise along the bottom so that the frames have some bulk.
inline cv::Mat picture(int frame) {
  cv::Mat image(height, width, CV_8UC3, colour_of(frame));
  cv::RNG(frame + 1).fill(image.rowRange(height - 32, height), cv::RNG::UNIFORM, 0, 256);
  return image;
}

inline double colour_error(const cv::Mat& image, const cv::Scalar& colour) {
  return cv::norm(cv::mean(image(cv::Rect(width - 8, 0, 8, 8))) - colour, cv::NORM_INF);
}

inline std::filesystem::path film(const std::filesystem::path& path) {
  const int h264 = cv::VideoWriter::fourcc('a', 'v', 'c', '1');
  const int mjpeg = cv::VideoWriter::fourcc('M', 'J', 'P', 'G');
  cv::VideoWriter writer(path, cv::CAP_FFMPEG, path.extension() == ".avi" ? mjpeg : h264, rate_hz, {width, height});
  for (int frame = 0; frame < frame_count; ++frame) writer.write(picture(frame));
  return path;
}

inline std::string bytes_of(const std::filesystem::path& path) { return read_file(path, 1 << 24); }

inline std::vector<std::uint8_t> jpeg(const cv::Mat& image) {
  std::vector<std::uint8_t> bytes;
  cv::imencode(".jpg", image, bytes);
  return bytes;
}

}  // namespace baize::vision::small_film
