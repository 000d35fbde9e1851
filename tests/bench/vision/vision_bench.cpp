#include <cmath>
#include <cstdint>
#include <ctime>
#include <numbers>
#include <vector>

#include <benchmark/benchmark.h>
#include <opencv2/imgcodecs.hpp>

#include "core/angles.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/cue_reader.hpp"

// Each turn decodes one JPEG and tracks it, as the camera's thread does. The counters give both times, and their ratio,
// which must stay under 1.

namespace baize::vision {
namespace {

constexpr GlassDisc ball{{150, 60}, 12};
constexpr int frames = 48;  // of one practice stroke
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

std::vector<std::vector<std::uint8_t>> film(const calibration::CameraModel& camera, Cue cue) {
  test::Studio studio(camera);
  test::Scene scene{.backdrop = test::photograph_table(camera), .hands = {{{-60, 20}, 35}}};
  std::vector<std::vector<std::uint8_t>> jpegs(frames);
  for (int frame = 0; frame < frames; ++frame) {
    const double gap_mm = 50 - 35 * std::cos(2 * std::numbers::pi * frame / frames);
    const CuePose pose{.tip = ball.centre - GlassPoint{ball.radius_mm + gap_mm, cue == Cue::idle ? 200.0 : 0.0},
                       .height_mm = 17 + gap_mm * std::tan(radians(8)),
                       .elevation = radians(8)};
    if (cue != Cue::none) scene.cues = {{pose}};
    cv::imencode(".jpg", studio.photograph(scene), jpegs[frame], {cv::IMWRITE_JPEG_QUALITY, jpeg_quality});
  }
  return jpegs;
}

void track(benchmark::State& state, Cue cue) {
  cv::setNumThreads(0);
  const calibration::CameraModel camera = camera_of(static_cast<int>(state.range()));
  const auto jpegs = film(camera, cue);
  CueReader reader({.camera = camera}, {});
  Frame frame;
  std::size_t played = 0;
  double decode_s = 0;
  double track_s = 0;
  double posed = 0;
  for ([[maybe_unused]] auto turn : state) {
    const double start = cpu_seconds();
    frame.image = cv::imdecode(jpegs[played++ % frames], cv::IMREAD_COLOR);
    const double decoded = cpu_seconds();
    frame.t += period_s;
    posed += reader.read(frame, ball).pose ? 1 : 0;
    decode_s += decoded - start;
    track_s += cpu_seconds() - decoded;
  }
  state.counters["decode_ms"] = {1000 * decode_s, benchmark::Counter::kAvgIterations};
  state.counters["track_ms"] = {1000 * track_s, benchmark::Counter::kAvgIterations};
  state.counters["track/decode"] = track_s / decode_s;
  state.counters["posed"] = {posed, benchmark::Counter::kAvgIterations};
}

void at_both_sizes(benchmark::internal::Benchmark* run) {
  run->Arg(720)->Arg(1080)->Iterations(std::int64_t{5} * frames)->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(track, following, Cue::aiming)->Apply(at_both_sizes);
BENCHMARK_CAPTURE(track, following_an_idle_cue, Cue::idle)->Apply(at_both_sizes);
BENCHMARK_CAPTURE(track, searching, Cue::none)->Apply(at_both_sizes);

}  // namespace
}  // namespace baize::vision
