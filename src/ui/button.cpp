#include "ui/button.hpp"

#include <algorithm>
#include <utility>

#include "ui/theme.hpp"

namespace baize::ui {
namespace {

constexpr double button_corner_mm = 4;
constexpr double button_icon_mm = 8.5;

render::Colour ink_of(const Button& button) {
  if (!button.act) return render::rgb(0x586d7a);  // opaque, or an icon would show where its strokes cross
  return button.stands_out ? night : ink;
}

Widget icon_of(const Button& button, double size_mm = button_icon_mm) {
  return icon(button.icon, size_mm, button.act && !button.stands_out ? brass : ink_of(button));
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
  Widget sign = icon_of(button, std::clamp(height_mm / 3, 7.5, 12.0));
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
  constexpr double gap_mm = 3;
  return row({label(std::move(title), style::strong.in(quiet_ink)).sized(control_title_mm - gap_mm, 0),
              std::move(control).grown()},
             gap_mm);
}

Button button(std::string label, std::function<void()> act, bool stands_out) {
  return {.label = std::move(label), .act = std::move(act), .stands_out = stands_out};
}

Button held_button(std::string label, std::function<void()> act) {
  return {.label = std::move(label), .act = std::move(act), .needs_hold = true};
}

Button with(Icon icon, Button button) {
  button.icon = icon;
  return button;
}

Button quiet(Button button) {
  button.quiet = true;
  return button;
}

}  // namespace baize::ui
