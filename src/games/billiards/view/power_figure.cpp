#include "games/billiards/view/power_figure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.hpp"
#include "ui/layout.hpp"
#include "ui/pane.hpp"
#include "ui/power_slider.hpp"

namespace baize::games::billiards {

void draw_power_figure(render::Layer& layer, const CueLie& lie, double power, ui::Edge edge) {
  constexpr double width_mm = 66;  // of "100%", so that it keeps still as the figures change
  constexpr double height_mm = 26;
  constexpr double from_ball_mm = 14;
  const ui::Rail rail(lie.picture, edge);
  const ui::TextStyle figures = ui::style::title.sized(14).centred().in(ui::power_colour(power));
  ui::Widget pill = power > 0 ? ui::label(tr("{}%", std::lround(100 * power)), figures)
                              : ui::label(tr("No shot"), ui::style::strong.centred());
  pill = std::move(pill).padded(4, 0).at_least(width_mm, 0).on_panel(ui::night.faded(0.88), height_mm / 3);
  render::Box box = ui::part_of(rail.whole(), {}, ui::natural_width(pill) * rail.scale(), height_mm * rail.scale());

  // On the side of the cue that is towards the middle of the table.
  GlassPoint aside{-std::sin(lie.azimuth), std::cos(lie.azimuth)};
  if (dot(aside, lie.ball.centre) > 0) aside = aside * -1;
  const GlassPoint way = ui::to_local(box, aside);
  const double half_mm = (std::abs(way.x) * box.width_mm + std::abs(way.y) * box.height_mm) / 2;
  const GlassPoint local = ui::to_local(box, lie.ball.centre + aside * (lie.ball.radius_mm + from_ball_mm + half_mm));
  const render::Box cloth = rail.cloth();
  const GlassPoint most{(cloth.width_mm - box.width_mm) / 2, (cloth.height_mm - box.height_mm) / 2};
  box.centre = ui::from_local(box, {std::clamp(local.x, -most.x, most.x), std::clamp(local.y, -most.y, most.y)});
  ui::draw(layer, {std::move(pill), box, rail.scale()});
}

}  // namespace baize::games::billiards
