#include "ui/tap_button.hpp"

#include "ui/theme.hpp"

namespace baize::ui {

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

}  // namespace baize::ui
