#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "render/scene.hpp"
#include "touch/gesture.hpp"
#include "ui/grip.hpp"
#include "ui/icon.hpp"
#include "ui/widget.hpp"

namespace baize::ui {

/// What a button says and does. Screens list theirs afresh whenever they are asked.
struct Button {
  render::Box box;  // OLD: box, value, values and weight go once nothing uses them
  std::string label;
  std::function<void()> act;  ///< with none, it is greyed out
  bool stands_out = false;
  bool needs_hold = false;  ///< for what cannot be undone
  bool quiet = false;       ///< of less moment than those beside it
  std::size_t value = 0;    ///< a button that steps through values shows a dot for each
  std::size_t values = 0;
  double weight = 1;  ///< its share of a row
  Icon icon = Icon::none;
};

/// Its icon beside its label, on a panel. Its name is its label.
Widget widget_of(Button button, double height_mm = 19);
/// The same for a rail, as low as a finger allows. Without `labelled` it is a square with only the icon.
Widget rail_button(Button button, bool labelled = true);
/// Its icon above its label, for a grid.
Widget tile_button(Button button, double height_mm = 34);
/// A button with any face, on which its label is not seen, though whatever reads the scene finds it there.
Widget button_showing(Widget face, Button button);
/// Buttons side by side, as evenly as their labels allow, and in more rows where there is no room for that.
Widget button_row(std::vector<Button> buttons);
/// Every option in view, with the chosen one lit.
Widget choice(const std::vector<std::string>& options, std::size_t chosen,
              const std::function<void(std::size_t)>& choose);
/// A label with a switch at its right.
Widget toggle(std::string words, bool on, Action flip);
/// A title at the left of a control. All have the same width, so that the controls of a column line up.
Widget titled(std::string title, Widget control);

Button button(std::string label, std::function<void()> act, bool stands_out = false);
Button held_button(std::string label, std::function<void()> act);
Button with(Icon icon, Button button);
Button quiet(Button button);

// OLD: all below goes once nothing uses it.
Button words(std::string label, double weight = 1);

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
