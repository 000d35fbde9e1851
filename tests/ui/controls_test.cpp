#include <algorithm>
#include <numbers>
#include <optional>
#include <vector>

#include <gmock/gmock.h>

#include "touch/gesture.hpp"
#include "ui/button.hpp"
#include "ui/overlay.hpp"
#include "ui/power_slider.hpp"
#include "ui/theme.hpp"

namespace baize::ui {
namespace {

using testing::ElementsAre;
using touch::Gesture;
using touch::Phase;
using Kind = Gesture::Kind;

/// The gestures of one finger that lands on the first point, passes the others, and ends `seconds` later.
std::vector<Gesture> finger(const std::vector<GlassPoint>& path, double seconds = 0.1, Phase end = Phase::up,
                            int id = 1) {
  touch::GestureReader reader;
  std::vector<Gesture> gestures;
  const auto read = [&](double t, Phase phase, GlassPoint at) {
    if (const auto gesture = reader.read({t, id, phase}, at)) gestures.push_back(*gesture);
  };
  read(0, Phase::down, path.front());
  for (const GlassPoint at : path) read(seconds / 2, Phase::move, at);
  read(seconds, end, path.back());
  return gestures;
}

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

TEST(TapButton, ActsOnAShortTapAlone) {
  TapButton button;
  const auto tapped = [&](const Gesture& gesture) { return button.tapped(gesture, {{0, 0}, 40, 20}); };
  EXPECT_TRUE(outcome(finger({{10, 5}}), tapped));
  EXPECT_FALSE(outcome(finger({{10, 5}}, 2), tapped));
  EXPECT_FALSE(outcome(finger({{40, 5}}), tapped));
  EXPECT_FALSE(outcome(finger({{40, 5}, {0, 0}}), tapped));
}

TEST(HeldKey, NeedsASecondButIgnoresARestingHand) {
  const auto acts = [](const std::vector<Gesture>& gestures) {
    bool acted = false;
    const std::vector<Button> shown{{.box = {{0, 0}, 40, 20}, .act = [&] { acted = true; }, .needs_hold = true}};
    ButtonPresses buttons;
    for (const Gesture& gesture : gestures) buttons.touch(gesture, shown);
    return acted;
  };
  EXPECT_TRUE(acts(finger({{0, 0}}, 1.2)));
  EXPECT_TRUE(acts(finger({{0, 0}, {9, 0}}, 1.2)));
  EXPECT_FALSE(acts(finger({{0, 0}}, 0.9)));
  EXPECT_FALSE(acts(finger({{0, 0}}, 30)));
  EXPECT_FALSE(acts(finger({{0, 0}, {90, 0}}, 1.2)));
  EXPECT_FALSE(acts(finger({{0, 0}}, 1.2, Phase::cancel)));
}

class Slider : public testing::Test {
 protected:
  std::optional<double> pull(const std::vector<Gesture>& gestures) {
    return outcome(gestures, [&](const Gesture& gesture) { return slider.released(gesture, box); });
  }

  PowerSlider slider;
  render::Box box{{0, 0}, PowerSlider::width_mm, control_height_mm};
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

class OverlayTest : public testing::Test {
 protected:
  std::optional<GlassPoint> key(const std::string& label) {
    const std::vector<Button> buttons = overlay.buttons();
    const auto found = std::ranges::find(buttons, label, &Button::label);
    return found == buttons.end() ? std::nullopt : std::optional(found->box.centre);
  }

  std::vector<Command> perform(const std::vector<Gesture>& gestures) {
    for (const Gesture& gesture : gestures) overlay.touch(gesture);
    return menu.take_commands();
  }

  std::vector<Command> tap(const std::string& label) { return perform(finger({key(label).value()})); }

  std::vector<std::string> lines_at(double now) {
    overlay.advance(now);
    render::Layer layer;
    overlay.draw(layer);
    std::vector<std::string> lines;
    for (const auto& item : layer) {
      const auto* text = std::get_if<render::Text>(&item);
      if (text != nullptr && text->words != "Menu") lines.push_back(text->words);
    }
    return lines;
  }

  MenuModel menu;
  Overlay overlay{menu};
};

TEST_F(OverlayTest, AnswersOnlyTheRequestThatWasOnShow) {
  EXPECT_FALSE(key("Yes, pair"));
  overlay.show({.pairing = PairingPrompt{"Ann's phone", "123456"}});
  EXPECT_TRUE(std::get<AnswerPairing>(tap("Yes, pair").at(0)).accept);
  EXPECT_FALSE(std::get<AnswerPairing>(tap("No").at(0)).accept);

  const std::vector<Gesture> yes = finger({*key("Yes, pair")});
  overlay.touch(yes[0]);
  overlay.show({.pairing = PairingPrompt{"Another", "654321"}});
  EXPECT_TRUE(perform({yes[1]}).empty());
}

TEST_F(OverlayTest, TheMenuLeadsToSetUpAndDiagnostics) {
  tap("Menu");
  tap("Settings");
  EXPECT_TRUE(std::holds_alternative<ui::SetUp>(tap("Set up the table").at(0)));
  tap("Menu");
  tap("Devices");
  tap("Diagnostics");
  EXPECT_TRUE(menu.view().diagnosing);
  tap("Close");
  EXPECT_FALSE(menu.view().diagnosing);
}

TEST_F(OverlayTest, SaysEachFaultOnceAndInTurn) {
  menu.set_in_game(true);
  const Status status{
      .devices = {{"Camera", "plug it in", false, true}, {"Panel", "and this", false, true}, {"Radio", "later"}}};
  overlay.show(status);
  EXPECT_THAT(lines_at(0), ElementsAre("plug it in"));
  overlay.show(status);
  EXPECT_THAT(lines_at(8), ElementsAre("and this"));
  overlay.show(status);
  EXPECT_THAT(lines_at(16), ElementsAre());
}

TEST_F(OverlayTest, OffersToCalibrateOnceForEachKnock) {
  overlay.show({.camera_moved = true});
  EXPECT_TRUE(std::holds_alternative<ui::SetUp>(tap("Calibrate").at(0)));
  tap("Not now");
  overlay.show({.camera_moved = true});
  EXPECT_FALSE(key("Calibrate"));
  overlay.show({});
  overlay.show({.camera_moved = true});
  EXPECT_TRUE(key("Calibrate"));
}

}  // namespace
}  // namespace baize::ui
