#include "vision/camera/ffmpeg.hpp"

#include <array>

namespace baize::vision::ffmpeg {

Decoder open_decoder(const AVCodecParameters& stream) {
  av_log_set_level(AV_LOG_QUIET);
  const AVCodec* kind = avcodec_find_decoder(stream.codec_id);
  if (kind == nullptr) return nullptr;
  Decoder decoder(avcodec_alloc_context3(kind));
  if (avcodec_parameters_to_context(decoder.get(), &stream) < 0) return nullptr;
  decoder->err_recognition |= AV_EF_EXPLODE;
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
