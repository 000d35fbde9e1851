#pragma once

#include <cstddef>
#include <optional>

#include "render/scene.hpp"

// What flat things cover, so that what would not show is not painted.
namespace baize::render {

/// Whether its sides run along the glass's.
bool is_square_on(const Box& box);
/// Half the size of the least upright box round it.
glm::dvec2 reach_of(const Box& box);
/// Whether the upright boxes round them meet.
bool may_meet(const Box& a, const Box& b);

/// The middle of a shape that its edge, its outline and `soft_mm` more do not reach: all one colour, or all clear
/// within an outline. Nothing if there is none, or it is not square on.
std::optional<Box> core_of(const Shape& shape, double soft_mm);
/// Whether nothing that is under the shape shows within that box.
bool hides(const Shape& shape, const Box& box);
/// The place in a layer of the last shape that hides the whole picture.
std::optional<std::size_t> last_ground(const Layer& layer, GlassSize picture);

}  // namespace baize::render
