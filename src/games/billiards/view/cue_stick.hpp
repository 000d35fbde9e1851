#pragma once

#include <optional>
#include <span>

#include "physics/strike.hpp"
#include "physics/table.hpp"
#include "render/scene.hpp"

namespace baize::games::billiards {

/// The drawn cue, lined up for a strike. Its butt is lifted over any rail or ball in the way, as a player's would be;
/// that is only for the eye, and changes nothing of the strike.
class CueStick {
 public:
  /// From when a drawn cue is let go until it meets the ball.
  static constexpr double forward_seconds = 0.1;

  CueStick(const physics::Table& table, std::span<const physics::Ball> balls, const physics::Strike& strike);

  render::Cue at_rest() const { return back_by(rest_gap); }
  /// That share of as far back as its speed needs.
  render::Cue drawn(double share = 1) const { return pulled(share * draw_); }
  render::Cue pulled(double metres) const { return back_by(rest_gap + metres); }
  /// That long after contact: before it, it draws back and strikes; after it, it follows through and is taken away.
  std::optional<render::Cue> swinging(double seconds) const;

 private:
  static constexpr double rest_gap = 0.008;  // m

  render::Cue back_by(double metres) const;

  render::Cue touching_;
  double speed_;
  double draw_;
};

}  // namespace baize::games::billiards
