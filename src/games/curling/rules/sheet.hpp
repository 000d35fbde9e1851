#pragma once

#include <glm/vec2.hpp>

namespace baize::games::curling {

/// Metres from the middle of the sheet: x the way that stones are thrown, and y to the thrower's left.
using Vec2 = glm::dvec2;

/// The ice and its stones. The defaults are World Curling's. The house, and the lines about it, are the same on any
/// sheet: a shorter one has less between its hog lines. The lines' places are those of the far end.
struct Sheet {
  static constexpr double house_radius = 1.829;
  // The outer edges of what lies within it.
  static constexpr double eight_foot_radius = 1.219;
  static constexpr double four_foot_radius = 0.61;
  static constexpr double button_radius = 0.152;

  double length = 45.72;         ///< 28 to 45.72
  double width = 4.75;           ///< 4 to 4.75
  double stone_radius = 0.1455;  ///< 0.11 to 0.2
  double friction = 1;           ///< 0.7 to 1.5 times that of keen ice
  double curl = 1;               ///< 0 to 2 times the usual

  Vec2 tee() const { return {length / 2 - 5.487, 0}; }
  double hog_line() const { return tee().x - 6.401; }
  double back_line() const { return tee().x + house_radius; }
  /// At the near end.
  Vec2 hack() const { return {-tee().x - 3.658, 0}; }

  bool operator==(const Sheet&) const = default;
};

/// How one game's ice differs from what its sheet says, as shares of the friction and of the curl. Nobody is told.
struct IceOfTheDay {
  double friction = 1;
  double curl = 1;

  Sheet laid_on(Sheet sheet) const {
    sheet.friction *= friction;
    sheet.curl *= curl;
    return sheet;
  }
  bool operator==(const IceOfTheDay&) const = default;
};

struct Stone {
  int number = 0;  ///< in the order of its end's throws, from 0
  int team = 0;
  Vec2 pos{0};
  double angle = 0;  ///< of its handle, counter-clockwise

  bool operator==(const Stone&) const = default;
};

/// The way that a stone curls. The last two are the trick throw, whose handle reverses halfway.
enum class Handle { straight, left, right, left_then_right, right_then_left };

/// How a stone leaves the hack.
struct Delivery {
  double speed = 0;    ///< m/s
  double azimuth = 0;  ///< rad, counter-clockwise from the centre line
  Handle handle = Handle::straight;

  bool operator==(const Delivery&) const = default;
};

}  // namespace baize::games::curling
