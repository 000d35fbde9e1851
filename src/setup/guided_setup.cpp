#include "setup/guided_setup.hpp"

#include <algorithm>
#include <utility>

#include "setup/card.hpp"
#include "setup/words.hpp"

namespace baize::setup {
namespace {

std::unique_ptr<Step> step_for(Page page, SetupState& state) {
  // In the order of Page.
  constexpr std::array makers{offer_step, touch_step, camera_step,     diagonal_step, height_step, pattern_step,
                              light_step, cue_step,   raised_cue_step, strokes_step,  result_step};
  const auto index = static_cast<std::size_t>(page);
  return index < makers.size() ? makers[index](state) : nullptr;
}

}  // namespace

GlassSize SetupState::sheet() const {
  constexpr GlassSize least{640, 360};
  const double scale = std::max(least.width_mm / pixels[0], least.height_mm / pixels[1]);
  return {pixels[0] * scale, pixels[1] * scale};
}

std::optional<std::string> SetupState::camera_fault() const {
  const vision::CameraStatus status = camera.status();
  return status.state == vision::CameraState::working ? std::nullopt : std::optional(sentence(status.detail));
}

ui::Button SetupState::button_to(Page page, std::string label, bool stands_out) {
  return {.label = std::move(label), .act = [this, page] { next = page; }, .stands_out = stands_out};
}

GuidedSetup::GuidedSetup(vision::LiveCamera& camera, Beginning beginning, std::array<int, 2> pixels, double now)
    : state_{camera, std::move(beginning), pixels} {
  if (const auto& optics = state_.draft.optics) {
    state_.device = optics->device;
    state_.lens_height_mm = optics->camera.position_mm[2];
  }
  const Page without_panel = state_.beginning.first_start ? Page::offer : Page::camera;
  turn_to(state_.beginning.has_panel ? Page::touch : without_panel, now);
}

void GuidedSetup::turn_to(Page page, double now) {
  page_ = page;
  turned_at_ = now;
  step_ = step_for(page, state_);
  buttons_ = {};
}

void GuidedSetup::touch_panel(const touch::Contact& raw) {
  if (ended() || step_->take(raw)) return;
  touch::Contact contact = raw;
  const auto [x, y] = state_.draft.panel.value_or(calibration::PanelMap{})({raw.point.x, raw.point.y});
  contact.point = {x, y};
  touch(contact);
}

void GuidedSetup::touch(const touch::Contact& contact) {
  const auto gesture = gestures_.read(contact, touch::on_glass(contact.point, state_.sheet()));
  if (gesture && !ended() && !state_.next) buttons_.touch(*gesture, step_->buttons());
}

void GuidedSetup::advance(double now) {
  const std::vector<vision::Frame> frames = state_.camera.take_frames();
  if (!ended() && !state_.next) step_->advance(frames, now - turned_at_);
  if (const auto next = std::exchange(state_.next, std::nullopt)) turn_to(*next, now);
}

render::Scene GuidedSetup::scene() {
  render::Scene scene{.picture = state_.sheet()};
  if (ended()) return scene;
  fill(scene.controls, scene.picture, cloth);
  step_->draw(scene.controls);
  buttons_.draw(scene.controls, step_->buttons());
  return scene;
}

}  // namespace baize::setup
