#include "render/model/lighting.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/model/models.hpp"

namespace baize::render {
namespace {

using glm::smoothstep;
using glm::vec2;
using glm::vec3;

constexpr vec3 lamp_tint{1.03F, 1, 0.9F};
constexpr vec3 sconce_tint{1, 0.68F, 0.36F};

class Lighting {
 public:
  Lighting(const Table& table, const Look& look) : table_(table), plan_(table), look_(look) {}

  vec3 on(vec3 point, vec3 normal) const {
    vec3 light = from_room(point, normal);
    for (std::size_t index = 0; index < plan_.lamps.size(); ++index) {
      if (look_.lamps.at(index)) light += lamp_tint * from_lamp(plan_.lamps.at(index), point, normal);
    }
    return look_.shadows ? light * openness(point, normal) : light;
  }

 private:
  bool on_table(vec3 point) const { return outside_box(point, plan_.outer) < 0.01F && point.z > FloorPlan::apron; }

  bool in_pocket(vec2 point) const {
    return std::ranges::any_of(table_.holes, [&](const GlassDisc& hole) {
      return glm::distance(point, plan_.metres(hole.centre)) < plan_.metres(hole.radius_mm) + 0.002F;
    });
  }

  float from_lamp(vec3 lamp, vec3 point, vec3 normal) const {
    const vec3 way = lamp - point;
    const float squared = glm::dot(way, way) + 0.01F;
    const vec3 towards = way / std::sqrt(squared);
    const float beam = smoothstep(0.2F, 0.62F, towards.z);
    // What the cloth and the shade scatter: it comes from no one way, and fades with distance.
    const float scattered = 0.1F / (1 + 0.35F * squared) * (0.8F + 0.75F * glm::dot(normal, towards));
    float direct = beam * std::max(0.0F, glm::dot(normal, towards)) / squared;
    if (look_.shadows && point.z < FloorPlan::apron) {
      const vec2 through_table = point + way * (-point.z / way.z);
      direct *= smoothstep(-0.1F, 0.1F, outside_box(through_table, plan_.outer));
    }
    return lamp_strength * (direct + scattered);
  }

  vec3 from_room(vec3 point, vec3 normal) const {
    vec3 light =
        ambient_light * vec3(0.62F, 0.6F, 0.62F) * (0.72F + 0.26F * normal.z + 0.16F * normal.x - 0.1F * normal.y);
    for (const vec3& sconce : sconces_) {
      const vec3 way = sconce - point;
      const float squared = glm::dot(way, way);
      const float facing = std::max(0.0F, 0.15F + 0.85F * glm::dot(normal, way) / std::sqrt(squared));
      light += sconce_tint * (0.42F * facing / (squared + 0.22F));
    }
    return light;
  }

  /// How much of the light gets into corners, pockets and the space under the table.
  float openness(vec3 point, vec3 normal) const {
    if (!on_table(point)) {
      const float under = 1 - smoothstep(-0.45F, 0.45F, outside_box(point, plan_.outer));
      const float from_walls = -outside_box(point, FloorPlan::walls);
      const float corner = std::exp(-3 * std::max(from_walls, point.z - FloorPlan::floor));
      return (1 - (point.z < 0 ? under : 0) * (0.15F + 0.65F * std::abs(normal.z))) * (1 - 0.5F * corner);
    }
    if (point.z < -0.001F && in_pocket(point)) return 0.05F + 0.8F * std::exp(20 * point.z);
    if (outside_box(point, plan_.bed) > 0.02F) return 1;
    const float low = 1 - smoothstep(0.0F, plan_.nose_height, point.z);
    const float seam = std::exp(-std::abs(outside_box(point, plan_.bed)) / 0.004F);
    // The cloth is stretched thin over a cushion's nose, and shines.
    const float nose = 0.45F * (1 - low) * std::exp(-std::abs(outside_box(point, plan_.noses) - 0.005F) / 0.004F);
    return (1 + nose) * (1 - 0.72F * low * std::exp(-from_cushions(point) / 0.017F)) * (1 - 0.4F * seam * (1 - low));
  }

  /// 0 on or under one.
  float from_cushions(vec2 point) const {
    float nearest = 1;
    if (outside_box(point, plan_.noses) < -0.12F) return nearest;
    for (const auto& outline : table_.cushions) {
      float turns = 0;
      for (std::size_t index = 0; index < outline.size(); ++index) {
        const vec2 from = point - plan_.metres(outline.at(index));
        const vec2 along = plan_.metres(outline.at((index + 1) % outline.size()) - outline.at(index));
        const float share = std::clamp(glm::dot(from, along) / glm::dot(along, along), 0.0F, 1.0F);
        nearest = std::min(nearest, glm::length(from - along * share));
        turns += glm::sign(along.x * from.y - along.y * from.x);
      }
      if (std::abs(turns) == 4) return 0;
    }
    return nearest;
  }

  const Table& table_;
  FloorPlan plan_;
  Look look_;
  std::vector<vec3> sconces_ = sconces();
};

void work_in(Mesh& mesh, const Look& look, const std::function<vec3(vec3 point, vec3 normal)>& falling_on) {
  // Just enough to tell one face from another.
  const auto evenly = [](vec3 normal) { return vec3(0.75F + 0.2F * normal.z + 0.05F * normal.x); };
  for (auto& [key, batch] : mesh.batches) {
    for (Vertex& vertex : batch.vertices) {
      if (vertex.glows) continue;
      // The root is the display's gamma, as in shaders/common.glsl.
      vertex.colour *= glm::sqrt(look.lighting ? falling_on(vertex.position, vertex.normal) : evenly(vertex.normal));
    }
  }
}

}  // namespace

void light(Mesh& mesh, const Table& table, const Look& look) {
  const Lighting lighting(table, look);
  work_in(mesh, look, [&](vec3 point, vec3 normal) { return lighting.on(point, normal); });
}

void light(Mesh& mesh, const Venue& venue, const Look& look) {
  work_in(mesh, look, [&](vec3 point, vec3 normal) { return venue.light(point, normal, look.shadows); });
}

}  // namespace baize::render
