#include "games/billiards/codec/saving.hpp"

#include <random>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/json_reader.hpp"
#include "games/billiards/options.hpp"
#include "games/billiards/view/shot_replay.hpp"
#include "games/kit/replay_screen.hpp"
#include "journal/game_file.hpp"
#include "support/scratch.hpp"

namespace baize::games::billiards {
namespace saving_test {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

/// Eight-ball with the cue ball in hand, the 3, the 8 and the 12.
journal::Entry saved_with(const std::string& pointer, const json& value) {
  journal::Entry entry = journal::read_game("tests/evening/saved/version-1/games/000001.jsonl").entries.at(0);
  json record = json::parse(entry.record);
  record.at(json::json_pointer(pointer)) = value;
  entry.record = record.dump();
  return entry;
}

TEST(SavedRecord, IsRefusedIfNoGameCouldHaveLeftIt) {
  const std::vector<std::tuple<const char*, json, const char*>> cases{
      {"/cause", "choice", "no error"},
      {"/last", nullptr, "impossible cause"},
      {"/players", json::array(), "impossible number of players"},
      {"/terms/table", "carom-280", "impossible table"},
      {"/terms/balls/game", "blackball", "impossible game"},
      {"/terms/parameters/ball_radius", 0, "impossible physics"},
      {"/position/shots", 1e300, "impossible number"},
      {"/position/shots", 2147483647, "impossible count"},
      {"/position/game/seed", -1.5, "impossible number"},
      {"/position/game/turn", 2, "impossible turn"},
      {"/position/game/partner/1", 1, "impossible turn"},
      {"/position/game/outcome", {{"winner", 0}}, "impossible outcome"},
      {"/position/game/choices", {"respot"}, "impossible choice"},
      {"/position/game/balls/0/id", 1, "impossible ball in hand"},
      {"/position/game/balls/1/id", 8, "impossible ball"},
      {"/position/game/balls/3/id", 16, "impossible ball"},
      {"/position/game/balls/2/id", 9, "impossible set of balls"},
      {"/position/game/balls/2/pos/0", 9, "impossible place of a ball"},
      {"/last/before/game/turn", -1, "impossible turn"},
      {"/last/strike/ball", 5, "impossible strike"},
      {"/last/shot/balls/1/id", 5, "impossible set of balls"},
      {"/last/shot/duration", 999999, "impossible duration"},
      {"/last/shot/events/1/t", 2, "impossible event"},
      {"/last/shot/events/1/kind", "pocket", "impossible event"},
  };
  for (const auto& each : cases) {
    const journal::Entry entry = saved_with(std::get<0>(each), std::get<1>(each));
    EXPECT_THAT(test::refusal([&] { record_in(entry); }), HasSubstr(std::get<2>(each))) << std::get<0>(each);
  }
}

TEST(SavedRecord, OpensWithoutAVersionOrAMemberButNotFromALaterRelease) {
  journal::Entry entry = saved_with("/cause", "shot");
  json record = json::parse(entry.record);
  ASSERT_FALSE(record.contains("version"));
  record["terms"].erase("shot_clock_seconds");
  entry.record = record.dump();
  EXPECT_EQ(json::parse(entry_of(record_in(entry)).record)["version"], 1);

  record["version"] = 2;
  entry.record = record.dump();
  EXPECT_THROW(record_in(entry), NewerFormat);
}

/// One choice, new rack or wild stroke: up to the hardest, and raised enough to send balls off the table.
void blunder_on(Record& record, const physics::Table& table, std::mt19937& random) {
  const auto up_to = [&](double most) { return std::uniform_real_distribution(0.0, most)(random); };
  const Match match = *record.match();
  if (match.rack_outcome) {
    record.position.game = next_rack(table, match);
  } else if (!match.choices.empty()) {
    record.position.game = choose(table, match, match.choices[random() % match.choices.size()]);
  } else {
    const physics::Vec3 way = match.balls[random() % match.balls.size()].pos - match.balls[shooters_ball(match)].pos;
    const physics::Strike strike{shooters_ball(match), up_to(10),        std::atan2(way.y, way.x) + up_to(0.02),
                                 up_to(0.3),           up_to(0.6) - 0.3, up_to(0.6) - 0.3};
    const Played played = play(table, match, strike, {may_push_out(match) ? Call::Kind::push_out : Call::Kind::none});
    record.last = Turn{record.position, strike, played.shot, played.ruling.fault, played.ruling.ending};
    record.position.game = played.next;
  }
}

TEST(SavedRecord, IsSoundAfterAnyPlayUnderAnyHouse) {
  std::mt19937 random(9);
  for (std::size_t seed = 0; seed < 120; ++seed) {
    const std::string_view game = disciplines.at(seed % disciplines.size())->name;
    Record record =
        opening_record(game, {.seed = seed,
                              .players = seated({}, seed % 7 == 0 ? 4 : 2),
                              .house = {{"physics", seed % 11 == 0 ? 1 : 0},
                                        {"cushion_restitution", std::array{0.85, 0.1, 0.85, 1.0}.at(seed % 4)},
                                        {"miscues", seed % 2 == 0 ? 1 : 0},
                                        {"three_ball_break", 1}},
                              .options = {{"preset", random() % 4}, {"table", random() % 3}, {"race", 1}}});
    const physics::Table table(record.terms.table, record.terms.parameters);
    for (int step = 0; step < 25 && !record.match()->outcome; ++step) {
      blunder_on(record, table, random);
      ASSERT_NO_THROW(check_record(record)) << game << ", seed " << seed << ", step " << step;
    }
    EXPECT_EQ(entry_of(record_in(entry_of(record))), entry_of(record));
  }
}

TEST(SavedRecord, ThatCannotBeReadIsSaidAndEndsNoReplay) {
  std::vector entries{saved_with("/cause", "shot"), saved_with("/players", 0)};
  entries.back().summary.shots = 2;
  ReplayScreen replay(entries, {}, shot_replay);
  replay.advance({});
  render::Scene scene;
  replay.draw(scene, {});
  for (const auto& item : scene.controls) {
    const auto* text = std::get_if<render::Text>(&item);
    if (text == nullptr || text->words != "Next") continue;
    replay.touch({touch::Gesture::Kind::press, 0, text->box.centre, text->box.centre}, {});
    replay.touch({touch::Gesture::Kind::tap, 0, text->box.centre, text->box.centre}, {});
  }
  EXPECT_THAT(replay.outbox().take().warnings, ElementsAre(HasSubstr("a saved game cannot be read")));
}

}  // namespace saving_test
}  // namespace baize::games::billiards
