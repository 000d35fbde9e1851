#pragma once

#include <array>

#include "render/scene.hpp"
#include "ui/widget.hpp"

namespace baize::ui {

/// The table has no "up". Counter-clockwise from the picture's bottom.
enum class Edge { near, foot, far, head };
constexpr std::array edges{Edge::near, Edge::foot, Edge::far, Edge::head};

constexpr bool is_long(Edge edge) { return edge == Edge::near || edge == Edge::far; }
constexpr Edge opposite(Edge edge) { return edges.at((static_cast<std::size_t>(edge) + 2) % edges.size()); }

/// The edge at which a player stands who points a cue this way from here.
Edge edge_behind(GlassSize picture, GlassPoint tip, double azimuth);

/// Left or right, for someone who stands at an edge.
enum class Half { left, right };

constexpr Half other(Half half) { return half == Half::left ? Half::right : Half::left; }

/// Room along one edge, facing whoever stands there. Every game keeps to the wood of a billiard table, outside its
/// cushions and between its pockets, so that controls are in the same places in all of them.
class Rail {
 public:
  /// Between controls, before `scale`.
  static constexpr double spacing_mm = 2;

  /// A long edge has two, either side of its middle pocket. A short edge has one, whichever half is asked for.
  render::Box berth(Half half) const;
  /// The same, less the menu's button.
  render::Box free_berth(Half half) const;
  /// A square at the right end.
  render::Box menu_button() const;
  /// How many rows of controls a berth holds: two from 43 inches, and one below.
  int rows() const;
  /// Controls are sized for 43 inches, and grow on larger screens.
  double scale() const;
  /// A widget that fills `free_berth`.
  Placed place(Widget widget, Half half) const { return {std::move(widget), free_berth(half), scale()}; }
  /// Within the cushions and clear of the pockets, facing this edge.
  render::Box cloth() const;

  // OLD: menu_mm, gap_mm, reach_mm, at, strip and across go once nothing uses them.
  /// The menu's button keeps this much of the right end of every rail.
  static constexpr double menu_mm = 56;
  static constexpr double gap_mm = 6;

  Rail(GlassSize picture, Edge edge);

  /// How far to each side of the middle there is room, short of the corner pockets.
  double reach_mm() const { return reach_mm_; }
  /// A control whose middle is `x_mm` to the right of the edge's. Row 0 is outermost, and the others follow inwards.
  render::Box at(double x_mm, double width_mm, int row = 0) const;
  /// A line of words just inside that many rows of controls.
  render::Box strip(double x_mm, double width_mm, int rows = 1) const;
  /// A box's twin at the opposite edge, still facing this one.
  render::Box across(const render::Box& box) const;
  /// The picture, facing this edge.
  const render::Box& whole() const { return whole_; }
  /// How far to the right of the edge's middle a cue crosses it.
  double crossing_mm(GlassPoint tip, double azimuth) const;

 private:
  render::Box whole_;
  double reach_mm_;
  double table_mm_;  ///< the width of the picture's largest 16:9 part, which the table fills
  bool long_;
};

}  // namespace baize::ui
