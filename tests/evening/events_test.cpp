// An event among everything else that happens at a table.
#include "app/club/event_director.hpp"
#include "app/club/results.hpp"
#include "club/books.hpp"
#include "club/events/events_file.hpp"
#include "club/ratings/reports.hpp"
#include "core/files.hpp"
#include "evening.hpp"
#include "evening/visitor/organiser.hpp"

namespace baize::test {
namespace events_test {

using namespace organiser;
using club::MatchState;
using testing::ElementsAre;
using testing::HasSubstr;

/// Ann meets Di in match 1, and Bo meets Cy in match 2.
class Cup : public Evening {
 protected:
  void hold(club::GameOptions options = {}, bool handicaps = false) {
    hold_event(visitor, club::EventFormat::knockout, {"Ann", "Bo", "Cy", "Di"},
               {.game = "nine-ball", .options = std::move(options), .handicaps = handicaps});
  }
  std::string winner_of(int number) { return name_at(visitor, match_at(visitor, number).winner()); }
  MatchState state_of(int number) { return match_at(visitor, number).state; }
  void open(int number) {
    show_bracket(visitor);
    visitor.tap(fmt::format("Match {}", number));
  }
  void order(const ui::Command& command) {
    visitor.host.menu().apply(command);
    visitor.wait(0.5);
  }
  void play_casually() {
    visitor.start("nine-ball", {"Ann", "Di"});
    visitor.wait(0.1);
    win_rack(visitor, "Ann");
  }
};

TEST_F(Cup, AResultLeadsOnInPlaceOfARematch) {
  hold();
  visitor.tap("Start");
  win_rack(visitor, "Di");
  EXPECT_EQ(match_at(visitor, 1).outcome, (club::Outcome{1, {0, 1}}));
  EXPECT_FALSE(visitor.find("Rematch"));
  EXPECT_FALSE(visitor.find("Winner stays"));
  visitor.tap("Who is next?");
  EXPECT_TRUE(visitor.reads("Next: match 2"));
  visitor.tap("Start");
  EXPECT_EQ(visitor.table().record().players[0].player.name, "Bo");
  EXPECT_EQ(visitor.table().record().players[1].player.name, "Cy");
}

TEST_F(Cup, AMatchGoesOnFromItsLastShotAfterACasualGameBetweenTheSameTwoAndARestart) {
  hold({{"race", 2}});
  visitor.tap("Start");
  win_rack(visitor, "Di");
  const nlohmann::json position = position_of(visitor);
  play_casually();
  EXPECT_TRUE(visitor.find("Rematch"));
  EXPECT_EQ(state_of(1), MatchState::under_way);

  const Scratch copy;
  std::filesystem::copy(state.folder(), copy.folder(), std::filesystem::copy_options::recursive);
  Visitor back(copy.folder());
  show_bracket(back);
  EXPECT_TRUE(back.find("0–1"));
  back.tap("Resume");
  EXPECT_EQ(position_of(back), position);
  win_rack(back, "Di");
  EXPECT_EQ(match_at(back, 1).outcome, (club::Outcome{1, {0, 2}}));
}

TEST_F(Cup, StartingAMatchOverAGameThatIsUnderWayTakesAHold) {
  hold();
  visitor.start("nine-ball", {"Ed", "Flo"}, {{"race", 2}});
  visitor.wait(0.1);
  win_rack(visitor, "Ed");
  visitor.tap_menu();
  visitor.tap("Events");
  visitor.tap("Hold to leave this game and play");
  EXPECT_EQ(visitor.table().record().players[0].player.name, "Ed");
  visitor.hold("Hold to leave this game and play");
  EXPECT_EQ(visitor.table().record().players[0].player.name, "Ann");
}

TEST_F(Cup, TakingBackTheWinningShotTakesBackTheResult) {
  hold({{"preset", 1}});  // Bar, in which the opponent need not agree
  visitor.tap("Start");
  win_rack(visitor, "Di");
  visitor.tap("Take back");
  ASSERT_EQ(state_of(1), MatchState::under_way);
  EXPECT_FALSE(match_at(visitor, 3).sides[0].entrant);
  win_rack(visitor, "Ann");
  EXPECT_EQ(winner_of(1), "Ann");
}

TEST_F(Cup, TheResultWaitsForTheBallsButNotForAGameThatHasLeftTheTable) {
  app::EventDirector director(std::make_shared<games::GameFiles>());
  director.change({[](club::Events& events, std::int64_t now) {
                    events.begin({.game = "nine-ball", .started = now}, club::EventFormat::knockout,
                                 {{"A"}, {"B"}, {"C"}});
                  }},
                  7);
  const auto first = [&] { return director.events()->running()->draw().matches[0]; };
  const std::string occasion = director.start(first().id, visitor.host.menu().view()).value().occasion;
  journal::Summary game{
      .game = "nine-ball", .players = {{"B"}, {"C"}}, .score = {1, 1}, .over = true, .occasion = occasion};
  director.see(game);
  director.take_results("");
  EXPECT_EQ(director.ways_on(occasion, ui::Send(visitor.host.menu())).at(0).label, "Play it again") << "it was drawn";

  game.players[1].won = true;
  director.see(game);
  director.take_results(occasion);
  EXPECT_FALSE(first().outcome);
  director.take_results("");
  EXPECT_EQ(first().winner(), 2);
}

TEST_F(Cup, AGameWhoseMatchWasDecidedByHandNoLongerCountsWhenItIsResumed) {
  hold({{"race", 2}});
  visitor.tap("Start");
  win_rack(visitor, "Di");
  play_casually();
  open(1);
  visitor.tap("Result or walkover");
  visitor.tap("Ann wins");
  visitor.hold("Hold to confirm");
  EXPECT_EQ(match_at(visitor, 1).outcome, (club::Outcome{0, {2, 1}}));

  order(ui::ResumeGame{1});
  EXPECT_THAT(visitor.heard.warnings, ElementsAre("This game no longer counts for the event."));
  win_rack(visitor, "Di");
  EXPECT_TRUE(visitor.match().outcome);
  EXPECT_EQ(winner_of(1), "Ann");
}

TEST_F(Cup, AMatchThatIsResumedFromPastGamesCounts) {
  hold({{"race", 2}});
  visitor.tap("Start");
  win_rack(visitor, "Di");
  play_casually();
  order(ui::ResumeGame{1});
  win_rack(visitor, "Di");
  EXPECT_EQ(winner_of(1), "Di");
}

TEST_F(Cup, AMatchWhoseGameWasDeletedStartsAgain) {
  hold({{"race", 2}});
  visitor.tap("Start");
  win_rack(visitor, "Di");
  play_casually();
  order(ui::DeleteGame{1});
  show_bracket(visitor);
  visitor.tap("Resume");
  EXPECT_EQ(visitor.table().record().position.shots, 0);
  EXPECT_THAT(visitor.heard.warnings, ElementsAre(HasSubstr("has gone")));
  for (int rack = 0; rack < 2; ++rack) win_rack(visitor, "Ann");
  EXPECT_EQ(match_at(visitor, 1).outcome, (club::Outcome{0, {2, 0}}));
}

TEST_F(Cup, AnyReadyMatchCanBePlayedOutOfTurnAndATossDoesNotConfuseItsSides) {
  hold({{"first", 1}});
  int tries = 0;
  do {
    ASSERT_LT(++tries, 20);
    play_casually();  // for another seed
    open(2);
    visitor.tap("Start");
  } while (visitor.table().record().players[0].player.name != "Cy");
  win_rack(visitor, "Cy");
  EXPECT_EQ(match_at(visitor, 2).outcome, (club::Outcome{1, {0, 1}}));
  EXPECT_EQ(state_of(1), MatchState::ready);
}

TEST_F(Cup, ARenameInMidMatchKeepsTheResult) {
  hold({{"race", 2}});
  visitor.tap("Start");
  win_rack(visitor, "Di");
  order(ui::RenamePlayer{"di", "Diane"});
  win_rack(visitor, "Diane");
  EXPECT_EQ(winner_of(1), "Diane");
}

TEST_F(Cup, ACorrectionSaysWhatItUndoesAndTakesAHold) {
  hold();
  decide_next(visitor, 3);
  visitor.tap("All matches");
  visitor.tap("Match 1");
  visitor.tap("Correct the result");
  visitor.tap("Di wins");
  EXPECT_TRUE(visitor.find("This undoes 1 later match:"));
  EXPECT_TRUE(visitor.find("Match 3: Ann v Bo"));
  visitor.tap("Hold to confirm");
  EXPECT_EQ(winner_of(1), "Ann");
  visitor.hold("Hold to confirm");
  EXPECT_EQ(match_at(visitor, 1).outcome, (club::Outcome{1, {1, 3}}));
  EXPECT_EQ(winner_of(2), "Bo");
  EXPECT_TRUE(visitor.reads("Next: match 3"));
}

TEST_F(Cup, CorrectingAResultThatWasPlayedCorrectsTheRatingsAndTheSpreadsheet) {
  hold();
  visitor.tap("Start");
  win_rack(visitor, "Di");
  const auto lead_of_ann = [&] {
    const club::Standings& standings = visitor.host.menu().view().club.books->ratings.all_time("nine-ball");
    return standings.rating_of("Ann") - standings.rating_of("Di");
  };
  const int before = lead_of_ann();
  ASSERT_LT(before, 0);
  open(1);
  visitor.tap("Correct the result");
  visitor.tap("Ann wins");
  EXPECT_TRUE(visitor.reads("in the ratings too"));
  visitor.hold("Hold to confirm");
  visitor.wait(0.5);
  EXPECT_EQ(lead_of_ann(), -before);
  EXPECT_THAT(club::results_as_csv(app::read_club_results(state.folder()).games, {}),
              HasSubstr(",Ann,Di,won,1,0,1,0,"));

  state.write(club::events_file_name, "{");
  std::vector<std::string> notices;
  EXPECT_TRUE(app::read_club_results(state.folder(), &notices).games.at(0).summary.players[1].won);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("events.json")));
}

