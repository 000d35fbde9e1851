#include "games/kit/scoreboard.hpp"

#include "ui/theme.hpp"

namespace baize::games {

ui::Painter tray_ball(const render::Ball& ball, bool down) {
  return [ball, down](render::Layer& layer, const render::Box& box) {
    layer.emplace_back(render::disc({box.centre, box.height_mm / 2}, ball.colour.faded(down ? 0.2 : 1)));
  };
}

void draw_scoreboard(render::Scene& scene, const Score& score, ui::Edge edge, ui::Half half) {
  scene.notices.emplace_back(
      ui::text_in(ui::Rail(scene.picture, edge).free_berth(half), score.caption, ui::style::body));
}

void draw_notice(render::Scene& scene, ui::Edge edge, const std::string& words, bool is_foul) {
  draw_notice(scene.notices, ui::Rail(scene.picture, edge).strip(0, 400, 2), words, is_foul);
}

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
