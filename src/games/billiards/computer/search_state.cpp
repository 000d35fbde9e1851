#include "games/billiards/computer/search_state.hpp"

#include <algorithm>
#include <utility>

#include "games/billiards/rules/match/escape.hpp"
#include "games/billiards/rules/match/layout.hpp"

namespace baize::games::billiards::computer {
namespace {

using physics::Ball;
using physics::BallState;
using physics::cue_ball;
using physics::Event;
using physics::EventKind;
using physics::Shot;
using physics::Table;
using physics::Vec2;

// To a player who does not look at what a shot leaves, this is the worth of each way that it can end.
constexpr double plain_score = 0.8;
constexpr double plain_miss = 0.3;
constexpr double plain_foul = 0.15;

/// Left round a ball in hand, m: more than the rules need, so that placing it never moves it.
constexpr double elbow_room = 0.002;

bool lines_matter(const Match& match) {
  const Discipline& game = *match.rules.game;
  if (match.is_break && (game.tactics.break_crosses_lines || match.rules.options.three_ball_break)) return true;
  return match.in_hand == InHand::kitchen;
}

/// Whether a ball meets a cushion that it started against. The referee excuses that once it has left and come back.
bool started_against(const Table& table, const Shot& shot, const Event& event) {
  const physics::Segment& nose = table.cushions()[event.place].nose;
  const Vec2 start = physics::flat(physics::ball_of(shot.start, event.ball).pos);
  const double gap = nose.from.x == nose.to.x ? start.x - nose.from.x : start.y - nose.from.y;
  return std::abs(gap) < table.ball_radius() + touching_gap;
}

/// Notes the lines that a ball is found beyond. It turns only at an event, or nearly so, which spares a Timeline.
void add_lines(std::vector<Incident>& incidents, const Table& table, const Shot& shot, physics::BallId ball, double x) {
  const double start = physics::ball_of(shot.start, ball).pos.x;
  const double head_string = table.head_spot().x;
  if ((start < head_string) != (x < head_string)) incidents.push_back({Incident::Kind::head_string, ball});
  if ((start > 0 ? -x : x) > table.ball_radius()) incidents.push_back({Incident::Kind::centre_line, ball});
}

void add_incidents(std::vector<Incident>& incidents, const Table& table, const Shot& shot, bool with_lines) {
  using Kind = Incident::Kind;
  for (const Event& event : shot.events) {
    if (with_lines) add_lines(incidents, table, shot, event.ball, event.after[0].pos.x);
    if (with_lines && event.kind == EventKind::ball)
      add_lines(incidents, table, shot, event.other, event.after[1].pos.x);
    const auto add = [&](Kind kind) { incidents.push_back({kind, event.ball, event.other, event.place, event.t}); };
    if (event.kind == EventKind::ball) add(Kind::ball);
    if (event.kind == EventKind::cushion && !started_against(table, shot, event)) add(Kind::cushion);
    if (event.kind == EventKind::pocket) add(Kind::pocket);
    if (event.kind == EventKind::off_table) add(Kind::off_table);
  }
}

Mask mask_of(std::span<const physics::BallId> balls) { return set_of(balls).to_ullong(); }

/// Without the true gaps of this rack, or the seed that would give away those of the next.
Match as_imagined(Match match, std::span<const std::vector<Ball>> racks, std::uint64_t seed) {
  if (!racks.empty()) match.balls = racks.front();
  match.seed = seed;
  return match;
}

}  // namespace

Mind::Mind(const Table& real_table, const Skill& its_skill, std::uint64_t its_seed)
    : skill(suited_to(real_table, its_skill)),
      seed(its_seed),
      table(real_table, skill, its_seed),
      evaluation(table.likeliest(), skill.hand) {}

SearchState::SearchState(const Mind& mind, const Match& match, bool may_place)
    : SearchState(mind, match, guesses_at_the_rack(mind.table.likeliest(), match, mind.seed), nullptr) {
  may_place_ = may_place && (match.in_hand || (match.is_break && !match.rules.game->break_from));
  strategy_ = strategy_for(table(), evaluation(), match_);
}

SearchState::SearchState(const Mind& mind, Match match, Racks racks, std::shared_ptr<const Strategy> strategy)
    : mind_(mind),
      racks_(std::move(racks)),
      match_(as_imagined(std::move(match), racks_, mind.seed)),
      strategy_(std::move(strategy)),
      layout_(match_.balls, table().ball_radius()),
      own_(shooters_ball(match_)),
      callable_(mask_of(callable_balls(match_))),
      nominable_(mask_of(nominable_balls(match_))),
      on_(mask_of(balls_on(match_)) | nominable_),
      lines_matter_(lines_matter(match_)),
      standing_(situation_before(table(), match_)) {
  // It cannot tell what the referee will think of its try, and expects the worst.
  standing_.easier_hit = true;
}

SearchState::SearchState(const Mind& mind, const Practice& practice)
    : mind_(mind),
      match_{.balls = practice.balls, .is_break = false},
      layout_(practice.balls, table().ball_radius()),
      own_(cue_ball),
      callable_(has_pockets() ? layout_.balls() & ~bit(cue_ball) : 0),
      on_(layout_.balls() & ~bit(cue_ball)) {}

SearchState SearchState::after(const Shot& shot, const Call& call) const {
  return {mind_, outcome(shot, call), {}, strategy_};
}

Mask SearchState::barred() const {
  const bool bars = match_.in_hand == InHand::kitchen && match_.rules.game->bars_kitchen_balls;
  return bars ? standing_.in_kitchen.to_ullong() : 0;
}

bool SearchState::has_room_at(Vec2 point) const {
  const std::optional<Area> area = in_hand_area(table(), match_);
  const Vec2 corner = evaluation().corner() - elbow_room;
  if (!area || point.x > area->most.x - elbow_room) return false;
  if (area->within && glm::distance(point, area->within->centre) > area->within->radius - elbow_room) return false;
  if (std::abs(point.x) > corner.x || std::abs(point.y) > corner.y) return false;
  return std::ranges::none_of(match_.balls, [&](const Ball& ball) {
    return ball.id != own_ && glm::distance(physics::flat(ball.pos), point) < layout_.diameter() + elbow_room;
  });
}

const Shot& SearchState::play(Vec2 from, const physics::Strike& strike, std::optional<std::size_t> guess) const {
  thread_local Shot shot;
  shot.start = guess && !racks_.empty() ? racks_[*guess % racks_.size()] : match_.balls;
  physics::ball_of(shot.start, own_).pos = {from, table().ball_radius()};
  physics::simulate(guess ? mind_.table.guess(*guess) : table(), shot.start, strike, shot);
  return shot;
}

Call SearchState::call_for(const Shot& shot) const {
  if (nominable_ != 0) {
    const std::optional<physics::BallId> first = first_ball_hit(shot);
    if (first && (nominable_ & bit(*first)) != 0) return {Call::Kind::nominate, *first};
    return match_.frame.on_colour ? Call{Call::Kind::nominate, lowest(nominable_)} : Call{};
  }
  const Mask scoring = match_.rules.game->tactics.any_ball_scores ? ~bit(cue_ball) : on_;
  for (const Event& event : shot.events) {
    if (event.kind == EventKind::pocket && (scoring & bit(event.ball)) != 0) {
      return {Call::Kind::pot, event.ball, event.place};
    }
  }
  return {};
}

Call SearchState::spoken(const Call& call) const {
  if (call.kind != Call::Kind::pot) return call;
  if ((nominable_ & bit(call.ball)) != 0) return {Call::Kind::nominate, call.ball};
  return (callable_ & bit(call.ball)) != 0 ? call : Call{};
}

Ruling SearchState::rule_on(const Shot& shot, const Call& call) const {
  thread_local Situation situation;
  situation = standing_;
  situation.call = spoken(call);
  add_incidents(situation.incidents, table(), shot, lines_matter_);
  Ruling ruling = billiards::judge(situation);
  if (ruling.fault || !match_.frame.free_ball) return ruling;
  // Only here does what a shot leaves decide whether it is fair.
  match_.rules.game->survey(table(), match_, {}, shot, situation);
  return billiards::judge(situation);
}

Match SearchState::outcome(const Shot& shot, const Call& call) const {
  return after_ruling(table(), match_, shot.balls, rule_on(shot, call));
}

Verdict SearchState::judge(const Shot& shot, const Call& call) const {
  return strategy_ ? judge_in_a_match(shot, call) : judge_practice(shot, call);
}

bool SearchState::has_scored(const Shot& shot, const Ruling& ruling) const {
  const Side side = match_.turn;
  if (ruling.fault) return false;
  if (match_.rules.game->scores_points()) return ruling.score.at(side) > match_.score.at(side);
  const bool drops = std::ranges::find(shot.balls, BallState::pocketed, &Ball::state) != shot.balls.end();
  if (match_.rules.game->scoring == Scoring::lives) return drops;
  return ruling.outcome ? ruling.outcome->winner == side : drops && ruling.next == side;
}

Verdict SearchState::judge_in_a_match(const Shot& shot, const Call& call) const {
  const Ruling ruling = rule_on(shot, call);
  Verdict verdict{.value = plain_foul, .fair = !ruling.fault, .scored = has_scored(shot, ruling)};
  verdict.goes_on =
      verdict.scored && ruling.next == match_.turn && !ruling.outcome && !ruling.is_break && ruling.choices.empty();
  if (verdict.fair) verdict.value = verdict.scored ? plain_score : plain_miss;
  if (ruling.outcome && ruling.outcome->winner) verdict.value = ruling.outcome->winner == match_.turn ? 1 : 0;
  if (skill().foresight > 0) {
    const double value = strategy_->value(after_ruling(table(), match_, shot.balls, ruling));
    verdict.value = std::lerp(verdict.value, value, skill().foresight);
  }
  return verdict;
}

Verdict SearchState::judge_practice(const Shot& shot, const Call& call) const {
  const auto is_lost = [](const Ball& ball) {
    return ball.state == BallState::off_table || (ball.id == cue_ball && ball.state == BallState::pocketed);
  };
  Mask met = 0;
  bool drops = false;
  for (const Event& event : shot.events) {
    if (event.kind == EventKind::ball && event.ball == cue_ball) met |= bit(event.other);
    drops |= event.kind == EventKind::pocket && event.ball == call.ball && event.place == call.pocket;
  }
  if (met == 0 || std::ranges::any_of(shot.balls, is_lost)) return {};
  const bool scored = has_pockets() ? drops : std::popcount(met) >= 2;
  // Of two shots as sure as each other, the gentler and plainer is the better advice.
  const physics::Motion& struck = shot.events.front().after[0];
  const double effort = 0.01 * glm::length(struck.vel) + 0.0003 * std::abs(struck.spin.z);
  return {.value = scored ? 1 - effort : 0.1, .fair = true, .scored = scored};
}

}  // namespace baize::games::billiards::computer
