#include <numbers>

#include "games/billiards/showcase/pocket_shots.hpp"
#include "games/kit/tray.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

constexpr int pictured_lives = 3;

/// A row of one player's lives on the cloth, upright to an eye of that azimuth. Lengths are metres.
struct LivesRow {
  physics::Vec2 middle;
  double azimuth = std::numbers::pi / 2;
  double size = 0.06;
  int left = pictured_lives;
  render::Colour colour = ui::side_colours[0];

  void operator()(render::Layer& layer, const TableView& view) const {
    const double size_mm = view.to_glass({size, 0}).x;
    const render::Box row{.centre = view.to_glass(middle), .angle = azimuth - std::numbers::pi / 2};
    for (int life = 0; life < pictured_lives; ++life) {
      draw_heart(layer, ui::part_of(row, {(life - 1) * 1.2 * size_mm, 0}, 0.58 * size_mm, 0),
                 life < left ? colour : render::rgb(0x12301f));
    }
  }
};

Diagram killer_tile() {
  Diagram diagram =
      laid_diagram(killer, Diagram::Cloth::red,
                   {{0, {0.305, 0.1}}, {8, {0.3, 0.0}}, {13, {0.305, -0.095}}, {1, {0.26, 0.165}}, {6, {0.25, -0.16}}});
  diagram.marks = LivesRow{{0.225, 0}, 0, 0.056, pictured_lives, ui::ink};
  diagram.eye = {.focus = {0.262, 0, 0.012}, .azimuth = 0, .elevation = 0.75, .distance = 0.42};
  return diagram;
}

Diagram any_ball() {
  return at_the_corner(killer, Diagram::Cloth::green,
                       {{0, {0.88, 0.39}}, {11, {1.1, 0.49}}, {4, {1.16, 0.39}}, {8, {0.92, 0.56}}});
}

Diagram with_lives(Diagram diagram, int left) {
  diagram.eye = eye_on_the_corner(diagram);
  const physics::Vec2 focus(diagram.eye->focus);
  diagram.marks = LivesRow{focus - physics::Vec2{0.01, 0.165}, diagram.eye->azimuth, 0.055, left};
  return diagram;
}

Diagram missing() {
  Diagram diagram = any_ball();
  diagram.strike = aimed_at(diagram, 11, {.speed = 0.5, .height = -0.2});
  diagram.strike->azimuth += 0.08;
  return with_lives(diagram, pictured_lives - 1);
}

Diagram last_alive() {
  Diagram diagram =
      laid_diagram(killer, Diagram::Cloth::green, {{0, {0.72, 0.26}}, {5, {-0.7, -0.2}}, {12, {0.6, -0.3}}});
  diagram.ball_scale = 1.8;
  diagram.marks = [](render::Layer& layer, const TableView& view) {
    for (const int row : {-1, 0, 1})
      LivesRow{.middle = {0, 0.28 * row}, .size = 0.24, .left = row == 0 ? 1 : 0}(layer, view);
  };
  return diagram;
}

}  // namespace

Showcase killer_showcase() {
  return {
      &killer,
      phrase("For a crowd: 2 to 12"),
      killer_tile,
      {{phrase("One shot each"), phrase("Everyone starts with the same lives, and takes one shot in turn."),
        [] { return breaking(killer, Diagram::Cloth::green); }},
       {phrase("Pot any ball"), phrase("Any ball in any pocket keeps you safe. Leave the next player nothing."),
        [] { return with_lives(called(potting(any_ball(), 11, {4, 8, 11})), pictured_lives); }},
       {phrase("Miss, and lose a life"), phrase("A foul costs one too. With no life left, you are out."), missing},
       {phrase("The last alive wins"), phrase("When the table is empty, the balls are racked again."), last_alive}}};
}

}  // namespace baize::games::billiards
