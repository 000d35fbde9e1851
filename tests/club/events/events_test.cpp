#include "club/events/events.hpp"

#include <gmock/gmock.h>

#include "club/events/events_file.hpp"
#include "club/ratings/standings.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::club {
namespace events_test {

using testing::ElementsAre;
using testing::HasSubstr;

/// Ann meets Di, Bo meets Cy, and then the winners meet.
Events cup_of_four(EventFormat format = EventFormat::knockout) {
  Events events;
  events.begin({"Cup", "nine-ball", {{"race", 2}}, false, 1000}, format, {{"Ann"}, {"Bo"}, {"Cy"}, {"Di"}});
  return events;
}

const Match& numbered(const RunningEvent& event, int number) { return event.draw().matches.at(number - 1); }

/// Starts a match, and gives its game after one shot.
journal::Summary begun(RunningEvent& event, int number, std::string first, std::string second) {
  const int id = numbered(event, number).id;
  EXPECT_TRUE(event.start(id, {}));
  return {.players = {{std::move(first)}, {std::move(second)}},
          .score = {0, 0},
          .shots = 1,
          .occasion = event.occasion_of(*event.bout(id))};
}

journal::Summary won_by(int seat, journal::Summary game, std::vector<int> score) {
  game.players.at(seat).won = game.over = true;
  game.score = std::move(score);
  return game;
}

void finish(RunningEvent& event) {
  while (!event.draw().champion) event.decide(event.draw().next().front()->id, {0, {2, 0}});
}

TEST(RunningEvent, AMatchIsUnderWayOnlyFromItsFirstShot) {
  RunningEvent event = *cup_of_four().running();
  const journal::Summary game = begun(event, 1, "Ann", "Di");
  EXPECT_EQ(numbered(event, 1).state, MatchState::ready);
  EXPECT_TRUE(event.follow(game));
  EXPECT_EQ(numbered(event, 1).state, MatchState::under_way);
}

TEST(RunningEvent, TheWinnerIsWhoWonWhateverTheSeatsAndTheScore) {
  RunningEvent event = *cup_of_four().running();
  const journal::Summary game = won_by(0, begun(event, 1, "DI", "Ann"), {3, 4});
  EXPECT_TRUE(event.follow(game));
  EXPECT_EQ(numbered(event, 1).outcome, (Outcome{1, {4, 3}}));
  const RunningEvent once = event;
  EXPECT_TRUE(event.follow(game));
  EXPECT_EQ(event, once);
}

TEST(RunningEvent, AScoreBelowZeroStillDecides) {
  RunningEvent event = *cup_of_four().running();
  event.follow(won_by(0, begun(event, 1, "Ann", "Di"), {25, -3}));
  EXPECT_EQ(numbered(event, 1).outcome, (Outcome{0, {25, 0}}));
}

TEST(RunningEvent, ADrawnMatchIsPlayedAgainAndTheDrawnGameThenCountsNoMore) {
  RunningEvent event = *cup_of_four().running();
  journal::Summary drawn = begun(event, 1, "Ann", "Di");
  event.follow(drawn);
  drawn.over = true;
  event.follow(drawn);
  EXPECT_EQ(numbered(event, 1).state, MatchState::ready);
  begun(event, 1, "Ann", "Di");
  EXPECT_FALSE(event.follow(won_by(0, drawn, {2, 0})));
  EXPECT_FALSE(numbered(event, 1).outcome);
}

TEST(RunningEvent, ATakeBackCannotUndoALaterMatch) {
  RunningEvent event = *cup_of_four().running();
  const journal::Summary game = begun(event, 1, "Ann", "Di");
  event.follow(won_by(1, game, {0, 2}));
  finish(event);
  EXPECT_FALSE(event.follow(game));
  EXPECT_FALSE(event.follow(won_by(0, game, {2, 1})));
  EXPECT_EQ(event.draw().champion, 3);
}

TEST(RunningEvent, WhatIsDoneByHandOutranksTheGame) {
  const std::vector<std::function<void(RunningEvent&)>> changes{
      [](RunningEvent& event) { event.decide(numbered(event, 1).id, {0, {2, 0}}); },
      [](RunningEvent& event) { event.clear(numbered(event, 1).id); }, [](RunningEvent& event) { event.withdraw(3); },
      [](RunningEvent& event) { event.forget("di"); }};
  for (const auto& change : changes) {
    RunningEvent event = *cup_of_four().running();
    const journal::Summary game = begun(event, 1, "Ann", "Di");
    event.follow(game);
    change(event);
    const RunningEvent changed = event;
    EXPECT_FALSE(event.follow(won_by(1, game, {0, 2})));
    EXPECT_EQ(event, changed);
  }
}

TEST(RunningEvent, ACorrectionEndsTheGameOfAMatchThatItUndoesThoughItIsCorrectedBack) {
  RunningEvent event = *cup_of_four().running();
  for (const int number : {1, 2}) event.decide(numbered(event, number).id, {0});
  const journal::Summary game = begun(event, 3, "Ann", "Bo");
  event.follow(game);
  const Event after = with_outcome(event.event(), numbered(event, 1).id, {1}).value();
  EXPECT_THAT(undone_by(event, after, numbered(event, 1).id), ElementsAre(&numbered(event, 3)));
  for (const int winner : {1, 0}) event.decide(numbered(event, 1).id, {winner});
  EXPECT_FALSE(event.follow(won_by(0, game, {2, 0})));
}

TEST(RunningEvent, NobodyStartsASecondMatchWhileOneIsUnderWay) {
  RunningEvent event = *cup_of_four(EventFormat::round_robin).running();
  event.follow(begun(event, 1, "Ann", "Di"));
  EXPECT_FALSE(event.start(numbered(event, 3).id, {}));
  EXPECT_TRUE(event.start(numbered(event, 2).id, {}));
}

TEST(RunningEvent, BeforePlaySomeoneLeavesWithoutAWalkover) {
  RunningEvent event = *cup_of_four().running();
  EXPECT_TRUE(event.take_out(0));
  EXPECT_EQ(event.draw().matches.size(), 2);
  EXPECT_EQ(event.event().entrants[0], (Entrant{.name = "Bo", .seed = 0}));
  EXPECT_FALSE(event.take_out(0)) << "three is the fewest";
}

TEST(Events, OneThatIsWonIsRememberedAndOneThatIsAbandonedIsNot) {
  Events events = cup_of_four();
  EXPECT_FALSE(events.begin({}, EventFormat::knockout, {{"A"}, {"B"}, {"C"}}));
  finish(*events.running());
  EXPECT_TRUE(events.begin({}, EventFormat::knockout, {{"A"}, {"B"}, {"C"}}));
  events.close();
  EXPECT_EQ(events.running(), nullptr);
  events.rename("ANN", "Anne");
  events.forget("cy");
  EXPECT_THAT(events.past(),
              ElementsAre(PastEvent{
                  "Cup", "nine-ball", 1000, EventFormat::knockout, 4, {{1, "Anne"}, {2, "Bo"}, {3, ""}, {3, "Di"}}}));
}

TEST(Events, AGameOfAnEarlierEventNeverCountsThoughTheClockStandsStill) {
  Events events = cup_of_four();
  const journal::Summary old = begun(*events.running(), 1, "Ann", "Di");
  events.close();
  events.begin({.started = 1000}, EventFormat::knockout, {{"Ann"}, {"Bo"}, {"Cy"}, {"Di"}});
  begun(*events.running(), 1, "Ann", "Di");
  EXPECT_FALSE(events.running()->follow(won_by(0, old, {2, 0})));
}

/// The one game of those results, as the events' corrections leave it.
std::vector<journal::Listed> as_corrected(const Events& events, const journal::Summary& game) {
  return corrected({.games = {{1, 0, game}}}, events_in(to_text(events), "events.json").corrections()).games;
}

TEST(Events, ACorrectionGoesToTheGameByItsSeatsAndOutlastsTheEvent) {
  Events events = cup_of_four();
  const int match = numbered(*events.running(), 1).id;
  journal::Summary game = won_by(0, begun(*events.running(), 1, "Di", "Ann"), {2, 1});
  game.racks = game.score;
  events.running()->follow(game);

  EXPECT_TRUE(events.decide(match, {.winner = 1, .walkover = true}));
  EXPECT_THAT(as_corrected(events, game), ElementsAre());
  events = events_in(to_text(events), "events.json");
  EXPECT_FALSE(events.running()->follow(game)) << "as when it is put back on the table";
  EXPECT_TRUE(events.decide(match, {0, {2, 0}}));
  events.close();
  EXPECT_EQ(events.corrections().size(), 1);
  const journal::Summary now = as_corrected(events, game).at(0).summary;
  EXPECT_THAT(now.players, ElementsAre(journal::Share{"Di", false}, journal::Share{"Ann", true}));
  EXPECT_THAT(now.score, ElementsAre(0, 2));
  EXPECT_THAT(now.racks, ElementsAre(0, 2));
}

TEST(Events, CorrectedPointsAreStillOneRack) {
  Events events = cup_of_four();
  journal::Summary game = won_by(0, begun(*events.running(), 1, "Ann", "Di"), {50, 31});
  game.racks = {1, 0};
  events.running()->follow(game);
  events.decide(numbered(*events.running(), 1).id, {1, {31, 50}});
  const journal::Summary now = as_corrected(events, game).at(0).summary;
  EXPECT_THAT(now.score, ElementsAre(31, 50));
  EXPECT_THAT(rated(now).value().racks, ElementsAre(0, 1));
}

TEST(Events, OnlyAResultThatAGameGaveIsACorrectionOfIt) {
  Events events = cup_of_four();
  RunningEvent& event = *events.running();
  event.follow(begun(event, 1, "Ann", "Di"));
  journal::Summary drawn = begun(event, 2, "Bo", "Cy");
  drawn.over = true;
  event.follow(drawn);
  for (const int number : {1, 2, 3, 1}) EXPECT_TRUE(events.decide(numbered(event, number).id, {0, {2, 0}}));
  EXPECT_THAT(events.corrections(), ElementsAre());
}

TEST(Events, RefuseAFieldThatCannotPlay) {
  for (const std::vector<Entrant>& field : std::vector<std::vector<Entrant>>{
           {{"A"}, {"B"}}, {{"Élo"}, {"B"}, {"éLO"}}, {{"A"}, {"B"}, {""}}, {{"A"}, {"B"}, {"computer:3"}}}) {
    EXPECT_FALSE(Events().begin({}, EventFormat::knockout, field)) << field.back().name;
  }
}

TEST(Events, TheLargestThatCanBeFitTheirFile) {
  const auto name = [](int number) { return fmt::format("{:\"<40}", number); };
  Events events;
  for (std::size_t held = 0; held <= Events::most_past; ++held) {
    events.begin({.name = std::string(longest_event_name, '"')}, EventFormat::knockout,
                 {{name(0)}, {name(1)}, {name(2)}, {name(3)}});
    finish(*events.running());
  }
  events.close();
  ASSERT_EQ(events.past().size(), Events::most_past);
  EXPECT_EQ(events.past().back().started, 2) << "the oldest has gone";

  std::vector<Entrant> all(most_entrants);
  for (int number = 0; Entrant & entrant : all) entrant.name = name(number++);
  Event whole = seeded_event(EventFormat::round_robin, all);
  for (const Match& match : draw_of(whole).matches)
    whole.played.push_back({match.id, {*match.sides[0].entrant, *match.sides[1].entrant}, Outcome{0, {999, 998}}});
  const Events largest(RunningEvent({}, whole), events.past(), 0);
  const std::string text = to_text(largest);
  EXPECT_LT(text.size(), (1 << 20) / 2);
  EXPECT_EQ(events_in(text, "events.json"), largest);
}

std::string sample() { return read_file("tests/fuzz/seeds/events/version-1.json", 1 << 20); }

TEST(EventsFile, VersionOneOpensWhole) {
  Events events = events_in(sample(), "events.json");
  EXPECT_EQ(events_in(to_text(events), "events.json"), events);
  EXPECT_EQ(events.past().at(0).podium.at(0), (Medallist{1, "Zoé"}));
  RunningEvent& event = *events.running();
  EXPECT_EQ(event.terms(), (EventTerms{"Thursday Cup", "nine-ball", {{"race", 3}}, true, 1790884800}));
  EXPECT_EQ(numbered(event, 1).outcome, (Outcome{1, {2, 3}}));
  EXPECT_TRUE(event.follow(won_by(0, {.players = {{"Cy"}, {"Bo"}}, .occasion = "event 1790884800 2"}, {2, 1})));
  EXPECT_EQ(numbered(event, 2).outcome, (Outcome{1, {1, 2}}));
}

TEST(EventsFile, AFaultIsNamedWithItsPlace) {
  const auto refusal = [](std::string_view from, std::string_view to) -> std::string {
    std::string text = sample();
    try {
      events_in(text.replace(text.find(from), from.size(), to), "events.json");
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  EXPECT_THAT(refusal("[0, 3]", "[0, 2]"), HasSubstr("events.json: running has results that its draw does not allow"));
  EXPECT_THAT(refusal("\"Bo\"", "\"computer:2\""), HasSubstr("running.entrants[1].name"));
  EXPECT_THAT(refusal("\"ticket\": 2", "\"ticket\": 3"), HasSubstr("running.bouts[0].ticket"));
}

}  // namespace events_test
}  // namespace baize::club
