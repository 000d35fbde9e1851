#include "ui/pane.hpp"

#include <gmock/gmock.h>

#include "core/language.hpp"
#include "finger.hpp"
#include "ui/card.hpp"
#include "ui/keyboard.hpp"
#include "ui/setting_widget.hpp"

namespace baize::ui {
namespace pane_test {

using testing::ElementsAre;
using touch::Gesture;
using touch::Phase;

/// A widget of 200 by 100 mm, before a scale of 1.5, that faces each edge in turn.
class Facing : public testing::TestWithParam<Edge> {
 protected:
  void show(Widget widget, double height_mm = 100) {
    shown = {{std::move(widget), {{30, -20}, 300, 1.5 * height_mm, Rail({}, GetParam()).whole().angle}, 1.5}};
  }
  GlassPoint at(double x_mm, double y_mm) const { return from_local(shown[0].box, GlassPoint{x_mm, y_mm} * 1.5); }
  void perform(const std::vector<Gesture>& gestures) {
    for (const Gesture& gesture : gestures) pane.touch(shown, gesture);
  }
  void tap(std::string_view name) { perform(finger({pane.place_of(shown, name).value().centre})); }
  /// How many times a control acted.
  std::size_t acts(const std::vector<Gesture>& gestures) {
    acted.clear();
    perform(gestures);
    return acted.size();
  }
  Widget control(const std::string& name) {
    return Widget{}.at_least(0, 20).named(name).tapped([this, name] { acted.push_back(name); }).grown();
  }
  /// Of 20 mm each.
  Widget controls(int count) {
    std::vector<Widget> all;
    all.reserve(count);
    for (int index = 0; index < count; ++index) all.push_back(control(std::to_string(index)));
    return list("all", column(std::move(all), 0));
  }
  std::string at_the_top() { return acts(finger({at(0, 45)}, 0.1, Phase::up, 9)) == 1 ? acted[0] : "none"; }
  /// Up the list by 60 mm at 300 mm/s. The finger lifts at 0.2 s, or after a rest.
  void fling(double rest_seconds = 0) {
    perform({{Gesture::Kind::press, 1, at(0, -30), at(0, -30), 0}});
    for (int step = 1; step <= 10; ++step)
      perform({{Gesture::Kind::drag, 1, at(0, -30), at(0, 6.0 * step - 30), 0.02 * step}});
    perform({{Gesture::Kind::release, 1, at(0, -30), at(0, 30), 0.2 + rest_seconds}});
  }
  /// At 100 frames a second.
  void coast(int frames) {
    for (int frame = 0; frame <= frames; ++frame) pane.advance(shown, 1 + frame / 100.0);
  }
  render::Layer drawn() const {
    render::Layer layer;
    pane.draw(layer, shown);
    return layer;
  }

