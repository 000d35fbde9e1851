#include "games/rally/view/panels.hpp"

#include <cmath>

#include "core/language.hpp"
#include "games/rally/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::rally {

ui::Dialog result_table(const Record& record) {
  ui::Dialog dialog{.title = headline_of(record), .width_mm = 520, .title_mm = 13};
  for (const int car : running_order(record.splits)) {
    dialog.rows.push_back({ui::words(place_in_words(static_cast<int>(dialog.rows.size())), 0.35),
                           ui::words(tr("Car {}", car + 1), 0.7), ui::words(record.players[car].label(), 1.2),
                           ui::words(progress_of(record, car)), ui::words(best_lap_of(record.splits[car]), 1.4)});
  }
  return dialog;
}

void draw_countdown(render::Layer& layer, GlassSize picture, ui::Edge edge, double seconds) {
  const double size_mm = 0.075 * picture.height_mm;
  const bool counts = seconds > 0;
  layer.emplace_back(render::disc({{}, size_mm}, counts ? ui::slate.faded(0.9) : ui::well));
  layer.emplace_back(render::ring({{}, size_mm}, 2, counts ? ui::warning : ui::ink));
  layer.emplace_back(render::Text{ui::part_of(ui::Rail(picture, edge).whole(), {}, 1.5 * size_mm, 0),
                                  counts ? std::to_string(std::lround(std::ceil(seconds))) : tr("Go!"), size_mm,
                                  counts ? ui::ink : ui::slate});
}

void draw_infield_notice(render::Layer& layer, GlassSize picture, std::optional<ui::Edge> facing,
                         const std::string& words) {
  if (words.empty()) return;
  const auto draw = [&](const render::Box& box) {
    ui::draw_plate(layer, ui::fitted(box, words), ui::slate.faded(0.75));
    ui::draw_label(layer, ui::fitted(box, words), words);
  };
  const double width_mm = 0.27 * picture.width_mm;
  if (facing) return draw(ui::Rail(picture, *facing).strip(0, 2 * width_mm, 3));
  for (const double side : {-1.0, 1.0}) {
    const double angle = ui::Rail(picture, side < 0 ? ui::Edge::near : ui::Edge::far).whole().angle;
    draw({{side * 0.15 * picture.width_mm, -0.1 * picture.height_mm}, width_mm, 14, angle});
  }
}

}  // namespace baize::games::rally
