#include "ui/power_slider.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.hpp"
#include "render/text.hpp"
#include "ui/theme.hpp"

namespace baize::ui {
namespace {

// A finger this near to where it landed has changed its mind.
constexpr double least_pull_mm = 5;
// So has one this far to the side. An arm swings in an arc, which over the whole travel strays by half as much.
constexpr double stray_mm = 45;
constexpr double slider_corner_mm = 4;

double travel_of(const render::Box& box) { return box.width_mm - box.height_mm; }

/// What is left of the box on the side of the knob that has more room.
render::Box room_beside_knob(const render::Box& box, double power) {
  const double width_mm = travel_of(box) * std::max(power, 1 - power);
  return part_of(box, {std::copysign((box.width_mm - width_mm) / 2, power - 0.5001), 0}, width_mm, box.height_mm);
}

/// Bars that rise towards full power, and light up as the knob passes them. Those behind words are left out.
void draw_meter(render::Layer& layer, const render::Box& box, double power, double opacity,
                const std::optional<render::Box>& words) {
  constexpr double pitch_mm = 4;
  const double length_mm = box.width_mm - 2 * slider_corner_mm;
  const int bars = static_cast<int>(length_mm / pitch_mm);
  const double knob_mm = to_local(box, PowerSlider::point_at(box, power)).x;
  for (int bar = 0; bar <= bars; ++bar) {
    const double share = 1.0 * bar / bars;
    const double x_mm = length_mm * (0.5 - share);
    const render::Box place = part_of(box, {x_mm, 0}, 0.62 * pitch_mm, box.height_mm * (0.22 + 0.52 * share));
    if (words && std::abs(to_local(*words, place.centre).x) < words->width_mm / 2 + 0.7 * pitch_mm) continue;
    layer.emplace_back(render::Shape{place, 0.8, power_colour(share).faded(x_mm > knob_mm ? 1 : 0.6 * opacity)});
  }
}

void draw_knob(render::Layer& layer, const render::Box& knob, render::Colour colour, render::Colour arrows) {
  draw_panel(layer, knob, colour, slider_corner_mm);
  const double unit_mm = knob.height_mm / 15;
  for (const double x : {-4.0, 0.6}) {
    for (const double way : {-1.0, 1.0}) {
      layer.emplace_back(render::line(from_local(knob, GlassPoint{x, 0} * unit_mm),
                                      from_local(knob, GlassPoint{x + 3, 3.4 * way} * unit_mm), 1.5 * unit_mm, arrows));
    }
  }
}

}  // namespace

render::Colour power_colour(double power) {
  constexpr render::Colour red = render::rgb(0xff4d3d);
  const render::Colour& end = power < 0.5 ? well : red;
  const auto share = static_cast<float>(std::abs(2 * power - 1));
  return {std::lerp(brass.red, end.red, share), std::lerp(brass.green, end.green, share),
          std::lerp(brass.blue, end.blue, share)};
}

GlassPoint PowerSlider::point_at(const render::Box& box, double power) {
  return from_local(box, {travel_of(box) * (0.5 - power), 0});
}

Widget PowerSlider::widget(bool enabled, std::function<void(double)> on_release) {
  constexpr double least_width_mm = 50;
  Widget made = canvas(least_width_mm, least_target_mm, [this, enabled](render::Layer& layer, const render::Box& box) {
                  draw(layer, box, enabled);
                }).named("Power");
  if (!enabled) return made;
  return std::move(made).followed(
      [this, on_release = std::move(on_release)](const touch::Gesture& gesture, const render::Box& box) {
        if (const std::optional<double> power = released(gesture, box)) on_release(*power);
      });
}

std::optional<double> PowerSlider::released(const touch::Gesture& gesture, const render::Box& box) {
  if (!grip_.follows(gesture, reaches(box, gesture.at))) return std::nullopt;
  const GlassPoint at = to_local(box, gesture.at);
  const double pull_mm = to_local(box, gesture.start).x - at.x;
  const bool pulled = pull_mm >= least_pull_mm && std::abs(at.y) <= stray_mm;
  const double power = pulled ? std::min(pull_mm / travel_of(box), 1.0) : 0;
  power_ = gesture.ends() ? 0 : power;
  if (gesture.kind != touch::Gesture::Kind::release || !pulled) return std::nullopt;
  previous_power_ = power;
  return power;
}

void PowerSlider::let_go() {
  grip_.let_go();
  power_ = 0;
}

void PowerSlider::draw(render::Layer& layer, const render::Box& box, bool enabled) const {
  const double opacity = enabled ? 1 : 0.35;
  draw_panel(layer, box, night, slider_corner_mm);

  const render::Box room = room_beside_knob(box, power_);
  render::Text words = power_ > 0 ? text_in({}, tr("{}%", std::lround(100 * power_)), style::strong.centred())
                                  : text_in({}, tr("Pull to shoot"), style::strong.centred().in(ink.faded(opacity)));
  const double words_mm = render::measure(words).width_mm;
  const double spare_mm = room.width_mm - words_mm - slider_corner_mm;
  // They stand against the knob.
  const render::Box place = part_of(room, {std::copysign(spare_mm / 2, 0.5001 - power_), 0}, words_mm, box.height_mm);
  words.box = part_of(place, {}, words_mm + 1, box.height_mm);
  constexpr double least_meter_mm = 12;  // the prompt gives way before the last bars do
  const bool fits = spare_mm >= (power_ > 0 ? 0 : least_meter_mm);
  draw_meter(layer, box, power_, opacity, fits ? std::optional(place) : std::nullopt);
  if (fits) layer.emplace_back(std::move(words));

  if (previous_power_) {
    const render::Box mark{point_at(box, *previous_power_), 0, 0, box.angle};
    for (const double edge : {-box.height_mm / 2, box.height_mm / 2}) {
      layer.emplace_back(render::line(from_local(mark, {0, 0.76 * edge}), from_local(mark, {0, 0.95 * edge}), 1.5,
                                      ink.faded(opacity)));
    }
  }
  const render::Box knob{point_at(box, power_), box.height_mm, box.height_mm, box.angle};
  draw_knob(layer, knob, enabled ? brass : slate, enabled ? night : quiet_ink.faded(0.45));
}

}  // namespace baize::ui
