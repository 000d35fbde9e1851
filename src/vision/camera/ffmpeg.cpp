#include "vision/camera/ffmpeg.hpp"

#include <array>
#include <cstdarg>
#include <string_view>

namespace baize::vision::ffmpeg {
namespace {

thread_local cv::Size2l* refused_size = nullptr;

/// The words are those of av_image_check_size2, which every decoder calls.
void listen(void* /*source*/, int /*level*/, const char* format, va_list values) {
  if (refused_size == nullptr || !refused_size->empty()) return;
  if (!std::string_view(format).starts_with("Picture size %ux%u")) return;
  refused_size->width = va_arg(values, int);
  refused_size->height = va_arg(values, int);
  if (refused_size->empty()) *refused_size = {};
}

}  // namespace

SizeRefusal::SizeRefusal() {
  [[maybe_unused]] static const bool listening = (av_log_set_callback(listen), true);
  refused_size = &size_;
}

SizeRefusal::~SizeRefusal() { refused_size = nullptr; }

Decoder open_decoder(AVCodecID codec, std::int64_t max_pixels) {
  const Owned<AVCodecParameters, avcodec_parameters_free> stream(avcodec_parameters_alloc());
  stream->codec_type = AVMEDIA_TYPE_VIDEO;
  stream->codec_id = codec;
  return open_decoder(*stream, max_pixels);
}

Decoder open_decoder(const AVCodecParameters& stream, std::int64_t max_pixels) {
  av_log_set_level(AV_LOG_QUIET);
  const AVCodec* kind = avcodec_find_decoder(stream.codec_id);
  if (kind == nullptr) return nullptr;
  Decoder decoder(avcodec_alloc_context3(kind));
  if (avcodec_parameters_to_context(decoder.get(), &stream) < 0) return nullptr;
  decoder->err_recognition |= AV_EF_EXPLODE;
  decoder->max_pixels = with_padding(max_pixels);
  return avcodec_open2(decoder.get(), kind, nullptr) < 0 ? nullptr : std::move(decoder);
}

bool is_damaged(const AVFrame& picture) {
  return picture.decode_error_flags != 0 || (picture.flags & AV_FRAME_FLAG_CORRUPT) != 0;
}

cv::Mat BgrConverter::convert(const AVFrame& picture) {
  const Layout layout{picture.width, picture.height, picture.format, picture.colorspace, picture.color_range};
  if (layout != layout_) prepare(layout);
  if (!scaler_) return {};

  // The converter writes whole vectors of pixels, so the rows of an odd width need padding.
  constexpr int vector_px = 32;
  const cv::Mat padded(picture.height, FFALIGN(picture.width, vector_px), CV_8UC3);
  const std::array<std::uint8_t*, 4> planes{padded.data};
  const std::array<int, 4> strides{static_cast<int>(padded.step)};
  sws_scale(scaler_.get(), picture.data, picture.linesize, 0, picture.height, planes.data(), strides.data());
  return padded.cols == picture.width ? padded : padded.colRange(0, picture.width).clone();
}

void BgrConverter::prepare(const Layout& layout) {
  layout_ = layout;
  scaler_.reset(sws_getContext(layout.width, layout.height, static_cast<AVPixelFormat>(layout.format), layout.width,
                               layout.height, AV_PIX_FMT_BGR24, SWS_BICUBIC, nullptr, nullptr, nullptr));
  if (!scaler_) return;
  const int* matrix = sws_getCoefficients(layout.matrix);  // BT.601 when none is stated
  constexpr int unchanged = 1 << 16;                       // contrast and saturation, in 16.16 fixed point
  sws_setColorspaceDetails(scaler_.get(), matrix, layout.range == AVCOL_RANGE_JPEG ? 1 : 0, matrix, 1, 0, unchanged,
                           unchanged);
}

}  // namespace baize::vision::ffmpeg
