#include "render/painters/cover.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace baize::render {
namespace {

glm::dvec2 apart(const Box& a, const Box& b) {
  return glm::abs(glm::dvec2(a.centre.x - b.centre.x, a.centre.y - b.centre.y));
}

bool holds(const Box& outer, const Box& inner) {
  return glm::all(glm::lessThanEqual(apart(outer, inner) + reach_of(inner), reach_of(outer) + 1e-6));
}

}  // namespace

bool is_square_on(const Box& box) { return std::abs(std::sin(2 * box.angle)) < 1e-6; }

glm::dvec2 reach_of(const Box& box) {
  const double along = std::abs(std::cos(box.angle)) / 2;
  const double across = std::abs(std::sin(box.angle)) / 2;
  return {along * box.width_mm + across * box.height_mm, across * box.width_mm + along * box.height_mm};
}

bool may_meet(const Box& a, const Box& b) { return glm::all(glm::lessThan(apart(a, b), reach_of(a) + reach_of(b))); }

std::optional<Box> core_of(const Shape& shape, double soft_mm) {
  if (!is_square_on(shape.box) || (shape.dash_mm > 0 && shape.outline_mm <= 0)) return std::nullopt;
  const double depth_mm = shape.outline_mm + shape.blur_mm + soft_mm;
  const double inset_mm = std::max(depth_mm, shape.corner_mm - (shape.corner_mm - depth_mm) / std::numbers::sqrt2);
  Box core = shape.box;
  core.width_mm -= 2 * inset_mm;
  core.height_mm -= 2 * inset_mm;
  if (core.width_mm <= 0 || core.height_mm <= 0) return std::nullopt;
  return core;
}

bool hides(const Shape& shape, const Box& box) {
  constexpr double smoothed_mm = 1;  // about a pixel of the coarsest screen
  if (shape.colour.alpha < 1 || shape.outline_mm > 0 || (shape.clip && !holds(*shape.clip, box))) return false;
  const std::optional<Box> core = core_of(shape, smoothed_mm);
  return core && holds(*core, box);
}

std::optional<std::size_t> last_ground(const Layer& layer, GlassSize picture) {
  for (std::size_t index = layer.size(); index-- > 0;) {
    const auto* shape = std::get_if<Shape>(&layer[index]);
    if (shape != nullptr && hides(*shape, {{}, picture.width_mm, picture.height_mm})) return index;
  }
  return std::nullopt;
}

}  // namespace baize::render
