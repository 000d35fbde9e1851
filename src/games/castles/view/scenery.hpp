#pragma once

#include <memory>

#include "games/castles/view/field_projection.hpp"

// What flat shapes cannot draw, as bitmaps. Each costs one quad a frame.
namespace baize::games::castles {

using Painting = std::shared_ptr<const render::Bitmap>;

/// The whole field: the sky, the far hills and the ground. As one bitmap, it has each pixel filled only once.
Painting paint_landscape(const Ground& ground);

/// It fills the box, with its point at the middle of the top.
render::Picture triangle(const render::Box& box, render::Colour colour);

}  // namespace baize::games::castles
