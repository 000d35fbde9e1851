#pragma once

#include <optional>

#include "games/billiards/computer/evaluation.hpp"
#include "games/billiards/rules/match/match.hpp"
#include "games/billiards/rules/practice.hpp"

namespace baize::games::billiards::computer {

/// What came of one trial.
struct Verdict {
  double value = 0;  ///< 0 to 1; in pool, roughly the chance of winning the rack
  bool fair = false;
  bool scored = false;
  bool goes_on = false;  ///< the shooter has the next shot, from where the balls lie
  std::optional<Groups> groups;
};

/// A position, in which shots can be tried and judged. Any number of threads may do so at once.
class SearchState {
 public:
  /// Unless it `may_place`, a ball in hand stays where it is. The table and the evaluation must outlive the state.
  SearchState(const physics::Table& table, const Evaluation& evaluation, const Skill& skill, const Match& match,
              bool may_place);
  SearchState(const physics::Table& table, const Evaluation& evaluation, const Skill& skill, const Practice& practice);

  /// After a shot that `goes_on`.
  SearchState after(const physics::Shot& shot, const Verdict& verdict) const;

  const physics::Table& table() const { return table_; }
  const Evaluation& evaluation() const { return evaluation_; }
  const Skill& skill() const { return skill_; }
  const Match& match() const { return match_; }
  const Layout& layout() const { return layout_; }
  bool has_pockets() const { return !table_.pockets().empty(); }

  physics::BallId own_ball() const { return own_; }
  /// The balls that may be hit first.
  Mask on() const { return on_; }
  bool may_place() const { return may_place_; }
  /// Whether a ball in hand may go exactly there.
  bool has_room_at(physics::Vec2 point) const;

  /// Plays the own ball from there. The shot lasts until this thread's next.
  const physics::Shot& play(physics::Vec2 from, const physics::Strike& strike) const;
  Verdict judge(const physics::Shot& shot, const Call& call) const;

  /// The call that would make this shot count: the first ball to drop that scores, or none.
  Call call_for(const physics::Shot& shot) const;
  /// As much of a call as the rules want said.
  Call spoken(const Call& call) const;

 private:
  Ruling rule_on(const physics::Shot& shot, const Call& call) const;
  Verdict judge_pool(const physics::Shot& shot, const Call& call) const;
  Verdict judge_carom(const physics::Shot& shot) const;
  Verdict judge_practice(const physics::Shot& shot, const Call& call) const;
  double worth_of(const Layout& layout, const Ruling& ruling) const;

  const physics::Table& table_;
  const Evaluation& evaluation_;
  Skill skill_;
  Match match_;  ///< in practice, only its balls mean anything
  Layout layout_;
  physics::BallId own_;
  Mask on_ = 0;
  bool may_place_ = false;
  bool is_practice_ = false;
  bool needs_call_ = false;
  bool lines_matter_ = false;  ///< a rule turns on crossing the head string or the centre line
  Situation standing_;
};

}  // namespace baize::games::billiards::computer
