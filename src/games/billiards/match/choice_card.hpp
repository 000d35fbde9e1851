#pragma once

#include <functional>

#include "games/billiards/record.hpp"
#include "ui/card.hpp"

namespace baize::games::billiards {

/// Asks the player whose turn it is for one of the match's `choices`. It has no buttons at its foot.
ui::Card choice_card(const Record& record, const std::function<void(Choice)>& take);

}  // namespace baize::games::billiards
