#include "render/lens.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "render/venue.hpp"

namespace baize::render {
namespace {

/// The field is at least 60 degrees wide and 36 high, as it is seen from the edge that the picture faces.
double focal_length_mm(GlassSize picture, double roll) {
  const bool sideways = std::abs(std::sin(roll)) > 0.5;
  const double width_mm = sideways ? picture.height_mm : picture.width_mm;
  const double height_mm = sideways ? picture.width_mm : picture.height_mm;
  return std::min(width_mm / 2 / std::tan(glm::radians(30.0)), height_mm / 2 / std::tan(glm::radians(18.0)));
}

}  // namespace

Lens::Lens(GlassSize picture, double mm_per_metre, glm::dvec2 centre)
    : half_picture_(picture.width_mm / 2, picture.height_mm / 2), scale_(mm_per_metre) {
  const glm::dvec2 half = half_picture_ / mm_per_metre;
  to_clip_ = glm::ortho(centre.x - half.x, centre.x + half.x, centre.y - half.y, centre.y + half.y, -3.0, 0.9);
}

Lens::Lens(GlassSize picture, const Eye& eye, double far)
    : half_picture_(picture.width_mm / 2, picture.height_mm / 2),
      scale_(focal_length_mm(picture, eye.roll)),
      position_(eye.position()) {
  const double near = far / 600;  // any nearer, and depths would be too coarse
  const glm::dvec2 half = half_picture_ * (near / scale_);
  to_clip_ = glm::rotate(glm::frustum(-half.x, half.x, -half.y, half.y, near, far), eye.roll, {0, 0, 1}) *
             glm::lookAt(*position_, eye.focus, {0, 0, 1});
}

Lens Lens::mirrored() const {
  Lens lens = *this;
  lens.to_clip_ = glm::scale(to_clip_, {1, 1, -1});
  if (lens.position_) lens.position_->z *= -1;
  return lens;
}

GlassPoint Lens::to_glass(glm::dvec3 point) const {
  const glm::dvec4 clip = to_clip_ * glm::dvec4(point, 1);
  return {clip.x / clip.w * half_picture_.x, clip.y / clip.w * half_picture_.y};
}

std::optional<glm::dvec2> Lens::to_level(GlassPoint point, double height) const {
  const glm::dmat4 from_clip = glm::inverse(to_clip_);
  const auto at_depth = [&](double depth) {
    const glm::dvec4 world = from_clip * glm::dvec4(glm::dvec2(point.x, point.y) / half_picture_, depth, 1);
    return glm::dvec3(world) / world.w;
  };
  const glm::dvec3 near = at_depth(-1);
  const glm::dvec3 way = at_depth(1) - near;
  if (near.z <= height || way.z >= 0) return std::nullopt;
  return glm::dvec2(near + way * ((height - near.z) / way.z));
}

Lens lens_of(const Scene& scene) {
  const Venue& venue = venue_of(scene);
  if (scene.eye) return {scene.picture, *scene.eye, venue.longest_sight};
  if (venue.mm_per_metre) return {scene.picture, *venue.mm_per_metre};
  return {scene.picture, scene.overhead.mm_per_metre, scene.overhead.centre};
}

}  // namespace baize::render
