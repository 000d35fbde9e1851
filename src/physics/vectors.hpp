#pragma once

#include <cmath>
#include <numbers>

#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/vector_double2.hpp>
#include <glm/ext/vector_double3.hpp>
#include <glm/geometric.hpp>

namespace baize::physics {

// Everything here is in the table's frame, in metres, seconds and radians. The origin is the centre of the playing
// surface, on the cloth; x runs towards the foot rail, y to its left and z up.
using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Quat = glm::dquat;

/// A point or a vector as seen from above.
constexpr Vec2 flat(const Vec3& v) { return {v.x, v.y}; }

/// A quarter turn counter-clockwise.
constexpr Vec2 left_of(const Vec2& v) { return {-v.y, v.x}; }

/// The unit vector at that angle, counter-clockwise from +x.
inline Vec2 towards(double angle) { return {std::cos(angle), std::sin(angle)}; }
inline double angle_of(const Vec2& v) { return std::atan2(v.y, v.x); }

/// How far apart two directions are, from 0 to pi.
inline double angle_apart(double a, double b) { return std::abs(std::remainder(a - b, 2 * std::numbers::pi)); }

constexpr double square(double x) { return x * x; }

}  // namespace baize::physics
