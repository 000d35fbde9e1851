#pragma once

#include <array>
#include <memory>
#include <vector>

#include "physics/table.hpp"
#include "render/scene.hpp"

namespace baize::games {

/// The table in millimetres of glass, as it is seen from above. It is centred on the picture.
struct TableLook {
  double mm_per_metre = 1;  ///< of the real table
  GlassPoint corner;        ///< of the playing surface, at +x, +y
  double cushion_mm = 0;    ///< from a cushion's nose to the wood
  double rail_mm = 0;       ///< from the nose to the table's outer edge
  double nose_mm = 0;       ///< above the cloth
  /// Back, nose, nose, back, counter-clockwise round the table.
  std::vector<std::array<GlassPoint, 4>> cushions;
  std::vector<GlassDisc> holes;  ///< none, or one at each corner and in the middle of each long side
  std::vector<GlassPoint> sights;
  std::vector<GlassPoint> spots;
  render::Colour cloth;
};

/// That table in its room.
render::Venue room_of(const TableLook& table);

// These two are in the table frame.
/// From its back to its nose, along that, and back again.
std::array<physics::Vec2, 4> outline_of(const physics::Cushion& cushion);
/// The diamonds on the rails.
std::vector<physics::Vec2> sights_of(const physics::Table& table);

}  // namespace baize::games
