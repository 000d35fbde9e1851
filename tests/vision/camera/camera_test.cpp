// All of the camera's folder that needs no device. tests/devices has the rest.
#include <chrono>
#include <string>
#include <thread>
#include <vector>

#include <gmock/gmock.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>

#include "calibration/calibration.hpp"
#include "core/clock.hpp"
#include "core/files.hpp"
#include "core/language.hpp"
#include "jpegs.hpp"
#include "support/scratch.hpp"
#include "vision/camera/camera_watcher.hpp"
#include "vision/camera/clip.hpp"
#include "vision/camera/v4l2/picture_decoder.hpp"
#include "vision/camera/writing/clip_recorder.hpp"
#include "vision/camera/writing/clip_writer.hpp"

namespace baize::vision {
namespace camera_test {

namespace fs = std::filesystem;
using test::refusal;
using testing::HasSubstr;

constexpr int width = 168;  // not a whole number of the converter's vectors
constexpr int height = 96;
constexpr int frame_count = 30;
constexpr double rate_hz = 50;

cv::Scalar colour_of(int frame) { return {40, 100, 8.0 * frame}; }

/// A plain colour that tells the frame's number, with noise along the bottom so that the frames have some bulk.
cv::Mat picture(int frame) {
  cv::Mat image(height, width, CV_8UC3, colour_of(frame));
  cv::RNG(frame + 1).fill(image.rowRange(height - 32, height), cv::RNG::UNIFORM, 0, 256);
  return image;
}

double colour_error(const cv::Mat& image, const cv::Scalar& colour) {
  return cv::norm(cv::mean(image(cv::Rect(width - 8, 0, 8, 8))) - colour, cv::NORM_INF);
}

fs::path film(const fs::path& path) {
  const int codec = cv::VideoWriter::fourcc('a', 'v', 'c', '1');
  cv::VideoWriter writer(path, cv::CAP_FFMPEG, path.extension() == ".avi" ? int{V4L2_PIX_FMT_MJPEG} : codec, rate_hz,
                         {width, height});
  for (int frame = 0; frame < frame_count; ++frame) writer.write(picture(frame));
  return path;
}

std::string bytes_of(const fs::path& path) { return read_file(path, 1 << 24); }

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

v4l2_pix_format format(std::uint32_t fourcc, std::uint32_t row_bytes = 0) {
  return {.width = width, .height = height, .pixelformat = fourcc, .bytesperline = row_bytes};
}

std::vector<std::uint8_t> jpeg(const cv::Mat& image) {
  std::vector<std::uint8_t> bytes;
  cv::imencode(".jpg", image, bytes);
  return bytes;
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

calibration::Calibration overhead(cv::Size size = {width, height}) {
  return {.camera = {.picture = size,
                     .focal_px = size.width * 0.9,
                     .centre = {size.width / 2.0, size.height / 2.0},
                     .rotation = {1, 0, 0, 0, -1, 0, 0, 0, -1},
                     .position_mm = {0, 0, 1200}}};
}

CameraReport poll_until(CameraWatcher& watcher, CameraState state) {
  CameraReport report = watcher.poll();
  for (int tries = 0; report.status.state != state && tries < 12'000; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    report = watcher.poll();
  }
  EXPECT_EQ(report.status.state, state);
  return report;
}

TEST(CameraWatcher, PlaysAClipNoFasterThanItsRate) {
  const test::Scratch scratch;
  CameraWatcher watcher(film(scratch / "clip.mp4"), overhead(), {});
  const double start = monotonic_seconds();
  EXPECT_FALSE(poll_until(watcher, CameraState::clip_ended).pose);
  EXPECT_GE(monotonic_seconds() - start, (frame_count - 1) / rate_hz);
}

TEST(CameraWatcher, TheLastStatusOfAClipFollowsTheLanguage) {
  load_phrases("data/languages");
  const test::Scratch scratch;
  CameraWatcher watcher(film(scratch / "clip.mp4"), overhead(), {});
  EXPECT_THAT(poll_until(watcher, CameraState::clip_ended).status.detail, HasSubstr("has ended"));
  const Speaking speaking(Language::french);
  EXPECT_THAT(watcher.poll().status.detail, HasSubstr("est terminée"));
}

TEST(CameraWatcher, ReportsAStrokeOnceOnTheLoopsClockAndOnlyAtABall) {
  const auto strokes_at = [](std::optional<GlassDisc> cue_ball) {
    CameraWatcher watcher("data/demo/break.mp4", calibration::load_calibration("data/demo/calibration.json"), {});
    watcher.set_cue_ball(cue_ball);
    std::vector<Stroke> strokes;
    for (CameraReport report; report.status.state != CameraState::clip_ended;) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      report = watcher.poll();
      strokes.insert(strokes.end(), report.strokes.begin(), report.strokes.end());
    }
    return strokes;
  };
  const double start = monotonic_seconds();
  const std::vector<Stroke> strokes = strokes_at(GlassDisc{{-281.16, -143.87}, 12});
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_GT(strokes[0].t, start);
  EXPECT_LT(strokes[0].t, monotonic_seconds());
  EXPECT_TRUE(strokes_at(std::nullopt).empty());
}

TEST(CameraWatcher, TheWholeStrokeFollowsTheStrikeThoughTheBallHasGone) {
  constexpr GlassDisc ball{{-281.16, -143.87}, 12};
  CameraWatcher watcher("data/demo/break.mp4", calibration::load_calibration("data/demo/calibration.json"), {});
  watcher.set_cue_ball(ball);
  std::optional<Stroke> stroke;
  std::vector<WholeStroke> wholes;
  for (CameraReport report; report.status.state != CameraState::clip_ended;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    report = watcher.poll();
    if (!report.strokes.empty()) {
      stroke = report.strokes[0];
      watcher.set_cue_ball(std::nullopt);
    }
    if (report.whole_stroke) wholes.push_back(*report.whole_stroke);
  }
  ASSERT_TRUE(stroke);
  ASSERT_EQ(wholes.size(), 1U);
  EXPECT_EQ(wholes[0].stroke.t, stroke->t);
  EXPECT_EQ(wholes[0].ball, ball);
  EXPECT_LT(wholes[0].path.front().t, stroke->t - 0.5);
  EXPECT_GT(wholes[0].path.back().t, stroke->t + 0.05);
}

TEST(CameraWatcher, SeesNoCueWhileCoveredOrJustAfter) {
  const test::Scratch scratch;
  const cv::Mat scene = Clip("data/demo/break.mp4").next()->image.whole();
  const cv::Mat dark(scene.size(), CV_8UC3, cv::Scalar::all(6));
  ClipWriter writer(scratch / "a.nut", scene.size(), 20);
  for (int frame = 0; frame < 80; ++frame) writer.write({frame < 40 ? dark : scene, frame / 20.0});
  writer.finish();

  CameraWatcher watcher(scratch / "a.nut", calibration::load_calibration("data/demo/calibration.json"), {});
  const double start = monotonic_seconds();
  EXPECT_THAT(poll_until(watcher, CameraState::covered).status.detail, HasSubstr("uncover"));
  CameraReport report;
  while (!report.pose && report.status.state != CameraState::clip_ended) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    report = watcher.poll();
  }
  ASSERT_TRUE(report.pose);
  EXPECT_GT(report.pose->t - start, 2.4);
  EXPECT_EQ(report.status.state, CameraState::working);
  EXPECT_TRUE(report.trace.axis);
  EXPECT_NEAR(report.figures.rate_hz, 20, 0.01);
}

TEST(CameraWatcher, AFaultInMidStrokeFiresNoShot) {
  // The break is recorded with a pause between frames 114 and 120, while its tip enters the ball.
  const auto strokes_with = [](double pause_s, bool covered) {
    const test::Scratch scratch;
    Clip clip("data/demo/break.mp4");
    ClipWriter writer(scratch / "a.nut", clip.size(), 60);
    const cv::Mat dark(clip.size(), CV_8UC3, cv::Scalar::all(6));
    for (int number = 0; const auto frame = clip.next(); ++number) {
      const bool missed = pause_s > 0 && number > 114 && number < 120;
      if (missed && covered) writer.write({dark, frame->t + pause_s * (number - 115) / 5});
      if (!missed && number >= 70) writer.write({frame->image, frame->t + (number > 114 ? pause_s : 0)});
    }
    writer.finish();
    CameraWatcher watcher(scratch / "a.nut", calibration::load_calibration("data/demo/calibration.json"), {});
    watcher.set_cue_ball(GlassDisc{{-281.16, -143.87}, 12});
    std::size_t strokes = 0;
    for (CameraReport report; report.status.state != CameraState::clip_ended; strokes += report.strokes.size()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      report = watcher.poll();
    }
    return strokes;
  };
  EXPECT_EQ(strokes_with(0, false), 1U);
  EXPECT_EQ(strokes_with(1.1, false), 0U);
  EXPECT_EQ(strokes_with(0.6, true), 0U);
}

TEST(CameraWatcher, GivesOnePreviewForOneRequest) {
  const test::Scratch scratch;
  CameraWatcher watcher(film(scratch / "clip.mp4"), overhead(), {});
  watcher.request_preview(width / 4);
  std::vector<Preview> previews;
  for (CameraReport report; report.status.state != CameraState::clip_ended;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    report = watcher.poll();
    if (report.preview) previews.push_back(*report.preview);
  }
  ASSERT_EQ(previews.size(), 1U);
  const auto& [columns, rows, rgba] = previews[0];
  EXPECT_EQ(cv::Size(columns, rows), cv::Size(width / 4, height / 4));
  ASSERT_EQ(std::ssize(rgba), columns * rows * 4);
  EXPECT_LE(cv::norm(cv::Scalar(rgba[0], rgba[1], rgba[2], rgba[3]) - cv::Scalar(0, 100, 40, 255), cv::NORM_INF), 7);
}

TEST(CameraWatcher, ABadClipIsAnError) {
  const test::Scratch scratch;
  const auto watch = [](const fs::path& clip, cv::Size size) {
    return refusal([&] {
      CameraWatcher watcher(clip, overhead(size), {});
      poll_until(watcher, CameraState::clip_ended);
    });
  };
  EXPECT_THAT(watch(scratch / "gone.mp4", {width, height}), HasSubstr("No such file"));
  EXPECT_THAT(watch(film(scratch / "clip.mp4"), {640, 360}), HasSubstr("168x96, and the calibration is for 640x360"));
  std::string bytes = bytes_of(scratch / "clip.mp4");
  bytes.replace(bytes.size() / 2, bytes.size() / 10, bytes.size() / 10, '\0');
  EXPECT_THAT(watch(scratch.write("holed.mp4", bytes), {width, height}), HasSubstr("damaged at frame"));
}

TEST(CameraWatcher, ABadDeviceIsAStatus) {
  CameraWatcher missing("/dev/v4l/by-id/missing", overhead(), {});
  EXPECT_THAT(poll_until(missing, CameraState::not_found).status.detail, HasSubstr("plug it in"));
  CameraWatcher wrong("/dev/null", overhead(), {});
  EXPECT_THAT(poll_until(wrong, CameraState::unusable).status.detail, HasSubstr("not a camera"));
}

}  // namespace camera_test
}  // namespace baize::vision
