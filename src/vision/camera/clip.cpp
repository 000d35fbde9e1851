#include "vision/camera/clip.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "vision/camera/avformat.hpp"
#include "vision/camera/ffmpeg.hpp"

namespace baize::vision {
namespace {

void close_container(AVFormatContext** file) { avformat().avformat_close_input(file); }
using Container = ffmpeg::Owned<AVFormatContext, close_container>;

// Containers of video, and no others: FFmpeg would also follow playlists, and make a film of a text file.
constexpr const char* containers = "mov,matroska,avi,mpegts,nut,yuv4mpegpipe";

// A file that ends this long before its stated end is cut short. It allows for a last frame of unknown length.
constexpr double end_slack_s = 0.25;

[[noreturn]] void refuse_format(const std::string& name) {
  throw InputError("{}: not a video, or a damaged one; name a whole MP4, Matroska, WebM or AVI file", name);
}

Container open_container(const std::string& name) {
  av_log_set_level(AV_LOG_QUIET);
  AVDictionary* options = nullptr;
  av_dict_set(&options, "protocol_whitelist", "file", 0);
  av_dict_set(&options, "format_whitelist", containers, 0);
  AVFormatContext* opened = nullptr;
  const int result = avformat().avformat_open_input(&opened, ("file:" + name).c_str(), nullptr, &options);
  av_dict_free(&options);
  if (result < 0) refuse_format(name);
  return Container(opened);
}

/// FFmpeg learns what a file holds by decoding its first frames, of which none may be too large.
bool find_streams(AVFormatContext& file) {
  std::vector<AVDictionary*> options(file.nb_streams);
  for (AVDictionary*& each : options) av_dict_set_int(&each, "max_pixels", ffmpeg::with_padding(Clip::max_pixels), 0);
  const int result = avformat().avformat_find_stream_info(&file, options.data());
  for (AVDictionary*& each : options) av_dict_free(&each);
  return result >= 0;
}

/// Matroska's reader takes a file that is cut short for one that has ended. But the file is two elements, each a
/// four-byte id, a length and a body, and the second length says where it should end.
bool matroska_is_whole(AVIOContext& file) {
  avformat().avio_seek(&file, 0, SEEK_SET);
  std::int64_t length = 0;
  for (int element = 0; element < 2; ++element) {
    avformat().avio_skip(&file, length + 4);
    // Each leading zero bit of a length stands for one more byte. All ones mean that it was never filled in.
    const auto first = static_cast<std::uint8_t>(avformat().avio_r8(&file));
    const int more_bytes = std::countl_zero(first);
    if (more_bytes == 8) return false;
    length = first & (0x7f >> more_bytes);
    for (int byte = 0; byte < more_bytes; ++byte) length = length << 8 | avformat().avio_r8(&file);
    if (length == (std::int64_t{1} << 7 * (more_bytes + 1)) - 1) return true;
  }
  return avformat().avio_seek(&file, 0, SEEK_CUR) + length <= avformat().avio_size(&file);
}

/// Reads a file through without decoding it, and compares what it holds with what its header promised.
bool is_whole(AVFormatContext& file) {
  const ffmpeg::Packet packet(av_packet_alloc());
  double end_s = 0;
  int result = 0;
  while ((result = avformat().av_read_frame(&file, packet.get())) >= 0) {
    const bool corrupt = (packet->flags & AV_PKT_FLAG_CORRUPT) != 0;
    const std::int64_t start = std::max(packet->pts, packet->dts);  // a missing time is the least of all
    const double tick_s = av_q2d(file.streams[packet->stream_index]->time_base);
    end_s = std::max(end_s, (static_cast<double>(start) + static_cast<double>(packet->duration)) * tick_s);
    av_packet_unref(packet.get());
    if (corrupt) return false;
  }
  if (result != AVERROR_EOF) return false;
  if (std::string_view(file.iformat->name).starts_with("matroska")) return matroska_is_whole(*file.pb);

  const std::int64_t size = avformat().avio_size(file.pb);
  for (unsigned i = 0; i < file.nb_streams; ++i) {
    AVStream* stream = file.streams[i];
    const AVIndexEntry* last =
        avformat().avformat_index_get_entry(stream, avformat().avformat_index_get_entries_count(stream) - 1);
    if (last != nullptr && last->pos + last->size > size) return false;
  }
  return end_s + end_slack_s >= static_cast<double>(file.duration) / AV_TIME_BASE;
}

}  // namespace

class Clip::Reader {
 public:
  explicit Reader(std::string name) : name_(std::move(name)), file_(open_container(name_)) {
    if (!open_ended() && !is_whole(*open_container(name_))) {
      throw InputError("{}: cut short or damaged; copy or record it again", name_);
    }
    const ffmpeg::SizeRefusal refusal;
    const bool found = find_streams(*file_);
    refuse_if_too_large(refusal.size());
    if (!found) refuse_format(name_);
    const int index = avformat().av_find_best_stream(file_.get(), AVMEDIA_TYPE_VIDEO, -1, -1, nullptr, 0);
    if (index < 0) refuse_format(name_);
    stream_ = file_->streams[index];

    const AVCodecParameters& video = *stream_->codecpar;
    refuse_if_too_large({video.width, video.height});
    decoder_ = ffmpeg::open_decoder(video, max_pixels);
    if (!decoder_) {
      throw InputError("{}: its video ({}) cannot be decoded; convert it to H.264", name_,
                       avcodec_get_name(video.codec_id));
    }
  }

