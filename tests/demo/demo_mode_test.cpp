#include "app/modes/demo_mode.hpp"

#include <cstdlib>
#include <map>

#include <gtest/gtest.h>

#include "core/files.hpp"
#include "evening/visitor/visitor.hpp"
#include "support/scratch.hpp"

namespace baize::app {
namespace demo_mode_test {

/// `baize --demo`, on a clock of the test's own.
class Demonstrating : public testing::Test {
 protected:
  void begin() {
    ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
    station.emplace(PlayOptions{
        .camera = camera,
        .touch = "none",
        .adapter = "none",
        .places = {.config = state.write("settings.json", R"({"cue": {"gain": 4}})"), .state_folder = state.folder()},
        .window_size = std::array{640, 360},
        .demo = true,
        .seed = 1});
    station->display.emplace(station->options.window_size, GlassSize{}, render::Quality::low);
    mode.emplace(*station);
    turn();
  }

  void turn() {
    now += 0.2;
    for (const broadcast::Message& message : mode->advance(now).messages) strikes += message.type() == "strike" ? 1 : 0;
    mode->show(now);
  }

  /// Until the balls have stopped after that many strokes in all.
  void watch(int strokes) {
    for (const double end = now + 20 * strokes; now < end && !(strikes == strokes && tabletop().cue_target());) turn();
    ASSERT_EQ(strikes, strokes);
  }

  void tap(bool palm = false) {
    for (const touch::Phase phase : {touch::Phase::down, touch::Phase::up})
      mode->touch({now, 1, phase, {0.5, 0.5}, palm}, Pointer::mouse, now);
    turn();
  }

  Tabletop& tabletop() { return station->host.tabletop(); }
  const render::Scene& scene() { return station->display->shown(); }

  std::map<std::filesystem::path, std::string> saved_games() const {
    std::map<std::filesystem::path, std::string> games;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(state / "games")) {
      if (file.extension() == ".jsonl") games[file] = read_file(file, 1 << 20);
    }
    return games;
  }

  test::Scratch state;
  std::optional<std::filesystem::path> camera;
  std::optional<Station> station;
  std::optional<DemoMode> mode;
  double now = 100;
  int strikes = 0;
};

TEST_F(Demonstrating, ThePlayerPotsBallsWhateverTheOwnersGain) {
  begin();
  ASSERT_NO_FATAL_FAILURE(watch(1));
  const std::size_t after_the_break = scene().balls.size();
  ASSERT_NO_FATAL_FAILURE(watch(6));
  EXPECT_GE(after_the_break - scene().balls.size(), 4);
}

TEST_F(Demonstrating, TheCameraSeesTheBallsWhereTheScreenHasThem) {
  begin();
  ASSERT_NO_FATAL_FAILURE(watch(1));
  turn();
  const calibration::CameraModel model = demo::DrawnCamera().calibration().camera;
  const auto red_at = [&](GlassPoint place) {
    const auto [u, v] = model.project({place.x, place.y, 0}).value();
    return mode->demonstration()->frame().at<cv::Vec3b>(cvRound(v), cvRound(u))[2];
  };
  const GlassPoint cue_ball = tabletop().cue_target().value().centre;
  const GlassPoint head_spot{-267, 0};
  ASSERT_GT(distance(cue_ball, head_spot), 50);
  EXPECT_GT(red_at(cue_ball + GlassPoint{0, 5}), 170);
  EXPECT_LT(red_at(head_spot + GlassPoint{0, 8}), 100);
}

TEST_F(Demonstrating, AFingerOpensTheHomeScreenAndTheSavedGameIsUntouched) {
  {
    test::Visitor earlier(state.folder());
    earlier.start("nine-ball", {"Ann", "Bo"});
    earlier.wait(0.5);
    earlier.host.cue({.stroke = vision::Stroke{.speed = 5}}, earlier.now);
    earlier.wait_for_the_balls();
  }
  const auto before = saved_games();
  ASSERT_EQ(before.size(), 1);
  begin();
  ASSERT_NO_FATAL_FAILURE(watch(1));
  tap(true);
  EXPECT_TRUE(mode->demonstration()) << "a palm is no visitor";
  tap();
  EXPECT_FALSE(mode->demonstration());
  EXPECT_TRUE(station->host.menu().page());
  for (int turns = 0; turns < 20; ++turns) turn();
  EXPECT_EQ(strikes, 1);
  mode.reset();
  station.reset();
  EXPECT_EQ(saved_games(), before);
}

TEST_F(Demonstrating, TheVisitorGetsTheTablesOwnScreenAndCamera) {
  camera = "/dev/absent";
  calibration::Calibration optics = demo::DrawnCamera().calibration();
  optics.screen = {960, 540};
  calibration::save_calibration(optics, state / "calibration.json");
  begin();
  EXPECT_FALSE(station->devices.camera);
  tap();
  EXPECT_TRUE(station->devices.camera);
  EXPECT_NEAR(scene().picture.width_mm, 960, 0.01);
}

}  // namespace demo_mode_test
}  // namespace baize::app
