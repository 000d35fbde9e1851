#pragma once

#include <functional>
#include <optional>

#include "render/scene.hpp"
#include "touch/gesture.hpp"
#include "ui/grip.hpp"
#include "ui/widget.hpp"

namespace baize::ui {

/// Fine aim: a finger that lands on the wheel turns the line by how far it slides, however far that is.
class AimWheel {
 public:
  /// The wheel must outlive it. `on_turn` is given radians, counter-clockwise.
  Widget widget(bool enabled, std::function<void(double turn)> on_turn);
  /// How far this gesture turns the aim, counter-clockwise.
  double turn(const touch::Gesture& gesture, const render::Box& box);
  bool held() const { return grip_.held(); }
  void let_go() {
    grip_.let_go();
    finger_mm_.reset();
  }
  void draw(render::Layer& layer, const render::Box& box, bool enabled) const;

 private:
  Grip grip_;
  std::optional<double> finger_mm_;
  double rolled_mm_ = 0;
};

}  // namespace baize::ui
