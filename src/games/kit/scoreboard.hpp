#pragma once

#include <array>
#include <optional>
#include <string>

#include "render/scene.hpp"

// The scoreboard: a plate for each side, and a line of words. The game says in which strip of the picture each stands.
namespace baize::games {

/// It reads "▶ name · detail".
struct ScorePlate {
  std::string name;
  std::string detail;  ///< may be empty
  bool to_play = false;
  std::optional<render::Colour> colour;  ///< shown as a disc before the name
};

void draw_score_plates(render::Layer& layer, const render::Box& strip, const std::array<ScorePlate, 2>& plates);
/// Draws nothing if there are no words.
void draw_notice(render::Layer& layer, const render::Box& strip, const std::string& words, bool is_foul = false);

}  // namespace baize::games
