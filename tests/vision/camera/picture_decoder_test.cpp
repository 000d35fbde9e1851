#include "vision/camera/v4l2/picture_decoder.hpp"

#include <vector>

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "film.hpp"
#include "jpegs.hpp"

namespace baize::vision {
namespace picture_decoder_test {

using namespace small_film;

v4l2_pix_format format(std::uint32_t fourcc, std::uint32_t row_bytes = 0) {
  return {.width = width, .height = height, .pixelformat = fourcc, .bytesperline = row_bytes};
}

TEST(PictureDecoder, ReadsMjpegWithoutHuffmanTablesAsWebcamsSendIt) {
  std::vector<std::uint8_t> bytes = jpeg(picture(20));
  constexpr std::uint8_t huffman_table = 0xc4;
  constexpr std::uint8_t scan = 0xda;
  int tables = 0;
  for (auto segment = bytes.begin() + 2; segment[1] != scan;) {
    const auto end = segment + 2 + (segment[2] << 8 | segment[3]);
    const bool is_table = segment[1] == huffman_table;
    tables += is_table ? 1 : 0;
    segment = is_table ? bytes.erase(segment, end) : end;
  }
  ASSERT_GT(tables, 0);
  EXPECT_LE(colour_error(PictureDecoder(format(V4L2_PIX_FMT_MJPEG)).decode(bytes).value().whole(), colour_of(20)), 3);
}

TEST(PictureDecoder, DropsBadMjpegAndGoesOn) {
  PictureDecoder decoder(format(V4L2_PIX_FMT_MJPEG));
  const std::vector<std::uint8_t> whole = jpeg(picture(20));
  EXPECT_FALSE(decoder.decode(std::span(whole).first(whole.size() / 2)));
  EXPECT_FALSE(decoder.decode(std::span(whole).last(whole.size() / 2)));
  EXPECT_FALSE(decoder.decode({}));
  EXPECT_FALSE(decoder.decode(jpeg(picture(20).rowRange(0, 48))));
  EXPECT_LE(colour_error(decoder.decode(whole).value().whole(), colour_of(20)), 3);
}

TEST(PictureDecoder, LeavesJpegsUndecodedUntilOneTurnsOutDamaged) {
  PictureDecoder decoder(format(V4L2_PIX_FMT_MJPEG));
  const test::Bytes sound = jpeg(picture(20));
  const test::Bytes holed = test::with_a_hole(sound);
  EXPECT_FALSE(decoder.decode(holed)) << "a stream's first is checked";
  EXPECT_TRUE(decoder.decode(sound));
  EXPECT_EQ(decoder.decode(sound).value().decode_ms(), 0);
  decoder.decode(holed).value().whole();
  EXPECT_FALSE(decoder.decode(holed));
  EXPECT_FALSE(decoder.decode(holed));
  EXPECT_TRUE(decoder.decode(sound));
  EXPECT_EQ(decoder.decode(sound).value().decode_ms(), 0);
}

TEST(PictureDecoder, ReadsMjpegWithoutItsClosingMarker) {
  const test::Bytes whole = jpeg(picture(20));
  const auto read = PictureDecoder(format(V4L2_PIX_FMT_MJPEG)).decode(std::span(whole).first(whole.size() - 2));
  EXPECT_EQ(cv::norm(read.value().whole(), cv::imdecode(whole, cv::IMREAD_COLOR)), 0);
}

TEST(PictureDecoder, ReadsPaddedRowsAndRefusesAShortBuffer) {
  cv::Mat padded = cv::Mat::zeros(height, width + 8, CV_8UC3);
  picture(3).copyTo(padded.colRange(0, width));
  const std::span bytes(padded.datastart, padded.dataend);
  PictureDecoder decoder(format(V4L2_PIX_FMT_BGR24, (width + 8) * 3));
  EXPECT_EQ(cv::norm(decoder.decode(bytes).value().whole(), picture(3), cv::NORM_INF), 0);
  EXPECT_FALSE(decoder.decode(bytes.first(bytes.size() / 2)));
}

TEST(PictureDecoder, ReadsYuv) {
  const cv::Scalar red(0, 0, 255);  // in BT.601, Y 81, U 90 and V 240
  const auto error = [&](std::uint32_t fourcc, const cv::Mat& raw) {
    return colour_error(PictureDecoder(format(fourcc)).decode({raw.datastart, raw.dataend}).value().whole(), red);
  };
  EXPECT_LE(error(V4L2_PIX_FMT_YUYV, cv::Mat(height, width / 2, CV_8UC4, cv::Scalar(81, 90, 81, 240))), 3);
  EXPECT_LE(error(V4L2_PIX_FMT_UYVY, cv::Mat(height, width / 2, CV_8UC4, cv::Scalar(90, 81, 240, 81))), 3);
  cv::Mat planes(height * 3 / 2, width / 2, CV_8UC2, cv::Scalar(90, 240));
  planes.rowRange(0, height) = cv::Scalar(81, 81);
  EXPECT_LE(error(V4L2_PIX_FMT_NV12, planes), 3);
  cv::cvtColor(cv::Mat(height, width, CV_8UC3, red), planes, cv::COLOR_BGR2YUV_I420);
  EXPECT_LE(error(V4L2_PIX_FMT_YUV420, planes), 3);
}

}  // namespace picture_decoder_test
}  // namespace baize::vision
