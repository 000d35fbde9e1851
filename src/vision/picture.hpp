#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <opencv2/core/mat.hpp>

namespace baize::vision {

/// A camera's picture, in 8-bit BGR. One that came as a JPEG is decoded only where it is looked at, since a followed
/// cue covers little of it. Copies share their pixels, so only one thread at a time may look at them.
class Picture {
 public:
  Picture() : Picture(cv::Mat()) {}
  Picture(cv::Mat pixels);

  /// Nothing if the bytes are no JPEG, or one that is cut short. Damage within shows only once it is decoded.
  static std::optional<Picture> from_jpeg(std::vector<std::uint8_t> bytes);

  cv::Size size() const;

  /// The pixels of a region that lies within the picture. A JPEG is read from its top each time that a region reaches
  /// beyond what has been decoded, so ask for all that will be needed at once.
  cv::Mat part(const cv::Rect& region) const;
  cv::Mat whole() const { return part({{}, size()}); }

  /// Whether looking at a region would cost nothing more.
  bool has_decoded(const cv::Rect& region) const;

  /// Whether decoding has met damage, as a crowded USB bus leaves now and then. Nothing seen in it can be trusted.
  bool damaged() const;

  /// The JPEG that it came as, if it did.
  std::span<const std::uint8_t> jpeg() const;

  /// The time that decoding has taken so far.
  double decode_ms() const;

 private:
  struct Contents;
  std::shared_ptr<Contents> contents_;
};

}  // namespace baize::vision
