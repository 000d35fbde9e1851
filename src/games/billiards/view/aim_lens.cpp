#include "games/billiards/view/aim_lens.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "games/billiards/view/ball_marks.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

constexpr double lens_frame_mm = 2.5;

double enlargement(const Contact& contact) {
  constexpr double least_radius_mm = 15;  // for its number to be read
  return std::max(2.5, least_radius_mm / contact.ghost.radius_mm);
}

/// How far two discs reach into each other.
double overlap_mm(GlassDisc one, GlassDisc other) {
  return std::max(0.0, one.radius_mm + other.radius_mm - distance(one.centre, other.centre));
}

}  // namespace

void AimLens::follow(const TableView& view, std::span<const physics::Ball> balls, GlassPoint cue_ball,
                     const Contact& contact, std::optional<GlassPoint> finger) {
  constexpr double hand_mm = 45;
  constexpr double air_mm = 12;
  constexpr double ball_weight = 20;
  constexpr int line_points = 16;
  const double radius_mm = contact.ghost.radius_mm;
  const double lens_mm = 2.6 * radius_mm * enlargement(contact) + lens_frame_mm;
  const auto crowding = [&](GlassDisc lens) {
    double mm = finger ? overlap_mm(lens, {*finger, hand_mm}) : 0;
    for (const physics::Ball& ball : balls)
      mm += ball_weight * overlap_mm(lens, {view.ball_disc(ball.pos).centre, radius_mm + air_mm});
    // The line runs on behind the ball, as the cue does.
    for (int point = -line_points; point <= line_points; ++point)
      mm += overlap_mm(lens, {cue_ball + (contact.ghost.centre - cue_ball) * (1.0 * point / line_points), radius_mm});
    for (const double radii : {4, 7, 10})
      mm += overlap_mm(lens, {contact.ghost.centre + contact.departure * (radii * radius_mm), radius_mm});
    return mm;
  };
  const bool placed = disc_ && disc_->radius_mm == lens_mm;
  if (placed && crowding(*disc_) == 0) return;

  constexpr int columns = 8;
  constexpr int rows = 3;
  constexpr double notice_mm = 24;  // along the long cushions
  const GlassPoint reach = view.look()->corner - GlassPoint{lens_mm + 2 * radius_mm, lens_mm + notice_mm};
  std::vector<GlassDisc> places;
  for (int column = -columns; column <= columns; ++column) {
    for (int row = -rows; row <= rows; ++row)
      places.push_back({{reach.x * column / columns, reach.y * row / rows}, lens_mm});
  }
  // Of those that are clear, the one that is a glance from the contact. A move has to be worth the jump.
  const auto badness = [&](GlassDisc lens) {
    return crowding(lens) + std::abs(distance(lens.centre, contact.ghost.centre) - 3 * lens_mm) / 1000;
  };
  const GlassDisc best = std::ranges::min(places, {}, badness);
  if (!placed || crowding(best) < 0.5 * crowding(*disc_)) disc_ = best;
}

void AimLens::draw(render::Layer& layer, const TableView& view, std::span<const physics::Ball> balls,
                   const Contact& contact) const {
  if (!disc_) return;
  const double times = enlargement(contact);
  const double radius_mm = times * contact.ghost.radius_mm;
  const GlassPoint struck = view.ball_disc(physics::ball_of(balls, contact.ball).pos).centre;
  const GlassPoint middle = (contact.ghost.centre + struck) * 0.5;
  const auto enlarged = [&](GlassPoint point) { return disc_->centre + (point - middle) * times; };
  const double window_mm = 2 * (disc_->radius_mm - lens_frame_mm);

  render::Shape shadow = render::disc(*disc_, ui::night.faded(0.6));
  shadow.blur_mm = 5;
  layer.emplace_back(shadow);
  layer.emplace_back(render::disc(*disc_, ui::slate));
  layer.emplace_back(render::disc({disc_->centre, window_mm / 2}, view.look()->cloth));
  if (contact.is_on) {
    const GlassPoint from = enlarged(struck);
    layer.emplace_back(render::line(from, from + contact.departure * (1.55 * radius_mm), 1.6, ui::brass));
  }
  render::Closeup closeup{.centre = middle, .span_mm = window_mm / times};
  closeup.balls.reserve(balls.size());
  for (const physics::Ball& ball : balls) closeup.balls.push_back(view.look_of(ball));
  layer.emplace_back(render::Picture{
      .box = {disc_->centre, window_mm, window_mm}, .source = std::move(closeup), .corner_mm = window_mm / 2});
  draw_ghost(layer, {enlarged(contact.ghost.centre), radius_mm}, contact.is_on);
  layer.emplace_back(render::ring(*disc_, 0.8, ui::brass));
}

}  // namespace baize::games::billiards
