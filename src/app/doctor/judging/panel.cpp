#include <algorithm>

#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {
namespace {

using Kind = touch::Pointer::Kind;

std::string plug_in() { return tr("plug in the screen's USB cable, which carries its touches"); }
std::string replug() { return tr("unplug its USB cable and plug it in again"); }

std::string name_of(const touch::Pointer& pointer) {
  return tr("{} on {}", quote(pointer.name), pointer.node.string());
}

bool is_touchpad(const touch::Pointer& pointer) {
  return pointer.kind == Kind::touchpad || (pointer.moves_a_cursor && pointer.kind != Kind::pen);
}

Finding judge_absence(const PanelFacts& panel) {
  const auto touchpad = std::ranges::find_if(panel.pointers, is_touchpad);
  const std::string aside = touchpad == panel.pointers.end() ? "" : tr(" ({} is a touchpad)", name_of(*touchpad));
  return wrong(tr("no touch panel found") + aside,
               typed(tr("{}; to play with a mouse, give --touch none", plug_in()), plug_in()));
}

Finding judge_mistake(const PanelFacts& panel, const touch::Pointer& taken) {
  const auto real = std::ranges::find_if(panel.pointers, [](const touch::Pointer& each) {
    return each.kind >= Kind::poses_as_mouse && !is_touchpad(each);
  });
  return wrong(is_touchpad(taken) ? tr("{} is taken for the panel, but it is a touchpad", name_of(taken))
                                  : tr("{} is taken for the panel, but it is a pen", name_of(taken)),
               typed(real != panel.pointers.end()
                         ? tr("start baize with the panel {}: --touch {}", quote(real->name), real->node.string())
                         : tr("{}, and do not name this device with --touch", plug_in()),
                     tr("unplug that device, and {}", plug_in())));
}

}  // namespace

Finding judge_panel(const Facts& facts) {
  if (!facts.wants_panel) return note(tr("not tested, with --touch none"));
  if (!facts.panel) return wrong(tr("the touch panel does not answer"), {replug()});
  const PanelFacts& panel = *facts.panel;
  const auto& taken = panel.taken;
  if (taken && (is_touchpad(*taken) || taken->kind == Kind::pen)) return judge_mistake(panel, *taken);
  if (panel.status.state == touch::PanelState::no_permission)
    return no_permission(facts, tr("the touch panel"), "input");
  if (panel.none_found) return judge_absence(panel);
  if (panel.status.state != touch::PanelState::working) {
    Finding finding = wrong(panel.status.detail);
    finding.remedy.by_touch = replug();
    return finding;
  }
  if (!taken) return note(panel.status.detail);
  const bool one_finger = taken->kind == Kind::single_touch || taken->kind == Kind::poses_as_mouse;
  return one_finger ? note(tr("{} follows only one finger, so a resting hand blocks it", name_of(*taken)))
                    : ok(name_of(*taken));
}

}  // namespace baize::doctor
