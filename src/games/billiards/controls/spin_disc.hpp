#pragma once

#include <functional>

#include "core/glass.hpp"
#include "ui/widget.hpp"

// The widgets that set where the tip meets the ball, and how far the butt is raised.
namespace baize::games::billiards {

/// Further from the centre than this, in ball radii, a real tip slips off the ball.
constexpr double tip_limit = 0.5;
/// Of the keys for follow and draw, in ball radii. It leaves room for 0.3 of side.
constexpr double key_height = 0.4;

struct Spin {
  GlassPoint tip;  ///< in ball radii, to the right of the centre and above it
  double elevation = 0;

  bool operator==(const Spin&) const = default;
};

/// The spin as it would be played now, and how a finger changes it.
struct SpinSetting {
  Spin spin;
  double furthest = tip_limit;              ///< the tip can be set this far from the centre
  std::function<void(GlassPoint)> set_tip;  ///< each of these is empty while a finger may not
  std::function<void(double)> set_height;
  std::function<void(double)> set_elevation;
};

/// The cue ball as it is seen along the cue, with a dot for the tip. It is as high as the box.
void draw_spin_ball(render::Layer& layer, const render::Box& box, GlassPoint tip, double opacity = 1);

/// Draw, stun and follow, side by side.
ui::Widget spin_keys(const SpinSetting& setting, bool with_stun);
/// It is named "Spin disc", and is as large as the ball that it shows.
ui::Widget spin_disc(const SpinSetting& setting);
/// A cue that hinges at its tip. It is named "Elevation".
ui::Widget elevation_gauge(const SpinSetting& setting);

}  // namespace baize::games::billiards
