#include <fmt/format.h>

#include "core/language.hpp"
#include "setup/card.hpp"
#include "setup/step.hpp"
#include "setup/words.hpp"
#include "ui/theme.hpp"

namespace baize::setup {
namespace {

/// At the first start: now, or later?
class OfferStep final : public Step {
 public:
  using Step::Step;

  void draw(render::Layer& layer) const override {
    card_.draw(
        layer, tr("Welcome to baize"),
        tr("To play with a real cue, set up the camera. It takes two minutes, the cue and a tape measure. You can "
           "also do it later: Menu > Settings > Set up the table."));
  }

  std::vector<ui::Button> buttons() override {
    return card_.place({language_button(), state.button_to(Page::saved, tr("Play by touch")),
                        state.button_to(Page::camera, tr("Set up the camera"), true)});
  }

 private:
  Card card_{{{0, 0}, 380, 98}};
};

class ResultStep final : public Step {
 public:
  using Step::Step;

  void draw(render::Layer& layer) const override {
    card_.draw(layer, tr("The table is set up"), tr("Nothing changes until you save."));
    double y = 20;
    for (const std::string& finding : findings()) {
      ui::draw_label(layer, {{0, y}, card_.box.width_mm, 0}, finding);
      y -= ui::line_pitch_mm + 2;
    }
  }

  std::vector<ui::Button> buttons() override {
    return card_.place(
        {state.button_to(Page::cancelled, tr("Discard")), state.button_to(Page::saved, tr("Save"), true)});
  }

 private:
  std::vector<std::string> findings() const {
    constexpr double checkable_aside = 0.25;  // of the height: 14 degrees off vertical
    std::vector<std::string> lines;
    if (state.touch_miss) {
      lines.push_back(tr("Touch: within {} mm", decimal(*state.touch_miss * state.draft.screen.width_mm, 1)));
    }
    if (!state.camera_fit) {
      lines.push_back(state.draft.optics ? tr("Camera: as it was") : tr("Camera: none, so play by touch"));
      return lines;
    }
    lines.push_back(tr("Camera: an error of {} mm on the glass", decimal(state.camera_fit->rms_mm, 2)));
    if (!state.camera_fit->height_checked) {
      lines.push_back(
          tr("Lens: {:.0f} cm up, as you measured; this view cannot check that", state.lens_height_mm / 10));
      lines.push_back(tr("A camera {:.0f} cm to one side could check it", state.lens_height_mm / 10 * checkable_aside));
    }
    if (const auto& cue = state.draft.optics->cue) {
      lines.push_back(cue->bands_mm.empty()
                          ? tr("Cue: bare. It will play, but tape is more exact")
                          : tr("Cue: tape at {} mm", fmt::format("{:.0f}", fmt::join(cue->bands_mm, ", "))));
    }
    return lines;
  }

  Card card_{{{0, 0}, 340, 138}};
};

}  // namespace

std::unique_ptr<Step> offer_step(SetupState& state) { return std::make_unique<OfferStep>(state); }

std::unique_ptr<Step> result_step(SetupState& state) { return std::make_unique<ResultStep>(state); }

}  // namespace baize::setup
