#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "core/angles.hpp"
#include "core/decimal.hpp"
#include "core/input_error.hpp"
#include "core/language.hpp"
#include "core/sentence.hpp"
#include "setup/card.hpp"
#include "setup/outline.hpp"
#include "setup/step.hpp"
#include "ui/cue_line.hpp"
#include "ui/theme.hpp"
#include "vision/cue_reader.hpp"
#include "vision/learned_tape.hpp"
#include "vision/learning/cue_learner.hpp"
#include "vision/learning/raised_cue.hpp"

namespace baize::setup {
namespace {

std::string tape_words(const std::vector<double>& bands_mm) {
  return bands_mm.empty() ? tr("no tape") : tr("tape at {} mm", fmt::format("{:.0f}", fmt::join(bands_mm, ", ")));
}

/// The cue is laid on an outline, and its tape and shaft are learned from how it looks there. One that is not as
/// expected is shown to the owner, since a trick of the light looks just the same.
class CueStep final : public Step {
 public:
  using Step::Step;

  void advance(std::span<const vision::Frame> frames, double seconds) override {
    constexpr std::size_t frames_to_average = 6;
    constexpr double pause_seconds = 0.4;
    if (is_ready(learning_)) {
      take_lesson();
      rested_from_ = seconds;
    }
    if (learning_.valid() || seconds < rested_from_ + pause_seconds) return;
    for (const vision::Frame& frame : frames) {
      if (frame.image.size() == state.draft.optics->camera.picture) pictures_.push_back(frame.image.whole());
    }
    if (pictures_.size() < frames_to_average) return;
    learning_ =
        std::async(std::launch::async, [optics = *state.draft.optics, pictures = std::exchange(pictures_, {}),
                                        tape = expected_] { return vision::learn_cue(optics, pictures, tape); });
  }

  std::vector<ui::Placed> cards() override {
    Speech speech{unexpected_ ? tr("This cue seems to have {}", tape_words(unexpected_->bands_mm))
                              : tr("Lay the cue between the lines, its tip at the arrows"),
                  ui::label(state.camera_fault().value_or(unexpected_ ? doubt() : advice_)),
                  {state.cancel_button(), ui::with(ui::Icon::next, ui::button(tr("Skip"), [this] { skip(); }))}};
    if (unexpected_ && !state.beginning.tape_listed) {
      speech.buttons.push_back(
          ui::with(ui::Icon::tick, ui::button(tr("That is my cue"), [this, cue = *unexpected_] { keep(cue); })));
    }
    return {edge_card(state, std::move(speech))};
  }

 private:
  void draw_ground(render::Layer& layer) const override {
    draw_outline(layer, state, outline_);
    if (unexpected_) draw_bands(layer, state, outline_, unexpected_->bands_mm);
  }

  /// The cue that the table follows now.
  vision::CueTape expected_tape() const {
    const auto& old = state.beginning.old.optics;
    return old && old->cue && !state.beginning.tape_listed ? vision::tape_of(*old->cue) : state.beginning.tape;
  }

  std::string doubt() const {
    const std::string expected = tape_words(expected_.bands_mm);
    if (state.beginning.tape_listed) {
      return tr("The settings describe {}. Shade the cue from strong light, or change cue.bands_mm there.", expected);
    }
    return tr("The table expected {}. If each band has its mark, say so. If not, shade the cue from strong light.",
              expected);
  }

  void keep(const calibration::LearnedCue& cue) {
    state.draft.optics->cue = cue;
    const bool height_in_doubt = state.camera_fit && !state.camera_fit->height_checked;
    state.next = height_in_doubt && vision::can_tell_height(cue) ? Page::raised_cue : Page::strokes;
  }

  void take_lesson() {
    try {
      const calibration::LearnedCue cue = learning_.get();
      // A cue that is still being put down does not look the same twice.
      if (last_ && vision::alike(*last_, cue)) {
        const bool known = vision::same_bands(cue.bands_mm, expected_.bands_mm) ||
                           vision::same_bands(cue.bands_mm, state.beginning.tape.bands_mm);
        if (known) return keep(cue);
        unexpected_ = cue;
      }
      last_ = cue;
      refusals_ = 0;
      advice_ = tr("There it is. Keep still.");
    } catch (const InputError& error) {
      constexpr int refusals_of_a_hand = 10;  // some seconds' worth
      last_.reset();
      if (++refusals_ > refusals_of_a_hand) unexpected_.reset();
      advice_ = sentence(error.what());
    }
  }

