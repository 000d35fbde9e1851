// key_places: prints where a finger finds what the viewer's tests touch, in mm on the glass, as one JSON object.
#include <iostream>

#include <nlohmann/json.hpp>

#include "evening/visitor/visitor.hpp"
#include "support/scratch.hpp"
#include "ui/power_slider.hpp"

namespace baize::test {
namespace {

nlohmann::json key_places() {
  const Scratch state;
  Visitor visitor(state.folder());
  visitor.start("eight-ball");
  visitor.wait(1);
  nlohmann::json places;
  const auto note = [&](const char* name, GlassPoint at) { places[name] = {at.x, at.y}; };
  const GlassSize glass = visitor.host.tabletop().picture();
  places["glass"] = {glass.width_mm, glass.height_mm};
  note("pullFrom", ui::PowerSlider::point_at(visitor.table().boxes().slider, 0));
  note("pullTo", ui::PowerSlider::point_at(visitor.table().boxes().slider, 1));

  const ui::Rail rail(glass, ui::Edge::near);
  note("menu", rail.menu_button().centre);
  visitor.tap_menu();
  const std::optional<render::Box> phones = visitor.find("Phones");
  if (!phones) throw std::runtime_error("the menu has no Phones");
  note("phones", phones->centre);
  ui::MenuModel menu;
  ui::Overlay overlay(menu);
  overlay.show({.pairing = ui::PairingPrompt{}});
  note("yes", overlay.place_of("Yes, pair").value().centre);
  return places;
}

}  // namespace
}  // namespace baize::test

int main() try {
  std::cout << baize::test::key_places() << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << "key_places: " << error.what() << '\n';
  return 1;
}
