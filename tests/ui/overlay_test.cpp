#include "ui/overlay.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "core/language.hpp"
#include "finger.hpp"

namespace baize::ui {
namespace overlay_test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using touch::Gesture;

class OverlayTest : public testing::Test {
 protected:
  std::optional<GlassPoint> key(const std::string& label) {
    const std::optional<render::Box> box = overlay.place_of(label);
    return box ? std::optional(box->centre) : std::nullopt;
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
    return words_in(layer);
  }

  /// Answers as a disk with that many games would. Each has as many shots as its id.
  void list(const ListGames& asked, std::size_t count) {
    journal::History history{.games_in_all = count, .first = asked.first};
    for (std::size_t index = asked.first; index < std::min(count, asked.first + ListGames::page_size); ++index) {
      const int id = static_cast<int>(count - index);
      history.games.push_back({id, 0, {.game = "practice", .players = {{"Ann"}}, .shots = id}});
    }
    menu.set_history(std::move(history));
  }

  /// Opens the past games, and gives the place of the first row's last button.
  GlassPoint open_history(std::size_t count) {
    menu.apply(Open{history_page});
    list(std::get<ListGames>(menu.take_commands().at(0)), count);
    overlay.advance(0);
    return key(fmt::format("Hold to delete {}", count)).value();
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

TEST_F(OverlayTest, ALineThatIsAnnouncedAgainPushesNoOtherOut) {
  menu.set_in_game(true);
  for (const char* line : {"one", "two", "three", "four", "two"}) overlay.announce(line);
  for (const double now : {0, 8, 16}) overlay.advance(now);
  EXPECT_THAT(lines_at(24), ElementsAre("four"));
}

TEST_F(OverlayTest, GoodNewsHasNoColourOfWarning) {
  menu.set_in_game(true);
  const auto warns_at = [this](double now) {
    overlay.advance(now);
    render::Layer layer;
    overlay.draw(layer);
    return std::ranges::any_of(layer, [](const auto& item) {
      return std::visit([](const auto& each) { return each.colour == warning; }, item);
    });
  };
  overlay.announce("saved", Tone::good);
  overlay.announce("not saved");
  EXPECT_FALSE(warns_at(0));
  EXPECT_TRUE(warns_at(8));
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

TEST_F(OverlayTest, ABannerWithNoButtonsTakesNoFingerFromTheGame) {
  menu.set_in_game(true);
  overlay.announce("plug it in");
  overlay.advance(0);
  render::Layer layer;
  overlay.draw(layer);
  EXPECT_FALSE(overlay.covers(std::get<render::Text>(layer.back()).box.centre));
}

TEST_F(OverlayTest, ABannerOverAPageTakesTheFingersThatLandOnIt) {
  menu.set_in_game(true);
  tap("Menu");
  overlay.announce("plug it in");
  overlay.advance(0);
  render::Layer layer;
  overlay.draw(layer);
  EXPECT_TRUE(overlay.covers(std::get<render::Text>(layer.back()).box.centre));
}

TEST_F(OverlayTest, NoQuestionCostsAnAnnouncementOrHidesTheSaveFault) {
  menu.set_in_game(true);
  menu.set_save_fault("not saved");
  overlay.announce("plug it in");
  overlay.show({.pairing = PairingPrompt{"Ann's phone", "123456"}});
  for (const double now : {0.0, 8.0}) overlay.advance(now);
  overlay.show({.camera_moved = true});
  EXPECT_THAT(lines_at(9), testing::IsSupersetOf({"plug it in", "Calibrate"}));
  EXPECT_THAT(lines_at(17), testing::IsSupersetOf({"not saved", "Calibrate"}));
}

TEST_F(OverlayTest, NoGameIsSaidToHaveBeenPlayedOnlyOnceTheDiskHasAnswered) {
  menu.apply(Open{history_page});
  overlay.advance(0);
  EXPECT_THAT(lines_at(1), Not(Contains("No game has been played yet.")));
  list({}, 0);
  EXPECT_THAT(lines_at(2), Contains("No game has been played yet."));
}

TEST_F(OverlayTest, ALaterPageOfGamesLeavesThoseToResume) {
  menu.set_history({.games = {{.id = 90, .resumable = true}}, .games_in_all = 90});
  menu.set_history({.games_in_all = 90, .first = 10});
  EXPECT_EQ(menu.view().history.first, 10);
  EXPECT_EQ(menu.view().unfinished.size(), 1);
}

TEST_F(OverlayTest, FifteenThousandGamesAreFetchedAPageAtATimeAndOnlyOnceForAFlyingFinger) {
  const GlassPoint handle = open_history(15'000) + GlassPoint{50 * page_scale({}), 0} + GlassPoint{5, 0};
  EXPECT_LT(lines_at(1).size(), 100);

  std::vector<GlassPoint> path;
  for (int step = 0; step < 60; ++step) path.push_back(handle - GlassPoint{0, 10.0 * step});
  const std::vector<Command> asked = perform(finger(path));
  ASSERT_EQ(asked.size(), 1);
  list(std::get<ListGames>(asked[0]), 15'000);
  const auto last = std::get<ListGames>(menu.take_commands().at(0));
  EXPECT_EQ(last.first, 15'000 - ListGames::page_size);
  list(last, 15'000);
  EXPECT_TRUE(menu.take_commands().empty());
  EXPECT_THAT(lines_at(1), Contains("1 shot"));
}

TEST_F(OverlayTest, AHoldNeverDeletesAGameThatHasMovedUnderTheFinger) {
  const std::vector<Gesture> hold = finger({open_history(9)}, 1.5);
  overlay.touch(hold.front());
  list({}, 8);
  EXPECT_TRUE(perform({hold.back()}).empty());
  EXPECT_EQ(std::get<DeleteGame>(perform(hold).at(0)).id, 8);
}

TEST_F(OverlayTest, AFlungListFetchesTheGamesThatItCoastsTo) {
  const GlassPoint top = open_history(500);
  EXPECT_TRUE(perform(finger({top - GlassPoint{0, 200}, top}, 0.05)).empty());
  for (const double now : {1, 9}) overlay.advance(now);
  EXPECT_GT(std::get<ListGames>(menu.take_commands().at(0)).first, 0);
}

TEST_F(OverlayTest, AListIsAsItWasLeftAfterAPageThatLayOverIt) {
  const GlassPoint top = open_history(30);
  perform(finger({top - GlassPoint{0, 300}, top}));
  const std::vector<std::string> scrolled = lines_at(1);
  EXPECT_THAT(scrolled, Not(Contains("30 shots")));
  tap("Players");
  overlay.advance(2);
  tap("Back");
  EXPECT_EQ(lines_at(3), scrolled);
}

TEST_F(OverlayTest, HomeResumesAMatchInOneTapAndLeavesPracticeOut) {
  menu.set_offers({{.name = "darts", .title = "Darts"}, {.name = "drill", .title = "Drill", .for_learning = true}});
  menu.set_history({.games = {{9, 0, {"drill", {{"Cy"}}, {}, 4}, true},
                              {8, 0, {"darts", {{"Di"}, {"Ed"}}, {3, 0}, 9, true}, false},
                              {7, 0, {"darts", {{"Ann"}, {"Bo"}}, {2, 1}, 9}, true}},
                    .games_in_all = 3});
  const std::vector<std::string> lines = lines_at(0);
  EXPECT_THAT(lines, testing::IsSupersetOf({"baize", "Darts", "Drill", "Ann", "2", "Bo", "1"}));
  EXPECT_EQ(std::ranges::count(lines, "Resume"), 1);
  menu.take_commands();
  EXPECT_EQ(std::get<ResumeGame>(tap("resume 7").at(0)).id, 7);
}

TEST_F(OverlayTest, DevicesThatAreOffSayWhyAndAreNoFault) {
  overlay.show({.devices = {{.label = "The camera is off", .detail = "by a flag", .off = true}}});
  menu.set_in_game(true);
  EXPECT_THAT(lines_at(0), ElementsAre());
  tap("Menu");
  tap("Devices");
  EXPECT_THAT(lines_at(1), testing::IsSupersetOf({"The camera is off", "by a flag"}));
}

}  // namespace overlay_test
}  // namespace baize::ui
