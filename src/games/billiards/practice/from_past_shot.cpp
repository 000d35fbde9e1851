#include "games/billiards/practice/from_past_shot.hpp"

#include <algorithm>
#include <utility>

#include "games/billiards/practice/practice_screen.hpp"

namespace baize::games::billiards {

std::unique_ptr<Game> practise_from(const Record& record, const Setup& setup) {
  const Turn& turn = record.last.value();
  // In practice the first ball is the one that is struck, so carom's two cue balls may change places.
  std::vector<physics::Ball> balls = turn.before.balls();
  physics::Strike strike = turn.strike;
  for (physics::Ball& ball : balls) {
    if (ball.id == physics::cue_ball || ball.id == strike.ball) ball.id = strike.ball - ball.id;
  }
  strike.ball = physics::cue_ball;
  std::ranges::sort(balls, {}, &physics::Ball::id);
  Record practice{.terms = {record.terms.table, record.terms.parameters, record.terms.balls},
                  .players = {{.seat = {.edge = setup.edge}}},
                  .position = {Practice{std::move(balls), setup.seed}}};
  return std::make_unique<PracticeScreen>(std::move(practice), strike, setup);
}

}  // namespace baize::games::billiards
