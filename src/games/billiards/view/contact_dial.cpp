#include "games/billiards/view/contact_dial.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

constexpr double radius_mm = ContactDial::radius_mm;
// From the ball's rim to the dial's. The camera looks for the tip and the shaft's edges in this room.
constexpr double gap_mm = 28;
constexpr double most_turn = radians(8);  // of the aim, before the dial follows it

/// How badly a dial there would lie: off the cloth, or worse, under balls.
double crowding(GlassPoint place, const TableView& view, std::span<const physics::Ball> balls) {
  constexpr double ball_weight = 3;
  const GlassPoint corner = view.look()->corner;
  double mm = std::max({0.0, std::abs(place.x) + radius_mm - corner.x, std::abs(place.y) + radius_mm - corner.y});
  for (const physics::Ball& ball : balls) {
    const GlassDisc disc = view.ball_disc(ball.pos);
    mm += ball_weight * std::max(0.0, radius_mm + disc.radius_mm - distance(place, disc.centre));
  }
  return mm;
}

}  // namespace

void ContactDial::follow(const TableView& view, std::span<const physics::Ball> balls, const physics::Strike& strike) {
  const GlassDisc ball = view.ball_disc(physics::ball_of(balls, strike.ball).pos);
  const render::Box facing{.centre = ball.centre, .angle = strike.azimuth - std::numbers::pi / 2};
  if (box_ && ball_ == ball.centre && physics::angle_apart(facing.angle, box_->angle) < most_turn) {
    return;
  }
  // Never behind the ball, where the bridge hand is. The nearest come first.
  std::vector<render::Box> places;
  const double aside_mm = ball.radius_mm + gap_mm + radius_mm;
  for (const GlassPoint radii : {GlassPoint{0, 0.5}, {0, 2}, {1.5, 0.5}, {0, 4}, {2, 3}, {3.5, 0.5}, {0, 6}}) {
    for (const double side : {-1, 1}) {
      places.push_back(ui::part_of(facing, {side * (aside_mm + radii.x * radius_mm), radii.y * radius_mm}, 0, 0));
    }
  }
  ball_ = ball.centre;
  box_ = std::ranges::min(places, {}, [&](const render::Box& box) { return crowding(box.centre, view, balls); });
}

void ContactDial::draw(render::Layer& layer, const Spin& spin) const {
  if (!box_) return;
  // Dark, so that neither a player nor the camera takes it for a ball or for tape.
  const render::Colour faint = ui::quiet_ink.faded(0.55);
  layer.emplace_back(render::disc({box_->centre, radius_mm}, ui::slate));
  layer.emplace_back(render::ring({box_->centre, radius_mm}, 0.8, ui::quiet_ink));
  layer.emplace_back(render::ring({box_->centre, radius_mm * tip_limit}, 0.6, faint));
  for (const GlassPoint arm : {GlassPoint{radius_mm * tip_limit, 0}, {0, radius_mm * tip_limit}}) {
    layer.emplace_back(render::line(ui::from_local(*box_, arm * -1), ui::from_local(*box_, arm), 0.6, faint));
  }
  const GlassPoint contact = ui::from_local(*box_, spin.tip * radius_mm);
  layer.emplace_back(render::disc({contact, 3.4}, ui::ink));
  // Away from the dot, and square to the edge at which the shooter stands.
  render::Box place = ui::part_of(*box_, {0, (spin.tip.y > 0.05 ? -0.52 : 0.52) * radius_mm}, 0, 0);
  place.angle = radians(90) * std::round(place.angle / radians(90));
  layer.emplace_back(ui::text_in(place, fmt::format("{}°", std::lround(degrees(spin.elevation))),
                                 ui::style::strong.sized(9).centred().in(ui::ink)));
}

}  // namespace baize::games::billiards
