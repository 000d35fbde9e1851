#include <algorithm>
#include <numbers>
#include <optional>
#include <vector>

#include <gmock/gmock.h>

#include "finger.hpp"
#include "ui/power_slider.hpp"
#include "ui/theme.hpp"

namespace baize::ui {
namespace {

using testing::ElementsAre;
using touch::Gesture;
using touch::Phase;
using Kind = Gesture::Kind;

std::vector<Kind> kinds(const std::vector<Gesture>& gestures) {
  std::vector<Kind> result;
  result.reserve(gestures.size());
  for (const Gesture& gesture : gestures) result.push_back(gesture.kind);
  return result;
}

/// What a control makes of the last of the gestures.
template <typename Feed>
auto outcome(const std::vector<Gesture>& gestures, Feed feed) {
  decltype(feed(gestures[0])) result{};
  for (const Gesture& gesture : gestures) result = feed(gesture);
  return result;
}

TEST(Gestures, TellTapsFromDragsRestsAndLosses) {
  EXPECT_THAT(kinds(finger({{0, 0}, {2, 1}})), ElementsAre(Kind::press, Kind::tap));
  EXPECT_THAT(kinds(finger({{0, 0}, {9, 0}, {0, 0}})), ElementsAre(Kind::press, Kind::drag, Kind::drag, Kind::release));
  EXPECT_THAT(kinds(finger({{0, 0}}, 3)), ElementsAre(Kind::press, Kind::release));
  EXPECT_THAT(kinds(finger({{0, 0}}, 0.1, Phase::cancel)), ElementsAre(Kind::press, Kind::cancel));
  EXPECT_FALSE(touch::GestureReader().read({0, 1, Phase::move}, {})) << "a mouse that is not pressed";
}

class Slider : public testing::Test {
 protected:
  std::optional<double> pull(const std::vector<Gesture>& gestures) {
    return outcome(gestures, [&](const Gesture& gesture) { return slider.released(gesture, box); });
  }

  PowerSlider slider;
  render::Box box{{0, 0}, 140, 20};
};

TEST_F(Slider, ShootsWithTheShareThatWasPulled) {
  EXPECT_EQ(pull(finger({{60, 0}, {30, 4}})), 0.25);
  EXPECT_EQ(pull(finger({{60, 0}, {-300, 0}})), 1);
  box.angle = std::numbers::pi;
  EXPECT_NEAR(pull(finger({{-60, 0}, {0, 0}})).value_or(0), 0.5, 1e-9);
}

TEST_F(Slider, ShootsNothingOnATapAReturnAStrayOrALostFinger) {
  EXPECT_FALSE(pull(finger({{0, 0}})));
  EXPECT_FALSE(pull(finger({{60, 0}, {0, 0}, {59, 0}})));
  EXPECT_FALSE(pull(finger({{60, 0}, {0, 0}, {0, 70}})));
  EXPECT_FALSE(pull(finger({{60, 0}, {0, 0}}, 0.1, Phase::cancel)));
  EXPECT_EQ(slider.power(), 0);
}

TEST_F(Slider, ASecondFingerCannotStealIt) {
  const std::vector<Gesture> first = finger({{60, 0}, {0, 0}});
  pull({first[0], first[1]});
  EXPECT_FALSE(pull(finger({{60, 0}, {-60, 0}}, 0.1, Phase::up, 2)));
  EXPECT_EQ(pull({first[2]}), 0.5);
}

}  // namespace
}  // namespace baize::ui
