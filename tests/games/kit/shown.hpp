#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "render/scene.hpp"

namespace baize::games {

inline GlassSize screen_of(double inches) { return {22.138 * inches, 12.453 * inches}; }

inline std::vector<render::Text> texts_of(const render::Layer& layer, std::string_view words) {
  std::vector<render::Text> texts;
  for (const auto& item : layer) {
    const auto* text = std::get_if<render::Text>(&item);
    if (text != nullptr && text->words == words) texts.push_back(*text);
  }
  return texts;
}

}  // namespace baize::games
