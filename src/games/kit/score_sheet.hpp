#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/kit/scoreboard.hpp"

namespace baize::games {

/// One line of the table of figures, such as "Pots".
struct Figure {
  std::string label;
  std::vector<std::string> values;  ///< by side
};

/// "3 – 1" for two sides and the score alone for one. For more it is empty.
std::string score_in_figures(const Score& score);
/// The names and the score over the figures, for a card that has this width for them.
ui::Widget score_sheet(const Score& score, std::span<const Figure> figures, double width_mm);

}  // namespace baize::games
