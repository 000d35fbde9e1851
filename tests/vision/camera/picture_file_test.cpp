#include "vision/camera/picture_file.hpp"

#include <string>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "core/files.hpp"
#include "support/scratch.hpp"
#include "vision/camera/clip.hpp"
#include "vision/camera/writing/clip_writer.hpp"

namespace baize::vision {
namespace picture_file_test {

using test::refusal;
using test::Scratch;
using testing::HasSubstr;
using namespace std::string_literals;

/// Smooth colours from black to white, in a size that no vector of pixels divides.
cv::Mat sample(int channels = 3, int depth = CV_8U) {
  cv::Mat coarse(6, 8, CV_8UC(channels));
  cv::RNG(3).fill(coarse, cv::RNG::UNIFORM, 0, 256);
  cv::Mat picture;
  cv::resize(coarse, picture, {203, 151}, 0, 0, cv::INTER_CUBIC);
  picture.convertTo(picture, depth, depth == CV_16U ? 257 : 1);
  return picture;
}

std::string encoded(const char* extension, const cv::Mat& picture = sample()) {
  std::vector<uchar> bytes;
  cv::imencode(extension, picture, bytes);
  return {bytes.begin(), bytes.end()};
}

TEST(PictureFile, IsReadAsOpenCvReadsIt) {
  const std::vector<std::pair<const char*, std::vector<int>>> kinds{
      {".png", {CV_8UC1, CV_8UC3, CV_8UC4, CV_16UC1, CV_16UC3, CV_16UC4}},
      {".tif", {CV_8UC1, CV_8UC3, CV_16UC1, CV_16UC3}},
      {".jpg", {CV_8UC1, CV_8UC3}},
      {".bmp", {CV_8UC1, CV_8UC3}},
      {".webp", {CV_8UC3, CV_8UC4}},
      {".jp2", {CV_8UC1, CV_8UC3}},
      {".pnm", {CV_8UC1, CV_8UC3, CV_16UC1, CV_16UC3}},
      {".ras", {CV_8UC3}}};
  const Scratch scratch;
  for (const auto& [extension, types] : kinds) {
    for (const int type : types) {
      const auto file = scratch.write("any name", encoded(extension, sample(CV_MAT_CN(type), CV_MAT_DEPTH(type))));
      const double rounding = CV_MAT_DEPTH(type) == CV_16U || extension == ".jp2"s ? 2 : 0;
      EXPECT_LE(cv::norm(read_picture(file), cv::imread(file), cv::NORM_INF), rounding)
          << extension << ", " << cv::typeToString(type);
    }
  }
}

TEST(PictureFile, MayBeATiffOfJpegStrips) {
  constexpr int jpeg_compression = 7;
  const Scratch scratch;
  cv::imwrite(scratch / "a.tif", sample()(cv::Rect(0, 0, 32, 32)), {cv::IMWRITE_TIFF_COMPRESSION, jpeg_compression});
  EXPECT_EQ(cv::norm(read_picture(scratch / "a.tif"), cv::imread(scratch / "a.tif")), 0);
}

TEST(PictureFile, KeepsTheSensorsRowsWhateverItsExifSays) {
  const std::string on_its_side =
      "\xFF\xE1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
  const Scratch scratch;
  const auto file = scratch.write("a.jpg", encoded(".jpg").insert(2, on_its_side));
  ASSERT_EQ(cv::imread(file).size(), cv::Size(151, 203));
  EXPECT_EQ(read_picture(file).size(), cv::Size(203, 151));
}

TEST(PictureFile, IsRefusedByTheSizeInItsHeaderAlone) {
  // Each claims that size and has the pixels of a small picture, so that decoding would find it damaged.
  for (const int side : {10'000, 30'000}) {
    const std::string high_first{static_cast<char>(side >> 8), static_cast<char>(side)};
    const std::string low_first{high_first[1], high_first[0]};
    const auto resized = [](std::string bytes, std::size_t width_at, std::size_t height_at, const std::string& number) {
      return bytes.replace(width_at, 2, number).replace(height_at, 2, number);
    };
    const std::string jpeg = encoded(".jpg");
    const std::size_t frame = jpeg.find("\xFF\xC0");
    const std::string tiff = encoded(".tif");
    const std::size_t tags = tiff.rfind("\0\x01\x03\0\x01\0\0\0"s);
    const std::string jpeg_2000 = encoded(".jp2");
    const std::size_t stream = jpeg_2000.find("\xFF\x4F\xFF\x51");
    const std::vector<std::string> files{
        resized(encoded(".png"), 18, 22, high_first),
        resized(jpeg, frame + 7, frame + 5, high_first),
        resized(tiff, tags + 8, tags + 20, low_first),
        resized(resized(jpeg_2000, stream + 10, stream + 14, high_first), stream + 26, stream + 30, high_first),
        resized(encoded(".bmp"), 18, 22, low_first),
        resized(encoded(".ras"), 6, 10, high_first),
        fmt::format("P5 {0} {0} 255\nabc", side)};
    for (const std::string& bytes : files) {
      EXPECT_THAT(refusal([&] { read_picture(Scratch().write("a", bytes)); }),
                  HasSubstr(fmt::format("a: is {0} x {0} pixels, over the limit of 65 megapixels", side)))
          << testing::PrintToString(bytes.substr(0, 4));
    }
  }
}

TEST(PictureFile, IsReadUpToTheLimit) {
  const Scratch scratch;
  const auto bitmap = [&](std::size_t width, std::size_t height) {
    return scratch.write("a", fmt::format("P4 {} {}\n", width, height) + std::string((width / 8 + 1) * height, 'U'));
  };
  EXPECT_EQ(read_picture(bitmap(8125, 8000)).total(), max_picture_pixels);
  EXPECT_THAT(refusal([&] { read_picture(bitmap(8125, 8001)); }), HasSubstr("over the limit"));
}

TEST(PictureFile, ThatIsCutShortOrNoPictureIsRefused) {
  for (const std::string& bytes : {""s, "Photograph"s, "RIFF\0\0\0\0AVI "s, encoded(".png").substr(0, 900)}) {
    EXPECT_THAT(refusal([&] { read_picture(Scratch().write("a", bytes)); }), HasSubstr("a: is not a picture"));
  }
}

TEST(PictureFile, IsWrittenWithoutLoss) {
  const Scratch scratch;
  write_png(scratch / "grey.png", sample(1));
  EXPECT_EQ(cv::norm(cv::imread(scratch / "grey.png", cv::IMREAD_UNCHANGED), sample(1)), 0);
  cv::Mat rgb;
  cv::cvtColor(sample(), rgb, cv::COLOR_BGR2RGB);
  write_png(scratch / "colour.png", rgb);
  EXPECT_EQ(cv::norm(cv::imread(scratch / "colour.png"), sample()), 0);
}

TEST(Clip, AFrameIsNotDecodedIfItIsLargerThanItsFileAdmits) {
  const Scratch scratch;
  ClipWriter writer(scratch / "a.avi", sample().size(), 30);
  writer.write({sample()});
  writer.finish();
  // The file's header still gives the small size.
  std::string bytes = read_file(scratch / "a.avi", 1 << 20);
  const std::string png =
      encoded(".png", cv::Mat1b(1, 1, uchar{})).replace(18, 2, "\x27\x10").replace(22, 2, "\x27\x10");
  bytes.replace(bytes.find("strf") + 24, 4, "MPNG").replace(bytes.find("movi") + 12, png.size(), png);
  EXPECT_THAT(refusal([&] { Clip(scratch.write("b.avi", bytes)); }), HasSubstr("10000x10000 are larger than 8K"));
}

}  // namespace picture_file_test
}  // namespace baize::vision
