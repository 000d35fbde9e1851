// The decoder, the reader of recordings and their playing, through recordings written here.
#include "touch/evdev/recording.hpp"

#include <array>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <linux/input.h>

#include "core/language.hpp"
#include "support/scratch.hpp"
#include "touch/evdev/fingers.hpp"
#include "touch/panel.hpp"

namespace baize::touch {
namespace recording_test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* protocol_a = "N: Panel #1\nA: 35 0 100 0 0\nA: 36 0 100 0 0\n";
constexpr const char* protocol_b = "A: 2f 0 9 0 0 0\nA: 35 0 100 0 0 0\nA: 36 0 100 0 0 0\nA: 39 0 65535 0 0 0\n";

/// Keys are a bitmap, eight bytes to a line.
std::string with_key(const std::string& description, int key) {
  std::string text = description;
  for (int byte = 0; byte < KEY_CNT / 8; ++byte) {
    text += fmt::format("{} {:02x}{}", byte % 8 == 0 ? "B: 01" : "", byte == key / 8 ? 1 << key % 8 : 0,
                        byte % 8 == 7 ? "\n" : "");
  }
  return text;
}

std::string single(int button) { return with_key("A: 00 0 100 0 0\nA: 01 0 100 0 0\n", button); }

Event slot(int value) { return {0, EV_ABS, ABS_MT_SLOT, value}; }
Event id(int value) { return {0, EV_ABS, ABS_MT_TRACKING_ID, value}; }
Event x(int value) { return {0, EV_ABS, ABS_MT_POSITION_X, value}; }
Event y(int value) { return {0, EV_ABS, ABS_MT_POSITION_Y, value}; }
Event hover(int value) { return {0, EV_ABS, ABS_MT_DISTANCE, value}; }
Event tool(int value) { return {0, EV_ABS, ABS_MT_TOOL_TYPE, value}; }
Event button(int value, int key = BTN_TOUCH) { return {0, EV_KEY, key, value}; }
constexpr Event listed{0, EV_SYN, SYN_MT_REPORT};
constexpr Event report{0, EV_SYN, SYN_REPORT};
constexpr Event dropped{0, EV_SYN, SYN_DROPPED};

/// Frames are 10 ms apart.
std::string recording(std::string text, const std::vector<Event>& events) {
  double t = 1'300'000'000;
  for (const Event& event : events) {
    text += fmt::format("E: {:.6f} {:04x} {:04x} {:04d}\t# a note\n", t, event.type, event.code, event.value);
    if (event.type == EV_SYN && event.code == SYN_REPORT) t += 0.01;
  }
  return text;
}

Recording read(const std::string& text) { return read_recording(test::Scratch().write("panel.evemu", text)); }

std::vector<std::string> spelled(const std::vector<Contact>& contacts) {
  constexpr std::array phases{"down", "move", "up", "cancel"};
  std::vector<std::string> lines;
  lines.reserve(contacts.size());
  for (const auto& [t, number, phase, point, palm] : contacts) {
    lines.push_back(fmt::format("{} {} at {:.0f},{:.0f}{}", phases.at(static_cast<std::size_t>(phase)), number,
                                point.x * 100, point.y * 100, palm ? ", a palm" : ""));
  }
  return lines;
}

std::vector<std::string> lives(const std::string& description, const std::vector<Event>& events) {
  return spelled(read(recording(description, events)).contacts);
}

TEST(ProtocolB, ASlotKeepsItsPlaceFromOneContactToTheNext) {
  EXPECT_THAT(lives(protocol_b, {id(5), report, x(10), y(20), report, id(-1), report, id(6), x(30), report}),
              ElementsAre("down 0 at 0,0", "move 0 at 10,20", "up 0 at 10,20", "down 1 at 30,20"));
}

TEST(ProtocolB, ASlotLiftsAndLandsWithinAFrame) {
  const auto expected = ElementsAre("down 0 at 10,0", "up 0 at 10,0", "down 1 at 80,0");
  EXPECT_THAT(lives(protocol_b, {id(1), x(10), report, id(-1), id(2), x(80), report}), expected);
  EXPECT_THAT(lives(protocol_b, {id(1), x(10), report, id(2), x(80), report}), expected);
}

TEST(ProtocolB, LiftsComeBeforeLandings) {
  EXPECT_THAT(lives(protocol_b, {slot(1), id(1), x(10), report, slot(0), id(2), x(90), slot(1), id(-1), report}),
              ElementsAre("down 0 at 10,0", "up 0 at 10,0", "down 1 at 90,0"));
}

TEST(ProtocolB, ScalesAndClampsToTheRange) {
  EXPECT_THAT(lives("A: 2f 0 1\nA: 35 1000 3000\nA: 36 -50 50\n", {id(0), x(1500), y(70), report, x(-9), report}),
              ElementsAre("down 0 at 25,100", "move 0 at 0,100"));
}

TEST(ProtocolB, IgnoresImpossibleSlots) {
  EXPECT_THAT(lives(protocol_b, {slot(-1), id(1), slot(2'000'000'000), id(2), report}), IsEmpty());
}

TEST(ProtocolB, DroppedEventsCancelAndFollowOnlyNewLandings) {
  EXPECT_THAT(lives(protocol_b, {id(1), x(10), report, x(15), dropped, slot(1), id(2), x(50), report, x(55), report,
                                 id(-1), slot(0), id(-1), report, slot(1), id(3), report}),
              ElementsAre("down 0 at 10,0", "cancel 0 at 10,0", "down 1 at 55,0"));
}

TEST(ProtocolB, TheDistanceAloneMayTellOfLiftsAndLandings) {
  EXPECT_THAT(lives(protocol_b,
                    {id(0), x(20), report, hover(1), report, x(50), report, x(80), hover(0), report, hover(1), report}),
              ElementsAre("down 0 at 20,0", "up 0 at 20,0", "down 1 at 80,0", "up 1 at 80,0"));
}

TEST(ProtocolB, WhatOnlyHoversNeverLands) {
  EXPECT_THAT(lives(protocol_b, {id(0), hover(3), report, id(-1), report, id(1), report, hover(0), id(-1), report}),
              IsEmpty());
}

TEST(ProtocolB, APanelThatNeverRenewsItsIdOutlivesDroppedEvents) {
  EXPECT_THAT(lives(protocol_b, {id(0), report, dropped, report, hover(1), report, x(80), hover(0), report}),
              ElementsAre("down 0 at 0,0", "cancel 0 at 0,0", "down 1 at 80,0"));
}

TEST(ProtocolB, APalmIsOneFromWhenThePanelSaysSoUntilItLifts) {
  EXPECT_THAT(lives(protocol_b, {id(1), report, tool(MT_TOOL_PALM), report, id(-1), report,  //
                                 id(2), report, tool(MT_TOOL_FINGER), report, id(3), report}),
              ElementsAre("down 0 at 0,0", "move 0 at 0,0, a palm", "up 0 at 0,0, a palm", "down 1 at 0,0, a palm",
                          "up 1 at 0,0, a palm", "down 2 at 0,0"));
}

TEST(ProtocolA, AFramesLastPointNeedsNoReportOfItsOwn) {
  EXPECT_THAT(
      lives(with_key(protocol_a, BTN_TOUCH), {x(20), y(30), id(0), report, listed, report,  //
                                              x(80), y(60), button(1), report, x(80), y(60), button(0), report}),
      ElementsAre("down 0 at 20,30", "up 0 at 20,30", "down 1 at 80,60", "up 1 at 80,60"));
}

TEST(ProtocolA, TellsOfHoveringAndPalmsToo) {
  EXPECT_THAT(lives(protocol_a, {x(10), y(0), tool(MT_TOOL_PALM), listed, x(90), y(0), hover(1), listed, report}),
              ElementsAre("down 0 at 10,0, a palm"));
}

TEST(ProtocolA, FollowsFingersInAnyOrder) {
  EXPECT_THAT(lives(protocol_a, {x(10), y(10), listed, x(20),  y(10),  listed, report,  //
                                 x(21), y(10), listed, x(10),  y(10),  listed, report,  //
                                 x(21), y(10), listed, report, listed, report}),
              ElementsAre("down 0 at 10,10", "down 1 at 20,10", "move 1 at 21,10", "up 0 at 10,10", "up 1 at 21,10"));
}

TEST(ProtocolA, ALeapIsANewFingerUnlessTheDeviceSaysOtherwise) {
  EXPECT_THAT(lives(protocol_a, {x(10), y(0), listed, report, x(90), y(0), listed, report}),
              ElementsAre("down 0 at 10,0", "up 0 at 10,0", "down 1 at 90,0"));
  EXPECT_THAT(lives(protocol_a, {id(4), x(10), y(0), listed, report, id(4), x(90), y(0), listed, report}),
              ElementsAre("down 0 at 10,0", "move 0 at 90,0"));
}

TEST(ProtocolA, AFingerWithNoSizeHasLeft) {
  const Event no_size{0, EV_ABS, ABS_MT_TOUCH_MAJOR, 0};
  EXPECT_THAT(lives(protocol_a, {x(10), y(0), listed, report, x(10), y(0), no_size, listed, report}),
              ElementsAre("down 0 at 10,0", "up 0 at 10,0"));
}

TEST(ProtocolA, AFingerThatOutlastsDroppedEventsIsNoTap) {
  EXPECT_THAT(lives(protocol_a, {x(10), y(0), listed, report, dropped, report, x(12), y(0), listed, report, report,
                                 x(50), y(0), listed, report}),
              ElementsAre("down 0 at 10,0", "cancel 0 at 10,0", "down 1 at 50,0"));
}

TEST(ProtocolA, TheButtonProvesALandingAfterDroppedEvents) {
  EXPECT_THAT(lives(with_key(protocol_a, BTN_TOUCH), {dropped, report, x(50), y(0), listed, button(1), report}),
              ElementsAre("down 0 at 50,0"));
}

TEST(SingleTouch, WorksByEitherButton) {
  for (const int key : {BTN_TOUCH, BTN_LEFT}) {
    EXPECT_THAT(lives(single(key), {{0, EV_ABS, ABS_X, 30},
                                    report,
                                    button(1, key),
                                    report,
                                    button(2, key),
                                    report,
                                    button(0, key),
                                    {0, EV_ABS, ABS_Y, 40},
                                    report}),
                ElementsAre("down 0 at 30,0", "up 0 at 30,40"));
  }
}

TEST(SingleTouch, TheKernelLettingGoIsNoLift) {
  EXPECT_THAT(lives(single(BTN_TOUCH), {button(1), report, button(0), {0, EV_SYN, SYN_REPORT, 1}}),
              ElementsAre("down 0 at 0,0", "cancel 0 at 0,0"));
}

TEST(Decoder, EveryLifeIsWholeWhateverComes) {
  std::mt19937 random(1);
  const auto pick = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
  for (const std::string& description : {with_key(protocol_a, BTN_TOUCH), std::string(protocol_b), single(BTN_TOUCH)}) {
    std::vector<Event> events;
    for (int count = 0; count < 20'000; ++count) {
      const std::array choices{slot(pick(4)),
                               id(pick(4) - 1),
                               x(pick(120) - 10),
                               y(pick(100)),
                               button(pick(2)),
                               listed,
                               pick(20) == 0 ? dropped : report};
      events.push_back(choices.at(random() % choices.size()));
    }
    auto [contacts, unfinished] = read(recording(description, events));
    contacts.insert(contacts.end(), unfinished.begin(), unfinished.end());
    ASSERT_GT(contacts.size(), 200U);
    std::set<int> down;
    for (const Contact& contact : contacts) {
      ASSERT_EQ(down.contains(contact.id), contact.phase != Phase::down);
      ASSERT_TRUE(contact.point.x >= 0 && contact.point.x <= 1);
      if (contact.phase == Phase::down) down.insert(contact.id);
      if (contact.phase == Phase::up || contact.phase == Phase::cancel) down.erase(contact.id);
    }
    EXPECT_THAT(down, IsEmpty());
  }
}

TEST(Recording, IsReadAsPeopleSaveIt) {
  const Recording saved = read(
      "\xEF\xBB\xBF# EVEMU 1.3\r\n\r\na: 2F 0 9\r\nA: 35 0 100\r\nA: 36 0 100\r\nL: 00 0\r\n"
      "e: 5.0 3 39 1\r\n  E:\t5.25 0 0 0 # down\r\nE: 4 3 39 -001\r\nE: 4 0 0 0");
  EXPECT_THAT(saved.contacts, ElementsAre(Contact{0.25, 0, Phase::down}, Contact{0.25, 0, Phase::up}));
}

TEST(Recording, ABadOneGetsALineWithThePlace) {
  const auto refusal = [](const std::string& text) { return test::refusal([&] { read(text); }); };
  const std::string panel = protocol_b;
  for (const char* event : {"E: 0.1 0003 0035", "E: nan 3 35 1", "E: 0.1 3 35 1 2", "E: 0.1 3 zz 1",
                            "E:", "E: 0.1 3 35 99999999999", "A: 40 0 1", "B: 01 100"}) {
    EXPECT_THAT(refusal(panel + event),
                HasSubstr(fmt::format("panel.evemu, line 5: \"{}\" is not of the form", event)));
  }
  EXPECT_THAT(refusal("hello"), HasSubstr("line 1: \"hello\" is no part of an evemu recording"));
  EXPECT_THAT(refusal(recording(panel, {report}) + panel), HasSubstr("line 6: a device is described after the events"));
  for (const char* text : {"", "E: 0 0 0 0", "A: 35 5 5\nA: 36 0 9", "A: 00 0 9\nA: 01 0 9"}) {
    EXPECT_THAT(refusal(text), HasSubstr("panel.evemu: describes no touch panel")) << text;
  }
}

TEST(Panel, PlaysARecordingAtItsOwnRateAndLeavesNoFingerDown) {
  const test::Scratch scratch;
  Panel panel({scratch.write("drag.evemu", recording(protocol_b, {id(1), report, x(50), report, x(60), report}))});
  EXPECT_THAT(panel.poll(100), ElementsAre(Contact{100, 0, Phase::down}));
  EXPECT_THAT(panel.poll(100.009), IsEmpty());
  const auto moved = panel.poll(100.015);
  ASSERT_THAT(spelled(moved), ElementsAre("move 0 at 50,0"));
  EXPECT_NEAR(moved[0].t, 100.01, 1e-6);
  EXPECT_EQ(panel.status().state, PanelState::working);
  EXPECT_THAT(spelled(panel.poll(101)), ElementsAre("move 0 at 60,0", "cancel 0 at 60,0"));
  EXPECT_EQ(panel.status().state, PanelState::recording_ended);
}

/// A touch at each of these places, so many frames apart.
PanelStatus status_after(const std::vector<int>& places, std::size_t frames_apart = 30) {
  std::vector<Event> events;
  for (const int place : places) {
    events.insert(events.end(), {id(1), x(place), report, id(-1)});
    events.insert(events.end(), frames_apart, report);
  }
  Panel panel({test::Scratch().write("taps.evemu", recording(protocol_b, events))});
  for (const double now : {0, 100}) panel.poll(now);
  return panel.status();
}

TEST(Panel, SaysSoWhenEveryTouchLandsAtOnePoint) {
  for (const std::vector<int>& places : {std::vector{0, 0, 0, 0}, {200, 900, 500, 4000}}) {
    EXPECT_EQ(status_after(places).state, PanelState::unusable);
    EXPECT_THAT(status_after(places).detail, HasSubstr("taps.evemu: every touch lands at the same point"));
  }
}

TEST(Panel, IsNotBlamedForAFewTapsForOneKeyOrForChatter) {
  EXPECT_EQ(status_after({7, 7, 7}).state, PanelState::recording_ended);
  EXPECT_EQ(status_after({50, 7, 7, 7, 7, 7}).state, PanelState::recording_ended);
  EXPECT_EQ(status_after({7, 7, 7, 7, 7, 50}).state, PanelState::recording_ended);
  EXPECT_EQ(status_after(std::vector(30, 7), 5).state, PanelState::recording_ended);
}

TEST(Panel, ItsStatusFollowsTheLanguage) {
  load_phrases("data/languages");
  const test::Scratch scratch;
  Panel ended({scratch.write("tap.evemu", recording(protocol_b, {id(1), report}))});
  Panel faulty({"/dev/null"});
  for (const double now : {100, 101}) ended.poll(now);
  faulty.poll(100);
  const Speaking speaking(Language::french);
  faulty.poll(101);
  EXPECT_THAT(ended.status().detail, HasSubstr("tap.evemu est terminé"));
  EXPECT_THAT(faulty.status().detail, HasSubstr("pas un périphérique"));
}

TEST(Panel, AMissingRecordingIsAnErrorAndAMissingDeviceAStatus) {
  EXPECT_THAT(test::refusal([] { Panel panel({"missing.evemu"}); }), HasSubstr("missing.evemu: No such file"));
  EXPECT_EQ(Panel({"/dev/input/by-id/missing"}).status().state, PanelState::not_found);
  EXPECT_EQ(Panel({"/dev/null"}).status().state, PanelState::unusable);
}

}  // namespace recording_test
}  // namespace baize::touch
