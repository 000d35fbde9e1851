#pragma once

#include "render/venue.hpp"

namespace baize::games::curling {

/// A timber vault round ice of that half size, hung with banners of these colours.
void add_hall(render::Mesh& mesh, glm::dvec2 half_ice, const std::array<render::Colour, 2>& banners);
/// That hall's light, and the bounds of its eye.
render::Venue hall_round(glm::dvec2 half_ice);

}  // namespace baize::games::curling
