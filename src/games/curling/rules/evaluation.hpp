#pragma once

#include "games/curling/rules/match.hpp"

namespace baize::games::curling {

/// How well things stand for a team after a throw: roughly its chance of winning.
double evaluation(const Match& match, int team);

}  // namespace baize::games::curling
