#pragma once

#include <array>

#include "render/scene.hpp"

namespace baize::ui {

/// The table has no "up". Counter-clockwise from the picture's bottom.
enum class Edge { near, foot, far, head };
constexpr std::array edges{Edge::near, Edge::foot, Edge::far, Edge::head};

constexpr bool is_long(Edge edge) { return edge == Edge::near || edge == Edge::far; }
constexpr Edge opposite(Edge edge) { return edges.at((static_cast<std::size_t>(edge) + 2) % edges.size()); }

/// The edge at which a player stands who points a cue this way from here.
Edge edge_behind(GlassSize picture, GlassPoint tip, double azimuth);

/// Room for controls along one edge, as someone who stands there sees it.
class Rail {
 public:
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
};

}  // namespace baize::ui
