#pragma once

#include <vector>

#include "games/kit/keep_clear.hpp"
#include "ui/rail.hpp"
#include "ui/widget.hpp"

namespace baize::games::billiards {

/// A widget on the cloth that faces that edge, where it hides least of `room`. It takes the first of `widths_mm`, which
/// are before its scale, that serves as well as any.
ui::Placed place_clear_of(const KeepClear& room, ui::Widget widget, const std::vector<double>& widths_mm, double scale,
                          const ui::Rail& rail);

}  // namespace baize::games::billiards
