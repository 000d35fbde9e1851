#include "vision/tracking/stance.hpp"

#include <algorithm>
#include <cmath>

namespace baize::vision {

StanceView::StanceView(double time, const ViewPlane& view_plane, const std::vector<Mark>& marks, double speed)
    : t(time), plane(view_plane), speed_mm_s(speed) {
  points.reserve(marks.size());
  for (const Mark& mark : marks) {
    points.push_back({plane.bearing(mark), Stance::place_of(mark), mark.from_tip_mm, mark.sigma_mm, mark.delay_s});
  }
}

Placement Stance::placement(const ViewPlane& plane, double drawn_mm, double at) const {
  const double turn = (p[rise] + p[swing] * std::max(drawn_mm, 0.0)) * drawn_mm + p[elevation_creep] * (at - t);
  const double tilt = p[elevation] + turn;
  return {plane.forward_mm({origin.x, origin.y, p[height]}) - drawn_mm * plane.slant(tilt).cosine,
          p[height] + p[height_creep] * (at - t) + bridge_mm * std::sin(p[elevation]) +
              (drawn_mm - bridge_mm) * std::sin(tilt),
          tilt};
}

double Stance::drawn_mm(const StanceView& view) const {
  const StanceView::Point& point = view.points.front();
  const double true_mm = point.from_tip_mm + p[point.place] - view.speed_mm_s * point.delay_s * p[readout];
  const Placement at = placement(view.plane, 0, view.t);
  return view.plane.reach(point.bearing, at.forward_mm, at.height_mm, view.plane.slant(at.elevation)).mm - true_mm;
}

Stance Stance::told_from(const ViewPlane& plane, GlassPoint place, double at) const {
  const double back_mm = plane.forward_mm({origin.x - place.x, origin.y - place.y, 0}) - plane.forward_mm({0, 0, 0});
  const Placement there = placement(plane, back_mm / plane.slant(p[elevation]).cosine, at);
  Stance stance{place, at, p};
  stance.p[height] = there.height_mm;
  stance.p[elevation] = there.elevation;
  return stance;
}

}  // namespace baize::vision
