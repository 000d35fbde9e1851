#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "games/kit/shot_replay.hpp"

namespace baize::games {

/// What goes on round the result's card: confetti, and the winning shot again, in silence. Then all is still.
class Celebration {
 public:
  /// `winning_shot` may be null.
  void begin(double now, render::Colour colour, std::uint64_t seed, std::unique_ptr<ShotReplay> winning_shot = {});
  /// For a rematch, or a shot that is taken back.
  void end() { *this = {}; }
  bool begun() const { return began_at_.has_value(); }
  /// For `place_result`.
  double arrived(double now) const;

  /// While it does, the game leaves out its own field and calls `draw_shot`.
  bool shows_shot(double now) const;
  /// The shot is seen in the room if its family can show that, so pass `in_room` to `place_result` only for the
  /// players' own choice of view.
  void draw_shot(render::Scene& scene, ui::Edge edge, const Context& context);
  /// Call it before the cards are drawn.
  void draw_confetti(render::Scene& scene, double now) const;

 private:
  std::optional<double> began_at_;
  render::Colour colour_;
  std::uint64_t seed_ = 0;
  std::unique_ptr<ShotReplay> shot_;
  double shot_seconds_ = 0;
};

}  // namespace baize::games
