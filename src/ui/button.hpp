#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "render/scene.hpp"
#include "touch/gesture.hpp"
#include "ui/grip.hpp"
#include "ui/icon.hpp"

namespace baize::ui {

/// A button of a screen whose buttons come and go. The screen lists its buttons afresh whenever it is asked.
struct Button {
  render::Box box;
  std::string label;
  std::function<void()> act;  ///< with none, the label is only words
  bool stands_out = false;
  bool needs_hold = false;  ///< for what cannot be undone
  bool quiet = false;       ///< of less moment than those beside it
  std::size_t value = 0;    ///< a button that steps through values shows a dot for each
  std::size_t values = 0;
  double weight = 1;  ///< its share of a row
  Icon icon = Icon::none;
};

Button button(std::string label, std::function<void()> act, bool stands_out = false);
Button held_button(std::string label, std::function<void()> act);
Button words(std::string label, double weight = 1);
Button with(Icon icon, Button button);

/// Presses buttons. One acts when a short tap ends, if it is the same button that the finger landed on. One that needs
/// a hold acts when the finger lifts after a second; a finger that stays much longer is a resting hand, and does
/// nothing.
class ButtonPresses {
 public:
  void touch(const touch::Gesture& gesture, std::span<const Button> buttons);
  bool pressed() const { return !pressed_.empty(); }
  /// `now` shows how far a hold has got.
  void draw(render::Layer& layer, std::span<const Button> buttons, double now = 0) const;

 private:
  struct Press {
    render::Box box;
    std::string label;
    double t;
  };

  std::map<int, Press> pressed_;  ///< by finger
};

void draw_button(render::Layer& layer, const render::Box& box, const std::string& label, bool stands_out, bool down,
                 Icon icon = Icon::none);

/// A button that is always in its place. It acts when a short tap ends, never under a resting hand.
class TapButton {
 public:
  /// Whether the gesture was a tap on `box`.
  bool tapped(const touch::Gesture& gesture, const render::Box& box);
  void draw(render::Layer& layer, const render::Box& box, const std::string& label, bool stands_out = false) const;

 private:
  Grip grip_;
};

/// The button that a finger at this point means, if any.
const Button* button_at(std::span<const Button> buttons, GlassPoint point);

/// Spreads buttons across `row` by their weights, giving each its box.
void spread(std::span<Button> buttons, const render::Box& row);

}  // namespace baize::ui