TEST_F(Cup, AKioskWithNoPinLeavesNothingOfTheOwnersToAHold) {
  ui::MenuView view;
  view.kiosk = true;
  const ui::Button confirm = ui::guarded_button(view, ui::Guard::owner, [] {}, ui::Send(visitor.host.menu()));
  EXPECT_EQ(confirm.label, "Confirm with the PIN");
}

TEST_F(Cup, ALargeBracketShowsItsNextMatchUntilItIsScrolledAway) {
  std::vector<std::string> names(club::most_entrants);
  for (int number = 0; std::string & name : names) name = fmt::format("Guest {}", ++number);
  hold_event(visitor, club::EventFormat::knockout, names);
  decide_next(visitor, 20);
  EXPECT_TRUE(visitor.find("Match 21"));
  ASSERT_TRUE(visitor.scroll_to("Match 1"));
  visitor.wait(1);
  EXPECT_FALSE(visitor.find("Match 21"));
  decide_next(visitor, 1);
  EXPECT_TRUE(visitor.find("Match 22"));
}

TEST_F(Cup, AWinnerWithTheLowerScoreIsRefusedAndAWalkoverHasNone) {
  hold();
  open(1);
  visitor.tap("Result or walkover");
  visitor.tap("Ann wins");
  visitor.tap("Di: type it");
  visitor.type("12");
  EXPECT_TRUE(visitor.find("The winner cannot have the lower score."));
  visitor.hold("Hold to confirm");
  EXPECT_EQ(state_of(1), MatchState::ready);
  visitor.tap("Walkover: the other did not play");
  visitor.hold("Hold to confirm");
  EXPECT_EQ(match_at(visitor, 1).outcome, (club::Outcome{.winner = 0, .walkover = true}));
}

