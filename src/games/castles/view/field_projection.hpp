#pragma once

#include <algorithm>
#include <cmath>

#include "games/castles/rules/ground.hpp"
#include "ui/layout.hpp"
#include "ui/rail.hpp"
#include "ui/theme.hpp"

namespace baize::games::castles {

/// Carries the field to the glass, as large as fits and upright for one long edge.
class FieldProjection {
 public:
  /// For a short edge it faces the near one.
  FieldProjection(GlassSize picture, ui::Edge edge)
      : whole_(ui::Rail(picture, ui::is_long(edge) ? edge : ui::Edge::near).whole()),
        mm_per_metre_(std::min(picture.width_mm / field_reach.x, picture.height_mm / field_reach.y) / 2) {}

  double mm(double metres) const { return metres * mm_per_metre_; }
  /// The waiting cannonball's radius: never less than a pool ball's, which is what a cue is read against.
  double ball_mm() const { return std::max(12.0, mm(4.3)); }

  GlassPoint to_glass(Vec2 point) const { return ui::from_local(whole_, {mm(point.x), mm(point.y)}); }
  /// A direction on the glass, in the field.
  Vec2 way_of(double azimuth) const { return {std::cos(azimuth - whole_.angle), std::sin(azimuth - whole_.angle)}; }
  render::Box box(Vec2 centre, Vec2 size, double angle = 0) const {
    return {to_glass(centre), mm(size.x), mm(size.y), whole_.angle + angle};
  }
  /// A widget at its natural size, times `scale`, whatever the picture's.
  ui::Placed place(ui::Widget widget, Vec2 centre, double scale) const {
    const double width_mm = ui::natural_width(widget) + 0.1;
    const render::Box box{to_glass(centre), scale * width_mm, scale * ui::height_at(widget, width_mm), whole_.angle};
    return {std::move(widget), box, scale};
  }

 private:
  render::Box whole_;
  double mm_per_metre_;
};

}  // namespace baize::games::castles
