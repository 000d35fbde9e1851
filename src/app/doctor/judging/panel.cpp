#include <algorithm>

#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {
namespace {

using Kind = touch::Pointer::Kind;

constexpr const char* plug_in = "plug in the screen's USB cable, which carries its touches";

std::string name_of(const touch::Pointer& pointer) {
  return fmt::format("{} on {}", quote(pointer.name), pointer.node.string());
}

bool is_touchpad(const touch::Pointer& pointer) {
  return pointer.kind == Kind::touchpad || (pointer.moves_a_cursor && pointer.kind != Kind::pen);
}

Finding judge_absence(const PanelFacts& panel) {
  const auto touchpad = std::ranges::find_if(panel.pointers, is_touchpad);
  const std::string aside =
      touchpad == panel.pointers.end() ? "" : fmt::format(" ({} is a touchpad)", name_of(*touchpad));
  return wrong("no touch panel found" + aside, std::string(plug_in) + "; to play with a mouse, give --touch none");
}

Finding judge_mistake(const PanelFacts& panel, const touch::Pointer& taken) {
  const auto real = std::ranges::find_if(panel.pointers, [](const touch::Pointer& each) {
    return each.kind >= Kind::poses_as_mouse && !is_touchpad(each);
  });
  return wrong(
      fmt::format("{} is taken for the panel, but it is a {}", name_of(taken), is_touchpad(taken) ? "touchpad" : "pen"),
      real != panel.pointers.end()
          ? fmt::format("start baize with the panel {}: --touch {}", quote(real->name), real->node.string())
          : std::string(plug_in) + ", and do not name this device with --touch");
}

}  // namespace

Finding judge_panel(const Facts& facts) {
  if (!facts.wants_panel) return note("not tested, with --touch none");
  if (!facts.panel) return wrong("the touch panel does not answer", "unplug its USB cable and plug it in again");
  const PanelFacts& panel = *facts.panel;
  const auto& taken = panel.taken;
  if (taken && (is_touchpad(*taken) || taken->kind == Kind::pen)) return judge_mistake(panel, *taken);
  if (panel.status.state == touch::PanelState::no_permission) return no_permission(facts, "the touch panel", "input");
  if (panel.none_found) return judge_absence(panel);
  if (panel.status.state != touch::PanelState::working) return wrong(panel.status.detail);
  if (!taken) return note(panel.status.detail);
  const bool one_finger = taken->kind == Kind::single_touch || taken->kind == Kind::poses_as_mouse;
  return one_finger ? note(name_of(*taken) + " follows only one finger, so a resting hand blocks it")
                    : ok(name_of(*taken));
}

}  // namespace baize::doctor
