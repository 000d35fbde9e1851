#include "club/queue/queue.hpp"

#include <random>
#include <set>

#include <gmock/gmock.h>

#include "club/queue/queue_file.hpp"
#include "club/queue/requests.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace baize::club {
namespace queue_test {

using testing::ElementsAre;
using testing::HasSubstr;
using Result = Queue::Result;
using Status = Requests::Status;

constexpr std::int64_t thursday = 1'790'000'000;

class WinnerStays : public testing::Test {
 protected:
  WinnerStays() {
    queue.open({"eight-ball", {{"race", 2}}, true}, thursday);
    for (const char* name : {"Ann", "Bo", "Cy", "Di"}) queue.join({name});
  }

  std::string line() const {
    std::string names;
    for (const Queuer& each : queue.line()) names += (names.empty() ? "" : " ") + each.name;
    return names;
  }
  static journal::Summary game(std::string occasion, Result result) {
    return {.players = {{"", result == Result::challenger_won}, {"", result == Result::holder_won}},
            .over = result != Result::none,
            .occasion = std::move(occasion)};
  }
  std::string play(Result result) {
    std::string occasion = queue.begin().value();
    queue.follow(game(occasion, result));
    return occasion;
  }

  Queue queue;
};

TEST_F(WinnerStays, TheWinnerKeepsTheTableAndTheBestStreakOutlivesThem) {
  queue.begin();
  EXPECT_EQ(queue.next()->name, "Cy");
  play(Result::holder_won);
  EXPECT_EQ(queue.next()->name, "Cy");
  play(Result::holder_won);
  EXPECT_EQ(line(), "Ann Di");
  EXPECT_EQ(queue.streak(), 2);
  play(Result::challenger_won);
  EXPECT_EQ(line(), "Di");
  EXPECT_EQ(queue.streak(), 1);
  EXPECT_EQ(queue.best(), (Streak{"Ann", 2}));
  EXPECT_EQ(queue.beaten()->name, "Ann");
  EXPECT_EQ(queue.begin(), std::nullopt);
  EXPECT_TRUE(queue.join({"Ann"}));
  EXPECT_EQ(queue.beaten(), nullptr);
}

TEST_F(WinnerStays, AResultCountsOnceAndATakeBackUndoesItThoughTheLoserHasRejoined) {
  play(Result::holder_won);
  const std::string second = play(Result::holder_won);
  queue.follow(game(second, Result::holder_won));
  EXPECT_EQ(queue.streak(), 2);
  queue.join({"Cy"});
  queue.join({"Ed"});
  queue.follow(game(second, Result::none));
  EXPECT_EQ(line(), "Ann Cy Di Ed");
  EXPECT_TRUE(queue.playing());
  EXPECT_EQ(queue.streak(), 1);
  EXPECT_EQ(queue.best(), (Streak{"Ann", 1}));
  queue.follow(game(second, Result::challenger_won));
  EXPECT_EQ(line(), "Cy Di Ed");
}

TEST_F(WinnerStays, OtherGamesEarlierMatchesAndMatchesCalledOffChangeNothing) {
  const std::string first = play(Result::holder_won);
  const std::string called_off = queue.begin().value();
  EXPECT_EQ(queue.begin(), called_off);
  queue.call_off();
  queue.begin();
  const Queue before = queue;
  for (const std::string& occasion : {std::string(), first, called_off}) {
    queue.follow(game(occasion, Result::challenger_won));
  }
  EXPECT_EQ(queue, before);

  queue.close();
  queue.open({"eight-ball"}, thursday);
  for (const char* name : {"Ed", "Flo"}) queue.join({name});
  EXPECT_NE(queue.begin(), first);
}

TEST_F(WinnerStays, ADrawIsPlayedAgainAsAnotherGame) {
  const std::string drawn = play(Result::drawn);
  EXPECT_EQ(line(), "Ann Bo Cy Di");
  EXPECT_FALSE(queue.playing());
  EXPECT_NE(queue.begin(), drawn);
}

TEST_F(WinnerStays, ThoseWhoAreAwayKeepTheirOrderBehindTheFirstWhoIsHere) {
  queue.skip("Bo");
  EXPECT_EQ(line(), "Ann Cy Bo Di");
  queue.skip("Cy");
  EXPECT_EQ(line(), "Ann Di Bo Cy");
  queue.skip("Cy");
  EXPECT_EQ(line(), "Ann Di Bo Cy");
  play(Result::holder_won);
  queue.skip("Ann");
  EXPECT_EQ(line(), "Bo Cy Ann");
  EXPECT_EQ(queue.streak(), 0);
}

TEST_F(WinnerStays, LeavingEndsOnlyOnesOwnMatchAndStreak) {
  play(Result::holder_won);
  queue.begin();
  queue.leave("di");
  EXPECT_TRUE(queue.playing());
  queue.leave("Cy");
  EXPECT_FALSE(queue.playing());
  EXPECT_EQ(queue.streak(), 1);
  queue.leave("Ann");
  EXPECT_EQ(queue.streak(), 0);
}

TEST_F(WinnerStays, NobodyIsInTwiceAndThereIsRoomForAHundred) {
  EXPECT_TRUE(queue.join({"Éloïse"}));
  for (const char* name : {"ANN", "éLOÏSE", "", "computer:3"}) EXPECT_FALSE(queue.join({name})) << name;
  for (int number = 0; number < 200; ++number) queue.join({"Guest " + std::to_string(number)});
  EXPECT_EQ(queue.line().size(), 100);
  EXPECT_FALSE(Queue().join({"Ann"}));
}

TEST_F(WinnerStays, OtherRulesKeepTheStreakAndAnotherGameOnlyThePeople) {
  play(Result::holder_won);
  queue.open({"eight-ball"}, thursday);
  EXPECT_EQ(queue.streak(), 1);
  queue.open({"snooker"}, thursday);
  EXPECT_EQ(line(), "Ann Cy Di");
  EXPECT_EQ(queue.streak() + queue.best().wins, 0);
}

TEST_F(WinnerStays, ItIsStaleFiveHoursAfterItsLastChangeAndNotBecauseAClockWentBack) {
  queue.stamp(thursday + 3600);
  queue.stamp(0);
  EXPECT_FALSE(queue.is_stale(0));
  EXPECT_FALSE(queue.is_stale(thursday + 6 * std::int64_t{3600}));
  EXPECT_TRUE(queue.is_stale(thursday + 6 * std::int64_t{3600} + 1));
}

TEST_F(WinnerStays, RenamingKeepsAMatchMergingKeepsTheBetterPlaceAndForgettingLeavesNoTrace) {
  play(Result::holder_won);
  const std::string second = queue.begin().value();
  queue.rename("ann", "Anna");
  queue.rename("Di", "Cy");
  EXPECT_EQ(line(), "Anna Cy");
  queue.follow(game(second, Result::holder_won));
  EXPECT_EQ(queue.best(), (Streak{"Anna", 2}));
  for (const char* name : {"Anna", "Cy"}) {
    queue.forget(name);
    EXPECT_THAT(text_of(queue), testing::Not(HasSubstr(name)));
  }
}

TEST_F(WinnerStays, WhateverIsDoneItReadsBackWithNobodyTwiceAndThePlayersAtItsHead) {
  const std::array<std::string, 6> names{"Ann", "ANN", "Bo", "Cy", "Zoé", "\"x\""};
  std::mt19937 random(7);
  std::string occasion;
  for (int step = 0; step < 3000; ++step) {
    const std::string& name = names.at(random() % names.size());
    const auto action = random() % 16;
    if (action < 5) queue.join({name, action == 0 ? "ticket" : ""});
    if (action == 5) queue.leave(name);
    if (action == 6) queue.skip(name);
    if (action == 7) queue.rename(name, names.at(random() % names.size()));
    if (action == 8) queue.forget(name);
    if (action == 9 || action == 10) occasion = queue.begin().value_or(occasion);
    if (action > 10) queue.follow(game(occasion, static_cast<Result>(random() % 4)));
    ASSERT_EQ(queue_in(text_of(queue), "queue.json"), queue) << step;
    std::set<std::string> keys;
    for (const Queuer& each : queue.line()) ASSERT_TRUE(keys.insert(name_key(each.name)).second) << step;
    ASSERT_LE(queue.streak(), queue.best().wins) << step;
    ASSERT_TRUE(!queue.playing() || *queue.challenger() == queue.state().last_match->challenger) << step;
  }
}

TEST_F(WinnerStays, ANameThatOnlyAnEarlierReleaseTookCanJoinOrBeMergedInto) {
  EXPECT_TRUE(queue.join({"Ed\x7f"}));
  queue.rename("Ann", "Flo\x7f");
  EXPECT_EQ(queue_in(text_of(queue), "queue.json"), queue);
}

TEST_F(WinnerStays, AFileThatNoQueueCouldHaveLeftIsRefusedWithItsPlace) {
  queue.begin();
  const auto refusal = [&](const std::string& was, const std::string& becomes) -> std::string {
    std::string text = text_of(queue);
    try {
      queue_in(text.replace(text.find(was), was.size(), becomes), "queue.json");
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  EXPECT_THAT(refusal("Cy", "ann"), HasSubstr("queue.json: line[2] is in the line twice"));
  EXPECT_THAT(refusal("Cy", "computer:3"), HasSubstr("line[2].name"));
  EXPECT_THAT(refusal("Bo", "Ed"), HasSubstr("match is not between the first two"));
  EXPECT_THAT(refusal("\"version\": 1", "\"version\": 2"), HasSubstr("a newer baize"));
}

class Asking : public WinnerStays {
 protected:
  void ask(const std::string& ticket, const std::string& name, const std::string& phone = "", double now = 0) {
    requests.ask({ticket, name, phone.empty() ? ticket : phone, now}, queue);
  }
  std::string_view answer(const std::string& ticket) const {
    const std::vector<Requests::Answer> all = requests.answers();
    const auto found = std::ranges::find(all, ticket, &Requests::Answer::ticket);
    return found == all.end() ? "unknown" : word_for(found->status);
  }

  Requests requests;
};

TEST_F(Asking, OnlyAcceptingPutsANameInTheQueueWithItsTicket) {
  ask("a", "ed");
  ask("b", "Flo");
  EXPECT_EQ(answer("a"), "asked");
  EXPECT_EQ(line(), "Ann Bo Cy Di");
  requests.accept("a", "Ed", queue);
  requests.decline("b");
  requests.accept("b", "Flo", queue);
  EXPECT_EQ(queue.line().back(), (Queuer{"Ed", "a"}));
  EXPECT_THAT(requests.answers(),
              ElementsAre(Requests::Answer{"a", Status::accepted}, Requests::Answer{"b", Status::declined}));
}

TEST_F(Asking, AnothersTicketOrNameGainsNothingEvenAfterARestart) {
  ask("a", "Ed");
  const Requests before = requests;
  ask("a", "Mallory", "other");
  EXPECT_EQ(requests, before);
  ask("b", "ED");
  ask("c", "ann");
  EXPECT_EQ(answer("b"), "taken");
  EXPECT_EQ(answer("c"), "taken");
  requests.accept("a", "Ed", queue);
  requests = {};
  ask("a", "Mallory", "other");
  EXPECT_EQ(requests, Requests());
}

TEST_F(Asking, ALosersPhoneFollowsThemBackIn) {
  queue.join({"Ed", "a"});
  for (const char* name : {"Bo", "Cy", "Di"}) queue.leave(name);
  play(Result::holder_won);
  queue.join({"Ed"});
  EXPECT_EQ(queue.challenger()->ticket, "a");
}

TEST_F(Asking, ThreeWaitOfOnePhoneAndThirtyTwoInAll) {
  for (const char* name : {"a", "b", "c", "d"}) ask(name, name, "one");
  EXPECT_EQ(answer("c"), "asked");
  EXPECT_EQ(answer("d"), "full");
  requests.decline("a");
  for (int number = 0; number < 200; ++number) ask(std::to_string(number), "Guest " + std::to_string(number));
  EXPECT_EQ(requests.waiting().size(), 32);
  EXPECT_EQ(requests.answers().size(), 64);
  EXPECT_EQ(answer("199"), "full");
  EXPECT_EQ(answer("a"), "declined");
}

TEST_F(Asking, TheyLapseAfterTenMinutesAndEndWithTheOwnersLeave) {
  ask("a", "Ed", "", 0);
  ask("b", "Flo", "", 1);
  ask("c", "");
  requests.expire(600, true);
  EXPECT_EQ(answer("a"), "lapsed");
  EXPECT_EQ(answer("b"), "asked");
  EXPECT_EQ(answer("c"), "bad-name");
  requests.expire(600, false);
  EXPECT_EQ(answer("b"), "closed");
}

}  // namespace queue_test
}  // namespace baize::club
