#include "games/rally/rules/course.hpp"

#include <cmath>
#include <span>

namespace baize::games::rally {
namespace {

/// The road is the quadratic B-spline of the corners, whose number divides `post_count`. It starts by the second.
std::vector<Post> lay_posts(std::span<const Vec2> corners) {
  const std::size_t a_span = post_count / corners.size();
  std::vector<Post> posts;
  posts.reserve(post_count);
  for (std::size_t index = a_span / 2; posts.size() < post_count; ++index) {
    const auto corner = [&](std::size_t ahead) { return corners[(index / a_span + ahead) % corners.size()]; };
    const double t = static_cast<double>(index % a_span) / static_cast<double>(a_span);
    const Vec2 entry = corner(1) - corner(0);
    const Vec2 change = corner(2) - corner(1) - entry;
    const Vec2 tangent = entry + change * t;
    posts.push_back({corner(0) + entry * (0.5 + t) + change * (t * t / 2), glm::normalize(tangent),
                     glm::dot(left_of(tangent), change) / std::pow(glm::length(tangent), 3)});
  }
  return posts;
}

Ramp ramp_at(const Post& crest, double height, double run, double half_width) {
  constexpr double half_deck = 0.3;
  const double skirt = 2.4 * height;
  const auto outline = [&](double before, double after, double side, double z) {
    return std::array{Vec3(crest.beside(-side, -before), z), Vec3(crest.beside(-side, after), z),
                      Vec3(crest.beside(side, after), z), Vec3(crest.beside(side, -before), z)};
  };
  return {outline(half_deck + run, half_deck + skirt, half_width + skirt / 2, 0),
          outline(half_deck, half_deck, half_width, height)};
}

/// Counter-clockwise: a straight, a hairpin, a dip towards the middle, and a hairpin.
Course classic() {
  constexpr std::array<Vec2, 10> corners{{{-21.5, -8.5},
                                          {-7, -8.5},
                                          {7, -8.5},
                                          {21.5, -8.5},
                                          {21.5, 8.5},
                                          {9.5, 8.5},
                                          {5, 2},
                                          {-5, 2},
                                          {-9.5, 8.5},
                                          {-21.5, 8.5}}};
  Course course{.posts = lay_posts(corners),
                .half_road = 3.2,
                .gate_posts = {18, 40, 56, 88, 106, post_count},
                .balls = {{19.6, -3.6}, {22.9, 1.5}, {11.5, 9.2}, {-7.2, 3.4}, {-19.4, 1.6}, {-22.6, -1.2}}};
  course.ramps = {ramp_at(course.post(8), 0.65, 4.2, 2.4), ramp_at(course.post(66), 0.3, 2.4, 2.5)};
  return course;
}

/// Two fast loops that cross in the middle, with a jump towards the crossing and a rack of balls on it.
Course figure_of_eight() {
  constexpr std::array<Vec2, 12> corners{{{-20.2, -9.3},
                                          {-11.5, -9.3},
                                          {-3.5, -3.5},
                                          {9, 9.4},
                                          {20.2, 9.4},
                                          {22.8, 0},
                                          {20.2, -9.4},
                                          {9, -9.4},
                                          {0, 0},
                                          {-9, 9.4},
                                          {-20.2, 9.4},
                                          {-22.8, 0}}};
  Course course{
      .posts = lay_posts(corners), .half_road = 3, .gate_posts = {24, 40, 56, 84, 100, post_count}, .pace = 0.92};
  course.ramps = {ramp_at(course.post(65), 0.7, 4.4, 2.1)};
  const Post& apex = course.post(14);
  constexpr double spacing = 2.02 * ball_radius;
  for (int row = 0; row < 3; ++row) {
    for (int ball = 0; ball <= row; ++ball)
      course.balls.push_back(apex.beside((ball - row / 2.0) * spacing, row * spacing * std::sqrt(0.75)));
  }
  return course;
}

/// Clockwise and narrow: a straight with three humps, and five hairpins round walls of chalk.
Course switchback() {
  constexpr std::array<Vec2, 15> corners{{{21.8, -9},
                                          {9, -9},
                                          {-7, -9},
                                          {-21.8, -9},
                                          {-21.8, 0},
                                          {-21.8, 9.2},
                                          {-13.1, 9.2},
                                          {-13.1, -1.8},
                                          {-4.4, -1.8},
                                          {-4.4, 9.2},
                                          {4.4, 9.2},
                                          {4.4, -1.8},
                                          {13.1, -1.8},
                                          {13.1, 9.2},
                                          {21.8, 9.2}}};
  Course course{.posts = lay_posts(corners),
                .half_road = 2.7,
                .gate_posts = {36, 52, 68, 84, 100, post_count},
                .balls = {{-19.6, -5.6}, {23.2, 1}},
                .walls = {{{-17.45, 0.9}, 4}, {{-8.75, 7.2}, 5}, {{0, 0.9}, 4}, {{8.75, 7.2}, 5}, {{17.45, 0.9}, 4}},
                .pace = 0.78};
  for (const int crest : {3, 6, 9}) course.ramps.push_back(ramp_at(course.post(crest), 0.2, 1.5, 2.3));
  return course;
}

}  // namespace

const Course& course_at(std::size_t index) {
  static const std::array<Course, course_names.size()> all{classic(), figure_of_eight(), switchback()};
  return all.at(index);
}

}  // namespace baize::games::rally
