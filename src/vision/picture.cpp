#include "vision/picture.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <csetjmp>
#include <cstdio>
#include <utility>

#include <jpeglib.h>
// It needs the one above.
#include <jerror.h>

#include "core/clock.hpp"

namespace baize::vision {
namespace {

/// One pass over a JPEG. libjpeg leaves an error by longjmp, so no function that sets the jump owns anything.
class JpegReader {
 public:
  explicit JpegReader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = [](j_common_ptr jpeg) { std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->exit_, 1); };
    errors_.emit_message = [](j_common_ptr jpeg, int level) {
      // Logitech's webcams leave a few spare bytes before their restart markers, in sound frames.
      constexpr int most_spare_bytes = 32;
      jpeg_error_mgr& errors = *jpeg->err;
      const bool padding = errors.msg_code == JWRN_EXTRANEOUS_DATA && errors.msg_parm.i[0] <= most_spare_bytes;
      if (level < 0 && !padding) ++errors.num_warnings;
    };
    jpeg_create_decompress(&jpeg_);
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  std::optional<cv::Size> read_header() {
    if (setjmp(exit_) != 0) return std::nullopt;
    jpeg_mem_src(&jpeg_, bytes_.data(), bytes_.size());
    jpeg_read_header(&jpeg_, TRUE);
    errors_.num_warnings = 0;  // many webcams pad between the header's segments
    return cv::Size(static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height));
  }

  /// Decodes a region into its place in `pixels`, and stops below it. False if the data is damaged.
  bool read_region(const cv::Rect& region, cv::Mat& pixels) {
    if (setjmp(exit_) != 0) return false;
    jpeg_.out_color_space = JCS_EXT_BGR;
    jpeg_start_decompress(&jpeg_);
    // Colour is interpolated from the neighbours, so the outermost columns of a crop differ from the whole picture's.
    constexpr int interpolated_px = 2;
    JDIMENSION left = std::max(region.x - interpolated_px, 0);
    JDIMENSION width = std::min(region.br().x + interpolated_px, pixels.cols) - left;
    jpeg_crop_scanline(&jpeg_, &left, &width);
    jpeg_skip_scanlines(&jpeg_, region.y);
    for (int row = region.y; row < region.br().y; ++row) {
      JSAMPROW line = pixels.ptr(row, static_cast<int>(left));
      jpeg_read_scanlines(&jpeg_, &line, 1);
    }
    return errors_.num_warnings == 0;
  }

 private:
  std::span<const std::uint8_t> bytes_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf exit_{};
};

/// Whether the last marker ends the image. Some cameras pad their buffers beyond it.
bool reaches_its_end(std::span<const std::uint8_t> bytes) {
  constexpr std::array<std::uint8_t, 2> end_backwards{JPEG_EOI, 0xff};
  return std::search(bytes.rbegin(), bytes.rend(), end_backwards.begin(), end_backwards.end()) != bytes.rend();
}

}  // namespace

struct Picture::Contents {
  cv::Size size;
  cv::Mat pixels;
  cv::Rect decoded;
  std::vector<std::uint8_t> jpeg;
  bool damaged = false;
  double decode_ms = 0;
};

Picture::Picture(cv::Mat pixels) : contents_(std::make_shared<Contents>()) {
  contents_->size = pixels.size();
  contents_->decoded = {{}, pixels.size()};
  contents_->pixels = std::move(pixels);
}

std::optional<Picture> Picture::from_jpeg(std::vector<std::uint8_t> bytes) {
  const std::optional<cv::Size> size = JpegReader(bytes).read_header();
  if (!size || !reaches_its_end(bytes)) return std::nullopt;
  Picture picture;
  picture.contents_->size = *size;
  picture.contents_->jpeg = std::move(bytes);
  return picture;
}

cv::Size Picture::size() const { return contents_->size; }

cv::Mat Picture::part(const cv::Rect& region) const {
  Contents& contents = *contents_;
  if (region.empty()) return {};
  assert((region & cv::Rect({}, contents.size)) == region);
  if (!has_decoded(region)) {
    const double start = monotonic_seconds();
    contents.decoded |= region;
    contents.pixels.create(contents.size, CV_8UC3);
    JpegReader reader(contents.jpeg);
    if (!reader.read_header() || !reader.read_region(contents.decoded, contents.pixels)) {
      contents.damaged = true;
      contents.pixels.setTo(0);
    }
    contents.decode_ms += 1000 * (monotonic_seconds() - start);
  }
  return contents.pixels(region);
}

bool Picture::has_decoded(const cv::Rect& region) const { return (region & contents_->decoded) == region; }

bool Picture::damaged() const { return contents_->damaged; }

std::span<const std::uint8_t> Picture::jpeg() const { return contents_->jpeg; }

double Picture::decode_ms() const { return contents_->decode_ms; }

}  // namespace baize::vision