TEST_F(Cup, AbandoningTakesThePinWhereThereIsOne) {
  config::Settings settings = visitor.host.settings();
  settings.pin = "2468";
  visitor.host.change(settings, visitor.now);
  hold();
  for (const char* words : {"Entrants", "Abandon the event", "Confirm with the PIN"}) visitor.tap(words);
  visitor.type("1111");
  EXPECT_NE(events_at(visitor).running(), nullptr);
  visitor.type("2468");
  EXPECT_EQ(events_at(visitor).running(), nullptr);
  EXPECT_THAT(events_at(visitor).past(), ElementsAre());
}

TEST_F(Cup, SomeoneEntersLateAndAnotherWithdrawsAndComesBack) {
  hold();
  decide_next(visitor, 1);
  visitor.tap("Entrants");
  visitor.tap("Late entry");
  visitor.type("ED");
  visitor.hold("Hold to confirm");
  EXPECT_EQ(event_at(visitor).event().entrants.back().name, "Ed");
  EXPECT_EQ(event_at(visitor).draw().placing_of(0).won, 1);

  visitor.tap("Withdraw");
  ASSERT_TRUE(visitor.find("Withdraw Ed?"));
  visitor.hold("Hold to confirm");
  EXPECT_EQ(event_at(visitor).draw().placing_of(4).lost, 1);
  visitor.tap("Bring back");
  visitor.hold("Hold to confirm");
  EXPECT_TRUE(event_at(visitor).draw().placing_of(4).in);
}

