#include "vision/camera/picture_file.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <opencv2/imgproc.hpp>
#include <tiffio.h>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "vision/camera/ffmpeg.hpp"
#include "vision/picture.hpp"

namespace baize::vision {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

// Enough for the largest picture, uncompressed.
constexpr std::size_t max_file_bytes = std::size_t{512} << 20;

/// How each format begins. Left to guess, FFmpeg would also take a frame out of a video.
constexpr std::array<std::pair<std::string_view, AVCodecID>, 11> formats{{
    {"\xFF\xD8", AV_CODEC_ID_MJPEG},
    {"\x89PNG", AV_CODEC_ID_PNG},
    {"BM", AV_CODEC_ID_BMP},
    {"II", AV_CODEC_ID_TIFF},
    {"MM", AV_CODEC_ID_TIFF},
    {"RIFF", AV_CODEC_ID_WEBP},
    {"P", AV_CODEC_ID_PAM},  // and the rest of Netpbm
    {"\0\0\0\x0CjP"sv, AV_CODEC_ID_JPEG2000},
    {"\xFF\x4F\xFF\x51", AV_CODEC_ID_JPEG2000},
    {"\x59\xA6\x6A\x95", AV_CODEC_ID_SUNRAST},
    {"\x76\x2F\x31\x01", AV_CODEC_ID_EXR},
}};

void refuse_if_too_large(const fs::path& path, cv::Size2l size) {
  if (cv::Size2d(size).area() <= max_picture_pixels) return;
  throw InputError("{}: is {} x {} pixels, over the limit of {} megapixels; take it at a smaller size", path.string(),
                   size.width, size.height, max_picture_pixels / 1'000'000);
}

/// As a camera's frames are decoded. Empty for what is no JPEG, or one that libjpeg finds fault with.
cv::Mat decode_jpeg(const fs::path& path, std::string_view bytes) {
  const std::optional<Picture> jpeg = Picture::from_jpeg({bytes.begin(), bytes.end()});
  if (!jpeg) return {};
  refuse_if_too_large(path, jpeg->size());
  const cv::Mat pixels = jpeg->whole();
  return jpeg->damaged() ? cv::Mat() : pixels;
}

/// FFmpeg would give a black picture for a TIFF of tiles or of JPEG strips. Empty if it cannot be decoded.
cv::Mat decode_tiff(const fs::path& path) {
  TIFFSetErrorHandler(nullptr);
  TIFFSetWarningHandler(nullptr);
  const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpen(path.c_str(), "r"), TIFFClose);
  if (!tiff) return {};
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
  TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height);
  refuse_if_too_large(path, {width, height});
  std::uint16_t as_stored = ORIENTATION_TOPLEFT;
  TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &as_stored);
  cv::Mat pixels(static_cast<int>(height), static_cast<int>(width), CV_8UC4);
  if (pixels.empty() || TIFFReadRGBAImageOriented(tiff.get(), width, height, pixels.ptr<std::uint32_t>(), as_stored,
                                                  /*stop_on_error=*/1) == 0) {
    return {};
  }
  cv::cvtColor(pixels, pixels, cv::COLOR_RGBA2BGR);
  return pixels;
}

/// Empty if it cannot be decoded.
cv::Mat decode(const fs::path& path, std::string bytes, AVCodecID codec) {
  const ffmpeg::Packet packet(av_packet_alloc());
  packet->size = static_cast<int>(bytes.size());
  bytes.append(AV_INPUT_BUFFER_PADDING_SIZE, '\0');
  packet->data = reinterpret_cast<std::uint8_t*>(bytes.data());

  const ffmpeg::SizeRefusal refusal;
  const ffmpeg::Decoder decoder = ffmpeg::open_decoder(codec, max_picture_pixels);
  const ffmpeg::Picture picture(av_frame_alloc());
  const bool decoded = decoder && avcodec_send_packet(decoder.get(), packet.get()) >= 0 &&
                       avcodec_receive_frame(decoder.get(), picture.get()) >= 0;
  refuse_if_too_large(path, decoded ? cv::Size2l(picture->width, picture->height) : refusal.size());
  if (!decoded || ffmpeg::is_damaged(*picture)) return {};
  // Only WebP keeps to the narrow range of video.
  if (codec != AV_CODEC_ID_WEBP) picture->color_range = AVCOL_RANGE_JPEG;
  return ffmpeg::BgrConverter().convert(*picture);
}

}  // namespace

cv::Mat read_picture(const fs::path& path) {
  std::string bytes = read_file(path, max_file_bytes);
  const auto* format = std::ranges::find_if(formats, [&](const auto& each) { return bytes.starts_with(each.first); });
  const AVCodecID codec = format != formats.end() ? format->second : AV_CODEC_ID_NONE;
  cv::Mat picture;
  if (codec == AV_CODEC_ID_TIFF) {
    picture = decode_tiff(path);
  } else {
    if (codec == AV_CODEC_ID_MJPEG) picture = decode_jpeg(path, bytes);
    if (picture.empty()) picture = decode(path, std::move(bytes), codec);
  }
  if (picture.empty()) throw InputError("{}: is not a picture, or is damaged; give a JPEG or PNG file", path.string());
  return picture;
}

void write_png(const fs::path& path, const cv::Mat& picture) {
  assert(picture.type() == CV_8UC1 || picture.type() == CV_8UC3);
  const ffmpeg::Picture frame(av_frame_alloc());
  const ffmpeg::Owned<AVCodecContext, avcodec_free_context> encoder(
      avcodec_alloc_context3(avcodec_find_encoder(AV_CODEC_ID_PNG)));
  frame->width = encoder->width = picture.cols;
  frame->height = encoder->height = picture.rows;
  frame->format = encoder->pix_fmt = picture.channels() == 1 ? AV_PIX_FMT_GRAY8 : AV_PIX_FMT_RGB24;
  frame->data[0] = picture.data;
  frame->linesize[0] = static_cast<int>(picture.step);
  encoder->time_base = {1, 1};

  const ffmpeg::Packet png(av_packet_alloc());
  if (avcodec_open2(encoder.get(), nullptr, nullptr) < 0 || avcodec_send_frame(encoder.get(), frame.get()) < 0 ||
      avcodec_receive_packet(encoder.get(), png.get()) < 0) {
    throw InputError("{}: this FFmpeg cannot write a PNG; install Debian's libavcodec", path.string());
  }
  write_atomically(path, {reinterpret_cast<const char*>(png->data), static_cast<std::size_t>(png->size)});
}

}  // namespace baize::vision
