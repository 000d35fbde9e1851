// Three shades of green glass on a brass bar, hung from the ceiling.
#include "games/table/model/models.hpp"

namespace baize::games::model {

void add_lamps(Mesh& mesh, const FloorPlan& plan, const render::Look& look) {
  using glm::vec2;
  using glm::vec3;
  constexpr float rim = FloorPlan::shade_radius;
  constexpr float bar = 0.27F;  // above the rims
  const std::vector<vec2> outside =
      smoothed(std::array{vec2(rim, 0), vec2(0.9F * rim, 0.05F), vec2(0.62F * rim, 0.11F), vec2(0.035F, 0.15F)}, 3);
  const std::vector<vec2> inside(outside.rbegin(), outside.rend());

  for (std::size_t index = 0; index < plan.lamps.size(); ++index) {
    const vec3 lamp = plan.lamps.at(index);
    const bool on = look.lamps.at(index);
    mesh.add_turned({.colour = rgb(on ? 0x0f6b38 : 0x12452c), .gloss = 1.5F, .glows = on}, lamp, outside, 28);
    mesh.add_turned({.colour = rgb(on ? 0xffeecb : 0xcfc8b8), .glows = on}, lamp, inside, 28);
    mesh.add_turned({.colour = rgb(0xffffff), .glows = on}, lamp,
                    std::array{vec2(0, 0.02F), vec2(0.022F, 0.028F), vec2(0.032F, 0.055F), vec2(0.015F, 0.15F)}, 12);
    mesh.add_turned(brass, lamp,
                    std::array{vec2(rim - 0.002F, -0.006F), vec2(rim + 0.004F, 0), vec2(rim - 0.001F, 0.01F)}, 28);
    mesh.add_turned(brass, lamp,
                    std::array{vec2(0.048F, 0.142F), vec2(0.04F, 0.17F), vec2(0.02F, 0.19F), vec2(0.008F, 0.2F),
                               vec2(0.008F, bar - 0.025F), vec2(0.022F, bar - 0.008F), vec2(0.022F, bar + 0.008F),
                               vec2(0, bar + 0.03F)},
                    14);
  }
  const vec3 end = plan.lamps.back() + vec3(0, 0, bar);
  mesh.add_rod(brass, end * vec3(-1, 1, 1), end, 0.011F);
  for (const float x : {-end.x / 2, end.x / 2}) {
    mesh.add_rod(brass, {x, 0, end.z}, {x, 0, FloorPlan::ceiling}, 0.006F);
    mesh.add_turned(brass, {x, 0, FloorPlan::ceiling},
                    std::array{vec2(0.006F, -0.06F), vec2(0.05F, -0.03F), vec2(0.065F, 0)}, 14);
  }
}

}  // namespace baize::games::model
