#include "coach/charts.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "coach/words.hpp"
#include "core/decimal.hpp"
#include "core/language.hpp"
#include "ui/theme.hpp"

namespace baize::coach {
namespace {

using render::Box;
using render::Colour;
using render::Layer;

constexpr double plot_height_mm = 32;
constexpr Colour ball_shade = render::rgb(0x4d6473);
constexpr Colour rule = ui::quiet_ink.faded(0.45);

void draw_dashes(Layer& layer, GlassPoint from, GlassPoint to) {
  render::Shape dashes = render::line(from, to, 0.6, rule);
  dashes.dash_mm = 2;
  layer.emplace_back(dashes);
}

/// How much of the stroke's path there is to show, about the point of contact.
struct PathExtent {
  explicit PathExtent(const Review& review) : front_mm(review.ball.centre.x + review.ball.radius_mm) {
    for (const PathPoint& point : review.path) {
      back_mm = std::min(back_mm, point.ahead_mm);
      front_mm = std::max(front_mm, point.ahead_mm);
      if (point.ahead_mm <= judged_mm) widest_mm = std::max(widest_mm, std::abs(point.right_mm));
    }
  }

  /// Of the chart, along the stroke.
  double scale(double width_mm) const {
    constexpr double least_span_mm = 130;
    return std::min(width_mm / std::max(front_mm - back_mm, least_span_mm), most_sideways_scale() / stretch());
  }
  /// How many times larger it is sideways.
  double stretch() const {
    constexpr double usual_width_mm = 150;
    return std::clamp(std::floor(most_sideways_scale() * (front_mm - back_mm) / usual_width_mm), 2.0, 5.0);
  }
  double most_sideways_scale() const { return (plot_height_mm / 2 - 2) / widest_mm; }

