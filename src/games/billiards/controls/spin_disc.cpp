#include "games/billiards/controls/spin_disc.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

constexpr double disc_mm = 68;
// No finger finds the exact middle, so a tip this near to an axis is put on it. In ball radii.
constexpr double snap = 0.05;
constexpr double steepest_deg = 80;
constexpr double pivot_share = 0.36;  // of the gauge's side, from its middle to the right and down
constexpr render::Colour chalk = render::rgb(0x1667d9);

/// Only a tap or a drag sets anything, and not a hand that comes to rest here.
bool sets_spin(const touch::Gesture& gesture) {
  return gesture.kind == touch::Gesture::Kind::tap || gesture.kind == touch::Gesture::Kind::drag;
}

GlassPoint tip_under(GlassPoint point, const render::Box& disc, double furthest) {
  GlassPoint tip = ui::to_local(disc, point) * (2 / disc.height_mm);
  if (std::abs(tip.x) < snap) tip.x = 0;
  if (std::abs(tip.y) < snap) tip.y = 0;
  const double offset = distance(tip, {});
  return offset > furthest ? tip * (furthest / offset) : tip;
}

GlassPoint pivot_of(const render::Box& gauge) { return GlassPoint{pivot_share, -pivot_share} * gauge.height_mm; }

double elevation_under(GlassPoint point, const render::Box& gauge) {
  const GlassPoint from_pivot = ui::to_local(gauge, point) - pivot_of(gauge);
  const double elevation_deg = std::round(degrees(std::atan2(std::max(0.0, from_pivot.y), -from_pivot.x)));
  return elevation_deg < 3 ? 0 : radians(std::min(elevation_deg, steepest_deg));
}

void draw_large_ball(render::Layer& layer, const render::Box& box, GlassPoint tip) {
  const double radius_mm = box.height_mm / 2;
  const render::Colour faint = ui::slate.faded(0.3);
  layer.emplace_back(render::Shape{.box = box, .corner_mm = radius_mm, .colour = render::rgb(0xe9e4d6), .sheen = 0.2});
  layer.emplace_back(render::disc({box.centre, radius_mm * tip_limit}, ui::ink));
  layer.emplace_back(render::ring({box.centre, radius_mm * tip_limit}, 0.6, faint));
  for (const GlassPoint arm : {GlassPoint{radius_mm - 3, 0}, {0, radius_mm - 3}})
    layer.emplace_back(render::line(ui::from_local(box, arm * -1), ui::from_local(box, arm), 0.4, faint));
  layer.emplace_back(render::disc({ui::from_local(box, tip * radius_mm), 5}, chalk));
}

void draw_gauge(render::Layer& layer, const render::Box& gauge, double elevation, bool enabled) {
  constexpr double ball_mm = 6;
  constexpr int ticks = 8;
  const render::Box pivot = ui::part_of(gauge, pivot_of(gauge), 0, 0);
  const double length_mm = 0.78 * gauge.height_mm;
  const auto out = [&](double angle, double mm) {
    return ui::from_local(pivot, {-mm * std::cos(angle), mm * std::sin(angle)});
  };
  ui::draw_panel(layer, gauge, ui::night, 5);
  for (int tick = 0; tick <= ticks; ++tick) {
    const double angle = radians(steepest_deg * tick / ticks);
    layer.emplace_back(render::line(out(angle, length_mm - 3), out(angle, length_mm), 0.9,
                                    angle <= elevation + 1e-6 ? ui::brass : ui::quiet_ink.faded(0.6)));
  }
  const GlassPoint butt = out(elevation, length_mm - 10);
  layer.emplace_back(render::line(out(elevation, ball_mm + 2.5), butt, 2.4, render::rgb(0xe3c48c)));
  layer.emplace_back(render::line(out(elevation, 0.55 * length_mm), butt, 3.4, render::rgb(0x8a4a24)));
  if (enabled) layer.emplace_back(render::disc({butt, 5}, ui::brass));
  layer.emplace_back(render::disc({pivot.centre, ball_mm}, ui::ink));
}

