#include <gmock/gmock.h>

#include "evening/tours/layout_faults.hpp"
#include "evening/tours/tour.hpp"

namespace baize::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Layout : public testing::TestWithParam<TourSetting> {};

TEST_P(Layout, EveryPageIsFreeOfFaults) {
  ASSERT_THAT(tours(), testing::Not(IsEmpty()));
  for (const auto& [name, tour] : tours()) {
    int stops = 0;
    Sitting sitting(GetParam(), [&](const std::string& stop, const render::Scene&, const auto& faults) {
      ++stops;
      EXPECT_THAT(faults, IsEmpty()) << "at " << stop;
    });
    EXPECT_NO_THROW(tour(sitting)) << name;
    EXPECT_GT(stops, 0) << name;
  }
}

// 21 inches is the least that set-up accepts, and French is the longer language.
INSTANTIATE_TEST_SUITE_P(
    Screens, Layout,
    testing::Values(TourSetting{21, Language::french, false}, TourSetting{24, Language::english, true},
                    TourSetting{24, Language::french, true}, TourSetting{43, Language::english, true},
                    TourSetting{43, Language::french, true}, TourSetting{65, Language::english, true},
                    TourSetting{65, Language::french, true}),
    [](const auto& each) {
      return fmt::format("{}_inches_{}", each.param.inches,
                         language_codes.at(static_cast<std::size_t>(each.param.language)));
    });

std::vector<std::string> faults_of(render::Layer layer) {
  return text_faults({.controls = std::move(layer)}, {"Maximiliana Wolfeschlegelstein"});
}

TEST(LayoutFaults, EachKindOfFaultOfTextIsFound) {
  const render::Text good{{{}, 100, 12}, "Take back", 6, render::rgb(0xffffff)};
  const auto with = [&](auto change) {
    render::Text text = good;
    change(text);
    return faults_of({text});
  };
  EXPECT_THAT(faults_of({good}), IsEmpty());
  EXPECT_THAT(faults_of({good, good}), ElementsAre(HasSubstr("overlaps")));
  EXPECT_THAT(with([](auto& text) { text.capital_mm = 5; }), ElementsAre(HasSubstr("too small")));
  EXPECT_THAT(with([](auto& text) { text.words = "\U0010fffd"; }), ElementsAre(HasSubstr("lacks a glyph")));
  EXPECT_THAT(with([](auto& text) { text.box.width_mm = 30; }), ElementsAre(HasSubstr("higher than its box")));
  EXPECT_THAT(with([](auto& text) { text.box = {{}, 12, 99}; }), ElementsAre(HasSubstr("within a word")));
  EXPECT_THAT(with([](auto& text) { text.box.centre.x = 600; }), ElementsAre(HasSubstr("off the screen")));
  EXPECT_THAT(with([](auto& text) { text.clip = render::Box{{}, 20, 20}; }), ElementsAre(HasSubstr("clipped")));
}

TEST(LayoutFaults, OnlyANameMayBeShortened) {
  render::Text text{{{}, 60, 12}, "Maximiliana Wolfeschlegelstein", 6, render::rgb(0xffffff)};
  text.overflow = render::Overflow::shorten;
  EXPECT_THAT(faults_of({text}), IsEmpty());
  text.words += " has ball in hand";
  EXPECT_THAT(faults_of({text}), ElementsAre(HasSubstr("shortened")));
}

TEST(LayoutFaults, ControlsOverTheClothAndThePocketsAreFound) {
  const Scratch state;
  Visitor visitor(state.folder());
  EXPECT_THAT(control_faults(visitor, true), testing::Contains(HasSubstr("over the pocket")));  // home hides the table
  visitor.start("practice");
  visitor.wait(0.5);
  EXPECT_THAT(control_faults(visitor, false), IsEmpty());
  visitor.tap_menu();
  EXPECT_THAT(control_faults(visitor, false), ElementsAre(HasSubstr("over the cloth")));
}

}  // namespace
}  // namespace baize::test
