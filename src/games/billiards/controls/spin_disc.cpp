#include "games/billiards/controls/spin_disc.hpp"

#include <algorithm>
#include <cmath>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

constexpr double large_radius_mm = 30;
// No finger finds the exact middle, so a tip this near to an axis is put on it. In ball radii.
constexpr double snap = 0.05;
constexpr double steepest_deg = 80;
constexpr double gauge_mm = 54;  // the length of the cue that it shows

GlassPoint tip_under(GlassPoint local, double furthest) {
  GlassPoint tip = local * (1 / large_radius_mm);
  if (std::abs(tip.x) < snap) tip.x = 0;
  if (std::abs(tip.y) < snap) tip.y = 0;
  const double offset = distance(tip, {});
  return offset > furthest ? tip * (furthest / offset) : tip;
}

void draw_ball(render::Layer& layer, const render::Box& box, double radius_mm, GlassPoint tip) {
  layer.emplace_back(render::disc({box.centre, radius_mm}, ui::ink));
  layer.emplace_back(render::ring({box.centre, radius_mm * tip_limit}, 0.5, ui::slate.faded(0.35)));
  layer.emplace_back(render::disc({ui::from_local(box, tip * radius_mm), 1.2 + radius_mm / 12}, render::rgb(0x1f6fd0)));
}

/// The plate: a line of words over the ball and the gauge. It leans towards the middle of the rail.
render::Box plate_box(const render::Box& button) {
  constexpr double width_mm = 160;
  constexpr double height_mm = 94;
  const double lean_mm = std::copysign((width_mm - button.width_mm) / 2, ui::to_local(button, {}).x);
  return ui::part_of(button, {lean_mm, (button.height_mm + height_mm) / 2 + 20}, width_mm, height_mm);
}

/// Where the tip of the gauge's cue stays.
GlassPoint pivot_of(const render::Box& gauge) { return ui::from_local(gauge, {gauge_mm / 2, -gauge_mm / 2}); }

double elevation_under(GlassPoint point, const render::Box& gauge) {
  const GlassPoint from_pivot = ui::to_local(gauge, point) - ui::to_local(gauge, pivot_of(gauge));
  const double elevation_deg = std::round(degrees(std::atan2(std::max(0.0, from_pivot.y), -from_pivot.x)));
  return elevation_deg < 3 ? 0 : radians(std::min(elevation_deg, steepest_deg));
}

void draw_gauge(render::Layer& layer, const render::Box& gauge, double elevation) {
  const render::Box pivot{pivot_of(gauge), 0, 0, gauge.angle};
  const auto out = [&](double angle, double mm) {
    return ui::from_local(pivot, {-mm * std::cos(angle), mm * std::sin(angle)});
  };
  for (int step = 0; step <= 8; ++step) {
    const double angle = radians(steepest_deg * step / 8);
    layer.emplace_back(render::line(out(angle, gauge_mm - 4), out(angle, gauge_mm), 0.8, ui::quiet_ink));
  }
  layer.emplace_back(render::line(pivot.centre, out(elevation, gauge_mm - 8), 2.4, ui::brass));
  layer.emplace_back(render::disc({out(elevation, gauge_mm - 8), 5}, ui::brass));
  layer.emplace_back(render::disc({pivot.centre, 3.5}, ui::ink));
}

std::string spin_in_words(GlassPoint tip) {
  if (tip.y != 0) return tip.y > 0 ? tr("Follow") : tr("Draw");
  return tip.x != 0 ? tr("Side") : tr("Centre");
}

}  // namespace

render::Box SpinDisc::large_box(const render::Box& button) { return ui::part_of(plate_box(button), {-39, -8}, 72, 72); }

render::Box SpinDisc::gauge_box(const render::Box& button) { return ui::part_of(plate_box(button), {40, -8}, 72, 72); }

render::Box SpinDisc::button_box(const render::Box& button) {
  const render::Box plate = plate_box(button);
  return ui::part_of(plate, {0, (plate.height_mm + ui::control_height_mm) / 2 + 4}, plate.width_mm,
                     ui::control_height_mm);
}

bool SpinDisc::covers(GlassPoint point, const render::Box& button) const {
  return open_ && ui::reaches(plate_box(button), point);
}

void SpinDisc::touch(const touch::Gesture& gesture, const render::Box& button) {
  if (opener_.tapped(gesture, button)) open_ = !open_;
  // Only a tap or a drag sets anything, and not a hand that comes to rest here.
  const bool sets = gesture.kind == touch::Gesture::Kind::tap || gesture.kind == touch::Gesture::Kind::drag;
  const auto on = [&](const render::Box& box) { return open_ && ui::reaches(box, gesture.at); };
  if (tip_grip_.follows(gesture, on(large_box(button))) && sets) {
    tip_ = tip_under(ui::to_local(large_box(button), gesture.at), furthest_);
  }
  if (gauge_grip_.follows(gesture, on(gauge_box(button))) && sets)
    elevation_ = elevation_under(gesture.at, gauge_box(button));
}

void SpinDisc::draw(render::Layer& layer, const render::Box& button) const {
  const double height_mm = button.height_mm;
  opener_.draw(layer, button, "", open_);
  draw_ball(layer, ui::part_of(button, {(height_mm - button.width_mm) / 2, 0}, 0, 0), height_mm / 2 - 2, tip_);
  ui::draw_label(layer, ui::part_of(button, {height_mm / 2 - 2, 0}, button.width_mm - height_mm, height_mm), tr("Spin"),
                 open_ ? ui::slate : ui::ink);
  if (!open_) return;
  const auto caption = [&](const render::Box& box, std::string words) {
    ui::draw_label(layer, ui::part_of(box, {0, 43}, box.width_mm + 10, 0), std::move(words));
  };
  ui::draw_plate(layer, plate_box(button));
  draw_ball(layer, large_box(button), large_radius_mm, tip_);
  caption(large_box(button), spin_in_words(tip_));
  draw_gauge(layer, gauge_box(button), elevation_);
  caption(gauge_box(button), tr("Elevation {}°", std::lround(degrees(elevation_))));
}

}  // namespace baize::games::billiards
