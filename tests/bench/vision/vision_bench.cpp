#include <array>
#include <cmath>
#include <cstdint>
#include <ctime>
#include <numbers>
#include <optional>
#include <vector>

#include <benchmark/benchmark.h>
#include <opencv2/imgcodecs.hpp>

#include "core/angles.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/cue_reader.hpp"

// Each turn hands one JPEG to the tracker, which decodes what it needs, as on the camera's thread. Then cv::imdecode
// decodes all of the same JPEG. The counters give the times, and the share of the second that the first takes.

namespace baize::vision {
namespace {

struct Shot {
  GlassDisc ball;
  double azimuth;
};

// How much is decoded depends on where the cue lies, so the shots are spread over the table.
const std::array<Shot, 6> shots{{{{{150, 60}, 12}, radians(0)},
                                 {{{-300, -150}, 12}, radians(65)},
                                 {{{380, 170}, 12}, radians(-115)},
                                 {{{-100, 180}, 12}, radians(170)},
                                 {{{20, -190}, 12}, radians(-150)},
                                 {{{-350, 10}, 12}, radians(-55)}}};
constexpr int frames = 48;  // of one practice stroke
constexpr int frames_a_shot = 5 * frames;
constexpr double period_s = 1.0 / 60;
constexpr int jpeg_quality = 80;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

enum class Cue { none, aiming, idle };

calibration::CameraModel camera_of(int rows) {
  calibration::CameraModel camera = test::camera_over({-40, 60}, radians(2));
  const double scale = 1.0 * rows / camera.picture.height;
  camera.picture = {cvRound(camera.picture.width * scale), rows};
  camera.focal_px *= scale;
  camera.centre = {camera.centre.u * scale, camera.centre.v * scale};
  return camera;
}

std::vector<std::vector<std::uint8_t>> film(const calibration::CameraModel& camera, const Shot& shot, Cue cue) {
  const GlassPoint along{std::cos(shot.azimuth), std::sin(shot.azimuth)};
  const GlassPoint aside = GlassPoint{-along.y, along.x} * (cue == Cue::idle ? 100 : 0);
  test::Studio studio(camera);
  test::Scene scene{.backdrop = test::photograph_table(camera),
                    .hands = {{shot.ball.centre - along * 210 + GlassPoint{along.y, -along.x} * 40, 35}}};
  std::vector<std::vector<std::uint8_t>> jpegs(frames);
  for (int frame = 0; frame < frames; ++frame) {
    const double gap_mm = 50 - 35 * std::cos(2 * std::numbers::pi * frame / frames);
    const CuePose pose{.tip = shot.ball.centre - along * (shot.ball.radius_mm + gap_mm) + aside,
                       .height_mm = 17 + gap_mm * std::tan(radians(8)),
                       .azimuth = shot.azimuth,
                       .elevation = radians(8)};
    if (cue != Cue::none) scene.cues = {{pose}};
    cv::imencode(".jpg", studio.photograph(scene), jpegs[frame], {cv::IMWRITE_JPEG_QUALITY, jpeg_quality});
  }
  return jpegs;
}

void track(benchmark::State& state, Cue cue) {
  cv::setNumThreads(0);
  const calibration::CameraModel camera = camera_of(static_cast<int>(state.range()));
  std::vector<std::vector<std::uint8_t>> jpegs;
  std::optional<CueReader> reader;
  cv::Mat whole;
  int played = 0;
  double imdecode_s = 0;
  double read_s = 0;
  double decode_ms = 0;
  double posed = 0;
  for ([[maybe_unused]] auto turn : state) {
    const Shot& shot = shots[played / frames_a_shot % shots.size()];
    if (played % frames_a_shot == 0) {
      jpegs = film(camera, shot, cue);
      reader.emplace(calibration::Calibration{{1210, 680}, camera}, CueTape{});
      reader->set_screen(test::draw_game());
    }
    const std::vector<std::uint8_t>& jpeg = jpegs[played++ % frames];
    const double start = cpu_seconds();
    const Frame frame{Picture::from_jpeg(jpeg).value(), played * period_s};
    posed += reader->read(frame, shot.ball).pose ? 1 : 0;
    const double read = cpu_seconds();
    cv::imdecode(jpeg, cv::IMREAD_COLOR, &whole);
    imdecode_s += cpu_seconds() - read;
    read_s += read - start;
    decode_ms += frame.image.decode_ms();
    state.SetIterationTime(read - start);
  }
  state.counters["imdecode_ms"] = {1000 * imdecode_s, benchmark::Counter::kAvgIterations};
  state.counters["decode_ms"] = {decode_ms, benchmark::Counter::kAvgIterations};
  state.counters["share"] = read_s / imdecode_s;
  state.counters["posed"] = {posed, benchmark::Counter::kAvgIterations};
}

void at_both_sizes(benchmark::internal::Benchmark* run) {
  run->Arg(720)
      ->Arg(1080)
      ->Iterations(frames_a_shot * std::ssize(shots))
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(track, following, Cue::aiming)->Apply(at_both_sizes);
BENCHMARK_CAPTURE(track, following_an_idle_cue, Cue::idle)->Apply(at_both_sizes);
BENCHMARK_CAPTURE(track, searching, Cue::none)->Apply(at_both_sizes);

}  // namespace
}  // namespace baize::vision
