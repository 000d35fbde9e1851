#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "games/rally/rules/motion.hpp"

// The courses, on a nine-foot table without pockets.
namespace baize::games::rally {

constexpr Vec2 table_corner{1.27 * magnification, 0.635 * magnification};
constexpr double ball_radius = 0.028575 * magnification;
constexpr double chalk_size = 1.1;  ///< of a cube's edge
constexpr int most_cars = 4;
constexpr int post_count = 120;
constexpr int gates_a_lap = 6;

/// A point on the middle of the road.
struct Post {
  Vec2 at;
  Vec2 way;
  double bend;  ///< 1/m, to the left

  Vec2 beside(double to_the_left, double ahead = 0) const { return at + left_of(way) * to_the_left + way * ahead; }
};

/// It slopes on all four sides, so that nothing can be caught against it.
struct Ramp {
  /// Counter-clockwise from the right of where cars come on to it.
  std::array<Vec3, 4> foot;
  std::array<Vec3, 4> deck;
};

/// Cubes of chalk in a row along y, which nothing can move.
struct Wall {
  Vec2 middle;
  int cubes = 1;

  Vec2 half_size() const { return Vec2(1, cubes) * (chalk_size / 2); }
  Vec2 cube(int index) const { return middle + Vec2(0, (index - (cubes - 1) / 2.0) * chalk_size); }
};

struct Course {
  std::vector<Post> posts;
  double half_road = 0;
  /// The checkpoints' posts, in the order of a lap. The last is the finishing line.
  std::array<int, gates_a_lap> gate_posts{};
  std::vector<Ramp> ramps;
  std::vector<Vec2> balls;
  std::vector<Wall> walls;
  /// The share of their usual speeds at which the computer's drivers take it. Where the bends limit every car, they
  /// would otherwise all lap alike.
  double pace = 1;

  /// They count from the finishing line, and go on round in both directions.
  const Post& post(int index) const { return posts[(index % post_count + post_count) % post_count]; }
  /// The post of the checkpoint that comes after this many, counting on from lap to lap. Before the first is the start.
  int gate_after(int passed) const {
    return passed < 0 ? 0 : passed / gates_a_lap * post_count + gate_posts.at(passed % gates_a_lap);
  }
  /// Two abreast, behind the line.
  Vec2 grid_place(int slot) const { return post(0).beside(slot % 2 == 0 ? 1.4 : -1.4, slot < 2 ? -2.2 : -5.8); }
};

/// As files spell them.
constexpr std::array<std::string_view, 3> course_names{"classic", "eight", "switchback"};
/// By its place among those names.
const Course& course_at(std::size_t index);

}  // namespace baize::games::rally
