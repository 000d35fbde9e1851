#include "setup/step.hpp"

#include <algorithm>
#include <utility>

#include "core/language.hpp"
#include "core/sentence.hpp"
#include "ui/card.hpp"

namespace baize::setup {

GlassSize SetupState::sheet() const {
  constexpr GlassSize least{640, 360};
  const double scale = std::max(least.width_mm / pixels[0], least.height_mm / pixels[1]);
  return {pixels[0] * scale, pixels[1] * scale};
}

std::optional<std::string> SetupState::camera_fault() const {
  const vision::CameraStatus status = camera.status();
  if (status.state == vision::CameraState::not_found) return tr("The camera is unplugged. Plug it in again.");
  return status.state == vision::CameraState::working ? std::nullopt : std::optional(sentence(status.detail));
}

ui::Button SetupState::button_to(Page to, ui::Icon icon, std::string label, bool stands_out) {
  return ui::with(icon, ui::button(std::move(label), [this, to] { next = to; }, stands_out));
}

ui::Button SetupState::cancel_button() { return button_to(Page::cancelled, ui::Icon::close, tr("Cancel")); }

void Step::draw_ground(render::Layer& layer) const {
  ui::draw_page_ground(layer, {{}, state.sheet().width_mm, state.sheet().height_mm});
}

render::Scene Step::scene(const ui::Pane& pane, double arrived) {
  render::Scene scene{.picture = state.sheet()};
  draw_ground(scene.controls);
  std::vector<ui::Placed> shown = cards();
  for (ui::Placed& card : shown) card.arrived = arrived;
  pane.draw(scene.controls, shown);
  return scene;
}

std::unique_ptr<Step> begin_step(Page page, SetupState& state) {
  // In the order of Page.
  constexpr std::array makers{touch_step, offer_step, camera_step,     diagonal_step, height_step, pattern_step,
                              light_step, cue_step,   raised_cue_step, strokes_step,  result_step};
  state.page = page;
  const auto index = static_cast<std::size_t>(page);
  return index < makers.size() ? makers[index](state) : nullptr;
}

}  // namespace baize::setup
