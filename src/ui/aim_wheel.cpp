#include "ui/aim_wheel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/angles.hpp"
#include "ui/theme.hpp"

namespace baize::ui {
namespace {

// A long pot allows about 0.1 degrees.
constexpr double turn_per_mm = radians(0.02);

}  // namespace

double AimWheel::turn(const touch::Gesture& gesture, const render::Box& box) {
  if (!grip_.follows(gesture, reaches(box, gesture.at))) return 0;
  if (gesture.kind != touch::Gesture::Kind::drag) {
    finger_mm_.reset();
    return 0;
  }
  // It starts from where the drag was recognised, so that it never begins with a jump.
  const double x_mm = to_local(box, gesture.at).x;
  const double slid_mm = x_mm - std::exchange(finger_mm_, x_mm).value_or(x_mm);
  rolled_mm_ += slid_mm;
  return -slid_mm * turn_per_mm;
}

Widget AimWheel::widget(bool enabled, std::function<void(double)> on_turn) {
  Widget made = canvas(least_target_mm, least_target_mm, [this, enabled](render::Layer& layer, const render::Box& box) {
                  draw(layer, box, enabled);
                }).named("Fine aim");
  if (!enabled) return made;
  return std::move(made).followed(
      [this, on_turn = std::move(on_turn)](const touch::Gesture& gesture, const render::Box& box) {
        if (const double angle = turn(gesture, box); angle != 0) on_turn(angle);
      });
}

void AimWheel::draw(render::Layer& layer, const render::Box& box, bool enabled) const {
  constexpr double pitch_mm = 3.4;
  constexpr double corner_mm = 4;
  const double opacity = enabled ? 1 : 0.35;
  const double arrows_mm = box.width_mm >= 2.4 * box.height_mm ? 0.42 * box.height_mm : 0;
  draw_panel(layer, box, night, corner_mm);

  // A knurled drum, whose ribs crowd and darken as they turn away.
  const double radius_mm = box.width_mm / 2 - 1.5 - arrows_mm;
  const int ribs = static_cast<int>(radians(90) * radius_mm / pitch_mm) + 1;
  for (int rib = -ribs; rib <= ribs; ++rib) {
    const double angle = (rib * pitch_mm + std::remainder(rolled_mm_, pitch_mm)) / radius_mm;
    const double facing = std::cos(angle);
    if (facing <= 0.1) continue;
    layer.emplace_back(render::Shape{
        .box = part_of(box, {radius_mm * std::sin(angle), 0}, 0.62 * pitch_mm * facing, 0.68 * box.height_mm),
        .corner_mm = 0.3 * pitch_mm * facing,
        .colour = (held() ? brass : quiet_ink).faded(opacity * (0.15 + 0.85 * facing * facing)),
        .sheen = 0.4});
  }
  if (arrows_mm == 0) return;
  for (const double end : {-1.0, 1.0}) {
    const double point_mm = end * (box.width_mm / 2 - 0.42 * arrows_mm);
    for (const double way : {-1.0, 1.0}) {
      layer.emplace_back(render::line(from_local(box, {point_mm, 0}),
                                      from_local(box, {point_mm - end * 0.38 * arrows_mm, way * 0.45 * arrows_mm}),
                                      0.2 * arrows_mm, enabled ? brass : raised_slate));
    }
  }
}

}  // namespace baize::ui
