#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "games/curling/rules/match.hpp"
#include "ui/aim_wheel.hpp"
#include "ui/power_slider.hpp"
#include "ui/widget.hpp"

namespace baize::games::curling {

/// A throw being lined up, by a finger or the real cue.
class Delivering {
 public:
  /// Lined up for a draw to the tee. The slider is marked at `last_weight`, in m/s.
  explicit Delivering(const Match& match, std::optional<double> last_weight = {});

  Delivery intended() const;
  void line_up(const Delivery& delivery);
  /// Goes on to the next handle, and keeps the target.
  void change_handle(const Match& match);
  /// Holds the skip's broom there: takes the line for a draw to it on the usual ice, or to take out a stone on it.
  void aim_at(const Match& match, Vec2 target);
  /// Until the line is changed in another way.
  const std::optional<Vec2>& target() const { return target_; }

  /// The slider and the wheel. They refer to this.
  std::vector<ui::Widget> controls(bool enabled, std::function<void(const Delivery&)> release);
  /// How far the slider is pulled, from 0 to 1.
  double power() const { return slider_.power(); }
  double power_for(double speed) const;
  void let_go();

  /// Takes the line of a cue, and its handle from the tip's side in radii.
  void address(double azimuth, double side);
  /// With the weight of a cue or a finger that moves at this many m/s.
  Delivery pushed(double azimuth, double speed) const;

 private:
  double speed_at(double power) const;

  std::array<double, 4> weights_;
  Delivery delivery_{.handle = Handle::left};
  std::optional<Vec2> target_;
  ui::PowerSlider slider_;
  ui::AimWheel wheel_;
};

/// An arrow that bends as a stone with that handle does.
ui::Painter handle_sign(Handle handle, render::Colour colour);

/// A finger that lands on the stone, and throws it as it lifts.
class Flick {
 public:
  /// The last stretch of its way.
  struct Push {
    GlassPoint from;
    GlassPoint to;
    double speed = 0;  ///< m/s
  };

  /// Whether the gesture is a flick's. `on_stone` says that a finger which lands here may begin one.
  bool follows(const touch::Gesture& gesture, bool on_stone);
  /// After a gesture that it followed: the push, if the finger has lifted on the move.
  const std::optional<Push>& push() const { return push_; }
  void let_go() { grip_.let_go(); }

 private:
  ui::Grip grip_;
  std::deque<touch::Gesture> trail_;
  std::optional<Push> push_;
};

}  // namespace baize::games::curling
