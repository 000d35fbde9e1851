// Nine-ball: WPA Rules of Play, section 5.

#include <algorithm>

#include "games/billiards/rules/match/layout.hpp"
#include "games/billiards/rules/referee/pool.hpp"
#include "physics/rack.hpp"

namespace baize::games::billiards {
namespace {

constexpr physics::BallId the_nine = 9;
constexpr int fouls_that_lose = 3;         // in a row (5.8)
constexpr std::size_t balls_to_count = 3;  // pocketed or over the head string, under the three-ball break

std::optional<Fault> nine_ball_fault(const Situation& situation, const PoolShot& shot) {
  return first_of({shot.lost_ball(), shot.no_contact(), shot.wrong_ball(),
                   situation.is_break ? shot.short_of_four_cushions() : shot.no_rail()});
}

bool is_short_of_three_balls(const Situation& situation, const PoolShot& shot) {
  return situation.is_break && situation.options.three_ball_break &&
         (shot.pocketed() | shot.balls_with(Incident::Kind::head_string)).count() < balls_to_count;
}

BallSet lowest_of(BallSet balls) { return balls & ~BallSet{balls.to_ullong() - 1}; }

BallSet on_in_nine_ball(const Situation& situation) { return lowest_of(situation.on_table); }

Ruling judge_nine_ball(const Situation& situation) {
  const PoolShot shot(situation, on_in_nine_ball(situation));
  const bool is_push_out = situation.may_push && situation.call.kind == Call::Kind::push_out;
  Ruling ruling = turn_passes(situation, is_push_out ? shot.lost_ball() : nine_ball_fault(situation, shot));
  int& fouls = ruling.fouls.at(situation.turn);
  fouls = ruling.fault ? fouls + 1 : 0;

  if (ruling.fault) {
    if (situation.options.three_fouls && fouls >= fouls_that_lose) {
      return ended(ruling, ruling.next, Ending::three_fouls);
    }
    ruling.in_hand = InHand::anywhere;
  } else if (is_push_out || is_short_of_three_balls(situation, shot)) {
    ruling.choices = {Choice::accept, Choice::pass_back};
  } else {
    if (shot.pocketed()[the_nine]) return ended(ruling, situation.turn, Ending::last_ball);
    if (shot.pocketed().any()) ruling.next = situation.turn;
    ruling.may_push = situation.is_break;
  }
  if ((shot.pocketed() | shot.off_table())[the_nine]) ruling.spot = {the_nine};
  return ruling;
}

std::vector<physics::Ball> nine_ball_rack(const physics::Table& table, const MatchRules& rules, Side /*breaker*/,
                                          std::uint64_t seed) {
  std::vector<physics::BallId> order = shuffled(9, seed, the_nine);
  std::swap(*std::ranges::find(order, 1), order[rack_apex]);
  return with_on_foot_spot(table, physics::rack(table, order, seed, physics::RackShape::diamond),
                           rules.one_on_the_spot ? rack_apex : rack_middle);
}

Clearances clearance_in_order(BallSet balls, std::optional<Group> /*group*/) {
  return balls.any() ? Clearances{Clearance{balls, lowest_of(balls), true}} : Clearances{};
}

}  // namespace

constinit const Discipline nine_ball{.name = "nine-ball",
                                     .title = phrase("Nine-ball"),
                                     .ball_count = 10,
                                     .last_ball = the_nine,
                                     .rack = nine_ball_rack,
                                     .judge = judge_nine_ball,
                                     .balls_on = on_in_nine_ball,
                                     .counts_fouls = true,
                                     .tactics = {.clearances = clearance_in_order, .any_ball_scores = true}};

}  // namespace baize::games::billiards
