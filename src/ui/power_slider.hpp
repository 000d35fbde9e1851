#pragma once

#include <functional>
#include <optional>

#include "render/scene.hpp"
#include "touch/gesture.hpp"
#include "ui/grip.hpp"
#include "ui/widget.hpp"

namespace baize::ui {

/// From green at 0, through brass, to red at 1.
render::Colour power_colour(double power);

/// Pull it back and let go to shoot. Sliding back to the start, or off to the side, shoots nothing. Its knob is a
/// square that rests at the right of its box, and travels to the left.
class PowerSlider {
 public:
  /// What a forearm pulls in comfort. Its box needs that and its own height; in less, the travel is shorter.
  static constexpr double full_travel_mm = 120;

  /// Where the knob is at that power.
  static GlassPoint point_at(const render::Box& box, double power);

  /// The slider must outlive it.
  Widget widget(bool enabled, std::function<void(double power)> on_release);
  /// The power, above 0 and up to 1, if this gesture let go of a pull.
  std::optional<double> released(const touch::Gesture& gesture, const render::Box& box);

  /// How far it is pulled at present, from 0 to 1.
  double power() const { return power_; }
  bool held() const { return grip_.held(); }
  /// Moves the mark that shows the last pull.
  void mark(double power) { previous_power_ = power; }
  /// Moves the knob with a pull that is made elsewhere.
  void follow(double power) { power_ = power; }
  /// Abandons a pull.
  void let_go();

  void draw(render::Layer& layer, const render::Box& box, bool enabled) const;

 private:
  Grip grip_;
  double power_ = 0;
  std::optional<double> previous_power_;
};

}  // namespace baize::ui
