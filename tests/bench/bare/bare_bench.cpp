#include <cmath>
#include <vector>

#include <benchmark/benchmark.h>
#include <opencv2/imgcodecs.hpp>

#include "core/angles.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/cue_reader.hpp"

namespace baize::vision {
namespace {

constexpr GlassDisc ball{{250, 100}, 12};
const calibration::CameraModel camera = test::camera_over({-40, 60}, radians(2));

/// A game in progress, as a webcam sends it.
std::vector<uchar> jpeg_of_game(bool with_cue, double gap_mm = 23) {
  test::Scene scene{.balls = {{ball, {245, 245, 240}}}, .aim_lines = {{{-50, 100}, {550, 100}}}};
  cv::RNG random(1);
  for (int i = 0; i < 15; ++i) {
    scene.balls.push_back(
        {{{random.uniform(-550.0, 550.0), random.uniform(-280.0, 60.0)}, 12},
         cv::Vec3b(cv::Vec3i(random.uniform(0, 256), random.uniform(0, 256), random.uniform(0, 256)))});
  }
  // Rails as wide as a shaft, which give the search something to measure in every frame.
  for (int x = -580; x <= 580; x += 4) {
    for (const double y : {-320, -295, 295, 320}) scene.balls.push_back({{{1.0 * x, y}, 7}, {90, 55, 35}});
  }
  if (with_cue)
    scene.cues = {{{.tip = {238 - gap_mm, 100}, .height_mm = 20, .elevation = radians(9)}, {.bands_mm = {}}}};
  std::vector<uchar> jpeg;
  cv::imencode(".jpg", test::Studio(camera).photograph(scene), jpeg, {cv::IMWRITE_JPEG_QUALITY, 85});
  return jpeg;
}

void decode(benchmark::State& state, bool with_cue) {
  const std::vector<uchar> jpeg = jpeg_of_game(with_cue);
  for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(cv::imdecode(jpeg, cv::IMREAD_COLOR));
}

/// Decodes as much as the tracker asks for, and tracks. The cue makes practice strokes, so no frame is a repeat.
void track(benchmark::State& state, bool with_cue) {
  cv::setNumThreads(0);
  std::vector<std::vector<uchar>> jpegs;
  for (const double gap_mm : {20, 22, 27, 32, 34, 32, 27, 22}) jpegs.push_back(jpeg_of_game(with_cue, gap_mm));
  Frame frame;
  std::size_t played = 0;
  CueReader reader({.camera = camera}, {.bands_mm = {}});
  for ([[maybe_unused]] auto turn : state) {
    frame.image = Picture::from_jpeg(jpegs[played++ % jpegs.size()]).value();
    frame.t += 1.0 / 60;
    if (reader.read(frame, ball).pose.has_value() == with_cue) continue;
    state.SkipWithError(with_cue ? "the cue was lost" : "something was taken for a cue");
    break;
  }
}

BENCHMARK_CAPTURE(decode, following, true)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(track, following, true)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(decode, searching, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(track, searching, false)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace baize::vision