  /// A camera that was only knocked is calibrated again without the cue's help.
  void skip() {
    if (const auto& old = state.beginning.old.optics) state.draft.optics->cue = old->cue;
    state.next = Page::strokes;
  }

  std::vector<cv::Mat> pictures_;
  std::future<calibration::LearnedCue> learning_;
  vision::CueOutline outline_ = vision::cue_outline(state.draft.screen);
  vision::CueTape expected_ = expected_tape();
  std::optional<calibration::LearnedCue> last_;
  std::optional<calibration::LearnedCue> unexpected_;  ///< stays on show while the owner's hand comes in to answer
  int refusals_ = 0;                                   ///< in a row
  double rested_from_ = 0;
  std::string advice_ = tr("Then take your hands away.");
};

/// A ball to play at, through the tracker. The ground is plain, so it needs no picture of the screen.
class StrokesStep final : public Step {
 public:
  explicit StrokesStep(SetupState& shared)
      : Step(shared),
        reader_(*shared.draft.optics,
                shared.draft.optics->cue ? vision::tape_of(*shared.draft.optics->cue) : shared.beginning.tape) {}

  void advance(std::span<const vision::Frame> frames, double /*seconds*/) override {
    if (state.camera_fault()) reading_ = {};
    for (const vision::Frame& frame : frames) {
      if (frame.image.size() != state.draft.optics->camera.picture) continue;
      reading_ = reader_.read(frame, ball_);
      if (!reading_.stroke) continue;
      last_ = reading_.stroke;
      ++count_;
    }
  }

  std::vector<ui::Placed> cards() override {
    constexpr int a_few = 3;
    return {edge_card(state,
                      {tr("Try a few strokes through the ball"),
                       ui::label(state.camera_fault().value_or(words())),
                       {state.cancel_button(), state.button_to(Page::cue, ui::Icon::again, tr("Learn the cue again")),
                        state.button_to(Page::result, ui::Icon::tick, tr("Done"), count_ >= a_few)}})};
  }

 private:
  void draw_ground(render::Layer& layer) const override {
    fill(layer, state.sheet(), cloth);
    const double scale = state.sheet_per_mm();
    if (last_) {
      const GlassPoint way{std::cos(last_->azimuth), std::sin(last_->azimuth)};
      layer.emplace_back(render::line(ball_.centre * scale, ball_.centre * scale + way * 130, 1, ui::brass));
    }
    if (reading_.pose) ui::draw_cue_line(layer, *reading_.pose, reading_.addressing, scale);
    layer.emplace_back(render::disc({ball_.centre * scale, ball_.radius_mm * scale}, ui::ink));
  }

  std::string words() const {
    if (!last_) return tr("Keep the tip a finger's width above the glass. Aim until the line turns solid.");
    const std::string speed = decimal(last_->speed, 1);
    const double side_mm = std::abs(last_->side) * ball_.radius_mm;
    const double raised_deg = degrees(last_->elevation);
    if (last_->side < 0) {
      return tr("Stroke {}: {} m/s, {:.0f} mm left of centre, with the butt raised {:.0f}°", count_, speed, side_mm,
                raised_deg);
    }
    return tr("Stroke {}: {} m/s, {:.0f} mm right of centre, with the butt raised {:.0f}°", count_, speed, side_mm,
              raised_deg);
  }

  GlassDisc ball_ = trial_ball(state.draft.screen);
  vision::CueReader reader_;
  vision::CueReading reading_;
  std::optional<vision::Stroke> last_;
  int count_ = 0;
};

}  // namespace

GlassDisc trial_ball(GlassSize screen) { return {{0, screen.height_mm / 8}, screen.width_mm / 100}; }

std::unique_ptr<Step> cue_step(SetupState& state) { return std::make_unique<CueStep>(state); }

std::unique_ptr<Step> strokes_step(SetupState& state) { return std::make_unique<StrokesStep>(state); }

}  // namespace baize::setup
