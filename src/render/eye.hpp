#pragma once

#include <glm/vec3.hpp>

namespace baize::render {

/// Where the room is seen from. Lengths are metres of the venue's frame.
struct Eye {
  glm::dvec3 focus{0};
  double azimuth = 0;    ///< the way that it looks, counter-clockwise from +x
  double elevation = 0;  ///< how far it is above its focus
  double distance = 1;
  double roll = 0;  ///< turns the picture to face another edge of the glass

  glm::dvec3 position() const;
  bool operator==(const Eye&) const = default;
};

/// From `from` at 0 to `to` at 1, the short way round.
Eye between(const Eye& from, const Eye& to, double share);

/// Brought towards its focus, which is inside that box, until it is inside too.
Eye drawn_inside(Eye eye, glm::dvec3 least, glm::dvec3 most);

}  // namespace baize::render
