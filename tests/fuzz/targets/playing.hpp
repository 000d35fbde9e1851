#pragma once

#include <memory>
#include <string_view>

#include "games/api/game.hpp"

namespace baize::fuzz {

/// Draws a game of any family, taps some of its keys and plays some strokes. The same `bytes` make the same choices.
void play_with(std::unique_ptr<games::Game> game, std::string_view bytes);

}  // namespace baize::fuzz
