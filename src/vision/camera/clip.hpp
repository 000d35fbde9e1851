#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include <opencv2/core/types.hpp>

#include "vision/frame.hpp"

namespace baize::vision {

/// The frames of a video file, in order, stamped with the file's own times counted from its first frame.
class Clip {
 public:
  /// Larger frames are refused before they are decoded. This is 8K.
  static constexpr int max_pixels = 8192 * 4320;

  /// `path` is a file, never a URL or a pipeline. Throws InputError if it is missing, empty, no video or cut short.
  explicit Clip(const std::filesystem::path& path);
  ~Clip();

  /// The size of every frame.
  cv::Size size() const { return size_; }

  /// The rate that the file states, or failing that a likely one.
  double rate_hz() const;

  /// The next frame, which owns its pixels, or nothing after the last. Throws InputError on a damaged one. A JPEG
  /// is handed over undecoded, so damage that looking at it has met is refused by the call after.
  std::optional<Frame> next();

 private:
  class Reader;
  std::unique_ptr<Reader> reader_;
  std::optional<Frame> first_;
  cv::Size size_;
};

}  // namespace baize::vision
