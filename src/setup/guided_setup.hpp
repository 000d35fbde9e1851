#pragma once

#include <array>
#include <memory>

#include "setup/step.hpp"
#include "touch/gesture.hpp"

namespace baize::setup {

/// Calibration on the table, by touch alone. It has no clock and writes no file, so cancelling costs nothing.
///
///     touch ─ (offer) ─ camera ─ diagonal ─ height ─ pattern ─ light ─ cue ─ (raised cue) ─ strokes ─ result ─ saved
///                         └─ no camera ─ diagonal ─────────────────────────────────────────────────────┘
class GuidedSetup {
 public:
  /// `pixels` is the picture's size.
  GuidedSetup(vision::LiveCamera& camera, Beginning beginning, std::array<int, 2> pixels, double now);

  /// A contact in the panel's own axes, which may be turned or mirrored.
  void touch_panel(const touch::Contact& raw);
  /// A contact whose place in the picture is known, such as the mouse's.
  void touch(const touch::Contact& contact);
  void advance(double now);
  render::Scene scene();

  Page page() const { return state_.page; }
  bool ended() const { return !step_; }
  /// When a page was last turned, which takes a touch or a stroke.
  double touched_at() const { return turned_at_; }
  /// The calibration to keep, once the page is `saved`.
  const calibration::TableCalibration& result() const { return state_.draft; }

 private:
  void turn_to(Page page, double now);

  SetupState state_;
  double turned_at_ = 0;
  double arrived_ = 0;
  std::unique_ptr<Step> step_;
  touch::GestureReader gestures_;
  ui::Pane pane_;
};

}  // namespace baize::setup
