#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/angles.hpp"
#include "core/files.hpp"
#include "evening/visitor/gunner.hpp"
#include "games/castles/codec/saving.hpp"
#include "games/castles/view/shot_replay.hpp"
#include "journal/game_file.hpp"
#include "support/program.hpp"

namespace baize::test {
namespace table_test {

using namespace games::castles;
using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* sample = "tests/fuzz/seeds/journal/castles.jsonl";

class Castles : public testing::Test {
 protected:
  void begin() {
    for (const char* key : {"Castles", "Start"}) visitor.tap(key);
  }
  const Duel& duel() const { return gunner.duel(); }
  json last(std::string_view type) const {
    const auto& all = visitor.heard.messages;
    const auto found = std::ranges::find(all.rbegin(), all.rend(), type, &broadcast::Message::type);
    return found == all.rend() ? json() : json::parse(found->body());
  }

  Scratch state;
  Visitor visitor{state.folder()};
  Gunner gunner{visitor};
};

TEST_F(Castles, ADuelIsPlayedToTheEndByTouchAndListedWithThePastGames) {
  begin();
  while (!duel().winner()) {
    const Launch wanted = gunner.judged(duel().turn() == 0 ? 2 : 5);
    gunner.fire(wanted);
    ASSERT_NEAR(last("strike")["speed"], wanted.speed, 0.01);
    ASSERT_NEAR(last("strike")["angle"], degrees(wanted.angle), 0.01);
  }
  const int shots = duel().shots;
  EXPECT_LT(shots, shots_before_crumbling);
  EXPECT_TRUE(visitor.find("Player 2 wins"));
  EXPECT_EQ(last("state")["winner"], 1);
  EXPECT_EQ(last("state")["score"][0], 0);
  EXPECT_GT(visitor.heard.knocks.size(), 2 * shots);

  for (const char* key : {"Other game", "Past games", "Replay"}) visitor.tap(key);
  EXPECT_TRUE(visitor.reads("Shot 1 of " + std::to_string(shots) + ", by Player 1."));
}

TEST_F(Castles, EachGunnerIsAdvisedOfTheirOwnMissAndNotOfTheOthers) {
  begin();
  gunner.fire({radians(45), 30});
  EXPECT_EQ(last("ruling")["words"]["en"], "Player 1 missed.");
  EXPECT_FALSE(visitor.reads("short"));
  gunner.fire({radians(45), 76});
  EXPECT_TRUE(visitor.reads("Your 45° at 30.0 m/s fell "));
  EXPECT_FALSE(visitor.reads("too far"));
  gunner.fire({radians(45), 30});
  EXPECT_TRUE(visitor.reads("Your 45° at 76.0 m/s went too far."));
  EXPECT_FALSE(visitor.reads("short"));
}

TEST_F(Castles, HitsAndTheFallAreAnnounced) {
  begin();
  while (!duel().winner()) {
    gunner.pull(gunner.judged(5));
    gunner.let_go();
    const Shot shot = gunner.screen().record().last.value();
    visitor.wait(shot.flight_seconds + 0.3);
    EXPECT_EQ(visitor.reads("The castle falls!"), duel().winner().has_value());
    visitor.wait_for_the_balls();
    EXPECT_EQ(visitor.reads("hit!"), shot.call == Call::hit && !duel().winner());
  }
  EXPECT_TRUE(visitor.find("Shots fired"));
}

TEST_F(Castles, ARematchHasNewHillsAndTheOtherFiresFirst) {
  begin();
  while (!duel().winner()) gunner.fire(gunner.judged(5));
  const json hills = last("hello")["field"]["hills"];
  visitor.tap("Rematch");
  EXPECT_NE(last("hello")["field"]["hills"], hills);
  EXPECT_EQ(duel().shots, 0);
  EXPECT_EQ(duel().turn(), 1);
}

TEST_F(Castles, AFingerThatLiftsUnderTheSettingsHasLeftTheBall) {
  begin();
  const GlassPoint ball = visitor.ball().centre;
  visitor.contact(50, touch::Phase::down, ball);
  visitor.wait(0.5);
  visitor.tap("Gravity and air");
  visitor.contact(50, touch::Phase::up, ball);
  visitor.wait(0.5);
  visitor.tap("Done");
  gunner.fire({radians(45), 50});
  EXPECT_EQ(duel().shots, 1);
}

TEST_F(Castles, AFingerThatComesBackOrPullsForwardsFiresNothing) {
  begin();
  const GlassPoint ball = visitor.ball().centre;
  gunner.pull({radians(30), 50});
  EXPECT_TRUE(visitor.reads("30° at 50.0 m/s"));
  EXPECT_EQ(last("aim")["lines"].size(), 1);
  gunner.move_to(ball);
  gunner.let_go();
  visitor.drag(ball, ball + GlassPoint{80, 40});
  visitor.drag(ball + GlassPoint{90, 0}, ball + GlassPoint{0, -90});
  visitor.tap(ball);
  EXPECT_TRUE(last("strike").is_null());
  EXPECT_TRUE(last("aim")["lines"].empty());
}

TEST_F(Castles, ThePictureTurnsToFaceTheFarEdgeAndACueTurnsWithIt) {
  begin();
  const GlassPoint ball = visitor.ball().centre;
  visitor.tap("Play here");
  EXPECT_LT(distance(visitor.ball().centre, ball * -1), 1e-6);
  visitor.host.cue({.stroke = vision::Stroke{.speed = 1.6, .azimuth = radians(40)}}, visitor.now);
  visitor.wait(0.1);
  EXPECT_TRUE(last("strike").is_null()) << "that is into the ground";
  visitor.host.cue({.stroke = vision::Stroke{.speed = 1.6, .azimuth = radians(220)}}, visitor.now);
  visitor.wait(0.1);
  EXPECT_EQ(last("strike")["angle"], 40);
  EXPECT_NEAR(last("strike")["speed"], 59.5, 0.5);
}

TEST_F(Castles, ARecordedStrokeFiresAShell) {
  Program baize({"play", "--game", "castles", "--windowed", "160x90", "--adapter", "none", "--touch", "none",
                 "--camera", "data/demo/break.mp4", "--calibration", "data/demo/calibration.json", "--cue-ball-at",
                 "-281.16,-143.87", "--broadcast-to", "-"});
  const json strike = json::parse(baize.await_output(R"("type":"strike")"));
  EXPECT_EQ(strike["source"], "cue");
  EXPECT_NEAR(strike["angle"], 14.1, 1);
  EXPECT_GT(strike["speed"], 55);
  EXPECT_THAT(baize.await_output(R"("type":"frame")"), HasSubstr("shell"));
  EXPECT_EQ(baize.stop(), 0);
}

TEST_F(Castles, ItResumesAfterARestartReplaysAndTakesBack) {
  const Scratch folder;
  std::vector<Duel> positions;
  {
    Visitor before(folder.folder());
    before.start("castles", {"Ann", "Bo"});
    before.wait(0.1);
    for (Gunner hand(before); positions.size() < 4; positions.push_back(hand.duel())) hand.fire(hand.judged(5));
  }
  Visitor after(folder.folder());
  EXPECT_EQ(Gunner(after).duel(), positions[3]);
  after.tap("Replay");
  after.wait(2);
  const render::Scene early = after.scene();
  after.wait(0.1);
  EXPECT_NE(after.scene().notices, early.notices);
  after.wait(10);
  after.tap("Take back");
  EXPECT_NE(positions[2].castles, positions[3].castles);
  EXPECT_EQ(Gunner(after).duel(), positions[2]);
  after.tap("Take back");
  EXPECT_EQ(Gunner(after).duel(), positions[2]);
}

TEST_F(Castles, SettingsAreKeptAndAreLockedOnceAShellIsFired) {
  begin();
  for (const char* key : {"Gravity and air", "Gravity: 9.81 m/s²", "Drag: 2.0 per km", "Wind: up to 10 m/s", "Done"}) {
    visitor.tap(key);
  }
  EXPECT_EQ(duel().air, (Air{15, 0.005, 15}));
  gunner.fire(gunner.judged(5));
  EXPECT_FALSE(visitor.find("Gravity and air"));
  EXPECT_EQ(json::parse(read_file(state / "settings/castles.json", 999)),
            json::parse(R"({"version": 1, "gravity": 15, "drag": 0.005, "wind": 15})"));
}

TEST_F(Castles, TheComputerTakesItsTurnAndNobodyCanFireForIt) {
  visitor.start("castles", {"Ann", "computer:3"});
  visitor.wait(0.1);
  gunner.fire(gunner.judged(3));
  EXPECT_FALSE(visitor.host.tabletop().cue_target());
  visitor.wait_for_the_balls();
  EXPECT_EQ(last("strike")["source"], "computer");
  EXPECT_EQ(duel().shots, 2);
}

TEST_F(Castles, ItIsStillBetweenShotsAndTheSameWithTheRoomViewOn) {
  begin();
  gunner.fire(gunner.judged(5));
  visitor.wait(2);
  const render::Scene still = visitor.scene();
  visitor.host.menu().apply(ui::ShowRoom{true});
  visitor.wait(3.3);
  EXPECT_TRUE(visitor.scene() == still);
  EXPECT_TRUE(visitor.reads(duel().wind() == 0 ? "No wind" : "Wind " + std::to_string(std::abs(duel().wind()))));
  gunner.fire(gunner.judged(5));
  EXPECT_EQ(duel().shots, 2);
}

TEST_F(Castles, OnASmallPictureTheBallKeepsItsSizeAndFullPowerFits) {
  const Scratch folder;
  Visitor small(folder.folder(), 1, {700, 394});
  small.start("castles");
  small.wait(0.1);
  EXPECT_EQ(small.ball().radius_mm, 12);
  EXPECT_GT(small.ball().centre.x + 350, 170);
  const Launch hardest = Gunnery(Air{}).launch(0, {1, 1}, 1).value();
  Gunner hand(small);
  hand.fire(hardest);
  EXPECT_NEAR(hand.screen().record().last.value().launch.speed, hardest.speed, 0.01);
}

TEST_F(Castles, TheSampleGameOpensWhole) {
  const journal::GameFile file = journal::read_game(sample);
  EXPECT_FALSE(file.damaged);
  ASSERT_EQ(file.entries.size(), 3);
  for (const journal::Entry& entry : file.entries) {
    EXPECT_EQ(record_in(entry).duel.shots, entry.summary.shots);
    EXPECT_EQ(json::parse(saved_text(record_in(entry))), json::parse(entry.record));
    EXPECT_TRUE(shot_replay(entry));
  }
}

TEST_F(Castles, ARecordOutOfRangeIsRefusedByItsPlace) {
  const journal::Entry whole = journal::read_game(sample).entries.at(0);
  for (const auto& [place, value] : {std::pair{"/duel/gravity", 0},
                                     {"/duel/shots", 69},
                                     {"/duel/dug/3", -1},
                                     {"/duel/castles/1", 1 << 20},
                                     {"/last/before/castles/0", 1}}) {
    json record = json::parse(whole.record);
    record[json::json_pointer(place)] = value;
    EXPECT_THAT(refusal([&] { record_in({whole.summary, record.dump()}); }),
                HasSubstr(std::string(place + 1, 4) + "."));
  }
}

TEST_F(Castles, BaizeMatchPlaysItAndRefusesATarget) {
  Program games({"match", "--game", "castles", "--games", "2", "--levels", "1,5"});
  ASSERT_EQ(games.wait(), 0);
  ASSERT_EQ(games.output().size(), 2);
  EXPECT_EQ(json::parse(games.output()[1])["winner"], 1);
  Program wrong({"match", "--game", "castles", "--target", "3"});
  EXPECT_EQ(wrong.wait(), 2);
  EXPECT_THAT(wrong.errors(), ElementsAre(HasSubstr("castles is played until one falls")));
}

}  // namespace table_test
}  // namespace baize::test
