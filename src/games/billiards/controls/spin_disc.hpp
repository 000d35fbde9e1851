#pragma once

#include "render/scene.hpp"
#include "touch/gesture.hpp"
#include "ui/button.hpp"
#include "ui/grip.hpp"

namespace baize::games::billiards {

/// Further from the centre than this, in ball radii, a real tip slips off the ball.
constexpr double tip_limit = 0.5;

/// Sets where the tip meets the ball, and how far the butt is raised. A small cue ball on the rail opens a large one,
/// with a gauge of elevation beside it.
class SpinDisc {
 public:
  /// The tip can be set up to `furthest` ball radii from the centre.
  explicit SpinDisc(double furthest) : furthest_(furthest) {}

  void touch(const touch::Gesture& gesture, const render::Box& button);
  /// Whether a finger that lands here is on what it has opened.
  bool covers(GlassPoint point, const render::Box& button) const;
  void draw(render::Layer& layer, const render::Box& button) const;

  /// In ball radii, to the right of the centre and above it.
  double side() const { return tip_.x; }
  double height() const { return tip_.y; }
  double elevation() const { return elevation_; }
  bool open() const { return open_; }
  bool held() const { return tip_grip_.held() || gauge_grip_.held(); }
  void set(GlassPoint tip, double elevation) {
    tip_ = tip;
    elevation_ = elevation;
  }
  void let_go() {
    opener_ = {};
    tip_grip_.let_go();
    gauge_grip_.let_go();
  }

  /// Where the large ball and the gauge are while they are open.
  static render::Box large_box(const render::Box& button);
  static render::Box gauge_box(const render::Box& button);
  /// Room for a button that belongs with them.
  static render::Box button_box(const render::Box& button);

 private:
  double furthest_;
  ui::TapButton opener_;
  ui::Grip tip_grip_;
  ui::Grip gauge_grip_;
  bool open_ = false;
  GlassPoint tip_;
  double elevation_ = 0;
};

}  // namespace baize::games::billiards
