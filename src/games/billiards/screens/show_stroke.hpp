#pragma once

#include <optional>

#include "games/billiards/screens/table_state.hpp"

namespace baize::games::billiards {

/// For the demonstration: a break, or the plain-ball pot that best forgives a real cue's error. With no pot to be had,
/// it is a firm hit at a ball that is on. Nothing if the cue ball is alone.
std::optional<vision::Stroke> stroke_to_show(const TableState& state);

}  // namespace baize::games::billiards
