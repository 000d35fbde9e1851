#include "vision/picture.hpp"

#include <gtest/gtest.h>
#include <opencv2/imgcodecs.hpp>

#include "jpegs.hpp"

namespace baize::vision {
namespace picture_test {

using test::Bytes;
using test::jpeg_of;
using test::JpegKind;

cv::Mat noise(cv::Size size = {160, 96}) {
  cv::Mat image(size, CV_8UC3);
  cv::RNG(1).fill(image, cv::RNG::UNIFORM, 0, 256);
  return image;
}

double difference(const cv::Mat& a, const cv::Mat& b) { return cv::norm(a, b, cv::NORM_INF); }

cv::Rect any_region(cv::Size size, cv::RNG& random) {
  const cv::Point corner(random.uniform(0, size.width), random.uniform(0, size.height));
  return {corner,
          cv::Size(1 + random.uniform(0, size.width - corner.x), 1 + random.uniform(0, size.height - corner.y))};
}

void expect_parts_of_the_whole(const Bytes& jpeg) {
  const cv::Mat whole = cv::imdecode(jpeg, cv::IMREAD_COLOR);
  cv::RNG random(2);
  for (int trial = 0; trial < 150; ++trial) {
    const Picture picture = Picture::from_jpeg(jpeg).value();
    ASSERT_EQ(picture.size(), whole.size());
    for (const cv::Rect& region : {any_region(whole.size(), random), any_region(whole.size(), random)}) {
      ASSERT_EQ(difference(picture.part(region), whole(region)), 0) << region << " of " << whole.size();
    }
    ASSERT_EQ(difference(picture.whole(), whole), 0);
    ASSERT_FALSE(picture.damaged());
  }
}

TEST(Picture, APartIsTheSameAsInTheWhole) {
  for (const JpegKind& kind : {JpegKind{{2, 2}}, JpegKind{{2, 1}}, JpegKind{{1, 1}}, JpegKind{.grey = true},
                               JpegKind{.luma_per_chroma = {2, 2}, .restart_rows = 1}}) {
    for (const cv::Size size : {cv::Size(160, 96), cv::Size(131, 77), cv::Size(17, 33)}) {
      SCOPED_TRACE(testing::Message() << kind.luma_per_chroma << (kind.grey ? " grey" : ""));
      expect_parts_of_the_whole(jpeg_of(noise(size), kind));
    }
  }
}

TEST(Picture, NeedsNoHuffmanTables) {
  const Bytes full = jpeg_of(noise());
  const Bytes bare = jpeg_of(noise(), {.tables = false});
  ASSERT_LT(bare.size() + 400, full.size());
  const cv::Rect region(40, 30, 50, 20);
  EXPECT_EQ(difference(Picture::from_jpeg(bare).value().part(region), cv::imdecode(full, cv::IMREAD_COLOR)(region)), 0);
}

TEST(Picture, TakesALogitechsSpareBytesAndPaddingForNoDamage) {
  const Bytes plain = jpeg_of(noise(), {.restart_rows = 1});
  Bytes padded;
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const bool restart = plain[i] == 0xff && (plain[i + 1] & 0xf8U) == JPEG_RST0;
    if (restart) padded.resize(padded.size() + 9);
    padded.push_back(plain[i]);
  }
  ASSERT_GT(padded.size(), plain.size());
  padded.resize(padded.size() + 500);
  const Picture picture = Picture::from_jpeg(padded).value();
  EXPECT_EQ(difference(picture.whole(), cv::imdecode(plain, cv::IMREAD_COLOR)), 0);
  EXPECT_FALSE(picture.damaged());
}

TEST(Picture, IsNotMadeOfAJpegThatIsCutShortOrOfAnythingElse) {
  const Bytes jpeg = jpeg_of(noise());
  for (std::ptrdiff_t percent = 0; percent < 100; ++percent) {
    EXPECT_FALSE(Picture::from_jpeg({jpeg.begin(), jpeg.begin() + std::ssize(jpeg) * percent / 100})) << percent;
  }
  EXPECT_FALSE(Picture::from_jpeg({jpeg.begin() + 100, jpeg.end()}));
}

TEST(Picture, ShowsDamageOnceDecodingMeetsIt) {
  const Picture picture = Picture::from_jpeg(test::with_a_hole(jpeg_of(noise()))).value();
  const Picture copy = picture;  // NOLINT(performance-unnecessary-copy-initialization): copies share their state
  EXPECT_EQ(picture.decode_ms(), 0);
  picture.part({0, 0, 160, 16});
  EXPECT_FALSE(copy.damaged());
  EXPECT_EQ(cv::norm(picture.whole()), 0);
  EXPECT_TRUE(copy.damaged());
}

}  // namespace picture_test
}  // namespace baize::vision
