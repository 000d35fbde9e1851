#pragma once

#include "vision/measure/axis.hpp"
#include "vision/measure/sighting.hpp"

namespace baize::vision {

/// Where a cue lies in its view plane. The camera sees all such places on the same line of its picture.
struct Placement {
  double forward_mm = 0;  ///< of the tip, level and in the plane, from the point below the lens
  double height_mm = 0;   ///< of the tip, above the glass
  double elevation = 0;
};

/// A mark as its view plane holds it.
struct Bearing {
  double lean = 0;        ///< of its ray: forward for each millimetre down
  double surface_mm = 0;  ///< how far off the axis, towards the lens, what was seen lies
  bool rim = false;       ///< the rim of the end face, of which the camera sees whichever side sticks out further
};

/// How far behind the tip a mark would have to be, and how that changes with the cue's placement.
struct Reach {
  double mm = 0;
  double by_forward = 0;
  double by_height = 0;
  double by_elevation = 0;
};

/// The plane through the lens and a cue's axis. The outline fixes it; the marks and the priors place the cue in it.
class ViewPlane {
 public:
  ViewPlane(const Vec3& lens, const Axis& seen);

  Axis axis(const Placement& placement) const;
  double forward_mm(const Vec3& point) const { return (point - lens_).dot(forward_); }

  /// How far behind the tip of a cue so placed the mark would have to be.
  double from_tip_mm(const Mark& mark, const Placement& placement) const;

  /// A cue's angle to the plane's level line, which exceeds its elevation where the plane leans.
  struct Slant {
    double sine = 0;
    double cosine = 1;
    double by_elevation = 1;
  };
  Slant slant(double elevation) const;

  /// The same as from_tip_mm, for those who ask often and want its slopes too.
  Bearing bearing(const Mark& mark) const;
  Reach reach(const Bearing& bearing, double forward_mm, double height_mm, const Slant& slant) const;

  /// How far a point lies to one side of the plane.
  double aside_mm(const Vec3& point) const { return (point - lens_).dot(forward_.cross(up_)); }

 private:
  Vec3 lens_;
  Vec3 forward_;  ///< level
  Vec3 up_;
};

}  // namespace baize::vision
