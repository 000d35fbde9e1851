#pragma once

#include "games/curling/rules/sheet.hpp"
#include "games/kit/keep_clear.hpp"
#include "render/scene.hpp"
#include "ui/rail.hpp"

namespace baize::games::curling {

/// Frames the sheet. From above, the picture holds 13.5 m of it, so that a stone is a little larger than a pool ball.
/// Between throws that is the far end, and all the ice before its hog line is folded into a short run-up, at whose
/// start the next stone waits. The fold also gears the cue down: it points along the line as that is drawn.
class IceView {
 public:
  IceView(const Sheet& sheet, GlassSize picture) : sheet_(sheet), picture_(picture) {}

  render::Overhead at_rest() const;
  /// With the thrown stone at this x. It starts where it waited on the glass, and ends as the view at rest.
  render::Overhead following(double x) const;
  /// In the room, from behind.
  render::Eye eye_behind(Vec2 stone, ui::Edge edge) const;

  /// Where a point of the sheet is drawn between throws.
  Vec2 folded(Vec2 point) const;
  /// The azimuth from the hack that is drawn at this angle.
  double unfolded(double angle) const;

  /// The waiting stone, the house and the line between them, on the glass.
  KeepClear line_of_play() const;

  /// Shades the run-up.
  void draw_run_up(render::Layer& on_the_ice) const;

 private:
  double waiting_x() const;
  double fold() const;

  Sheet sheet_;
  GlassSize picture_;
};

/// A point of the sheet, in a layer that lies on the ice.
inline GlassPoint on_ice(Vec2 point) { return {1000 * point.x, 1000 * point.y}; }

}  // namespace baize::games::curling
