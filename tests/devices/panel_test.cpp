#include "touch/panel.hpp"

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/fsuid.h>

#include "core/clock.hpp"
#include "core/files.hpp"
#include "rig.hpp"
#include "support/scratch.hpp"
#include "virtual_panel.hpp"

namespace baize::touch {
namespace panel_test {

using test::eventually;
using test::VirtualPanel;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Kind = VirtualPanel::Kind;

/// What has happened, as "down 0 at 25,50" with the place in hundredths. uinput delivers as it is written to.
std::vector<std::string> news(Panel& panel) {
  constexpr std::array phases{"down", "move", "up", "cancel"};
  std::vector<std::string> lines;
  for (const auto& [t, id, phase, point, palm] : panel.poll(monotonic_seconds())) {
    lines.push_back(fmt::format("{} {} at {:.0f},{:.0f}{}", phases.at(static_cast<std::size_t>(phase)), id,
                                point.x * 100, point.y * 100, palm ? ", a palm" : ""));
  }
  return lines;
}

bool reaches(Panel& panel, PanelState state) {
  return eventually([&] {
    EXPECT_THAT(news(panel), IsEmpty());
    return panel.status().state == state;
  });
}

class EveryPanel : public testing::TestWithParam<Kind> {};
INSTANTIATE_TEST_SUITE_P(Panel, EveryPanel,
                         testing::Values(Kind::protocol_b, Kind::protocol_a, Kind::single_touch,
                                         Kind::lifts_by_distance, Kind::unreported_points));

TEST_P(EveryPanel, IsFoundAndFollowed) {
  VirtualPanel glass(GetParam());
  Panel panel;
  ASSERT_EQ(panel.status().state, PanelState::working) << panel.status().detail;
  glass.press({0.25, 0.5});
  glass.move({0.3, 0.55});
  glass.lift();
  EXPECT_THAT(news(panel), ElementsAre("down 0 at 25,50", "move 0 at 30,55", "up 0 at 30,55"));
}

TEST_P(EveryPanel, KnowsAPlaceThatWasSentBeforeItWasOpened) {
  VirtualPanel glass(GetParam());
  glass.press({0.7, 0.2});
  Panel panel;
  glass.lift();
  glass.press({0.7, 0.2});
  EXPECT_THAT(news(panel), ElementsAre("down 0 at 70,20"));
}

TEST_P(EveryPanel, CancelsWhenTheKernelDropsEvents) {
  VirtualPanel glass(GetParam());
  Panel panel;
  glass.press({0.1, 0.1});
  ASSERT_THAT(news(panel), ElementsAre("down 0 at 10,10"));

  for (int step = 0; step < 1000; ++step) glass.move({0.2 + step % 2 * 0.1, 0.4});  // more than the kernel keeps
  EXPECT_THAT(news(panel), ElementsAre("cancel 0 at 10,10"));
  glass.move({0.35, 0.4});
  glass.lift();
  EXPECT_THAT(news(panel), IsEmpty());

  glass.press({0.5, 0.4});  // its y was sent only among the lost events
  glass.lift();
  EXPECT_THAT(news(panel), ElementsAre("down 1 at 50,40", "up 1 at 50,40"));
}

TEST_P(EveryPanel, CancelsWhenUnpluggedAndIsTakenBack) {
  std::optional<VirtualPanel> glass(GetParam());
  Panel panel;
  glass->press({0.6, 0.6});
  ASSERT_THAT(news(panel), ElementsAre("down 0 at 60,60"));
  glass.reset();
  EXPECT_THAT(news(panel), ElementsAre("cancel 0 at 60,60"));
  EXPECT_EQ(panel.status().state, PanelState::not_found);

  const VirtualPanel takes_its_number(Kind::touchpad);
  glass.emplace(GetParam());
  ASSERT_TRUE(reaches(panel, PanelState::working));
  glass->press({0.2, 0.8});
  EXPECT_THAT(news(panel), ElementsAre("down 0 at 20,80"));
}

TEST(Panel, KnowsAPalmThatWasMarkedBeforeItWasOpened) {
  VirtualPanel glass;
  glass.set_palm(true);
  glass.press({0.2, 0.3});
  glass.lift();
  Panel panel;
  glass.press({0.2, 0.3});
  glass.lift();
  glass.set_palm(false);
  glass.press({0.8, 0.6});
  EXPECT_THAT(news(panel), ElementsAre("down 0 at 20,30, a palm", "up 0 at 20,30, a palm", "down 1 at 80,60"));
}

TEST(Panel, IsAtFaultWhileEveryTouchLandsAtOnePoint) {
  VirtualPanel glass;
  Panel panel;
  for (int touch = 0; touch < 4; ++touch) {
    glass.press({0, 0});
    glass.lift();
    std::this_thread::sleep_for(std::chrono::milliseconds(200));  // or it would be chatter
  }
  news(panel);
  EXPECT_EQ(panel.status().state, PanelState::unusable);
  EXPECT_THAT(panel.status().detail, HasSubstr("every touch lands at the same point"));
  glass.press({0.5, 0.5});
  news(panel);
  EXPECT_EQ(panel.status().state, PanelState::working);
}

TEST(Panel, KeepsTwoFingersApart) {
  for (const Kind kind : {Kind::protocol_b, Kind::protocol_a}) {
    VirtualPanel glass(kind);
    Panel panel;
    glass.press({0.1, 0.1}, 3);
    glass.press({0.9, 0.9}, 1);
    glass.move({0.15, 0.1}, 3);
    glass.lift(1);
    EXPECT_THAT(news(panel), ElementsAre("down 0 at 10,10", "down 1 at 90,90", "move 0 at 15,10", "up 1 at 90,90"));
  }
}

TEST(Panel, StampsContactsOnTheMonotonicClock) {
  VirtualPanel glass;
  Panel panel;
  const double before = monotonic_seconds();
  glass.press({0.5, 0.5});
  const double after = monotonic_seconds();
  const auto contacts = panel.poll(after + 100);
  ASSERT_EQ(contacts.size(), 1U);
  EXPECT_GE(contacts[0].t, before);
  EXPECT_LE(contacts[0].t, after);
}

TEST(Panel, WaitsForATouchScreenAmongOtherDevices) {
  const VirtualPanel touchpad(Kind::touchpad);
  const VirtualPanel pen(Kind::pen);
  Panel panel;
  EXPECT_EQ(panel.status().state, PanelState::not_found) << panel.status().detail;

  const VirtualPanel first_node(Kind::single_touch);
  const VirtualPanel second_node(Kind::protocol_b);
  ASSERT_TRUE(reaches(panel, PanelState::working));
  EXPECT_THAT(panel.status().detail, testing::EndsWith(second_node.node().string()));
}

TEST(Panel, AGrabKeepsTouchesFromOthers) {
  VirtualPanel glass;
  Panel desktop;
  Panel game({.grab = true});
  glass.press({0.5, 0.5});
  EXPECT_THAT(news(game), ElementsAre("down 0 at 50,50"));
  EXPECT_THAT(news(desktop), IsEmpty());
  EXPECT_THAT(Panel({.grab = true}).status().detail, HasSubstr("another program"));
}

TEST(Panel, NamesTheGroupThatMayReadIt) {
  const VirtualPanel glass;
  constexpr uid_t nobody = 65534;
  ::setfsuid(nobody);
  Panel panel;
  ::setfsuid(0);
  EXPECT_EQ(panel.status().state, PanelState::no_permission);
  EXPECT_THAT(panel.status().detail, HasSubstr("group \"input\""));
  EXPECT_TRUE(reaches(panel, PanelState::working));
}

TEST(Panel, TheTouchesCommandFollowsADeviceUntilItIsUnplugged) {
  const test::Scratch scratch;
  const auto out = scratch.write("out", "");
  const auto printed = [&](std::string_view words) { return read_file(out, 1 << 20).find(words) != std::string::npos; };
  {
    VirtualPanel glass;
    test::shell(
        fmt::format("({} touches {}; echo status $?) >{} 2>&1 &", BAIZE_PROGRAM, glass.node().string(), out.string()));
    // Taps are lost until the program has started.
    ASSERT_TRUE(eventually(
        [&] {
          glass.press({0.25, 0.5});
          glass.lift();
          return printed(R"("id":0,"phase":"down","x":0.250000,"y":0.500000})");
        },
        180));
    glass.press({0.75, 0.5});
    ASSERT_TRUE(eventually([&] { return printed(R"("phase":"down","x":0.750000)"); }));
  }
  ASSERT_TRUE(eventually([&] { return printed("status 1"); }));
  EXPECT_TRUE(printed(R"("phase":"up","x":0.750000)"));
  EXPECT_TRUE(printed("was unplugged"));
}

}  // namespace panel_test
}  // namespace baize::touch
