#pragma once

#include "render/scene.hpp"

// How the pictures of two scenes differ, told without drawing them.
namespace baize::render {

/// Whether they show the same table or venue, in the same light and from the same place.
bool same_ground(const Scene& a, const Scene& b);

/// Roughly how much of the picture, from 0 to 1, is taken up by flat things that only one of them has; all of it if the
/// ground differs. Thin lines, small dots and slight movements count for nothing, and nor do balls and props.
double changed_share(const Scene& a, const Scene& b);

}  // namespace baize::render
