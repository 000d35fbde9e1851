#include "games/curling/controls/delivering.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "games/kit/stroke_power.hpp"

namespace baize::games::curling {
namespace {

// The slider's places for the weights on the usual ice: short of the hog line, the tee, just through, and a peel. Two
// thirds of its travel are for draws, which need the finest touch.
constexpr std::array powers{0.0, 0.5, 0.68, 1.0};
constexpr double peel_share = 1.45;     // of the tee's weight
constexpr double takeout_power = 0.82;  // about 9.5 s between the hog lines
constexpr double widest_azimuth = 0.1;  // rad; beyond the side lines of any sheet

double between_stops(double at, const std::array<double, 4>& from, const std::array<double, 4>& to) {
  std::size_t stop = 1;
  while (stop + 1 < from.size() && at > from.at(stop)) ++stop;
  return std::lerp(to.at(stop - 1), to.at(stop),
                   std::clamp((at - from.at(stop - 1)) / (from.at(stop) - from.at(stop - 1)), 0.0, 1.0));
}

double on_the_sheet(double azimuth) { return std::clamp(azimuth, -widest_azimuth, widest_azimuth); }

/// Where a stone alone on a very wide sheet is when it reaches that x, or stops.
Vec2 passing(Sheet sheet, const Delivery& delivery, double x) {
  sheet.width *= 10;
  Vec2 place = sheet.hack();
  for (Slide slide(sheet, {}, {}, delivery, 0.05); !slide.over() && place.x < x;) {
    slide.step();
    if (slide.thrown() != nullptr) place = slide.thrown()->stone.pos;
  }
  return place;
}

}  // namespace

Delivering::Delivering(const Match& match, std::optional<double> last_weight) {
  const Sheet& sheet = match.sheet;
  const double tee = weight_to(sheet, sheet.tee().x);
  weights_ = {weight_to(sheet, sheet.hog_line() - 1.5), tee, weight_to(sheet, sheet.back_line() + 1), peel_share * tee};
  aim_at({.sheet = sheet}, sheet.tee());
  if (last_weight) slider_.mark(power_for(*last_weight));
}

double Delivering::power_for(double speed) const { return between_stops(speed, weights_, powers); }

double Delivering::speed_at(double power) const { return between_stops(power, powers, weights_); }

Delivery Delivering::intended() const {
  Delivery delivery = delivery_;
  if (slider_.power() > 0) delivery.speed = speed_at(slider_.power());
  return delivery;
}

void Delivering::line_up(const Delivery& delivery) {
  delivery_ = delivery;
  target_.reset();
}

void Delivering::change_handle(const Match& match) {
  constexpr int handles = static_cast<int>(Handle::right_then_left) + 1;
  delivery_.handle = static_cast<Handle>((static_cast<int>(delivery_.handle) + 1) % handles);
  if (target_) aim_at(match, *target_);
}

void Delivering::aim_at(const Match& match, Vec2 target) {
  if (slider_.held()) return;
  const Sheet& sheet = match.sheet;
  const bool hits = std::ranges::any_of(
      match.stones, [&](const Stone& stone) { return glm::distance(stone.pos, target) < 1.3 * sheet.stone_radius; });
  Delivery delivery{.speed = hits ? speed_at(takeout_power) : weight_to(sheet, target.x), .handle = delivery_.handle};
  for (int tries = 0; tries < 3; ++tries) {
    delivery.azimuth = on_the_sheet(delivery.azimuth +
                                    (target.y - passing(sheet, delivery, target.x).y) / (target.x - sheet.hack().x));
  }
  line_up(delivery);
  target_ = target;
}

std::vector<ui::Widget> Delivering::controls(bool enabled, std::function<void(const Delivery&)> release) {
  const auto turn = [this](double angle) {
    if (slider_.held()) return;
    delivery_.azimuth = on_the_sheet(delivery_.azimuth + angle);
    target_.reset();
  };
  const auto pulled = [this, release = std::move(release)](double power) {
    release({speed_at(power), delivery_.azimuth, delivery_.handle});
  };
  return {wheel_.widget(enabled, turn).grown(1), slider_.widget(enabled, pulled).grown(4)};
}

void Delivering::let_go() {
  slider_.let_go();
  wheel_.let_go();
}

void Delivering::address(double azimuth, double side) {
  constexpr double least_side = 0.25;  // radii; the camera reads side to about 0.15
  const bool trick = delivery_.handle > Handle::right;
  delivery_.azimuth = on_the_sheet(azimuth);
  target_.reset();
  // A tip to the right of centre turns the stone counter-clockwise, and that curls left.
  if (side > least_side) delivery_.handle = trick ? Handle::left_then_right : Handle::left;
  if (side < -least_side) delivery_.handle = trick ? Handle::right_then_left : Handle::right;
  if (std::abs(side) <= least_side && !trick) delivery_.handle = Handle::straight;
}

Delivery Delivering::pushed(double azimuth, double speed) const {
  return {speed_at(power_of_stroke(speed)), on_the_sheet(azimuth), delivery_.handle};
}

ui::Painter handle_sign(Handle handle, render::Colour colour) {
  return [handle, colour](render::Layer& layer, const render::Box& box) {
    constexpr int strokes = 8;
    const double size_mm = 0.62 * std::min(box.width_mm, box.height_mm);
    const auto at = [&](double along) {
      const double side = handle == Handle::left || handle == Handle::left_then_right ? -1 : 1;
      double aside = handle == Handle::straight ? 0 : 0.7 * along * along * along - 0.3;
      if (handle > Handle::right) aside = 0.26 * std::sin(5.2 * along);
      return ui::from_local(box, GlassPoint{side * aside, along - 0.5} * size_mm);
    };
    const double thickness_mm = 0.14 * size_mm;
    for (int stroke = 0; stroke < strokes; ++stroke)
      layer.emplace_back(render::line(at(1.0 * stroke / strokes), at((stroke + 1.0) / strokes), thickness_mm, colour));
    const GlassPoint back = (at(0.85) - at(1)) * (0.24 * size_mm / distance(at(0.85), at(1)));
    for (const double barb : {-0.9, 0.9})
      layer.emplace_back(render::line(at(1), at(1) + back + GlassPoint{-back.y, back.x} * barb, thickness_mm, colour));
  };
}

bool Flick::follows(const touch::Gesture& gesture, bool on_stone) {
  constexpr double last_seconds = 0.08;
  constexpr double least_speed = 0.15;  // m/s; a finger that stops before it lifts has changed its mind
  if (!grip_.follows(gesture, on_stone)) return false;
  push_.reset();
  if (gesture.kind == touch::Gesture::Kind::press) trail_.clear();
  // A panel reports the lift a moment after the last move, and at the same place.
  const bool is_late_lift =
      gesture.ends() && gesture.at == trail_.back().at && gesture.t - trail_.back().t < last_seconds;
  if (!is_late_lift) trail_.push_back(gesture);
  while (trail_.size() > 2 && trail_.back().t - trail_[1].t >= last_seconds) trail_.pop_front();
  const double seconds = trail_.back().t - trail_.front().t;
  if (gesture.kind != touch::Gesture::Kind::release || seconds <= 0) return true;
  const double speed = distance(trail_.front().at, trail_.back().at) / 1000 / seconds;
  if (speed >= least_speed) push_ = {trail_.front().at, trail_.back().at, speed};
  return true;
}

}  // namespace baize::games::curling
