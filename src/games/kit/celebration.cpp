#include "games/kit/celebration.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/chance/dice.hpp"
#include "ui/theme.hpp"

namespace baize::games {
namespace {

constexpr double last_look_seconds = 1.5;  // at how the game ended, before its last shot is shown again
constexpr double after_shot_seconds = 0.8;
constexpr double shown_twice_seconds = 5;  // a longer shot is shown once

/// Where confetti is thrown from, in shares of the picture, and when.
struct Burst {
  GlassPoint from;
  double at_seconds = 0;
};
constexpr std::array bursts{Burst{{0, 0.05}, 0}, Burst{{-0.3, 0.1}, 0.35}, Burst{{0.3, 0.1}, 0.7}};
constexpr int pieces_a_burst = 110;
constexpr double piece_seconds = 6;

/// It flies out against the air's drag, drifts and tumbles, and fades.
render::Shape confetti_piece(Dice dice, GlassPoint from, double seconds, double width_mm, render::Colour colour) {
  const double heading = dice.angle();
  const double reach_mm =
      width_mm * (0.3 * std::sqrt(dice.between(0.01, 1)) * (1 - std::exp(-3 * seconds)) + 0.008 * seconds);
  const double tumble = dice.angle() + dice.between(3, 8) * seconds;
  const GlassPoint along{std::cos(heading), std::sin(heading)};
  const GlassPoint sway = GlassPoint{-along.y, along.x} * (0.004 * width_mm * std::sin(tumble / 2));
  const double length_mm = width_mm * dice.between(0.008, 0.016);
  const double angle = dice.angle() + dice.between(-2, 2) * seconds;
  const double left = std::clamp(piece_seconds * dice.between(0.6, 1) - seconds, 0.0, 1.0);
  const std::array colours{colour, colour, colour, ui::brass, ui::ink};
  return {
      .box = {from + along * reach_mm + sway, length_mm, length_mm * (0.1 + 0.45 * std::abs(std::cos(tumble))), angle},
      .corner_mm = 0.05 * length_mm,
      .colour = colours.at(dice.below(colours.size())).faded(left),
      .sheen = 0.3};
}

double showing_seconds(double shot_seconds) { return ShotReplay::lead_seconds + shot_seconds + after_shot_seconds; }

}  // namespace

void Celebration::begin(double now, render::Colour colour, std::uint64_t seed,
                        std::unique_ptr<ShotReplay> winning_shot) {
  began_at_ = now;
  colour_ = colour;
  seed_ = seed;
  shot_ = std::move(winning_shot);
  shot_seconds_ = shot_ ? seconds_of(*shot_) : 0;
}

double Celebration::arrived(double now) const { return ui::arrival(now - began_at_.value_or(now)); }

bool Celebration::shows_shot(double now) const {
  if (!began_at_ || !shot_) return false;
  const double seconds = now - *began_at_ - last_look_seconds;
  return seconds >= 0 && seconds < (shot_seconds_ < shown_twice_seconds ? 2 : 1) * showing_seconds(shot_seconds_);
}

void Celebration::draw_shot(render::Scene& scene, ui::Edge edge, const Context& context) {
  if (!began_at_ || !shot_) return;
  const double seconds = std::max(0.0, context.now - *began_at_ - last_look_seconds);
  Context then = context;
  then.now = std::min(std::fmod(seconds, showing_seconds(shot_seconds_)) - ShotReplay::lead_seconds, shot_seconds_);
  shot_->draw(scene, edge, then);
}

void Celebration::draw_confetti(render::Scene& scene, double now) const {
  if (!began_at_) return;
  std::uint64_t stream = 0;
  for (const Burst& burst : bursts) {
    const double seconds = now - *began_at_ - burst.at_seconds;
    const GlassPoint from{burst.from.x * scene.picture.width_mm, burst.from.y * scene.picture.height_mm};
    for (int piece = 0; piece < pieces_a_burst; ++piece, ++stream) {
      if (seconds <= 0 || seconds >= piece_seconds) continue;
      const render::Shape shape = confetti_piece({seed_, stream}, from, seconds, scene.picture.width_mm, colour_);
      if (shape.colour.alpha > 0) scene.controls.emplace_back(shape);
    }
  }
}

}  // namespace baize::games