  double back_mm = 0;
  double front_mm;
  double widest_mm = 1;
};

/// The stroke runs from left to right, so the player's right is down.
void draw_path(Layer& layer, const Box& plot, const Review& review) {
  const PathExtent extent(review);
  const double scale = extent.scale(plot.width_mm - 4);
  const double sideways_scale = scale * extent.stretch();
  const double reach_mm = plot.height_mm / 2;
  const auto place = [&](double ahead_mm, double right_mm) {
    return plot.centre + GlassPoint{(ahead_mm - (extent.back_mm + extent.front_mm) / 2) * scale,
                                    std::clamp(-right_mm * sideways_scale, -reach_mm, reach_mm)};
  };

  // The ball is stretched like the path, so only a slice of it fits.
  constexpr int slices = 96;
  const double slice_mm = plot.height_mm / slices;
  for (int i = 1; i + 1 < slices; ++i) {
    const double y = (i + 0.5) * slice_mm - reach_mm;
    const double across_mm = -y / sideways_scale - review.ball.centre.y;
    const double squared = review.ball.radius_mm * review.ball.radius_mm - across_mm * across_mm;
    if (squared <= 0) continue;
    const GlassPoint middle = place(review.ball.centre.x, 0) + GlassPoint{0, y};
    layer.emplace_back(render::Shape{{middle, 2 * std::sqrt(squared) * scale, 3 * slice_mm}, slice_mm, ball_shade});
  }
  const GlassPoint half{plot.width_mm / 2, 0};
  draw_dashes(layer, plot.centre - half, plot.centre + half);
  const Colour colour = review.has(Fault::steering) || review.has(Fault::unmeant_side) ? ui::warning : ui::brass;
  for (std::size_t i = 1; i < review.path.size(); ++i) {
    const PathPoint& from = review.path[i - 1];
    const PathPoint& to = review.path[i];
    if (to.t - from.t > longest_gap_s) continue;
    const bool forward = i > review.delivery;
    const bool judged = forward && from.ahead_mm < judged_mm;
    layer.emplace_back(render::line(place(from.ahead_mm, from.right_mm), place(to.ahead_mm, to.right_mm),
                                    judged ? 1.9 : 0.8, forward ? colour : ui::quiet_ink));
    if (from.t >= 0 || to.t < 0) continue;
    const double right_mm = std::lerp(from.right_mm, to.right_mm, -from.t / (to.t - from.t));
    layer.emplace_back(render::disc({place(0, right_mm), 2.3}, ui::ink));
  }
}

void draw_speed(Layer& layer, const Box& plot, const Review& review) {
  if (review.speeds.empty()) return;
  const double first_t = std::min(review.speeds.front().t, -0.1);
  const double span_s = std::max(review.speeds.back().t, 0.1) - first_t;
  const auto [slowest, fastest] = std::ranges::minmax(review.speeds, {}, &SpeedPoint::speed);
  const double low = std::min(slowest.speed, 0.0);
  const double high = std::max({fastest.speed, review.speed, 0.1});
  const auto place = [&](double t, double speed) {
    return plot.centre + GlassPoint{((t - first_t) / span_s - 0.5) * plot.width_mm,
                                    ((speed - low) / (high - low) - 0.5) * (plot.height_mm - 4)};
  };

  layer.emplace_back(render::line(place(first_t, 0), place(first_t + span_s, 0), 0.6, rule));
  draw_dashes(layer, place(0, low), place(0, high));
  constexpr double tick_s = 0.1;
  for (double tick = std::ceil(first_t / tick_s); tick * tick_s <= first_t + span_s; ++tick)
    layer.emplace_back(render::disc({place(tick * tick_s, 0), 0.8}, ui::quiet_ink));

  // Contact's speed is measured more finely than the frames' own, so the curve goes through it.
  std::vector<SpeedPoint> speeds = review.speeds;
  speeds.insert(std::ranges::lower_bound(speeds, 0.0, {}, &SpeedPoint::t), {0, review.speed});
  const Colour colour = review.has(Fault::slowing) ? ui::warning : ui::brass;
  for (std::size_t i = 1; i < speeds.size(); ++i) {
    const SpeedPoint& from = speeds[i - 1];
    if (speeds[i].t - from.t > longest_gap_s) continue;
    layer.emplace_back(render::line(place(from.t, from.speed), place(speeds[i].t, speeds[i].speed), 1.7, colour));
  }
  layer.emplace_back(render::disc({place(0, review.speed), 2.3}, ui::ink));
}

void draw_trend(Layer& layer, const Box& plot, Fault fault, Trend trend) {
  constexpr double least_mm = 0.8;
  // So that noise stays low, the scale is never finer than these.
  constexpr ByFault<double> least_full_scale{{0.5, 10, 0.4, 1, 100}};
  double full_scale = least_full_scale[fault];
  for (const PastStroke& stroke : trend) full_scale = std::max(full_scale, std::abs(stroke.figures[fault].value_or(0)));

  const double pitch_mm = std::min(plot.width_mm / strokes_shown, 3.5);
  double x = plot.centre.x - pitch_mm * static_cast<double>(trend.size() - 1) / 2;
  for (const PastStroke& stroke : trend) {
    const auto& figure = stroke.figures[fault];
    const double height_mm = std::max(plot.height_mm * std::abs(figure.value_or(0)) / full_scale, least_mm);
    const Colour seen = stroke.faults[fault] ? ui::warning : ui::well.faded(0.8);
    const Box bar{{x, plot.centre.y + (height_mm - plot.height_mm) / 2}, 0.7 * pitch_mm, height_mm};
    layer.emplace_back(render::Shape{bar, 0.4, figure ? seen : rule});
    x += pitch_mm;
  }
}

ui::Widget chart(std::string caption, ui::Painter plot) {
  return ui::column({ui::label(std::move(caption), ui::style::note), ui::canvas(0, plot_height_mm, std::move(plot))},
                    1);
}

}  // namespace

ui::Widget path_chart(const Review& review) {
  return chart(tr("From above, sideways × {:.0f}", PathExtent(review).stretch()),
               [&review](Layer& layer, const Box& plot) { draw_path(layer, plot, review); });
}

ui::Widget speed_chart(const Review& review) {
  return chart(tr("Speed: {} m/s at contact", decimal(review.speed, 1)),
               [&review](Layer& layer, const Box& plot) { draw_speed(layer, plot, review); });
}

ui::Widget trend_chart(Fault fault, Trend trend) {
  return ui::canvas(40, 8, [fault, trend](Layer& layer, const Box& plot) { draw_trend(layer, plot, fault, trend); });
}

}  // namespace baize::coach
