#include "demo/inset.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/decimal.hpp"
#include "core/language.hpp"
#include "ui/card.hpp"
#include "ui/layout.hpp"
#include "ui/pane.hpp"

namespace baize::demo {
namespace {

constexpr double card_width_mm = 186;
constexpr double card_border_mm = 3;
constexpr double caption_mm = 13;
constexpr double view_height_mm = (card_width_mm - 2 * card_border_mm) * 9 / 16;
constexpr double card_height_mm = view_height_mm + caption_mm + 2 * card_border_mm;
constexpr double gliding_seconds = 0.45;

render::Box card_at(GlassPoint share, GlassSize picture) {
  const render::Box cloth = ui::Rail(picture, ui::Edge::near).cloth();
  const double width_mm = card_width_mm * ui::page_scale(picture);
  const double height_mm = card_height_mm * ui::page_scale(picture);
  return {
      {share.x * (cloth.width_mm - width_mm) / 2, share.y * (cloth.height_mm - height_mm) / 2}, width_mm, height_mm};
}

ui::Placed invitation(GlassSize picture, ui::Edge edge) {
  ui::Widget sign = ui::row({ui::icon(ui::Icon::finger, 11, ui::night),
                             ui::label(tr("Touch to play"), ui::style::title.sized(8).in(ui::night))})
                        .padded(9, 4)
                        .on_panel(ui::brass, 11);
  const double width_mm = ui::natural_width(sign);
  return ui::place_on_cloth(std::move(sign), width_mm, picture, edge);
}

/// A ring round the tip as the tracker has found it, and the line that it points along.
void mark_cue(render::Layer& layer, const render::Box& picture, const vision::CueTrace& trace) {
  constexpr double ring_mm = 4;
  constexpr double sight_mm = 45;
  if (!trace.axis) return;
  const auto place = [&](const vision::PicturePoint& point) {
    return ui::from_local(picture, {(point[0] - 0.5) * picture.width_mm, (0.5 - point[1]) * picture.height_mm});
  };
  const GlassPoint tip = place((*trace.axis)[0]);
  const GlassPoint butt = place((*trace.axis)[1]);
  const GlassPoint way = (tip - butt) * (1 / distance(tip, butt));
  const std::size_t first = layer.size();
  layer.emplace_back(render::ring({tip, ring_mm}, 0.7, ui::brass));
  layer.emplace_back(render::line(tip + way * ring_mm, tip + way * sight_mm, 0.7, ui::brass));
  render::clip(layer, first, picture);
}

bool overlaps(const render::Box& box, GlassPoint centre, GlassPoint reach) {
  return std::abs(centre.x - box.centre.x) < box.width_mm / 2 + reach.x &&
         std::abs(centre.y - box.centre.y) < box.height_mm / 2 + reach.y;
}

/// How much a card is in the way there, in balls.
double hindrance(const render::Box& card, const render::Scene& scene, GlassPoint cue_ball, double azimuth) {
  constexpr double step_mm = 50;
  constexpr double step_worth = 0.3;
  constexpr double cue_ball_worth = 5;
  double sum = overlaps(card, cue_ball, {step_mm / 2, step_mm / 2}) ? cue_ball_worth : 0;
  for (const render::Ball& ball : scene.balls) {
    if (overlaps(card, ball.disc.centre, {ball.disc.radius_mm, ball.disc.radius_mm})) ++sum;
  }
  const GlassPoint way{std::cos(azimuth), std::sin(azimuth)};
  for (int step = -12; step <= 12; ++step) {
    // The player's hand and arm are to the left of the cue.
    const GlassPoint left = GlassPoint{-way.y, way.x} * (step < -1 ? step_mm : 0);
    if (overlaps(card, cue_ball + way * (step * step_mm) + left, {step_mm / 3, step_mm / 3})) sum += step_worth;
  }
  return sum;
}

}  // namespace

void Inset::make_way(const render::Scene& scene, GlassPoint cue_ball, double azimuth, double now) {
  constexpr double moving_worth = 0.1;  // of a ball, for half the table
  constexpr double corner_worth = 0.2;  // there it is least in the way of the next shot
  constexpr int columns = 8;            // to each side of the middle
  constexpr int rows = 3;
  const render::Box sign = invitation(scene.picture, ui::Edge::near).box;
  const GlassPoint sign_reach{sign.width_mm / 2 + 5, sign.height_mm / 2 + 5};
  const GlassPoint present = centre(now);
  double least = std::numeric_limits<double>::infinity();
  for (int column = -columns; column <= columns; ++column) {
    for (int row = -rows; row <= rows; ++row) {
      const GlassPoint share{1.0 * column / columns, 1.0 * row / rows};
      const render::Box card = card_at(share, scene.picture);
      if (overlaps(card, sign.centre, sign_reach) || overlaps(card, sign.centre * -1, sign_reach)) continue;
      const double cost = hindrance(card, scene, cue_ball, azimuth) + moving_worth * distance(share, present) -
                          corner_worth * dot(share, share);
      if (cost >= least) continue;
      least = cost;
      to_ = share;
    }
  }
  from_ = moved_at_ ? present : to_;
  moved_at_ = now;
}

GlassPoint Inset::centre(double now) const {
  const double gone = std::clamp((now - moved_at_.value_or(0)) / gliding_seconds, 0.0, 1.0);
  return from_ + (to_ - from_) * (gone * gone * (3 - 2 * gone));
}

render::Box Inset::place(GlassSize picture) const { return card_at(to_, picture); }

void Inset::draw(render::Scene& scene, const CameraView& view, double now) const {
  const auto draw_view = [&view](render::Layer& layer, const render::Box& box) {
    layer.emplace_back(render::Picture{.box = box, .source = view.picture, .corner_mm = 2.5});
    mark_cue(layer, box, view.trace);
  };
  ui::Widget caption =
      ui::row({ui::icon(ui::Icon::camera, 8), ui::label(tr("What the camera sees"), ui::style::strong).grown(),
               ui::label(view.speed ? tr("{} m/s", decimal(*view.speed, 1)) : "", ui::style::strong.in(ui::well))},
              3);
  ui::Widget card = ui::column({ui::canvas(0, view_height_mm, draw_view), std::move(caption).padded(3, 0).grown()}, 1.5)
                        .padded(card_border_mm, card_border_mm)
                        .on_panel();
  if (view.picture)
    ui::draw(scene.notices, {std::move(card), card_at(centre(now), scene.picture), ui::page_scale(scene.picture)});
  ui::draw(scene.notices, invitation(scene.picture, ui::Edge::near));
  if (!scene.eye) ui::draw(scene.notices, invitation(scene.picture, ui::Edge::far));
}

}  // namespace baize::demo
