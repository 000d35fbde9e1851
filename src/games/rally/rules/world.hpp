#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "games/rally/rules/motion.hpp"

namespace baize::games::rally {

/// A blow between two things.
struct Bump {
  enum class Kind { car, ball_on_ball, ball_on_cushion };

  Kind kind = Kind::car;
  double speed = 0;
  Vec3 at{0};
};

/// Rigid bodies, colliders and rays: all that is asked of Bullet.
class World {
 public:
  using Body = std::size_t;
  struct Hit {
    Vec3 at;
    Vec3 normal;
  };

  /// The floor goes through the origin, and has no end.
  explicit World(Vec3 floor_normal = {0, 0, 1});
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  /// Round a surface with this corner, and too high for anything to leave it.
  void add_cushions(Vec2 corner);
  /// An upright box that stands on the floor, and that wheels cannot climb.
  void add_wall(Vec2 middle, Vec3 half_size);
  /// The convex hull of these points.
  void add_ramp(std::span<const Vec3> corners);
  /// A box whose middle is `rise` above its centre of mass. It has no weight: that is for its car to add.
  Body add_chassis(double mass, Vec3 inertia, Vec3 half_size, double rise);
  Body add_ball(double mass, double radius, Vec2 place);

  Motion motion(Body body) const;
  void set_motion(Body body, const Motion& motion);
  /// Sees only the floor and the ramps.
  std::optional<Hit> cast(Vec3 from, Vec3 to) const;

  std::vector<Bump> step();

 private:
  struct Bullet;
  std::unique_ptr<Bullet> bullet_;
};

}  // namespace baize::games::rally
