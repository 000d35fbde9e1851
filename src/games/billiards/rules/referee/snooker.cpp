#include "games/billiards/rules/referee/snooker.hpp"

#include <algorithm>
#include <cmath>

#include "games/billiards/rules/referee/pool.hpp"

namespace baize::games::billiards {
namespace {

using Kind = Incident::Kind;
using physics::BallId;
using physics::cue_ball;
using physics::no_ball;

/// Contacts this close, s, are at the same instant: the cue ball moves a fifth of a millimetre at 2 m/s. Pool's wider
/// tie is a favour to the shooter, and here it would be a foul.
constexpr double same_instant_seconds = 1e-4 + 1e-9;

constexpr int black_value = value_of(snooker_black);

/// A stroke, read once. It refers to the situation, which must outlive it.
class SnookerStroke {
 public:
  explicit SnookerStroke(const Situation& situation) : situation_(situation), on_(on_in_snooker(situation)) {
    find_first_contact();
    const BallId named = nominated();
    if (named != no_ball && situation.frame.on_colour) on_ = only(named);
    if (named != no_ball && !situation.frame.on_colour) free_ball_ = only(named);
    is_unnamed_ = situation.frame.on_colour && (named == no_ball || needed_naming());
    value_on_ = is_unnamed_ ? black_value : value_of(ids_in(on_).front());
  }

  BallSet pocketed() const { return situation_.balls_with(Kind::pocket).reset(cue_ball); }
  BallSet lost() const { return situation_.balls_with(Kind::pocket) | situation_.balls_with(Kind::off_table); }
  BallSet on() const { return on_; }

  /// A ball on that he touches has been hit already (3.8).
  bool hit_ball_on() const { return ((situation_.touching | hit_first_) & to_hit()).any(); }

  /// What a fair stroke scores. A free ball and the colour that it stands for count once between them (3.12).
  int points() const {
    const int balls = static_cast<int>(pocketed().count());
    return value_on_ == 1 ? balls : std::min(balls, 1) * value_on_;
  }

  /// The foul that costs most (3.11).
  std::optional<Fault> fault() const {
    std::optional<Fault> worst;
    const auto consider = [&](std::optional<Fault> fault, BallSet also_concerned = {}) {
      if (!fault) return;
      const bool concerns_its_ball = fault->foul != Foul::jump;
      fault->penalty = penalty_for(concerns_its_ball ? also_concerned | only(fault->ball) : also_concerned);
      if (!worst || fault->penalty > worst->penalty) worst = fault;
    };
    consider(fault_if(situation_, Kind::strike, ~only(cue_ball), Foul::wrong_cue_ball), only(snooker_black));
    consider(fault_if(situation_, Kind::pocket, only(cue_ball), Foul::scratch));
    for (const BallId ball : ids_in(situation_.balls_with(Kind::off_table))) {
      consider(fault_if(situation_, Kind::off_table, only(ball), Foul::off_table));
    }
    if (contact_ == nullptr && !hit_ball_on()) consider(Fault{.foul = Foul::no_contact});
    consider(pushed_touching_ball(situation_, cue_ball));
    consider(jump());
    consider(wrong_first_contact(), hit_first_);
    for (const BallId ball : ids_in(pocketed() & ~on_ & ~free_ball_)) {
      consider(fault_if(situation_, Kind::pocket, only(ball), Foul::wrong_pot));
    }
    if (!worst) consider(snooker_behind_free_ball());
    if (is_unnamed_) consider(Fault{.foul = Foul::no_nomination});
    return worst;
  }

 private:
  void find_first_contact() {
    for (const Incident& incident : situation_.incidents) {
      const BallId ball = incident.met_by(cue_ball);
      if (ball == no_ball) continue;
      if (contact_ == nullptr) contact_ = &incident;
      const bool at_once = incident.t && contact_->t && *incident.t - *contact_->t <= same_instant_seconds;
      if (&incident == contact_ || at_once) hit_first_.set(ball);
    }
  }

  bool was_declared() const {
    return situation_.call.kind == Call::Kind::nominate && nominable_in_snooker(situation_)[situation_.call.ball];
  }

