#pragma once

#include "coach/review.hpp"
#include "coach/trends.hpp"
#include "ui/widget.hpp"

// The drawings on the coach's card. What they are given has to outlive them.
namespace baize::coach {

constexpr std::size_t strokes_shown = 20;

/// The tip's path from above, over the line that was aimed along.
ui::Widget path_chart(const Review& review);
/// The tip's speed against time.
ui::Widget speed_chart(const Review& review);
/// A bar for each of up to `strokes_shown` strokes, as high as its figure, with the newest on the right.
ui::Widget trend_chart(Fault fault, Trend trend);

}  // namespace baize::coach
