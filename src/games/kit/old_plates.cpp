// OLD
#include "games/kit/scoreboard.hpp"
#include "ui/theme.hpp"
namespace baize::games {
void draw_score_plates(render::Layer& layer, const render::Box& strip, const std::array<ScorePlate, 2>& plates) {
  for (const int side : {0, 1}) {
    const ScorePlate& plate = plates.at(side);
    render::Box box =
        ui::part_of(strip, {(side - 0.5) * strip.width_mm / 2, 0}, strip.width_mm / 2 - 4, strip.height_mm);
    ui::draw_plate(layer, box, plate.to_play ? ui::ink : ui::slate);
    if (plate.colour) {
      const double swatch_mm = box.height_mm;
      const GlassPoint centre = ui::from_local(box, {(swatch_mm - box.width_mm) / 2, 0});
      layer.emplace_back(render::disc({centre, 0.33 * swatch_mm}, *plate.colour));
      box = ui::part_of(box, {swatch_mm / 3, 0}, box.width_mm - swatch_mm / 1.5, box.height_mm);
    }
    const std::string name = (plate.to_play ? "▶ " : "") + plate.name;
    ui::draw_label(layer, box, plate.detail.empty() ? name : name + " · " + plate.detail,
                   plate.to_play ? ui::slate : ui::ink);
  }
}

void draw_notice(render::Layer& layer, const render::Box& strip, const std::string& words, bool is_foul) {
  if (words.empty()) return;
  const render::Box box = ui::fitted(strip, words);
  ui::draw_plate(layer, box);
  if (is_foul) layer.emplace_back(render::Shape{box, box.height_mm / 2, ui::warning, 1});
  ui::draw_label(layer, box, words, is_foul ? ui::warning : ui::ink);
}

}  // namespace baize::games
