#include "games/billiards/practice/clear_place.hpp"

#include <algorithm>
#include <limits>

#include "ui/layout.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {

ui::Placed place_clear_of(const KeepClear& room, ui::Widget widget, const std::vector<double>& widths_mm, double scale,
                          const ui::Rail& rail) {
  constexpr double finger_mm = 10;
  constexpr double overflow_weight = 1000;  // of a millimetre that is off the cloth
  constexpr double notice_mm = 26;  // of the cloth, along the near cushion and the far one, that three lines take
  const render::Box cloth = rail.cloth();
  render::Box best;
  double least = std::numeric_limits<double>::infinity();
  for (const double width_mm : widths_mm) {
    if (least == 0) break;
    const double across_mm = std::min(width_mm * scale, cloth.width_mm);
    const double height_mm = ui::height_at(widget, across_mm / scale) * scale;
    const GlassPoint play{(cloth.width_mm - across_mm) / 2,
                          std::max((cloth.height_mm - height_mm) / 2 - notice_mm * rail.scale(), 0.0)};
    // The far side comes first, since hands are at the near one.
    for (const double y : {1.0, 0.0, -1.0}) {
      for (const double x : {-1.0, 1.0, 0.0}) {
        const render::Box box = ui::part_of(cloth, {x * play.x, y * play.y}, across_mm, height_mm);
        const double badness =
            obstruction(box, room, finger_mm) + overflow_weight * std::max(height_mm - cloth.height_mm, 0.0);
        if (badness >= least) continue;
        least = badness;
        best = box;
      }
    }
  }
  return {std::move(widget), best, scale};
}

}  // namespace baize::games::billiards
