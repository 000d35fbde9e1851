#pragma once

#include "coach/review.hpp"
#include "coach/trends.hpp"
#include "ui/widget.hpp"

namespace baize::coach {

/// At this width the five figures stand in one row, in any language.
constexpr double card_width_mm = 450;

/// The verdict, the tip's path and speed, and the figures. If `room` is too low for all the advice, the lesser is left
/// out. `trend` is the player's, with this stroke already added; it and the review have to outlive the widget.
ui::Widget review_card(const Review& review, Trend trend, GlassSize room);

}  // namespace baize::coach
