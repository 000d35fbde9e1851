#pragma once

// What clips, pictures and cameras share of FFmpeg. For this folder's sources only.

#include <cstdint>
#include <memory>

#include <opencv2/core/mat.hpp>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libswscale/swscale.h>
}

namespace baize::vision::ffmpeg {

template <auto release>
struct Release {
  template <typename T>
  void operator()(T* object) const {
    release(&object);
  }
};

/// Owns an object whose `release` takes the address of its pointer, as most of FFmpeg's do.
template <typename T, auto release>
using Owned = std::unique_ptr<T, Release<release>>;

using Packet = Owned<AVPacket, av_packet_free>;
using Picture = Owned<AVFrame, av_frame_free>;
using Decoder = Owned<AVCodecContext, avcodec_free_context>;

/// A silent decoder that works on the caller's thread, and reports damage where it would otherwise paint over it.
/// It fails on a picture of much over `max_pixels` as soon as it has read the size. Null if there is none for this
/// codec.
Decoder open_decoder(const AVCodecParameters& stream, std::int64_t max_pixels);
Decoder open_decoder(AVCodecID codec, std::int64_t max_pixels);

/// FFmpeg's `max_pixels` for a limit of ours. It counts the padding of each row too.
constexpr std::int64_t with_padding(std::int64_t pixels) { return pixels + pixels / 32; }

/// A decoder fails in the same way on a picture that is too large as on a damaged one, and gives the size only to its
/// log. While this lives, it listens for that on this thread.
class SizeRefusal {
 public:
  SizeRefusal();
  SizeRefusal(const SizeRefusal&) = delete;
  SizeRefusal& operator=(const SizeRefusal&) = delete;
  ~SizeRefusal();

  /// Of the first picture that was refused for its size; empty if none was.
  cv::Size2l size() const { return size_; }

 private:
  mutable cv::Size2l size_;
};

/// Whether the decoder had to make up part of this picture.
bool is_damaged(const AVFrame& picture);

/// Turns pictures of any pixel format into 8-bit BGR, by the colour matrix and range that they state.
class BgrConverter {
 public:
  /// A new image, or an empty one if the format cannot be converted.
  cv::Mat convert(const AVFrame& picture);

 private:
  struct Layout {
    int width = 0, height = 0, format = AV_PIX_FMT_NONE, matrix = 0, range = 0;
    bool operator==(const Layout&) const = default;
  };
  void prepare(const Layout& layout);

  Layout layout_;
  std::unique_ptr<SwsContext, decltype(&sws_freeContext)> scaler_{nullptr, sws_freeContext};
};

}  // namespace baize::vision::ffmpeg
