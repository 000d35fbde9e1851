#include "vision/camera/writing/clip_writer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "vision/camera/avformat.hpp"
#include "vision/camera/ffmpeg.hpp"

namespace baize::vision {
namespace {

struct Kind {
  const char* extension;
  const char* container;
  const char* encoder;
  const char* options;  ///< quick, and fine enough to keep thin lines
};

constexpr const char* h264 = "preset=veryfast:crf=20";
constexpr std::array kinds{Kind{".mp4", "mp4", "libx264", h264},
                           Kind{".mov", "mov", "libx264", h264},
                           Kind{".mkv", "matroska", "libx264", h264},
                           Kind{".webm", "webm", "libvpx-vp9", "deadline=realtime:cpu-used=8:crf=24:b=0"},
                           Kind{".avi", "avi", "mpeg4", "qmin=3:qmax=3"},
                           Kind{".nut", "nut", "mjpeg", "qmin=2:qmax=2:huffman=default"}};

constexpr AVRational microsecond{1, 1'000'000};

const Kind& kind_of(const std::filesystem::path& path) {
  const auto* kind =
      std::ranges::find_if(kinds, [&](const Kind& one) { return same_word(one.extension, path.extension().string()); });
  if (kind == kinds.end()) {
    throw InputError("{}: not a kind of video that baize writes; end the name in .mp4, .mov, .mkv, .webm or .avi",
                     path.string());
  }
  return *kind;
}

void close_file(AVFormatContext** file) {
  avformat().avio_closep(&(*file)->pb);
  avformat().avformat_free_context(*file);
}

}  // namespace

class ClipWriter::Muxer {
 public:
  Muxer(const std::filesystem::path& path, cv::Size size, double rate_hz) : name_(path.string()) {
    av_log_set_level(AV_LOG_QUIET);
    const Kind& kind = kind_of(path);
    AVFormatContext* file = nullptr;
    check(avformat().avformat_alloc_output_context2(&file, nullptr, kind.container, nullptr));
    file_.reset(file);
    file_->flush_packets = 1;
    open_encoder(kind, size, av_d2q(rate_hz, 60'000));

    stream_ = avformat().avformat_new_stream(file, nullptr);
    stream_->time_base = encoder_->time_base;
    stream_->avg_frame_rate = encoder_->framerate;
    check(avcodec_parameters_from_context(stream_->codecpar, encoder_.get()));
    check(avformat().avio_open(&file_->pb, ("file:" + name_).c_str(), AVIO_FLAG_WRITE));
    check(avformat().avformat_write_header(file, nullptr));
  }

  void write(const Frame& frame) {
    const cv::Mat image = frame.image.whole();
    scaler_.reset(sws_getCachedContext(scaler_.release(), image.cols, image.rows, AV_PIX_FMT_BGR24, encoder_->width,
                                       encoder_->height, encoder_->pix_fmt, SWS_BILINEAR, nullptr, nullptr, nullptr));
    const ffmpeg::Picture picture(av_frame_alloc());
    picture->width = encoder_->width;
    picture->height = encoder_->height;
    picture->format = encoder_->pix_fmt;
    picture->pts = keeps_times_ ? ticks(frame.t) : frames_++;
    check(scaler_ ? av_frame_get_buffer(picture.get(), 0) : AVERROR(EINVAL));
    const std::array<const std::uint8_t*, 4> planes{image.data};
    const std::array<int, 4> strides{static_cast<int>(image.step)};
    sws_scale(scaler_.get(), planes.data(), strides.data(), 0, image.rows, picture->data, picture->linesize);
    check(encode(picture.get()));
  }

  void write_jpeg(std::span<const std::uint8_t> jpeg, double t) {
    const ffmpeg::Packet packet(av_packet_alloc());
    check(av_new_packet(packet.get(), static_cast<int>(jpeg.size())));
    std::ranges::copy(jpeg, packet->data);
    packet->pts = packet->dts = ticks(t);
    packet->flags |= AV_PKT_FLAG_KEY;
    check(put(*packet));
  }

  /// Returns an error code for check().
  int finish() {
    if (std::exchange(finished_, true)) return 0;
    const int drained = encode(nullptr);
    return std::min(drained, avformat().av_write_trailer(file_.get()));
  }

  void check(int result) const {
    if (result >= 0) return;
    std::array<char, AV_ERROR_MAX_STRING_SIZE> reason{};
    av_strerror(result, reason.data(), reason.size());
    throw InputError("{}: {}; choose a folder that can be written and has room", name_, reason.data());
  }

 private:
  void open_encoder(const Kind& kind, cv::Size size, AVRational rate) {
    const AVCodec* codec = avcodec_find_encoder_by_name(kind.encoder);
    if (codec == nullptr) {
      throw InputError("{}: this FFmpeg has no {} encoder; end the name in .avi", name_, kind.encoder);
    }
    keeps_times_ = codec->id == AV_CODEC_ID_MJPEG;
    encoder_.reset(avcodec_alloc_context3(codec));
    // Players want 4:2:0, whose sizes are even. JPEG keeps as much colour as a webcam's does.
    encoder_->pix_fmt = keeps_times_ ? AV_PIX_FMT_YUVJ422P : AV_PIX_FMT_YUV420P;
    encoder_->width = keeps_times_ ? size.width : FFALIGN(size.width, 2);
    encoder_->height = keeps_times_ ? size.height : FFALIGN(size.height, 2);
    encoder_->colorspace = AVCOL_SPC_SMPTE170M;
    encoder_->framerate = rate;
    encoder_->time_base = keeps_times_ ? microsecond : av_inv_q(rate);
    if ((file_->oformat->flags & AVFMT_GLOBALHEADER) != 0) encoder_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    AVDictionary* options = nullptr;
    av_dict_parse_string(&options, kind.options, "=", ":", 0);
    const int result = avcodec_open2(encoder_.get(), codec, &options);
    av_dict_free(&options);
    if (result < 0) {
      throw InputError("{}: this kind of video cannot hold {}x{} pictures; choose another extension", name_, size.width,
                       size.height);
    }
  }

  int encode(const AVFrame* picture) {
    const ffmpeg::Packet packet(av_packet_alloc());
    int result = avcodec_send_frame(encoder_.get(), picture);
    while (result >= 0 && (result = avcodec_receive_packet(encoder_.get(), packet.get())) >= 0) result = put(*packet);
    return result == AVERROR(EAGAIN) || result == AVERROR_EOF ? 0 : result;
  }

  int put(AVPacket& packet) {
    if (!keeps_times_) packet.duration = 1;
    av_packet_rescale_ts(&packet, encoder_->time_base, stream_->time_base);
    return avformat().av_write_frame(file_.get(), &packet);
  }

  static std::int64_t ticks(double t) { return std::llround(t * microsecond.den); }

  std::string name_;
  ffmpeg::Owned<AVFormatContext, close_file> file_;
  ffmpeg::Owned<AVCodecContext, avcodec_free_context> encoder_;
  std::unique_ptr<SwsContext, decltype(&sws_freeContext)> scaler_{nullptr, sws_freeContext};
  AVStream* stream_ = nullptr;
  bool keeps_times_ = false;
  bool finished_ = false;
  std::int64_t frames_ = 0;
};

ClipWriter::ClipWriter(const std::filesystem::path& path, cv::Size size, double rate_hz)
    : muxer_(std::make_unique<Muxer>(path, size, rate_hz)) {}

ClipWriter::~ClipWriter() { muxer_->finish(); }

void ClipWriter::write(const Frame& frame) { muxer_->write(frame); }

void ClipWriter::write_jpeg(std::span<const std::uint8_t> jpeg, double t) { muxer_->write_jpeg(jpeg, t); }

void ClipWriter::finish() { muxer_->check(muxer_->finish()); }

}  // namespace baize::vision
