#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/api/outbox.hpp"
#include "ui/dialog.hpp"

namespace baize::games {

/// A way back to the lobby with the same game chosen, and some of its seats filled.
struct PlayAgain {
  std::string label;
  Leaving leaving;
};

/// The players sit by turns on side 0 and side 1. The winners take side 1, so that the challengers start.
PlayAgain winner_stays(std::string_view game, std::span<const Player> players, int winning_side);

/// *Rematch*, then `again` if there is one, and *Other game*. The last two leave through the outbox.
std::vector<ui::Button> result_buttons(Outbox& outbox, std::function<void()> rematch, std::optional<PlayAgain> again);

/// The result in large letters, over one row of buttons.
ui::Dialog result_card(std::string result, std::vector<ui::Button> buttons);

}  // namespace baize::games
