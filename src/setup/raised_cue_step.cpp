#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/input_error.hpp"
#include "core/language.hpp"
#include "core/sentence.hpp"
#include "setup/card.hpp"
#include "setup/outline.hpp"
#include "setup/step.hpp"
#include "vision/learning/raised_cue.hpp"

namespace baize::setup {
namespace {

/// Checks the lens's height by the cue that has just been learned, where the pattern could not.
class RaisedCueStep final : public Step {
 public:
  using Step::Step;

  void advance(std::span<const vision::Frame> frames, double /*seconds*/) override {
    if (is_ready(measuring_)) take_sighting();
    if (measuring_.valid() || state.next || frames.empty()) return;
    // One frame at a time, since no hand keeps a cue still enough for a mean of several.
    measuring_ = std::async(std::launch::async, [optics = *state.draft.optics, picture = frames.back().image.whole()] {
      return vision::height_by_cue(optics, picture);
    });
  }

  std::vector<ui::Placed> cards() override {
    if (contradicting_mm_) {
      return {edge_card(
          state,
          {tr("The lens looks about {:.0f} cm above the glass, not {:.0f}", *contradicting_mm_ / 10,
              state.lens_height_mm / 10),
           ui::label(tr("Check that the tip rests on the glass. If it does, measure the screen and the height again.")),
           {state.cancel_button(), state.button_to(Page::diagonal, ui::Icon::move, tr("Measure again"), true)}})};
    }
    return {edge_card(state,
                      {tr("Rest the tip between the arrows, and raise the butt to 45°"),
                       ui::label(tr("This checks the lens's height.") + " " + state.camera_fault().value_or(advice_)),
                       {state.cancel_button(), state.button_to(Page::strokes, ui::Icon::next, tr("Skip"))}})};
  }

 private:
  void draw_ground(render::Layer& layer) const override {
    draw_outline(layer, state, vision::raised_outline(state.draft.screen));
  }

  void take_sighting() {
    try {
      heights_mm_.push_back(measuring_.get());
      advice_ = tr("There it is. Keep still.");
      judge();
    } catch (const InputError& error) {
      heights_mm_.clear();
      advice_ = sentence(error.what());
    }
  }

  void judge() {
    constexpr int sightings = 5;
    constexpr double steady_share = 0.05;  // a cue on the move is smeared, and its sightings differ by more
    if (std::ssize(heights_mm_) < sightings) return;
    const auto last = std::span(heights_mm_).last(sightings);
    const double seen_mm = std::accumulate(last.begin(), last.end(), 0.0) / sightings;
    if (std::ranges::max(last) - std::ranges::min(last) > steady_share * seen_mm) return;
    if (std::abs(state.lens_height_mm / seen_mm - 1) > vision::height_by_cue_tolerance) {
      contradicting_mm_ = seen_mm;
    } else {
      state.camera_fit->height_checked = true;
      state.next = Page::strokes;
    }
    heights_mm_.clear();
  }

  std::future<double> measuring_;
  std::vector<double> heights_mm_;
  std::optional<double> contradicting_mm_;
  std::string advice_;
};

}  // namespace

std::unique_ptr<Step> raised_cue_step(SetupState& state) { return std::make_unique<RaisedCueStep>(state); }

}  // namespace baize::setup
