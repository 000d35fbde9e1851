#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include <linux/videodev2.h>

#include "vision/picture.hpp"

namespace baize::vision {

/// Turns what a V4L2 driver puts in a buffer into a picture.
class PictureDecoder {
 public:
  /// The pixel formats that it reads, the preferred first.
  /// MJPEG is first because USB 2 carries raw 720p at only about 10 frames a second. Then those that keep most colour.
  static constexpr std::array<std::uint32_t, 8> formats{V4L2_PIX_FMT_MJPEG, V4L2_PIX_FMT_JPEG,  V4L2_PIX_FMT_BGR24,
                                                        V4L2_PIX_FMT_RGB24, V4L2_PIX_FMT_YUYV,  V4L2_PIX_FMT_UYVY,
                                                        V4L2_PIX_FMT_NV12,  V4L2_PIX_FMT_YUV420};

  /// `format` is as the driver granted it, with one of `formats`.
  explicit PictureDecoder(const v4l2_pix_format& format);
  ~PictureDecoder();

  /// A new picture, or nothing for a buffer that is short or damaged, as a crowded USB bus delivers now and then. A
  /// JPEG is left undecoded, so its damage may show later; after that, each is decoded here until one is sound.
  std::optional<Picture> decode(std::span<const std::uint8_t> buffer);

 private:
  struct Converter;
  std::optional<Picture> read_jpeg(std::span<const std::uint8_t> buffer);
  cv::Mat convert_raw(std::span<const std::uint8_t> buffer);

  v4l2_pix_format format_;
  std::unique_ptr<Converter> converter_;
  std::optional<Picture> last_jpeg_;  ///< that was handed over
};

}  // namespace baize::vision
