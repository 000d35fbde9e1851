#include "games/curling/look/rink.hpp"

#include <glm/gtc/quaternion.hpp>

#include "games/curling/look/gear.hpp"
#include "games/curling/look/models.hpp"

namespace baize::games::curling {
namespace {

render::Venue rink_of(const Sheet& sheet, const Colours& colours) {
  const glm::dvec2 half_ice{sheet.length / 2, sheet.width / 2};
  render::Venue venue = hall_round(half_ice);
  finish_ice(venue, sheet);
  venue.models = [=](const render::Furnishing& /*furnishing*/) {
    render::Models models;
    add_sheet(models, sheet);
    add_hall(models.solids, half_ice, colours.stones);
    return models;
  };
  // The far house and its guards, the way that stones are thrown.
  venue.overview = {.focus = {sheet.tee().x - 1.2, 0, 0}, .elevation = 0.29, .distance = 10.3};
  return venue;
}

glm::quat turned(double angle) { return glm::angleAxis(static_cast<float>(angle), glm::vec3(0, 0, 1)); }

}  // namespace

Rink::Rink(const Sheet& sheet, const Colours& colours)
    : venue_(std::make_shared<const render::Venue>(rink_of(sheet, colours))) {
  for (const int team : {0, 1}) {
    stones_.at(team) =
        std::make_shared<const render::Mesh>(stone_mesh(sheet.stone_radius, team, colours.stones.at(team)));
    brooms_.at(team) = std::make_shared<const render::Mesh>(broom_mesh(colours.brooms.at(team)));
  }
}

render::Prop Rink::stone(const Stone& stone, float opacity) const {
  return {stones_.at(stone.team), glm::vec3(stone.pos, 0), turned(stone.angle), opacity};
}

render::Prop Rink::broom(int team, Vec2 head, double heading) const {
  return {brooms_.at(team), glm::vec3(head, 0), turned(heading)};
}

}  // namespace baize::games::curling
