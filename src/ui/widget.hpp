#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "render/scene.hpp"
#include "touch/gesture.hpp"
#include "ui/icon.hpp"
#include "ui/theme.hpp"

// What a page, a card or a rail shows is a tree of widgets, made afresh whenever it is asked for. Sizes are millimetres
// before the scale at which it is placed. A `Pane` draws it and follows the fingers on it.
namespace baize::ui {

using Action = std::function<void()>;
/// Draws in that box, which is upright. The pane turns and scales what it draws.
using Painter = std::function<void(render::Layer&, const render::Box&)>;
/// Gets every gesture of a finger that landed on the widget, with the widget's box on the glass.
using Follower = std::function<void(const touch::Gesture&, const render::Box&)>;

struct Widget;

/// The rows of a list that is too long to make whole.
struct Rows {
  std::size_t count = 0;
  double height_mm = 0;
  std::function<Widget(std::size_t)> make;       ///< only for those in sight
  std::function<void(std::size_t)> scrolled_to;  ///< if given, it hears which is now the first in sight
};

struct Widget {
  enum class Flow { row, column, stack, wrap, grid, scroll };

  Flow flow = Flow::stack;
  std::shared_ptr<const std::vector<Widget>> children;  ///< null for a leaf
  std::shared_ptr<const Rows> rows;                     ///< in their place, for a long list
  std::optional<render::Text> text;
  Painter paint;  ///< behind its children, and over its padding too
  std::string name;
  Action act;
  bool needs_hold = false;
  Follower follow;
  double content_width_mm = 0;  ///< with nothing wrapped
  double gap_mm = 0;
  double cell_mm = 0;      ///< the least width of a grid's cells
  double opens_at_mm = 0;  ///< of a list: until a finger scrolls it, what is this far down is at its middle
  GlassPoint padding_mm;
  GlassSize fixed{0, 0};
  GlassSize least{0, 0};
  double growth = 0;

  /// It takes a share of the room that its row or column has left.
  Widget grown(double share = 1) &&;
  /// 0 leaves that side to its content. In more room than it needs, it stands at the middle.
  Widget sized(double width_mm, double height_mm) &&;
  Widget at_least(double width_mm, double height_mm) &&;
  /// It is never narrower than its content, so its neighbours give way first.
  Widget unwrapped() &&;
  /// Its content asks for no width, so it moves no neighbour, and has only what it is given.
  Widget yielding() &&;
  Widget padded(double sides_mm, double ends_mm) &&;
  Widget on_panel(render::Colour colour = slate, double corner_mm = 5) &&;
  Widget painted(Painter behind) &&;
  /// What tells it from a widget that takes its place, and what `box_of` finds it by.
  Widget named(std::string new_name) &&;
  /// It acts when a short tap ends, if it has kept its place and its name since the finger landed.
  Widget tapped(Action action) &&;
  /// For what cannot be undone: it acts when a finger lifts after a second. One that stays much longer is a resting
  /// hand.
  Widget held(Action action) &&;
  Widget followed(Follower follower) &&;
};

/// Words that wrap.
Widget label(std::string words, const TextStyle& style = style::body);
/// A name on one line. If there is no room for it, an ellipsis stands for its middle.
Widget one_line(std::string name, const TextStyle& style = style::strong);
Widget icon(Icon which, double size_mm, render::Colour colour = brass);
/// Room of at least this size, which it fills.
Widget canvas(double width_mm, double height_mm, Painter paint);
Widget picture(decltype(render::Picture::source) source, double width_mm, double height_mm, double corner_mm = 4);
/// Nothing, grown.
Widget spacer();

/// Children are as high as their row. Where it is too narrow, the widest give way.
Widget row(std::vector<Widget> children, double gap_mm = 4);
/// Children are as wide as their column. Where it is too low, its lists give way.
Widget column(std::vector<Widget> children, double gap_mm = 4);
/// Each over the last.
Widget stack(std::vector<Widget> children);
/// Rows, as few as will hold the children, and as even as can be.
Widget wrapped(std::vector<Widget> children, double gap_mm = 4);
/// As many equal columns as there is room for.
Widget grid(std::vector<Widget> children, double least_width_mm, double gap_mm = 4);
/// It scrolls under a finger when it has too little room. It keeps its position by its name.
Widget list(std::string name, Widget content);
/// A list whose cost does not grow with its length. One of many screens has a handle to drag.
Widget long_list(std::string name, Rows rows, double gap_mm = 3);

/// A widget on the glass, where it faces the edge that its box does.
struct Placed {
  Widget widget;
  render::Box box;
  double scale = 1;
  double arrived = 1;  ///< below 1 it is still easing in, though it answers fingers already
};

}  // namespace baize::ui
