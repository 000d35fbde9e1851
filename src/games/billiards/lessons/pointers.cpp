#include "games/billiards/lessons/pointers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

/// From 0 to 1 in each of the first few beats, and 0 ever after.
double beat_at(double seconds) {
  constexpr double beat_seconds = 1.5;
  constexpr double beats = 4;
  return seconds < beats * beat_seconds ? std::fmod(std::max(seconds, 0.0) / beat_seconds, 1) : 0;
}

void draw_arrow(render::Layer& layer, GlassPoint from, GlassPoint to, double scale) {
  const double thickness_mm = 3.6 * scale;
  const render::Box head{to, 0, 0, std::atan2(to.y - from.y, to.x - from.x)};
  const std::array ends{from, ui::from_local(head, GlassPoint{-9, 8} * scale),
                        ui::from_local(head, GlassPoint{-9, -8} * scale)};
  // It has to show on the cue's wood as well as on the cloth.
  for (const GlassPoint end : ends) layer.emplace_back(render::line(to, end, thickness_mm + 2 * scale, ui::night));
  for (const GlassPoint end : ends) layer.emplace_back(render::line(to, end, thickness_mm, ui::brass));
}

}  // namespace

void draw_hand(render::Layer& layer, GlassPoint tip, double facing, double scale) {
  struct Bone {
    GlassPoint from;  ///< mm from the fingertip
    GlassPoint to;
    double thickness_mm;
  };
  constexpr std::array<Bone, 6> bones{{{{0, -2}, {0, -24}, 6.4},
                                       {{6, -14}, {6, -24}, 6},
                                       {{11.6, -15.5}, {11.4, -25}, 5.8},
                                       {{16.6, -18}, {16, -26}, 5.2},
                                       {{-9, -20}, {1, -32}, 6},
                                       {{6.6, -27.5}, {8.4, -27.5}, 20}}};
  constexpr double lean = 0.35;  // rad, as a right hand comes to the glass
  constexpr double outline_mm = 1;
  const render::Box frame{tip, 0, 0, facing + lean};
  for (const bool is_outline : {true, false}) {
    for (const auto& [from, to, thickness_mm] : bones) {
      layer.emplace_back(render::line(ui::from_local(frame, from * scale), ui::from_local(frame, to * scale),
                                      scale * (thickness_mm + (is_outline ? 2 * outline_mm : 0)),
                                      is_outline ? ui::night : ui::ink));
    }
  }
}

void draw_tap(render::Layer& layer, GlassDisc place, double facing, double scale, double seconds) {
  const double beat = beat_at(seconds);
  const double radius_mm = place.radius_mm + 5 * scale;
  layer.emplace_back(render::ring({place.centre, radius_mm}, 2.2 * scale, ui::brass));
  layer.emplace_back(
      render::ring({place.centre, radius_mm + 16 * scale * beat}, 1.6 * scale, ui::brass.faded(1 - beat)));
  const double lift_mm = place.radius_mm + 7 * scale * std::sin(std::numbers::pi * beat);
  draw_hand(layer, ui::from_local({place.centre, 0, 0, facing}, {0, -lift_mm}), facing, scale);
}

void draw_slide(render::Layer& layer, GlassPoint from, GlassPoint to, double facing, double scale, double seconds) {
  const double share = std::clamp(1.5 * beat_at(seconds) - 0.2, 0.0, 1.0);
  const GlassPoint finger = from + (to - from) * (share * share * (3 - 2 * share));
  const double radius_mm = 9 * scale;
  if (distance(from, to) > 2 * radius_mm)
    draw_arrow(layer, from + (to - from) * (radius_mm / distance(from, to)), to, scale);
  layer.emplace_back(render::disc({finger, radius_mm}, ui::brass.faded(0.3)));
  layer.emplace_back(render::ring({finger, radius_mm}, 2 * scale, ui::brass));
  draw_hand(layer, finger, facing, scale);
}

void draw_frame(render::Layer& layer, const render::Box& control, double scale, double seconds) {
  const double margin_mm = 2 * scale;
  const render::Box frame = ui::part_of(control, {}, control.width_mm + margin_mm, control.height_mm + margin_mm);
  layer.emplace_back(render::Shape{frame, 5 * scale, ui::brass, 1.6 * scale});
  const double gap_mm = frame.height_mm / 2 + scale * (4 + 7 * std::sin(std::numbers::pi * beat_at(seconds)));
  draw_arrow(layer, ui::from_local(frame, {0, gap_mm + 30 * scale}), ui::from_local(frame, {0, gap_mm}), scale);
}

void draw_cue_outline(render::Layer& layer, GlassPoint tip, double azimuth, double length_mm) {
  constexpr double width_mm = 17;  // a real shaft, and a little to spare
  const render::Box lane = ui::part_of({tip, 0, 0, azimuth}, {-length_mm / 2, 0}, length_mm, width_mm);
  layer.emplace_back(render::Shape{lane, width_mm / 2, ui::brass.faded(0.22)});
  layer.emplace_back(render::Shape{lane, width_mm / 2, ui::brass, 1.6});
  constexpr double chevron_pitch_mm = 30;
  for (int chevron = 0; (chevron + 1) * chevron_pitch_mm < length_mm; ++chevron) {
    const double x_mm = length_mm / 2 - 12 - chevron * chevron_pitch_mm;
    for (const double side : {-1, 1}) {
      layer.emplace_back(
          render::line(ui::from_local(lane, {x_mm, 0}), ui::from_local(lane, {x_mm - 5, 4 * side}), 1.4, ui::brass));
    }
  }
}

}  // namespace baize::games::billiards