TEST_F(Cup, RatingsSeedTheEntriesAndSetTheHandicap) {
  for (int game = 0; game < 6; ++game) play_casually();
  visitor.host.menu().apply(ui::Open{ui::events_page});
  for (const char* words : {"New event", "Nine-ball", "Handicaps", "5", "Entries", "Di"}) visitor.tap(words);
  visitor.tap("Ann");
  visitor.type("BO");
  visitor.tap("That is everyone");
  visitor.tap("Make the draw");
  const auto seed = [&](int entrant) { return event_at(visitor).event().entrants.at(entrant).seed; };
  EXPECT_THAT((std::array{seed(0), seed(1), seed(2)}), ElementsAre(2, 0, 1));

  visitor.host.menu().apply(
      ui::changing_event([](club::RunningEvent& event) { event.decide(event.draw().matches[0].id, {1}); }));
  visitor.wait(0.1);
  visitor.tap("Start");
  const club::GameOptions& options = event_at(visitor).bout(match_at(visitor, 2).id)->options;
  EXPECT_GT(options.at("race.0"), options.at("race.1")) << "Ann gives Di a start";
}

TEST_F(Cup, OptionsThatTheGameLacksStartNothing) {
  hold({{"table", 99}});
  EXPECT_TRUE(visitor.reads("cannot play that game"));
  order(ui::PlayEventMatch{match_at(visitor, 1).id});
  EXPECT_EQ(visitor.host.tabletop().game(), nullptr);
}

TEST(EventsOnDisk, AFileThatCannotBeReadIsReportedAndLeftAlone) {
  const Scratch state;
  const std::string newer = R"({"version": 99})";
  write_atomically(state / club::events_file_name, newer);
  Visitor visitor(state.folder());
  EXPECT_THAT(visitor.heard.warnings, ElementsAre(HasSubstr("events.json")));
  hold_event(visitor, club::EventFormat::knockout, {"Ann", "Bo", "Cy"});
  EXPECT_THAT(visitor.heard.warnings.back(), HasSubstr("is not saved"));
  EXPECT_EQ(read_file(state / club::events_file_name, 100), newer);
}

TEST_F(Cup, EveryGameForTwoStartsAsAMatchOfAnEvent) {
  int started = 0;
  for (const ui::GameOffer& game : std::vector(visitor.host.menu().view().offers)) {
    if (!game.for_two()) continue;
    hold_event(visitor, club::EventFormat::round_robin, {"Ann", "Bo", "Cy"}, {.game = game.name});
    visitor.tap("Start");
    EXPECT_EQ(visitor.host.menu().view().game, game.name);
    EXPECT_EQ(visitor.host.tabletop().game()->outbox().ways_on().size(), 1) << game.name;
    ++started;
  }
  EXPECT_GT(started, 8);
}

}  // namespace events_test
}  // namespace baize::test