  /// The ball that he declared; or else the one that he hit first, or a colour that he touches, if it could have been.
  BallId nominated() const {
    if (was_declared()) return situation_.call.ball;
    const BallSet nominable = nominable_in_snooker(situation_);
    const bool touches_ball_on = !situation_.frame.on_colour && (situation_.touching & on_).any();
    if (touches_ball_on) return no_ball;
    if (const BallSet hit = hit_first_ & nominable; hit.any()) return ids_in(hit).front();
    const BallSet touched = situation_.frame.on_colour ? situation_.touching & nominable : BallSet{};
    return touched.any() ? ids_in(touched).front() : no_ball;
  }

  /// Snookered on every colour, he has to say which he means (3.10).
  bool needed_naming() const {
    return !was_declared() && situation_.snookered && situation_.options.calls != Calls::none;
  }

  BallSet to_hit() const { return free_ball_.any() ? free_ball_ : on_; }

  /// A free ball has the value of the ball on.
  int penalty_for(BallSet concerned) const {
    int penalty = std::max(least_penalty, value_on_);
    for (const BallId ball : ids_in(concerned & ~free_ball_)) penalty = std::max(penalty, value_of(ball));
    return penalty;
  }

  /// Two balls may be hit at once only if both are reds on, or they are the free ball and a ball on (3.6).
  std::optional<Fault> wrong_first_contact() const {
    if (contact_ == nullptr || (situation_.touching & to_hit()).any()) return std::nullopt;
    const BallSet not_on = hit_first_ & ~on_ & ~free_ball_;
    const bool two_colours = situation_.frame.on_colour && hit_first_.count() > 1;
    if (!hit_ball_on() && (hit_first_.count() == 1 || not_on.none() || (not_on & snooker_colours).none())) {
      return fault_at(*contact_, Foul::wrong_ball, contact_->met_by(cue_ball));
    }
    if (not_on.none() && !two_colours) return std::nullopt;
    return fault_at(*contact_, Foul::simultaneous, ids_in(not_on.any() ? not_on : hit_first_).back());
  }

  /// The cue ball may pass over a ball only after it has hit another, or has gone on from that one to something else.
  std::optional<Fault> jump() const {
    BallSet met;
    bool has_gone_on = false;
    for (const Incident& incident : situation_.incidents) {
      if (const BallId ball = incident.met_by(cue_ball); ball != no_ball) met.set(ball);
      has_gone_on |= met.any() && incident.is(Kind::cushion, cue_ball);
      if (!incident.is(Kind::jump, cue_ball) || has_gone_on || (met & ~only(incident.other)).any()) continue;
      return fault_at(incident, Foul::jump, incident.other);
    }
    return std::nullopt;
  }

  std::optional<Fault> snooker_behind_free_ball() const {
    const BallId ball = situation_.snookering_ball;
    if (!situation_.leaves_snooker || ball == no_ball || !free_ball_[ball] || pocketed().any()) return std::nullopt;
    if (situation_.on_table == (only(snooker_pink) | only(snooker_black))) return std::nullopt;
    return Fault{.foul = Foul::free_ball_snooker, .ball = ball};
  }