  Pane pane;
  std::vector<Placed> shown;
  std::vector<std::string> acted;
};

INSTANTIATE_TEST_SUITE_P(EveryEdge, Facing, testing::ValuesIn(edges));

TEST_P(Facing, AControlActsOnAShortTapAlone) {
  show(row({control("left"), control("right")}));
  perform(finger({at(-50, 0)}));
  perform(finger({at(101, 0)}));
  EXPECT_THAT(acted, ElementsAre("left", "right")) << "a near miss counts";
  EXPECT_EQ(acts(finger({at(50, 0)}, 2)), 0);
  EXPECT_EQ(acts(finger({at(110, 0)})), 0);
  EXPECT_EQ(acts(finger({at(110, 0), at(50, 0)})), 0);
  EXPECT_EQ(acts(finger({at(50, 0)}, 0.1, Phase::cancel)), 0);
  EXPECT_FALSE(pane.pressed());
}

TEST_P(Facing, AHoldNeedsASecondButIgnoresARestingHand) {
  show(Widget{}.held([this] { acted.emplace_back(); }));
  EXPECT_EQ(acts(finger({at(0, 0)}, 1.2)), 1);
  EXPECT_EQ(acts(finger({at(0, 0), at(9, 0)}, 1.2)), 1);
  EXPECT_EQ(acts(finger({at(0, 0)})), 0);
  EXPECT_EQ(acts(finger({at(0, 0)}, 0.9)), 0);
  EXPECT_EQ(acts(finger({at(0, 0)}, 30)), 0);
  EXPECT_EQ(acts(finger({at(0, 0), at(190, 0)}, 1.2)), 0);
  EXPECT_EQ(acts(finger({at(0, 0), at(190, 0), at(0, 0)}, 1.2)), 0);
  EXPECT_EQ(acts(finger({at(0, 0)}, 1.2, Phase::cancel)), 0);
}

TEST_P(Facing, AControlThatTakesAnothersPlaceUnderAFingerDoesNotAct) {
  show(control("Yes"));
  const std::vector<Gesture> one_tap = finger({at(0, 0)});
  perform({one_tap[0]});
  show(control("Delete"));
  EXPECT_EQ(acts({one_tap[1]}), 0);
}

TEST_P(Facing, APanelHidesTheControlsBeneathIt) {
  show(control("beneath"));
  EXPECT_FALSE(pane.covers(shown, at(120, 0)));
  shown.push_back({Widget{}.on_panel(), part_of(shown[0].box, {}, 60, 60)});
  EXPECT_EQ(acts(finger({at(0, 0)})), 0);
  EXPECT_EQ(acts(finger({at(60, 0)})), 1);
}

TEST_P(Facing, AListFollowsAFingerToItsEndsAndPressesNothingMeanwhile) {
  show(controls(20));
  EXPECT_EQ(acts(finger({at(0, -30), at(0, 30)})), 0);
  EXPECT_EQ(at_the_top(), "3");
  perform(finger({at(0, -30), at(0, 900)}));
  EXPECT_EQ(at_the_top(), "15");
  perform(finger({at(0, 30), at(0, -900)}));
  EXPECT_EQ(at_the_top(), "0");
}

TEST_P(Facing, AFlungListCoastsToAStop) {
  show(controls(20));
  fling();
  coast(200);
  EXPECT_FALSE(pane.coasting());
  // 60 mm under the finger, and 0.4 s of the speed that it loses, from 298 down to 20 mm/s.
  const double tenth_mm = to_local(shown[0].box, pane.place_of(shown, "10").value().centre).y / 1.5;
  EXPECT_NEAR(tenth_mm, 50 - 210 + 60 + 0.4 * (298 - 20), 0.5);
  EXPECT_EQ(at_the_top(), "8");
}

TEST_P(Facing, AListDoesNotCoastAfterARestOrBeyondItsEnd) {
  show(controls(12));
  fling(0.1);
  EXPECT_FALSE(pane.coasting());
  fling();
  coast(10);
  EXPECT_FALSE(pane.coasting());
  EXPECT_EQ(at_the_top(), "7");
}

TEST_P(Facing, AFingerThatStopsACoastingListPressesNothing) {
  show(controls(20));
  fling();
  EXPECT_EQ(at_the_top(), "3") << "it has not begun to coast";
  fling();
  coast(10);
  EXPECT_EQ(at_the_top(), "none");
  EXPECT_FALSE(pane.coasting());
  EXPECT_EQ(at_the_top(), "7");
}

TEST_P(Facing, AListOpensWhereItSaysUntilAFingerMovesIt) {
  Widget all = controls(20);
  all.opens_at_mm = 250;
  show(all);
  EXPECT_EQ(at_the_top(), "10");
  perform(finger({at(0, 30), at(0, -10)}));
  EXPECT_EQ(at_the_top(), "8");
}

TEST_P(Facing, WhatIsScrolledOutOfSightTakesNoFinger) {
  show(controls(20));
  perform(finger({at(0, -30), at(0, -20)}));
  EXPECT_EQ(acts(finger({at(0, 51.5)})), 0);
}

TEST_P(Facing, ASecondFingerStealsNeitherAListNorADrag) {
  show(controls(20));
  const std::vector<Gesture> first = finger({at(0, -30), at(0, 10)});
  perform({first[0], first[1]});
  perform(finger({at(50, -40), at(50, 200)}, 0.1, Phase::up, 2));
  perform({first[2]});
  EXPECT_EQ(at_the_top(), "2");

  std::vector<int> followed;
  show(Widget{}.named("dial").followed(
      [&](const Gesture& gesture, const render::Box&) { followed.push_back(gesture.finger); }));
  perform({first[0], first[1]});
  perform(finger({at(50, -40), at(50, 0)}, 0.1, Phase::up, 2));
  perform({first[2]});
  EXPECT_THAT(followed, ElementsAre(1, 1, 1));
}

TEST_P(Facing, TheHandleOfALongListReachesAnyPartOfIt) {
  std::size_t first = 0;
  show(long_list("all",
                 {1005, 20, [this](std::size_t index) { return control(std::to_string(index)); },
                  [&](std::size_t index) { first = index; }},
                 0));
  perform(finger({at(95, 45), at(95, -0.01)}));
  EXPECT_EQ(first, 500);
  EXPECT_EQ(at_the_top(), "500");
  perform(finger({at(0, 0), at(0, 20)}));
  EXPECT_EQ(first, 501);
}

TEST_P(Facing, AChoiceShowsEveryOptionAndGivesTheOneTapped) {
  std::size_t chosen = 0;
  show(choice({"League", "Bar", "Family"}, chosen, [&](std::size_t index) { chosen = index; }));
  EXPECT_THAT(words_in(drawn()), ElementsAre("League", "Bar", "Family"));
  tap("Family");
  EXPECT_EQ(chosen, 2);
}

TEST_P(Facing, ASettingShowsAValueThatAFilePutBetweenItsStops) {
  const config::Setting clock{
      .stops = {0, 30}, .label = [](double s) { return fmt::format("{} s", s); }, .title = "Clock"};
  double value = 20;
  show(setting_widget(clock, value, [&](double given) { value = given; }));
  EXPECT_THAT(words_in(drawn()), ElementsAre("Clock", "0 s", "20 s", "30 s"));
  tap("30 s");
  EXPECT_EQ(value, 30);

  value = 1;
  show(setting_widget({.kind = config::Setting::Kind::yes_or_no, .title = "Miscues"}, value,
                      [&](double given) { value = given; }));
  tap("Miscues");
  EXPECT_EQ(value, 0);
}

TEST_P(Facing, AKeyboardStopsAtItsBytesAndErasesWholeLetters) {
  std::string text = "王";
  show(keyboard(text, 16, [] {}, 6), 140);
  for (const char* key : {"É", "É", "A", "A"}) tap(key);
  EXPECT_EQ(text, "王éa");
  for (int times = 0; times < 3; ++times) tap("Erase");
  EXPECT_EQ(text, "");
}

TEST_P(Facing, AStillPaneDrawsTheSameEachTime) {
  shown = {place({.title = "Title", .body = controls(90), .actions = {button("Back", [] {})}}, {}, GetParam())};
  EXPECT_TRUE(drawn() == drawn());
}

}  // namespace pane_test
}  // namespace baize::ui
