#include "app/modes/loop.hpp"

#include <chrono>
#include <cstdlib>
#include <thread>

#include <gtest/gtest.h>

#include "app/modes/demo_mode.hpp"
#include "core/clock.hpp"
#include "support/scratch.hpp"

namespace baize::app {
namespace loop_test {

/// A calibrated table at practice, whose camera is unplugged.
class RunningTable : public testing::Test {
 protected:
  RunningTable() {
    ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
    ::setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/dev/null/absent", 1);
    loop.emplace(PlayOptions{.game = "practice",
                             .camera = "/dev/video-unplugged",
                             .touch = "none",
                             .adapter = "none",
                             .places = {.calibration = "data/demo/calibration.json",
                                        .config = state.write("settings.json", R"({"sound": {"muted": true}})"),
                                        .state_folder = state.folder()},
                             .window_size = std::array{320, 180},
                             .quality = render::Quality::low});
  }

  const render::Scene& after(double seconds) {
    loop->turn(now += seconds);
    loop->show(now);
    return loop->display().shown();
  }

  void begin_set_up() {
    loop->host().menu().apply(ui::SetUp{});
    after(1);
  }

  test::Scratch state;
  std::optional<Loop> loop;
  double now = monotonic_seconds();
};

TEST_F(RunningTable, ASetUpThatIsLeftLapsesAfterHalfAnHour) {
  EXPECT_TRUE(after(1).venue);
  begin_set_up();
  EXPECT_FALSE(after(29 * 60).venue);
  EXPECT_TRUE(after(2 * 60).venue);
}

TEST_F(RunningTable, TheCameraIsNotMissedBecauseSetUpBorrowedIt) {
  begin_set_up();
  after(5);
  after(31 * 60);
  loop->host().tabletop().lift_all(now);
  for (int second = 0; second < 30; ++second) {
    for (const auto& item : after(1).controls) {
      const auto* text = std::get_if<render::Text>(&item);
      ASSERT_FALSE(text != nullptr && text->words.find("For a real cue") != std::string::npos);
    }
  }
}

TEST_F(RunningTable, SaysWhichDevicesAreOffAndWhy) {
  after(2);
  std::vector<std::string> reasons;
  for (const ui::DeviceNote& note : loop->host().menu().view().status.devices) {
    if (note.off) reasons.push_back(note.detail);
  }
  EXPECT_EQ(reasons, (std::vector<std::string>{"The owner has turned it off.", "The owner has turned it off.",
                                               "The owner can turn it on, under Phones."}));
}

TEST(Demo, StaysAwakeAndSavesOnlyWhatIsPlayedAfterTheTouch) {
  ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
  const test::Scratch state;
  PlayOptions options{.camera = "none",
                      .touch = "none",
                      .adapter = "none",
                      .places = {.config = state.write("settings.json", "{}"), .state_folder = state.folder()},
                      .window_size = std::array{320, 180},
                      .quality = render::Quality::low};
  options.demo = true;
  Station station(options);
  Host& host = station.host;
  station.display.emplace(options.window_size, host.tabletop().picture(), options.quality, host.settings().screen);
  DemoMode demo(station);
  double now = 0;
  const auto strike = [&] {
    for (int turns = 0; turns < 5000 && !host.tabletop().cue_target(); ++turns) host.advance(now += 0.05);
    host.cue({.stroke = vision::Stroke{.speed = 0.5}}, now);
    for (int turns = 0; turns < 20; ++turns) host.advance(now += 0.001);
    while (host.saving()) host.advance(now);  // or the disk would seem slow, and no longer be waited for
  };
  // An open page keeps the drawn player from making strokes of its own.
  host.menu().apply(ui::TapMenu{});
  demo.advance(now);
  demo.advance(now += 11 * 60);
  EXPECT_TRUE(host.tabletop().cue_target());
  host.menu().apply(ui::Close{});
  EXPECT_FALSE(host.tabletop().scene(now).cue) << "the drawn player brings a cue of their own";
  strike();
  EXPECT_FALSE(std::filesystem::exists(state / "games/000001.jsonl"));

  for (const touch::Phase phase : {touch::Phase::down, touch::Phase::up})
    demo.touch({now, 1, phase}, Pointer::mouse, now);
  host.start({"practice"});
  strike();
  EXPECT_TRUE(std::filesystem::exists(state / "games/000001.jsonl"));
}

TEST(Dozing, ACueThatLiesStillHasNotMoved) {
  const vision::CuePose lying{.tip = {100, 50}, .azimuth = 3.14};
  EXPECT_FALSE(has_moved(lying, {.t = 9, .tip = {100.5, 50}, .azimuth = -3.14}));
  EXPECT_TRUE(has_moved(lying, {.tip = {103, 50}, .azimuth = 3.14}));
  EXPECT_TRUE(has_moved(lying, {.tip = {100, 50}, .azimuth = 3.1}));
}

TEST(Speaker, TakesBackACardThatComesLate) {
  ::setenv("SDL_AUDIODRIVER", "missing", 1);
  Speaker speaker;
  while (!speaker.fault()) std::this_thread::sleep_for(std::chrono::milliseconds(1));

  ::setenv("SDL_AUDIODRIVER", "dummy", 1);
  speaker.advance(0);
  speaker.advance(14);
  EXPECT_TRUE(speaker.fault());
  speaker.advance(16);
  for (int tries = 0; speaker.fault() && tries < 6000; ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_EQ(speaker.fault(), std::nullopt);
}

}  // namespace loop_test
}  // namespace baize::app
