#pragma once

#include <vector>

#include <opencv2/core.hpp>

#include "core/glass.hpp"
#include "vision/cue.hpp"
#include "vision/tracking/view_plane.hpp"

namespace baize::vision {

/// One frame of a cue, as far as it bears on the stance.
struct StanceView {
  struct Point {
    Bearing bearing;
    int place = 0;  ///< the parameter of Stance that holds the error in `from_tip_mm`
    double from_tip_mm = 0;
    double sigma_mm = 0;
    double delay_s = 0;
  };

  StanceView(double time, const ViewPlane& view_plane, const std::vector<Mark>& marks, double speed);

  double t;
  ViewPlane plane;
  std::vector<Point> points;
  double speed_mm_s;  ///< towards the tip
  double weight = 1;  ///< less than 1 where other views share its errors
};

/// How a player holds the cue: it slides through a still bridge hand, and the grip swings like a pendulum. With that
/// go the errors that every frame shares, which can only be told together with it.
struct Stance {
  enum Parameter {
    height,           ///< mm, of the tip when it is over the origin
    elevation,        ///< rad, likewise
    rise,             ///< rad, of the butt for each millimetre of backswing
    swing,            ///< rad, and for each square millimetre
    height_creep,     ///< mm a second
    elevation_creep,  ///< rad a second
    readout,          ///< the shutter's, as a share of what the marks' delays assume
    cue_end,          ///< mm from where it should seem to be
    first_band,       ///< mm from its set place, and so on for the others
  };
  static constexpr int count = first_band + CueTape::most_bands;
  using Vector = cv::Vec<double, count>;
  using Matrix = cv::Matx<double, count, count>;

  /// From the tip at the origin to the bridge.
  static constexpr double bridge_mm = 200;

  static int place_of(const Mark& mark) { return mark.band ? first_band + *mark.band : cue_end; }

  /// Where the cue lies in a plane at time `at`, when it is drawn back so far from the origin.
  Placement placement(const ViewPlane& plane, double drawn_mm, double at) const;

  /// How far the cue is drawn back in a view, by its first point alone.
  double drawn_mm(const StanceView& view) const;

  /// The same stance, told from another place on the cue's line and another time.
  Stance told_from(const ViewPlane& plane, GlassPoint place, double at) const;

  GlassPoint origin;  ///< where the tip would meet the ball, or where it is if it points at none
  double t = 0;
  Vector p;
};

}  // namespace baize::vision
