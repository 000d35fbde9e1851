#include "vision/camera/clip.hpp"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "film.hpp"
#include "jpegs.hpp"
#include "support/scratch.hpp"
#include "vision/camera/writing/clip_recorder.hpp"
#include "vision/camera/writing/clip_writer.hpp"

namespace baize::vision {
namespace clip_test {

namespace fs = std::filesystem;
using namespace small_film;
using test::refusal;
using testing::HasSubstr;

/// What reading it to the end throws. Nothing else may be said.
std::string complaint(const fs::path& path) {
  testing::internal::CaptureStderr();
  std::string said = refusal([&] {
    for (Clip clip(path); clip.next();) {
    }
  });
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  return said;
}

class EveryContainer : public testing::TestWithParam<const char*> {
 protected:
  test::Scratch scratch_;
  fs::path clip_ = film(scratch_ / GetParam());
};
INSTANTIATE_TEST_SUITE_P(Clip, EveryContainer, testing::Values("clip.mp4", "clip.mkv", "clip.avi"));

TEST_P(EveryContainer, GivesEachFrameWithItsTime) {
  Clip clip(clip_);
  EXPECT_EQ(clip.size(), cv::Size(width, height));
  std::vector<Frame> frames;
  while (auto frame = clip.next()) frames.push_back(*frame);
  ASSERT_EQ(frames.size(), frame_count);
  for (int number = 0; const Frame& frame : frames) {
    EXPECT_NEAR(frame.t, number / rate_hz, 1e-9);
    EXPECT_LE(colour_error(frame.image.whole(), colour_of(number++)), 7);
  }
  EXPECT_FALSE(clip.next());
}

TEST_P(EveryContainer, IsRefusedAtOnceWhenCutShort) {
  const std::string whole = bytes_of(clip_);
  for (int percent = 5; percent < 95; ++percent) {
    const auto cut = scratch_.write("cut", whole.substr(0, whole.size() * percent / 100));
    EXPECT_THAT(refusal([&] { Clip clip(cut); }), HasSubstr("damaged")) << percent;
  }
}

TEST(Clip, DamageWithinIsReportedAndNotPaintedOver) {
  const test::Scratch scratch;
  std::string bytes = bytes_of(film(scratch / "clip.mp4"));
  bytes.replace(bytes.size() / 2, bytes.size() / 10, bytes.size() / 10, '\0');
  EXPECT_THAT(complaint(scratch.write("holed.mp4", bytes)), HasSubstr("holed.mp4: damaged at frame"));
}

TEST(Clip, RefusesWhatIsNoVideo) {
  const test::Scratch scratch;
  EXPECT_THAT(complaint(scratch / "gone.mp4"), HasSubstr("gone.mp4: No such file"));
  EXPECT_THAT(complaint(scratch.folder()), HasSubstr("this is a folder"));
  EXPECT_THAT(complaint("/dev/null"), HasSubstr("not an ordinary file"));
  EXPECT_THAT(complaint(scratch.write("empty.mp4", "")), HasSubstr("the file is empty"));
  EXPECT_THAT(complaint(scratch.write("notes.txt", std::string(5000, 'a'))), HasSubstr("not a video"));
  film(scratch / "clip.mp4");
  EXPECT_THAT(complaint(scratch.write("list", "ffconcat version 1.0\nfile clip.mp4\n")), HasSubstr("not a video"));
}

TEST(Clip, ANameIsOnlyAName) {
  const test::Scratch scratch;
  fs::rename(film(scratch / "clip.mp4"), scratch / "take:%02d ! é.mp4");
  EXPECT_EQ(complaint(scratch / "take:%02d ! é.mp4"), "no error");
}

std::vector<Frame> frames_of(const fs::path& path) {
  std::vector<Frame> frames;
  for (Clip clip(path); const auto frame = clip.next();) frames.push_back(*frame);
  return frames;
}

TEST(ClipWriter, WritesEveryFrameInTheContainerThatTheNameAsksFor) {
  const test::Scratch scratch;
  for (const char* name : {"a.mp4", "a.MOV", "a.mkv", "a.webm", "a.avi"}) {
    ClipWriter writer(scratch / name, {width - 1, height}, rate_hz);
    for (int frame = 0; frame < frame_count; ++frame) writer.write({picture(frame).colRange(1, width)});
    writer.finish();
    const std::vector<Frame> frames = frames_of(scratch / name);
    ASSERT_EQ(frames.size(), frame_count) << name;
    EXPECT_NEAR(frames[20].t, 20 / rate_hz, 1e-6) << name;
    EXPECT_LE(colour_error(frames[20].image.whole(), colour_of(20)), 7) << name;
  }
}

TEST(ClipWriter, RefusesInOneLine) {
  const test::Scratch scratch;
  const auto said = [&](const char* name) { return refusal([&] { ClipWriter(scratch / name, {width, height}, 60); }); };
  EXPECT_THAT(said("a.txt"), HasSubstr("end the name in .mp4"));
  EXPECT_FALSE(exists(scratch / "a.txt"));
  EXPECT_THAT(said("gone/a.mp4"), HasSubstr("gone/a.mp4: No such file"));
}

double uneven_time(int frame) { return 0.5 + frame / rate_hz + frame % 3 * 0.000123; }

/// Even frames come as JPEG and odd ones raw. Returns the fault.
std::string record(const fs::path& path) {
  constexpr double start_t = 86'400;
  ClipRecorder recorder({path, start_t}, rate_hz);
  for (int frame = 0; frame < frame_count; ++frame) {
    const Picture sent = frame % 2 == 0 ? Picture::from_jpeg(jpeg(picture(frame))).value() : picture(frame);
    recorder.add({sent, start_t + uneven_time(frame)});
  }
  recorder.finish();
  return recorder.fault();
}

TEST(ClipRecorder, KeepsEachJpegAsItCameAndEachTimeFromTheStart) {
  const test::Scratch scratch;
  ASSERT_EQ(record(scratch / "a.nut"), "");
  const std::vector<Frame> frames = frames_of(scratch / "a.nut");
  ASSERT_EQ(frames.size(), frame_count + 1);
  for (int frame = 0; frame < frame_count; ++frame) {
    EXPECT_NEAR(frames[frame + 1].t, uneven_time(frame), 1e-6);
    EXPECT_LE(colour_error(frames[frame + 1].image.whole(), colour_of(frame)), 4);
  }
  const std::vector<std::uint8_t> sent = jpeg(picture(20));
  EXPECT_NE(bytes_of(scratch / "a.nut").find(std::string(sent.begin(), sent.end())), std::string::npos);
  EXPECT_NEAR(Clip(scratch / "a.nut").rate_hz(), rate_hz, 1);
}

TEST(ClipRecorder, WhatWasWrittenCanBeReadWhereverItStops) {
  const test::Scratch scratch;
  ASSERT_EQ(record(scratch / "a.nut"), "");
  const std::string whole = bytes_of(scratch / "a.nut");
  for (std::size_t percent = 8; percent < 100; ++percent) {
    const std::vector<Frame> frames = frames_of(scratch.write("cut", whole.substr(0, whole.size() * percent / 100)));
    EXPECT_NEAR(frames.size(), frame_count * percent / 100.0, 2) << percent;
  }
}

TEST(ClipRecorder, LeavesOutAJpegWhoseDamageNobodyHadMet) {
  const test::Scratch scratch;
  ClipRecorder recorder({scratch / "a.nut", 0}, rate_hz);
  for (int frame = 0; frame < 5; ++frame) {
    const test::Bytes sent = frame % 2 == 0 ? test::with_a_hole(jpeg(picture(frame))) : jpeg(picture(frame));
    recorder.add({Picture::from_jpeg(sent).value(), frame / rate_hz});
  }
  recorder.finish();
  const std::vector<Frame> frames = frames_of(scratch / "a.nut");
  ASSERT_EQ(frames.size(), 3U);
  EXPECT_LE(colour_error(frames[1].image.whole(), colour_of(1)), 4);
  EXPECT_LE(colour_error(frames[2].image.whole(), colour_of(3)), 4);
}

TEST(Clip, HandsOverAJpegUndecodedAndRefusesItByNumberOnceItsDamageIsMet) {
  const test::Scratch scratch;
  ClipWriter writer(scratch / "a.nut", {width, height}, rate_hz);
  for (int frame = 0; frame < 3; ++frame) {
    writer.write_jpeg(frame == 2 ? test::with_a_hole(jpeg(picture(frame))) : jpeg(picture(frame)), frame / rate_hz);
  }
  writer.finish();
  Clip clip(scratch / "a.nut");
  EXPECT_EQ(clip.next().value().image.decode_ms(), 0);
  EXPECT_THAT(refusal([&] {
                while (const auto frame = clip.next()) frame->image.whole();
              }),
              HasSubstr("a.nut: damaged at frame 2"));
}

TEST(ClipRecorder, NeverWritesOverAFile) {
  const test::Scratch scratch;
  EXPECT_THAT(record(scratch.write("a.nut", "earlier")), HasSubstr("a.nut: File exists"));
  EXPECT_EQ(bytes_of(scratch / "a.nut"), "earlier");
}

}  // namespace clip_test
}  // namespace baize::vision
