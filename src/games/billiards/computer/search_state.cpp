#include "games/billiards/computer/search_state.hpp"

#include <algorithm>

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
  if (match.is_break) return match.rules.game->tactics.break_crosses_lines || match.rules.options.three_ball_break;
  return match.in_hand == InHand::kitchen;
}

/// Whether a ball meets a cushion that it started against. The referee excuses that once it has left and come back.
bool started_against(const Table& table, const Shot& shot, const Event& event) {
  const physics::Segment& nose = table.cushions()[event.place].nose;
  const Vec2 start = physics::flat(std::ranges::find(shot.start, event.ball, &Ball::id)->pos);
  const double gap = nose.from.x == nose.to.x ? start.x - nose.from.x : start.y - nose.from.y;
  return std::abs(gap) < table.ball_radius() + 1e-4;
}

/// Notes the lines that a ball is found beyond. It turns only at an event, or nearly so, which spares a Timeline.
void add_lines(std::vector<Incident>& incidents, const Table& table, const Shot& shot, physics::BallId ball, double x) {
  const double start = std::ranges::find(shot.start, ball, &Ball::id)->pos.x;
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

}  // namespace

SearchState::SearchState(const Table& table, const Evaluation& evaluation, const Skill& skill, const Match& match,
                         bool may_place)
    : table_(table),
      evaluation_(evaluation),
      skill_(skill),
      match_(match),
      layout_(match.balls, table.ball_radius()),
      own_(shooters_ball(match)),
      may_place_(may_place && (match.in_hand || match.is_break)),
      needs_call_(call_needed(match) != CallNeeded::none),
      lines_matter_(lines_matter(match)),
      standing_(standing_of(match)) {
  on_ = match.rules.game->balls_on(standing_).to_ullong() & layout_.balls();
  if (match.in_hand == InHand::kitchen || (match.rules.game->minds_snookers && !may_place_)) {
    // Balls in the kitchen, touching balls and snookers, which are settled before the shot.
    const Shot stillness = physics::simulate(table, match.balls);
    standing_ = report_of(table, match, {}, stillness, physics::Timeline(table, stillness));
  }
}

SearchState::SearchState(const Table& table, const Evaluation& evaluation, const Skill& skill, const Practice& practice)
    : table_(table),
      evaluation_(evaluation),
      skill_(skill),
      match_{.balls = practice.balls, .is_break = false},
      layout_(practice.balls, table.ball_radius()),
      own_(cue_ball),
      on_(layout_.balls() & ~bit(cue_ball)),
      is_practice_(true),
      needs_call_(has_pockets()) {}

SearchState SearchState::after(const Shot& shot, const Verdict& verdict) const {
  Match next{.rules = match_.rules, .turn = match_.turn, .is_break = false, .groups = verdict.groups};
  for (const Ball& ball : shot.balls) {
    if (ball.state == BallState::on_table) next.balls.push_back(ball);
  }
  return {table_, evaluation_, skill_, next, false};
}

bool SearchState::has_room_at(Vec2 point) const {
  const std::optional<Area> area = in_hand_area(table_, match_);
  const Vec2 corner = Vec2{table_.length(), table_.width()} / 2.0 - (table_.ball_radius() + elbow_room);
  if (!area || point.x > area->most.x - elbow_room) return false;
  if (std::abs(point.x) > corner.x || std::abs(point.y) > corner.y) return false;
  return std::ranges::none_of(match_.balls, [&](const Ball& ball) {
    return ball.id != own_ && glm::distance(physics::flat(ball.pos), point) < layout_.diameter() + elbow_room;
  });
}

const Shot& SearchState::play(Vec2 from, const physics::Strike& strike) const {
  thread_local Shot shot;
  shot.start = match_.balls;
  std::ranges::find(shot.start, own_, &Ball::id)->pos = {from, table_.ball_radius()};
  physics::simulate(table_, shot.start, strike, shot);
  return shot;
}

Call SearchState::call_for(const Shot& shot) const {
  const Mask scoring = match_.rules.game->tactics.any_ball_scores ? ~bit(cue_ball) : on_;
  for (const Event& event : shot.events) {
    if (event.kind == EventKind::pocket && (scoring & bit(event.ball)) != 0) {
      return {Call::Kind::pot, event.ball, event.place};
    }
  }
  return {};
}

Call SearchState::spoken(const Call& call) const {
  return needs_call_ || call.kind == Call::Kind::push_out ? call : Call{};
}

Ruling SearchState::rule_on(const Shot& shot, const Call& call) const {
  thread_local Situation situation;
  situation = standing_;
  situation.call = call;
  add_incidents(situation.incidents, table_, shot, lines_matter_);
  return billiards::judge(situation);
}

Verdict SearchState::judge(const Shot& shot, const Call& call) const {
  if (is_practice_) return judge_practice(shot, call);
  return has_pockets() ? judge_pool(shot, call) : judge_carom(shot);
}

double SearchState::worth_of(const Layout& layout, const Ruling& ruling) const {
  Visit visit{.game = match_.rules.game, .in_hand = ruling.in_hand || ruling.free_shot};
  if (ruling.groups) visit.group = ruling.groups->at(ruling.next);
  double chance = evaluation_.chance_to_win(layout, visit);
  if (std::ranges::binary_search(ruling.choices, Choice::pass_back)) chance = std::max(chance, 1 - chance);
  return ruling.next == match_.turn ? chance : 1 - chance;
}

Verdict SearchState::judge_pool(const Shot& shot, const Call& call) const {
  const Ruling ruling = rule_on(shot, spoken(call));
  const bool fair = !ruling.fault;
  if (ruling.outcome) {
    const bool wins = ruling.outcome->winner == match_.turn;
    return {.value = wins ? 1.0 : 0.0, .fair = fair, .scored = wins};
  }
  if (ruling.is_break) return {.value = 0.5, .fair = fair};

  const Layout left(shot.balls, table_.ball_radius());
  const bool stays = ruling.next == match_.turn;
  double value = plain_foul;
  if (fair) value = stays ? plain_score : plain_miss;
  if (skill_.foresight > 0) value = std::lerp(value, worth_of(left, ruling), skill_.foresight);
  return {.value = value,
          .fair = fair,
          .scored = stays && left.balls() != layout_.balls(),
          .goes_on = stays && ruling.choices.empty() && ruling.spot.empty(),
          .groups = ruling.groups};
}

Verdict SearchState::judge_carom(const Shot& shot) const {
  const Ruling ruling = rule_on(shot, {});
  if (ruling.fault) return {};
  const Layout left(shot.balls, table_.ball_radius());
  const auto promise = [&](Side side) {
    return skill_.foresight * evaluation_.carom_promise(left, *match_.rules.game, side);
  };
  if (ruling.score == match_.score) return {.value = 0.04 * (1 - 0.9 * promise(other_side(own_))), .fair = true};
  return {.value = 0.85 + 0.15 * promise(own_), .fair = true, .scored = true};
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