ui::Widget spin_key(std::string name, double height, bool lit, ui::Action act) {
  const bool enabled = static_cast<bool>(act);
  const auto face = [name, height, enabled](render::Layer& layer, const render::Box& box) {
    const double ball_mm = 0.74 * std::min(box.width_mm, box.height_mm);
    draw_spin_ball(layer, {box.centre, ball_mm, ball_mm}, {0, height}, enabled ? 1 : 0.4);
    // Clear words, by which whatever reads the scene can tell the keys apart.
    layer.emplace_back(ui::text_in({box.centre}, name, ui::style::body.centred().in(ui::ink.faded(0))));
  };
  const render::Colour ground = lit ? ui::brass.faded(enabled ? 1 : 0.35) : ui::raised_slate.faded(0);
  return ui::canvas(ui::least_target_mm, ui::least_target_mm, face)
      .on_panel(ground, 4)
      .named(std::move(name))
      .tapped(std::move(act))
      .grown();
}

}  // namespace

void draw_spin_ball(render::Layer& layer, const render::Box& box, GlassPoint tip, double opacity) {
  constexpr double exaggeration = 1.3;  // or follow could not be told from stun on so small a ball
  const double radius_mm = box.height_mm / 2;
  layer.emplace_back(render::disc({box.centre, radius_mm + 0.5}, ui::night.faded(0.6 * opacity)));
  layer.emplace_back(render::disc({box.centre, radius_mm}, ui::ink.faded(opacity)));
  const double offset = std::max(distance(tip, {}), tip_limit);
  const GlassPoint dot = tip * (exaggeration * radius_mm * tip_limit / offset);
  layer.emplace_back(render::disc({ui::from_local(box, dot), 0.33 * radius_mm}, chalk.faded(opacity)));
}

ui::Widget spin_keys(const SpinSetting& setting, bool with_stun) {
  constexpr double slight = 0.08;  // ball radii
  const double now = setting.spin.tip.y;
  const double chosen = std::abs(now) < slight ? 0 : std::copysign(key_height, now);
  const auto key = [&](std::string name, double height) {
    const bool lit = height == chosen;
    ui::Action act;
    if (setting.set_height) act = [set = setting.set_height, to = lit && !with_stun ? 0 : height] { set(to); };
    return spin_key(std::move(name), height, lit, std::move(act));
  };
  std::vector<ui::Widget> keys{key(tr("Draw"), -key_height), key(tr("Follow"), key_height)};
  if (with_stun) keys.insert(keys.begin() + 1, key(tr("Stun"), 0));
  return ui::row(std::move(keys), 0).on_panel(setting.set_height ? ui::raised_slate : ui::slate, 4);
}

ui::Widget spin_disc(const SpinSetting& setting) {
  const auto paint = [tip = setting.spin.tip](render::Layer& layer, const render::Box& box) {
    draw_large_ball(layer, box, tip);
  };
  ui::Widget disc = ui::canvas(disc_mm, disc_mm, paint).sized(disc_mm, disc_mm).named("Spin disc");
  if (!setting.set_tip) return disc;
  return std::move(disc).followed([setting](const touch::Gesture& gesture, const render::Box& box) {
    if (sets_spin(gesture)) setting.set_tip(tip_under(gesture.at, box, setting.furthest));
  });
}

ui::Widget elevation_gauge(const SpinSetting& setting) {
  const bool enabled = static_cast<bool>(setting.set_elevation);
  const auto paint = [elevation = setting.spin.elevation, enabled](render::Layer& layer, const render::Box& box) {
    draw_gauge(layer, box, elevation, enabled);
  };
  ui::Widget gauge = ui::canvas(disc_mm, disc_mm, paint).sized(disc_mm, disc_mm).named("Elevation");
  if (!enabled) return gauge;
  return std::move(gauge).followed(
      [set = setting.set_elevation](const touch::Gesture& gesture, const render::Box& box) {
        if (sets_spin(gesture)) set(elevation_under(gesture.at, box));
      });
}

}  // namespace baize::games::billiards
