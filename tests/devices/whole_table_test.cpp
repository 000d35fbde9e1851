#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "calibration/calibration.hpp"
#include "camera_feed.hpp"
#include "core/clock.hpp"
#include "games/billiards/controls/control_boxes.hpp"
#include "phone.hpp"
#include "rig.hpp"
#include "slow_stroke.hpp"
#include "support/program.hpp"
#include "touching.hpp"
#include "ui/power_slider.hpp"
#include "vision/cue_reader.hpp"

namespace baize::test {
namespace whole_table_test {

using nlohmann::json;

/// The next message of a type. Every line on the way has to be whole JSON.
json next(Phone& phone, const std::string& type) {
  const double until = monotonic_seconds() + 90;
  while (const std::optional<std::string> line = phone.next_line(until - monotonic_seconds())) {
    if (json message = json::parse(*line); message.at("type") == type) return message;
  }
  throw std::runtime_error("the phone heard no " + type);
}

/// Aims there, and waits to hear of it: by then an emulated table has dealt with every earlier touch.
bool aims_at(const Program& baize, VirtualPanel& panel, GlassPoint point) {
  const auto aims = [&] {
    return std::ranges::count_if(baize.output(),
                                 [](const std::string& line) { return json::parse(line)["type"] == "aim"; });
  };
  if (!eventually([&] { return aims() > 0; }, 240)) return false;
  const auto before = aims();
  tap(panel, point);
  return eventually([&] { return aims() > before; }, 240);
}

/// Whether the line that was last told of sets out across the table, and not along it as the cue's does.
bool aims_across(const Program& baize) {
  json lines;
  for (const std::string& line : baize.output()) {
    if (const json message = json::parse(line); message.at("type") == "aim") lines = message.at("lines");
  }
  if (lines.empty()) return false;
  const std::vector<double> path = lines.at(0);
  return std::abs(path.at(3) - path.at(1)) > std::abs(path.at(2) - path.at(0));
}

TEST(SlowStroke, LeavesNoCueToFollow) {
  const SlowStroke stroke;
  vision::CueReader reader(calibration::load_calibration("data/demo/calibration.json"), {});
  double t = 0;
  const auto sees_a_cue = [&](const cv::Mat& picture) {
    t += 0.1;
    return reader.read({picture, t}, GlassDisc{{-160, -121}, 12}).pose.has_value();
  };
  sees_a_cue(stroke.at(SlowStroke::last));
  ASSERT_TRUE(sees_a_cue(stroke.at(SlowStroke::last)));
  const cv::Mat empty = stroke.without_the_cue();
  for (int frame = 0; frame < 30; ++frame) EXPECT_FALSE(sees_a_cue(empty)) << "frame " << frame;
}

TEST(WholeTable, ACueAndAPanelShootAndOnlyAPairedPhoneFollows) {
  const SlowStroke stroke;
  CameraFeed camera(std::vector{stroke.at(SlowStroke::at_rest)});
  VirtualPanel panel;
  Program baize({"play", "--game", "practice", "--windowed", "160x90", "--calibration", "data/demo/calibration.json",
                 "--cue-ball-at", "-281.16,-143.87", "--seed", "1", "--broadcast-to", "-"});
  ASSERT_TRUE(aims_at(baize, panel, {0, 150})) << testing::PrintToString(baize.errors());

  Phone phone;
  phone.connect();
  EXPECT_FALSE(phone.pair([&](const std::string& /*digits*/) {})) << "nobody has opened pairing";
  open_pairing(panel);
  ASSERT_TRUE(aims_at(baize, panel, {0, -150}));
  phone.connect();
  ASSERT_TRUE(phone.pair([&](const std::string& /*digits*/) { confirm_pairing(panel); }));
  ASSERT_TRUE(phone.follow());
  EXPECT_EQ(next(phone, "hello")["table"]["length"], 2540);
  EXPECT_EQ(next(phone, "state")["balls"].size(), 16);

  Phone stranger({.controller = 2});
  stranger.connect();
  EXPECT_FALSE(stranger.follow());

  stroke.play_until_it_strikes(camera, baize);
  camera.loop({stroke.without_the_cue()});  // or, should the ball stop in front of it, the cue would keep the aim
  ASSERT_EQ(strikes_of(baize), 1) << testing::PrintToString(baize.errors()) << baize.output().back();
  ASSERT_TRUE(phone.connected()) << testing::PrintToString(baize.errors());
  const json by_cue = next(phone, "strike");
  EXPECT_EQ(by_cue["source"], "cue");
  EXPECT_NEAR(by_cue["azimuth"], 14.133, 1);
  next(phone, "frame");
  const json cue_ball = next(phone, "state")["balls"][0]["pos"];

  constexpr double glass_per_table = 0.882 * 1210 / 2540;
  const GlassPoint ball = GlassPoint{cue_ball[0], cue_ball[1]} * glass_per_table;
  const render::Box slider = games::billiards::ControlBoxes(GlassSize{}).slider;
  const render::Box berth = ui::Rail(GlassSize{}, ui::Edge::near).free_berth(ui::Half::right);
  // Where the ball stops depends on which frames were seen, and the cloth takes no touch until the cue is seen gone.
  const double across = ball.y > 0 ? -1 : 1;
  ASSERT_TRUE(eventually([&] {
    tap(panel, {ball.x, across * 200});
    return aims_across(baize);
  })) << baize.output().back();
  tap(panel, ui::from_local(berth, {berth.width_mm / 2 - 20, 0}));  // Play here: they had gone to the cue
  panel.press(on_panel(ui::PowerSlider::point_at(slider, 0)));
  std::this_thread::sleep_for(finger_time);
  panel.move(on_panel(ui::PowerSlider::point_at(slider, 0.4)));
  panel.lift();
  ASSERT_TRUE(eventually([&] { return strikes_of(baize) == 2; })) << baize.output().back();
  const json by_touch = next(phone, "strike");
  EXPECT_EQ(by_touch["source"], "touch");
  EXPECT_NEAR(std::remainder(by_touch["azimuth"].get<double>(), 360), across * 90, 1);
  next(phone, "frame");
  EXPECT_NE(next(phone, "state")["balls"][0]["pos"], cue_ball);

  EXPECT_EQ(stranger.pieces(), 0);
  EXPECT_EQ(baize.stop(), 0);
  phone.forget_bond();
}

}  // namespace whole_table_test
}  // namespace baize::test
