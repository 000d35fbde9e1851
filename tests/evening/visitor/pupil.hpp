#pragma once

#include <cmath>

#include "core/language.hpp"
#include "evening/visitor/visitor.hpp"
#include "games/billiards/lessons/lesson.hpp"

namespace baize::test {

/// A visitor who does as a lesson says.
class Pupil {
 public:
  explicit Pupil(Visitor& visitor) : visitor_(visitor) {}

  bool is_told(std::string_view words) { return visitor_.reads(translated(words)); }
  GlassPoint yellow() { return visitor_.scene().balls.at(1).disc.centre; }
  /// Until the praise or the miss has been read.
  void read_on() { visitor_.wait(2); }

  void shoot(double power) {
    visitor_.pull_cue(power);
    visitor_.wait_for_the_balls();
  }

  void slide_wheel(double mm) {
    const render::Box wheel = visitor_.table().boxes().wheel;
    visitor_.drag(wheel.centre, ui::from_local(wheel, {mm, 0}));
  }

  void carry_to_the_ring(ui::Edge edge = ui::Edge::near) {
    const auto steps = games::billiards::lesson_by(games::Source::touch, edge);
    visitor_.drag(visitor_.ball().centre, visitor_.table().view().to_glass(steps.back().drill.goal->rest->centre));
  }

  double bearing_of_yellow() {
    const GlassPoint way = yellow() - visitor_.ball().centre;
    return std::atan2(way.y, way.x);
  }

  /// Holds a real cue behind the ball for a second. `side` is in ball radii to the right.
  void hold_cue(double azimuth, bool addressing, double side = 0) {
    const GlassDisc ball = visitor_.ball();
    const GlassPoint ahead{std::cos(azimuth), std::sin(azimuth)};
    const GlassPoint tip = ball.centre + GlassPoint{ahead.y, -ahead.x} * (side * ball.radius_mm) - ahead * 30;
    for (int frame = 0; frame < 5; ++frame) {
      const vision::CuePose pose{.t = visitor_.now, .tip = tip, .azimuth = azimuth};
      visitor_.host.cue({.pose = pose, .addressing = addressing}, visitor_.now);
      visitor_.wait(0.2);
    }
  }

  void strike(double azimuth, double speed, double side = 0) {
    hold_cue(azimuth, true, side);
    const vision::Stroke stroke{.t = visitor_.now, .speed = speed, .azimuth = azimuth, .side = side};
    visitor_.host.cue({.stroke = stroke}, visitor_.now);
    visitor_.wait_for_the_balls();
  }

 private:
  Visitor& visitor_;
};

}  // namespace baize::test