  const Situation& situation_;
  BallSet on_;                         ///< on a colour, the one that is nominated
  BallSet free_ball_;                  ///< none, or the one that is nominated
  const Incident* contact_ = nullptr;  ///< the cue ball's first
  BallSet hit_first_;                  ///< at that instant
  bool is_unnamed_ = false;            ///< he is on a colour, and nobody can tell which
  int value_on_ = 0;
};

/// Either side needs all that is left for it, or more, to draw level.
bool is_out_of_reach(const BySide& score, Side striker, BallSet balls, const Frame& frame) {
  const int lead = score.at(striker) - score.at(other_side(striker));
  return lead >= points_remaining(balls) || -lead >= points_remaining(balls, frame);
}

/// Whether failing to hit a ball on is also a miss (3.14). `left` are the balls for the next stroke.
bool is_a_miss(const Situation& situation, const Ruling& ruling, BallSet left) {
  if (!situation.options.miss_rule) return false;
  if (situation.frame.misses > 0 && situation.full_ball) return true;
  if (is_out_of_reach(situation.score, situation.turn, situation.on_table, situation.frame)) return false;
  if (is_out_of_reach(ruling.score, situation.turn, left, {})) return false;
  return !situation.snookered || situation.easier_hit;
}

Side leader(const BySide& score) { return score.at(0) > score.at(1) ? 0 : 1; }

/// The first pot or foul on the last black ends the frame, unless it levels the scores (3.4).
Ruling after_last_black(const Situation& situation, Ruling ruling) {
  if (ruling.score.at(0) != ruling.score.at(1)) return ended(ruling, leader(ruling.score), Ending::last_black);
  ruling.next = situation.lot;
  ruling.in_hand = InHand::d;
  ruling.spot = {snooker_black};
  ruling.choices = {Choice::play_first, Choice::play_second};
  ruling.frame = {.respotted_black = true};
  return ruling;
}

Ruling after_foul(const Situation& situation, const SnookerStroke& stroke, Ruling ruling) {
  if (stroke.lost()[cue_ball]) ruling.in_hand = InHand::d;
  ruling.frame.free_ball = situation.leaves_snooker;
  ruling.choices = {Choice::accept, Choice::pass_back};
  const BallSet left = situation.on_table & ~(stroke.lost() & snooker_reds);
  if (stroke.hit_ball_on() || !is_a_miss(situation, ruling, left)) return ruling;

  ruling.fault->miss = true;
  ruling.frame.misses = situation.full_ball ? situation.frame.misses + 1 : 0;
  if (ruling.frame.misses >= misses_that_lose) {
    ruling.choices.clear();
    return ended(ruling, ruling.next, Ending::three_misses);
  }
  ruling.choices.push_back(Choice::replace);
  return ruling;
}

}  // namespace

int points_remaining(BallSet balls, const Frame& frame) {
  const int reds = static_cast<int>((balls & snooker_reds).count());
  int points = reds * (1 + black_value);
  for (BallId ball = snooker_yellow; ball <= snooker_black; ++ball) points += balls[ball] ? value_of(ball) : 0;
  if (frame.on_colour) return points + black_value;
  if (!frame.free_ball || balls.none()) return points;
  return points + (reds > 0 ? 1 + black_value : value_of(ids_in(balls).front()));
}

BallSet on_in_snooker(const Situation& situation) {
  if (situation.frame.on_colour) return situation.on_table & snooker_colours;
  const BallSet reds = situation.on_table & snooker_reds;
  return reds.any() ? reds : lowest_of(situation.on_table);
}

BallSet nominable_in_snooker(const Situation& situation) {
  if (situation.frame.on_colour) return on_in_snooker(situation);
  return situation.frame.free_ball ? situation.on_table & ~on_in_snooker(situation) : BallSet{};
}

Ruling judge_snooker(const Situation& situation) {
  if (on_in_snooker(situation).none()) return turn_passes(situation, std::nullopt);
  const SnookerStroke stroke(situation);
  Ruling ruling = turn_passes(situation, stroke.fault());
  ruling.frame.respotted_black = situation.frame.respotted_black;
  const bool on_red = (stroke.on() & snooker_reds).any();
  const int points = ruling.fault ? 0 : stroke.points();
  ruling.score.at(situation.turn) += points;
  if (ruling.fault) ruling.score.at(ruling.next) += ruling.fault->penalty;
  if (points > 0) {
    ruling.next = situation.turn;
    ruling.frame.on_colour = on_red;
    ruling.frame.run = situation.frame.run + points;
  }

  if (situation.on_table == only(snooker_black) && !situation.frame.on_colour) {
    if (ruling.fault || points > 0) return after_last_black(situation, ruling);
    const bool is_beyond_reach = std::abs(ruling.score.at(0) - ruling.score.at(1)) > black_value;
    return is_beyond_reach ? ended(ruling, leader(ruling.score), Ending::out_of_reach) : ruling;
  }
  // A colour stays down only when it is fairly potted in the final order (3.7).
  const BallSet stays_down = ruling.fault || situation.frame.on_colour ? BallSet{} : stroke.on();
  ruling.spot = ids_in(stroke.lost() & snooker_colours & ~stays_down);
  std::ranges::reverse(ruling.spot);
  return ruling.fault ? after_foul(situation, stroke, ruling) : ruling;
}

}  // namespace baize::games::billiards
