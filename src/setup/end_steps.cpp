#include <utility>

#include <fmt/format.h>

#include "core/decimal.hpp"
#include "core/language.hpp"
#include "setup/card.hpp"
#include "setup/drawings.hpp"
#include "setup/step.hpp"
#include "setup/words.hpp"

namespace baize::setup {
namespace {

/// At the first start: now, or later?
class OfferStep final : public Step {
 public:
  using Step::Step;

  std::vector<ui::Placed> cards() override {
    ui::Widget words = ui::column(
        {ui::spacer(),
         ui::label(tr("To play with a real cue, set up the camera. It takes two minutes, the cue and a tape measure."),
                   ui::style::body.sized(7.5)),
         ui::label(tr("You can also do it later: Menu > Settings > Set up the table."), ui::style::note),
         ui::spacer()});
    return {whole_page(state, {tr("Welcome to baize"),
                               ui::row({std::move(words).grown(), table_drawing(Measure::none)}, 14),
                               {language_button(), state.button_to(Page::saved, ui::Icon::finger, tr("Play by touch")),
                                state.button_to(Page::camera, ui::Icon::camera, tr("Set up the camera"), true)}})};
  }
};

class ResultStep final : public Step {
 public:
  using Step::Step;

  std::vector<ui::Placed> cards() override {
    std::vector<ui::Widget> lines = findings();
    lines.push_back(ui::label(tr("Nothing changes until you save."), ui::style::note));
    return {whole_page(state, {tr("The table is set up"),
                               ui::column(std::move(lines), 3),
                               {state.button_to(Page::cancelled, ui::Icon::bin, tr("Discard")),
                                state.button_to(Page::saved, ui::Icon::save, tr("Save"), true)}})};
  }

 private:
  static ui::Widget finding(ui::Icon icon, std::string words, bool good = true) {
    return ui::row({ui::icon(icon, 11), ui::label(std::move(words), ui::style::strong).grown(),
                    ui::icon(good ? ui::Icon::tick : ui::Icon::alert, 10, good ? ui::well : ui::warning)},
                   6)
        .padded(7, 3)
        .at_least(0, 22)
        .on_panel(ui::night);
  }

  std::vector<ui::Widget> findings() const {
    using ui::Icon;
    constexpr double checkable_aside = 0.25;  // of the height: 14 degrees off vertical
    constexpr double good_fit_mm = 0.5;
    std::vector<ui::Widget> lines;
    if (state.touch_miss) {
      lines.push_back(finding(Icon::finger,
                              tr("Touch: within {} mm", decimal(*state.touch_miss * state.draft.screen.width_mm, 1))));
    }
    if (!state.camera_fit) {
      lines.push_back(
          finding(Icon::camera, state.draft.optics ? tr("Camera: as it was") : tr("Camera: none, so play by touch")));
      return lines;
    }
    const double error_mm = state.camera_fit->rms_mm;
    lines.push_back(finding(Icon::camera, tr("Camera: an error of {} mm on the glass", decimal(error_mm, 2)),
                            error_mm < good_fit_mm));
    if (!state.camera_fit->height_checked) {
      const double height_cm = state.lens_height_mm / 10;
      lines.push_back(finding(Icon::eye,
                              tr("Lens: {:.0f} cm up, as you measured; this view cannot check that", height_cm) + "\n" +
                                  tr("A camera {:.0f} cm to one side could check it", height_cm * checkable_aside),
                              false));
    }
    if (const auto& cue = state.draft.optics->cue) {
      const bool bare = cue->bands_mm.empty();
      lines.push_back(finding(Icon::cue,
                              bare ? tr("Cue: bare. It will play, but tape is more exact")
                                   : tr("Cue: tape at {} mm", fmt::format("{:.0f}", fmt::join(cue->bands_mm, ", "))),
                              !bare));
    }
    return lines;
  }
};

}  // namespace

std::unique_ptr<Step> offer_step(SetupState& state) { return std::make_unique<OfferStep>(state); }

std::unique_ptr<Step> result_step(SetupState& state) { return std::make_unique<ResultStep>(state); }

}  // namespace baize::setup
