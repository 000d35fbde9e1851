#pragma once

#include <optional>

#include "games/kit/scoreboard.hpp"

namespace baize::games {

/// A scoreboard laid out for a bar of some size.
struct ScoreBar {
  ui::Widget bar;
  std::optional<ui::Widget> apron;  ///< what the bar has no room for; as wide, and as high as it needs
};

/// The score has at least one side. A bar of 30 mm or more has two lines.
ScoreBar score_bar(const Score& score, GlassSize size);

}  // namespace baize::games
