#pragma once

#include "games/api/game.hpp"
#include "games/curling/rules/match.hpp"

namespace baize::games::curling {

ui::GameOffer offer();
/// As its options were chosen.
Rules rules_of(const Setup& setup);

constexpr int full_stones = 8;
constexpr int most_full_ends = 10;

}  // namespace baize::games::curling