  std::optional<Frame> next() {
    if (last_.damaged()) refuse_frame(frames_ - 1);
    int result = 0;
    while ((result = avcodec_receive_frame(decoder_.get(), picture_.get())) == AVERROR(EAGAIN)) {
      const bool more = read_packet();
      if (const auto jpeg = more ? packet_as_jpeg() : std::nullopt) {
        return hand_over(*jpeg, packet_->pts != AV_NOPTS_VALUE ? packet_->pts : packet_->dts);
      }
      if (avcodec_send_packet(decoder_.get(), more ? packet_.get() : nullptr) < 0 && !broke_off()) refuse_frame();
    }
    if (result == AVERROR_EOF) return std::nullopt;
    if (result < 0 || ffmpeg::is_damaged(*picture_)) {
      if (broke_off()) return std::nullopt;
      refuse_frame();
    }
    return hand_over(converter_.convert(*picture_), picture_->best_effort_timestamp);
  }

  double rate_hz() const {
    constexpr double most_hz = 1000;  // beyond this it is the rate of the file's clock
    const double stated = av_q2d(avformat().av_guess_frame_rate(file_.get(), stream_, nullptr));
    return stated >= 1 && stated < most_hz ? stated : 60;
  }

 private:
  /// Recordings are NUT files, and end wherever a full disk or a kill left them.
  bool open_ended() const { return std::string_view(file_->iformat->name) == "nut"; }
  bool broke_off() const { return open_ended() && avformat().avio_feof(file_->pb) != 0; }

  /// Reads the video's next packet. False if there is none.
  bool read_packet() {
    int result = 0;
    do {
      av_packet_unref(packet_.get());
      result = avformat().av_read_frame(file_.get(), packet_.get());
    } while (result >= 0 && (packet_->stream_index != stream_->index || packet_->size == 0));
    if (result < 0 && result != AVERROR_EOF && !broke_off()) refuse_frame();
    return result >= 0;
  }

  /// Nothing unless the packet is one whole JPEG of the video's size. An interlaced one holds two of half its height.
  std::optional<Picture> packet_as_jpeg() const {
    const AVCodecParameters& video = *stream_->codecpar;
    if (video.codec_id != AV_CODEC_ID_MJPEG) return std::nullopt;
    auto picture = Picture::from_jpeg({packet_->data, packet_->data + packet_->size});
    return picture && picture->size() == cv::Size(video.width, video.height) ? picture : std::nullopt;
  }

  Frame hand_over(const Picture& picture, std::int64_t stamp) {
    if (picture.size().empty() || (frames_ > 0 && picture.size() != last_.size())) refuse_frame();
    last_ = picture;
    Frame frame{picture, seconds(stamp)};
    ++frames_;
    return frame;
  }

  double seconds(std::int64_t stamp) {
    if (stamp == AV_NOPTS_VALUE) {
      // AVI keeps no time for the last frames of a stream that is stored out of order.
      const AVRational rate = avformat().av_guess_frame_rate(file_.get(), stream_, nullptr);
      if (rate.num <= 0) refuse_frame();
      if (frames_ > 0) t_ += 1 / av_q2d(rate);
      return t_;
    }
    const double stamp_s = static_cast<double>(stamp) * av_q2d(stream_->time_base);
    if (frames_ == 0) origin_s_ = stamp_s;
    if (stamp_s - origin_s_ < t_) refuse_frame();
    return t_ = stamp_s - origin_s_;
  }

  void refuse_if_too_large(cv::Size2l size) const {
    if (size.area() <= max_pixels) return;
    throw InputError("{}: frames of {}x{} are larger than 8K; scale the clip down", name_, size.width, size.height);
  }

  [[noreturn]] void refuse_frame() const { refuse_frame(frames_); }
  [[noreturn]] void refuse_frame(std::int64_t number) const {
    throw InputError("{}: damaged at frame {}; copy or record it again", name_, number);
  }

  std::string name_;
  Container file_;
  AVStream* stream_ = nullptr;
  ffmpeg::Decoder decoder_;
  ffmpeg::Packet packet_{av_packet_alloc()};
  ffmpeg::Picture picture_{av_frame_alloc()};
  ffmpeg::BgrConverter converter_;
  Picture last_;
  std::int64_t frames_ = 0;
  double origin_s_ = 0;
  double t_ = 0;
};

Clip::Clip(const std::filesystem::path& path) {
  std::error_code ignored;  // opening it says why
  if (std::filesystem::is_other(path, ignored)) {
    throw InputError("{}: not an ordinary file; name a video file", path.string());
  }
  if (open_for_reading(path).peek() == std::char_traits<char>::eof()) {
    throw InputError("{}: the file is empty; name a video file", path.string());
  }
  reader_ = std::make_unique<Reader>(path.string());
  first_ = reader_->next();
  if (!first_) throw InputError("{}: holds no frames; copy or record it again", path.string());
  size_ = first_->image.size();
}

Clip::~Clip() = default;

double Clip::rate_hz() const { return reader_->rate_hz(); }

std::optional<Frame> Clip::next() { return first_ ? std::exchange(first_, std::nullopt) : reader_->next(); }

}  // namespace baize::vision
