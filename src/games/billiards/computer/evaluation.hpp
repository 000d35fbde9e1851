#pragma once

#include "games/billiards/computer/layout.hpp"
#include "games/billiards/computer/skill.hpp"
#include "games/billiards/rules/discipline.hpp"

namespace baize::games::billiards::computer {

/// A direct pot, by geometry alone.
struct Pot {
  physics::BallId ball = physics::no_ball;
  int pocket = -1;
  Lane lane;
  double ease = 0;      ///< the chance of making it
  double fullness = 1;  ///< the cosine of the cut
};

/// Who is at a pool table, and with what.
struct Visit {
  const Discipline* game = &eight_ball;
  std::optional<Group> group;
  bool in_hand = false;
};

/// Sizes up positions at a glance, with no simulation.
class Evaluation {
 public:
  Evaluation(const physics::Table& table, const Hand& hand);

  const Pockets& pockets() const { return pockets_; }

  /// With the cue ball at `cue`. Its ease is 0 if anything is in the way.
  Pot pot(const Layout& layout, physics::Vec2 cue, physics::BallId ball, int pocket) const;

  /// The chance that the player at a pool table wins the rack.
  double chance_to_win(const Layout& layout, const Visit& visit) const;

  /// 0 to 1: how well the balls lie for the next point of a carom game.
  double carom_promise(const Layout& layout, const Discipline& game, physics::BallId own) const;

 private:
  double ease(const Layout& layout, const Lane& lane, double distance, double fullness) const;
  Pot pot_along(const Layout& layout, physics::Vec2 cue, physics::BallId ball, const Lane& lane) const;
  double room_behind(const Layout& layout, physics::BallId ball, const Lane& lane, Mask obstacles) const;
  double ease_in_its_turn(const Layout& layout, physics::BallId ball, std::span<const Lane> lanes, Mask gone) const;
  double ease_now(const Layout& layout, physics::BallId ball, std::span<const Lane> lanes, bool is_last) const;
  double chance_to_run(const Layout& layout, const Clearance& run, bool in_hand) const;

  Pockets pockets_;
  physics::Vec2 corner_;  ///< as far as a ball's centre goes
  double heading_error_;
};

}  // namespace baize::games::billiards::computer
