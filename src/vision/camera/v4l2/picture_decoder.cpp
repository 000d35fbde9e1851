#include "vision/camera/v4l2/picture_decoder.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "vision/camera/ffmpeg.hpp"

extern "C" {
#include <map>

#include <libavutil/imgutils.h>
}

namespace baize::vision {
namespace {

constexpr std::array<std::uint8_t, 2> end_of_image{0xff, 0xd9};

/// None for the compressed ones.
AVPixelFormat raw_format(std::uint32_t fourcc) {
  static const std::map<std::uint32_t, AVPixelFormat> layouts{
      {V4L2_PIX_FMT_BGR24, AV_PIX_FMT_BGR24},  {V4L2_PIX_FMT_RGB24, AV_PIX_FMT_RGB24},
      {V4L2_PIX_FMT_YUYV, AV_PIX_FMT_YUYV422}, {V4L2_PIX_FMT_UYVY, AV_PIX_FMT_UYVY422},
      {V4L2_PIX_FMT_NV12, AV_PIX_FMT_NV12},    {V4L2_PIX_FMT_YUV420, AV_PIX_FMT_YUV420P}};
  return layouts.contains(fourcc) ? layouts.at(fourcc) : AV_PIX_FMT_NONE;
}

void state_colours(const v4l2_pix_format& format, AVFrame& picture) {
  const bool default_encoding = format.ycbcr_enc == V4L2_YCBCR_ENC_DEFAULT;
  const bool bt709 = default_encoding ? format.colorspace == V4L2_COLORSPACE_REC709  //
                                      : format.ycbcr_enc == V4L2_YCBCR_ENC_709;
  const bool full = format.quantization == V4L2_QUANTIZATION_DEFAULT
                        ? format.colorspace == V4L2_COLORSPACE_JPEG
                        : format.quantization == V4L2_QUANTIZATION_FULL_RANGE;
  picture.colorspace = bt709 ? AVCOL_SPC_BT709 : AVCOL_SPC_SMPTE170M;
  picture.color_range = full ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG;
}

}  // namespace

struct PictureDecoder::Converter {
  ffmpeg::Picture raw{av_frame_alloc()};
  ffmpeg::BgrConverter to_bgr;
};

PictureDecoder::PictureDecoder(const v4l2_pix_format& format)
    : format_(format), converter_(std::make_unique<Converter>()) {}

PictureDecoder::~PictureDecoder() = default;

std::optional<Picture> PictureDecoder::decode(std::span<const std::uint8_t> buffer) {
  if (buffer.empty()) return std::nullopt;
  if (raw_format(format_.pixelformat) == AV_PIX_FMT_NONE) return read_jpeg(buffer);
  cv::Mat image = convert_raw(buffer);
  return image.empty() ? std::nullopt : std::optional<Picture>(std::move(image));
}

std::optional<Picture> PictureDecoder::read_jpeg(std::span<const std::uint8_t> buffer) {
  bool suspect = !last_jpeg_ || last_jpeg_->damaged();  // a stream's first is often damaged
  std::optional<Picture> picture = Picture::from_jpeg({buffer.begin(), buffer.end()});
  if (!picture) {
    // Only decoding tells one that is cut short from one whose camera leaves out the closing marker.
    std::vector<std::uint8_t> closed(buffer.begin(), buffer.end());
    for (const std::uint8_t byte : end_of_image) closed.push_back(byte);
    picture = Picture::from_jpeg(std::move(closed));
    suspect = true;
  }
  const cv::Size size(static_cast<int>(format_.width), static_cast<int>(format_.height));
  if (!picture || picture->size() != size) return std::nullopt;
  if (suspect) picture->whole();
  if (picture->damaged()) return std::nullopt;
  return last_jpeg_ = picture;
}

cv::Mat PictureDecoder::convert_raw(std::span<const std::uint8_t> buffer) {
  const AVPixelFormat layout = raw_format(format_.pixelformat);
  AVFrame& picture = *converter_->raw;
  picture.format = layout;
  picture.width = static_cast<int>(format_.width);
  picture.height = static_cast<int>(format_.height);
  state_colours(format_, picture);

  // The driver may pad its rows, and then pads those of further planes in proportion.
  const int packed_row = av_image_get_linesize(layout, picture.width, 0);
  if (packed_row <= 0 || av_image_fill_linesizes(picture.linesize, layout, picture.width) < 0) return {};
  const int row = std::max(packed_row, static_cast<int>(format_.bytesperline));
  for (int& linesize : picture.linesize) linesize = static_cast<int>(std::int64_t{linesize} * row / packed_row);

  const int size = av_image_fill_pointers(picture.data, layout, picture.height,
                                          const_cast<std::uint8_t*>(buffer.data()), picture.linesize);
  return size > 0 && std::cmp_less_equal(size, buffer.size()) ? converter_->to_bgr.convert(picture) : cv::Mat();
}

}  // namespace baize::vision
