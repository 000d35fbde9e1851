#pragma once

#include <string>

#include "render/scene.hpp"

namespace baize::app {

/// The invitation over the idle show, facing every edge. It beats for as long as `seconds` goes on.
void draw_attract(render::Layer& layer, GlassSize picture, const std::string& table_name, double seconds);

}  // namespace baize::app
