// Nine-ball: WPA Rules of Play, section 5.

#include "games/billiards/rules/referee/pool.hpp"
#include "games/billiards/rules/referee/referee.hpp"

namespace baize::games::billiards::referee {
namespace {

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

}  // namespace

BallSet on_in_nine_ball(const Situation& situation) {
  return situation.on_table.any() ? only(ids_in(situation.on_table).front()) : BallSet{};
}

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
    if (shot.pocketed()[nine_ball]) return ended(ruling, situation.turn, Ending::last_ball);
    if (shot.pocketed().any()) ruling.next = situation.turn;
    ruling.may_push = situation.is_break;
  }
  if ((shot.pocketed() | shot.off_table())[nine_ball]) ruling.spot = {nine_ball};
  return ruling;
}

}  // namespace baize::games::billiards::referee
