#include "ui/button.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.hpp"
#include "ui/theme.hpp"

namespace baize::ui {
namespace {

constexpr double hold_seconds = 1;
constexpr double resting_seconds = 4;

void draw_hold(render::Layer& layer, const Button& button, double seconds) {
  const render::Box& box = button.box;
  const double share = std::clamp(seconds / hold_seconds, 0.0, 1.0);
  const double width_mm = box.height_mm + share * (box.width_mm - box.height_mm);
  draw_plate(layer, box);
  draw_plate(layer, part_of(box, {(width_mm - box.width_mm) / 2, 0}, width_mm, box.height_mm),
             share < 1 ? raised_slate : brass);
  draw_label(layer, box, share < 1 ? button.label : tr("Let go"), share < 1 ? ink : slate);
}

constexpr double button_corner_mm = 4;
constexpr double button_icon_mm = 8.5;

render::Colour ink_of(const Button& button) {
  if (!button.act) return render::rgb(0x586d7a);  // opaque, or an icon would show where its strokes cross
  return button.stands_out ? night : ink;
}

Widget icon_of(const Button& button) {
  return icon(button.icon, button_icon_mm, button.act && !button.stands_out ? brass : ink_of(button));
}

Widget as_button(Widget face, Button button) {
  render::Colour ground = button.stands_out ? brass : raised_slate;
  if (!button.act || (button.quiet && !button.stands_out)) ground = slate;
  face = std::move(face).on_panel(ground, button_corner_mm).named(std::move(button.label));
  return button.needs_hold ? std::move(face).held(std::move(button.act))
                           : std::move(face).tapped(std::move(button.act));
}

/// Clear words, by which whatever reads the scene can tell what an icon is.
Painter unseen(const std::string& label) {
  return [label](render::Layer& layer, const render::Box& box) {
    layer.emplace_back(text_in({box.centre}, label, style::body.centred().in(ink.faded(0))));
  };
}

Widget face_of(const Button& button) {
  const Widget words = label(button.label, style::strong.in(ink_of(button)).centred());
  if (button.icon == Icon::none) return row({spacer(), words, spacer()}, 0);
  if (button.label.empty()) return icon_of(button);
  return row({spacer(), row({icon_of(button), words}, 3), spacer()}, 0);
}

}  // namespace

Widget widget_of(Button button, double height_mm) {
  Widget face = face_of(button).padded(5, 1).at_least(height_mm, height_mm);
  return as_button(std::move(face), std::move(button));
}

Widget rail_button(Button button, bool labelled) {
  Widget face = labelled ? face_of(button).padded(3, 0) : icon_of(button).painted(unseen(button.label));
  return as_button(std::move(face).at_least(least_target_mm, least_target_mm), std::move(button));
}

Widget tile_button(Button button, double height_mm) {
  const double size_mm = std::clamp(height_mm / 3, 7.5, 12.0);
  Widget sign = icon(button.icon, size_mm, button.act && !button.stands_out ? brass : ink_of(button));
  Widget words = label(button.label, style::strong.in(ink_of(button)).centred());
  Widget face = column({spacer(), column({std::move(sign), std::move(words)}, 0.5), spacer()}, 0);
  return as_button(std::move(face).padded(2, 2).at_least(least_target_mm, height_mm), std::move(button));
}

Widget button_showing(Widget face, Button button) {
  face = std::move(face).painted(unseen(button.label));
  face.least = {std::max(face.least.width_mm, least_target_mm), std::max(face.least.height_mm, least_target_mm)};
  return as_button(std::move(face), std::move(button));
}

Widget button_row(std::vector<Button> buttons) {
  std::vector<Widget> widgets;
  widgets.reserve(buttons.size());
  for (Button& each : buttons) widgets.push_back(widget_of(std::move(each)).grown());
  return wrapped(std::move(widgets));
}

Widget choice(const std::vector<std::string>& options, std::size_t chosen,
              const std::function<void(std::size_t)>& choose) {
  std::vector<Widget> widgets;
  widgets.reserve(options.size());
  for (std::size_t index = 0; index < options.size(); ++index) {
    Button option = button(options[index], [choose, index] { choose(index); }, index == chosen);
    widgets.push_back(widget_of(std::move(option), 16).grown());
  }
  return wrapped(std::move(widgets), 2);
}

Widget toggle(std::string words, bool on, Action flip) {
  const auto draw_switch = [on](render::Layer& layer, const render::Box& area) {
    layer.emplace_back(render::Shape{part_of(area, {}, 20, 11), 5.5, on ? brass : night});
    layer.emplace_back(render::disc({from_local(area, {on ? 4.5 : -4.5, 0}), 4.2}, on ? night : quiet_ink));
  };
  Widget face = row({label(words, style::strong).grown(), canvas(20, 11, draw_switch)}).padded(5, 1).at_least(0, 19);
  return as_button(std::move(face), button(std::move(words), std::move(flip)));
}

Widget titled(std::string title, Widget control) {
  constexpr double title_mm = 68;
  return row({label(std::move(title), style::strong.in(quiet_ink)).sized(title_mm, 0), std::move(control).grown()}, 3);
}

Button button(std::string label, std::function<void()> act, bool stands_out) {
  return {.label = std::move(label), .act = std::move(act), .stands_out = stands_out};
}

Button held_button(std::string label, std::function<void()> act) {
  return {.label = std::move(label), .act = std::move(act), .needs_hold = true};
}

Button words(std::string label, double weight) { return {.label = std::move(label), .weight = weight}; }

Button with(Icon icon, Button button) {
  button.icon = icon;
  return button;
}

Button quiet(Button button) {
  button.quiet = true;
  return button;
}

void draw_button(render::Layer& layer, const render::Box& box, const std::string& label, bool stands_out, bool down,
                 Icon icon) {
  constexpr double icon_mm = 9;
  constexpr double roomy_mm = 75;  // a narrower button keeps all its room for its words
  const render::Colour ground = stands_out ? brass : raised_slate;
  const bool on_brass = stands_out && !down;
  draw_plate(layer, box, down ? slate : ground);
  if (icon == Icon::none || (box.width_mm < roomy_mm && !label.empty()))
    return draw_label(layer, box, label, on_brass ? slate : ink);
  const double x_mm = label.empty() ? 0 : 7 + (icon_mm - box.width_mm) / 2;
  draw_icon(layer, part_of(box, {x_mm, 0}, icon_mm, icon_mm), icon, on_brass ? slate : brass);
  if (!label.empty())
    draw_label(layer, part_of(box, {7, 0}, box.width_mm - 14, box.height_mm), label, on_brass ? slate : ink);
}

bool TapButton::tapped(const touch::Gesture& gesture, const render::Box& box) {
  return grip_.follows(gesture, reaches(box, gesture.at)) && gesture.kind == touch::Gesture::Kind::tap;
}

void TapButton::draw(render::Layer& layer, const render::Box& box, const std::string& label, bool stands_out) const {
  draw_button(layer, box, label, stands_out, grip_.held());
}

const Button* button_at(std::span<const Button> buttons, GlassPoint point) {
  const auto found =
      std::ranges::find_if(buttons, [&](const Button& each) { return each.act && reaches(each.box, point); });
  return found == buttons.end() ? nullptr : &*found;
}

void ButtonPresses::touch(const touch::Gesture& gesture, std::span<const Button> buttons) {
  using Kind = touch::Gesture::Kind;
  const Button* button = button_at(buttons, gesture.start);
  if (gesture.kind == Kind::press) {
    if (button != nullptr) pressed_[gesture.finger] = {button->box, button->label, gesture.t};
    return;
  }
  const bool stays = button != nullptr && reaches(button->box, gesture.at);
  if (gesture.kind == Kind::drag && stays && button->needs_hold) return;
  const auto pressed = pressed_.extract(gesture.finger);
  if (!pressed || !stays || pressed.mapped().box != button->box || pressed.mapped().label != button->label) return;
  const double seconds = gesture.t - pressed.mapped().t;
  const bool held = gesture.kind == Kind::release && seconds >= hold_seconds && seconds <= resting_seconds;
  if (button->needs_hold ? held : gesture.kind == Kind::tap) button->act();
}

void ButtonPresses::draw(render::Layer& layer, std::span<const Button> buttons, double now) const {
  for (const Button& button : buttons) {
    const auto press = std::ranges::find(pressed_, button.box, [](const auto& entry) { return entry.second.box; });
    const bool down = press != pressed_.end();
    if (!button.act) {
      draw_label(layer, button.box, button.label, button.stands_out ? brass : ink);
    } else if (button.needs_hold && down && now - press->second.t <= resting_seconds) {
      draw_hold(layer, button, now - press->second.t);
    } else {
      draw_button(layer, button.box, button.label, button.stands_out, down || button.needs_hold || button.quiet,
                  button.icon);
    }
    for (std::size_t value = 0; value < button.values; ++value) {
      const double x_mm = 3.5 * (static_cast<double>(value) - static_cast<double>(button.values - 1) / 2);
      layer.emplace_back(render::disc({from_local(button.box, {x_mm, 3 - button.box.height_mm / 2}), 0.9},
                                      value == button.value ? brass : quiet_ink.faded(0.5)));
    }
  }
}

void spread(std::span<Button> buttons, const render::Box& row) {
  constexpr double gap_mm = 6;
  double weights = 0;
  for (const Button& button : buttons) weights += button.weight;
  double x = -(row.width_mm + gap_mm) / 2;
  for (Button& button : buttons) {
    const double pitch = (row.width_mm + gap_mm) * button.weight / weights;
    button.box = part_of(row, {x + pitch / 2, 0}, pitch - gap_mm, row.height_mm);
    x += pitch;
  }
}

}  // namespace baize::ui
