#include "games/billiards/rules/match/lag.hpp"

#include <algorithm>
#include <cmath>

#include "games/billiards/rules/match/layout.hpp"

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::EventKind;
using physics::Table;

/// Lags this close, m, cannot be told apart.
constexpr double tied_lag = 1e-4;

/// Behind the line, in the middle of that side's half of the table: side 0 has the right.
void bring_to_lag(const Table& table, Match& match, Side side) {
  match.turn = side;
  const physics::Vec2 place{table.baulk_line() - 2 * table.ball_radius(), (side == 0 ? -1 : 1) * table.width() / 4};
  put_ball(table, match.balls, shooters_ball(match), place);
}

LagStroke measure_lag(const Table& table, const physics::Shot& shot, physics::BallId id) {
  const Ball& start = physics::ball_of(shot.start, id);
  const Ball& end = physics::ball_of(shot.balls, id);
  const double distance = end.pos.x + table.length() / 2 - table.ball_radius();
  if (end.state != physics::BallState::on_table || distance < -tied_lag) return {.bad = BadLag::lost};

  bool crossed = false;
  int foot_cushions = 0;
  int side_cushions = 0;
  for (const physics::Event& event : shot.events) {
    crossed |= event.kind == EventKind::ball || (event.ball == id && event.after[0].pos.y * start.pos.y < 0);
    if (event.kind != EventKind::cushion) continue;
    const std::string_view cushion = table.cushions()[event.place].name;
    if (cushion == "foot") ++foot_cushions;
    if (cushion != "foot" && cushion != "head") ++side_cushions;
  }
  LagStroke stroke{.distance = std::max(0.0, distance)};
  if (foot_cushions != 1) stroke.bad = BadLag::foot_cushion;
  if (side_cushions > 0) stroke.bad = BadLag::side_cushion;
  if (crossed) stroke.bad = BadLag::crossed;
  return stroke;
}

std::optional<Side> lag_winner(const LagStroke& first, const LagStroke& second) {
  if (first.bad && second.bad) return std::nullopt;
  if (first.bad || second.bad) return first.bad ? 1 : 0;
  if (std::abs(first.distance - second.distance) < tied_lag) return std::nullopt;
  return first.distance < second.distance ? 0 : 1;
}

}  // namespace

void begin_lag(const Table& table, Match& match) {
  match.lag = Lag{.again = match.lag.has_value()};
  match.is_break = false;
  match.in_hand.reset();
  match.balls.clear();
  bring_to_lag(table, match, 0);
}

Played play_lag(const Table& table, const Match& match, physics::Strike strike) {
  strike.ball = shooters_ball(match);
  Played played{.shot = physics::simulate(table, match.balls, strike), .next = match};
  const LagStroke stroke = measure_lag(table, played.shot, strike.ball);
  const physics::Timeline timeline(table, played.shot);

  Match& next = played.next;
  next.balls = physics::those_on_table(timeline.balls_at_rest(timeline.spin_end()));
  next.lag->strokes.at(match.turn) = stroke;
  if (match.turn == 0) {
    if (stroke.bad) next.balls.clear();  // a good one is left in its own half, as the mark to beat
    if (!next.balls.empty() && !match.rules.game->own_balls) next.balls.front().id = 1;
    bring_to_lag(table, next, 1);
  } else if (const std::optional<Side> winner = lag_winner(match.lag->strokes[0].value(), stroke)) {
    if (next.balls.empty()) bring_to_lag(table, next, *winner);  // so that the table is never bare
    next.turn = *winner;
    next.choices = {Choice::play_first, Choice::play_second};
  } else {
    begin_lag(table, next);
  }
  played.ruling = {.next = next.turn, .choices = next.choices, .fouls = next.fouls, .score = next.score};
  if (stroke.bad) played.ruling.fault = Fault{.foul = Foul::bad_lag, .ball = strike.ball};
  return played;
}

}  // namespace baize::games::billiards
