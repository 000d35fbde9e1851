#include "games/curling/rules/slide.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>

#include "games/curling/rules/ice.hpp"

namespace baize::games::curling {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

// After a head-on hit the shooter keeps a twentieth of its speed, and stops within a few centimetres.
constexpr double restitution = 0.9;
// m/s. Stones that close more slowly have not met: rounding alone would have them meet for ever.
constexpr double closing_min = 1e-9;
// A blow into fifteen frozen stones takes about a hundred. Past this the stones wait for the next step where they are.
constexpr int contacts_per_step_max = 1000;

/// How long until two stones that keep their velocities touch.
double time_to_meet(const Sliding& a, const Sliding& b, double diameter) {
  const Vec2 apart = b.stone.pos - a.stone.pos;
  const Vec2 velocity = b.velocity - a.velocity;
  const double closing = -glm::dot(apart, velocity);
  if (closing <= closing_min * diameter) return never;
  const double excess = glm::dot(apart, apart) - diameter * diameter;
  if (excess <= 0) return 0;
  const double discriminant = closing * closing - glm::dot(velocity, velocity) * excess;
  return discriminant > 0 ? excess / (closing + std::sqrt(discriminant)) : never;
}

struct Meeting {
  double after = never;
  std::size_t mover = 0;
  std::size_t other = 0;
};

Meeting first_meeting(std::span<const Sliding> stones, double diameter) {
  Meeting first;
  for (std::size_t mover = 0; mover < stones.size(); ++mover) {
    if (!ice::moves(stones[mover])) continue;
    for (std::size_t other = 0; other < stones.size(); ++other) {
      const double after = time_to_meet(stones[mover], stones[other], diameter);
      if (after < first.after) first = {after, mover, other};
    }
  }
  return first;
}

/// The least distance between the centres of a moving stone and any other.
double nearest_approach(std::span<const Sliding> stones) {
  double squared = never;
  for (const Sliding& mover : stones) {
    if (!ice::moves(mover)) continue;
    for (const Sliding& other : stones) {
      const Vec2 apart = other.stone.pos - mover.stone.pos;
      if (&other != &mover) squared = std::min(squared, glm::dot(apart, apart));
    }
  }
  return std::sqrt(squared);
}

void coast(Sliding& sliding, double seconds) {
  sliding.stone.pos += sliding.velocity * seconds;
  sliding.stone.angle += sliding.spin * seconds;
}

/// Equal masses, and smooth bands: the impulse is along the line of centres.
Contact collide(Sliding& a, Sliding& b, double t) {
  const Vec2 normal = glm::normalize(b.stone.pos - a.stone.pos);
  const double closing = glm::dot(a.velocity - b.velocity, normal);
  const Vec2 impulse = (1 + restitution) / 2 * closing * normal;
  a.velocity -= impulse;
  b.velocity += impulse;
  return {t, (a.stone.pos + b.stone.pos) / 2.0, closing};
}

}  // namespace

Slide::Slide(const Sheet& sheet, std::span<const Stone> lying, Stone thrown, const Delivery& delivery, double step)
    : sheet_(sheet), step_(step), thrown_(thrown.number), second_spin_(ice::second_spin(delivery.handle)) {
  stones_.reserve(lying.size() + 1);
  for (const Stone& stone : lying) stones_.push_back({.stone = stone});
  stones_.push_back(ice::launch(sheet, thrown, delivery));
  awake_from_ = lying.size();
}

// Leapfrog: the ice changes each velocity at once, and then the stones go straight for a step. The first change is of
// half a step, which makes a velocity the mean of its step, and the path all but independent of the step's length.
void Slide::step(double sweeping, int swept) {
  if (over_) return;
  if (swept < 0) swept = thrown_;
  sweeping = sweeping > 0 ? std::min(sweeping, 1.0) : 0;
  reverse_handle();

  double closing_max = 0;
  for (Sliding& sliding : awake()) {
    sliding.acceleration = Vec2{0};
    if (!ice::moves(sliding)) continue;
    ice::rub(sheet_, sliding, sliding.stone.number == swept ? sweeping : 0, steps_ == 0 ? step_ / 2 : step_);
    closing_max += std::abs(sliding.velocity.x) + std::abs(sliding.velocity.y);
  }
  clearance_ -= closing_max * step_;
  if (clearance_ > 0) {
    for (Sliding& sliding : awake()) coast(sliding, step_);
  } else {
    coast_through_contacts();
  }
  ++steps_;
  remove_those_out();
  over_ = std::ranges::none_of(awake(), ice::moves);
}

void Slide::finish(double sweeping) {
  while (!over_) step(sweeping);  // friction takes some speed in every step, and nothing gives any
}

const Sliding* Slide::thrown() const {
  return !stones_.empty() && stones_.back().stone.number == thrown_ ? &stones_.back() : nullptr;
}

void Slide::reverse_handle() {
  if (second_spin_ == 0 || !contacts_.empty()) return;
  Sliding& sliding = stones_.back();
  if (sliding.stone.pos.x < (sheet_.hack().x + sheet_.tee().x) / 2) return;
  sliding.spin = second_spin_;
  second_spin_ = 0;
}

void Slide::coast_through_contacts() {
  const double diameter = 2 * sheet_.stone_radius;
  double left = step_;
  for (int count = 0; count < contacts_per_step_max; ++count) {
    const Meeting meeting = first_meeting(stones_, diameter);
    for (Sliding& sliding : awake()) coast(sliding, std::min(meeting.after, left));
    if (meeting.after > left) break;
    left -= meeting.after;
    contacts_.push_back(collide(stones_[meeting.mover], stones_[meeting.other], time() + (step_ - left)));
    awake_from_ = 0;
  }
  clearance_ = nearest_approach(stones_) - diameter;
}

std::optional<Removal::Why> Slide::why_out(const Sliding& sliding) const {
  const Vec2 pos = sliding.stone.pos;
  const double trailing_edge = pos.x - sheet_.stone_radius;
  if (std::abs(pos.y) + sheet_.stone_radius >= sheet_.width / 2) return Removal::Why::side_line;
  if (trailing_edge > sheet_.back_line()) return Removal::Why::back_line;
  // Until a contact, only the thrown stone is awake.
  if (contacts_.empty() && !ice::moves(sliding) && trailing_edge <= sheet_.hog_line()) return Removal::Why::hog_line;
  return std::nullopt;
}

void Slide::remove_those_out() {
  for (auto sliding = stones_.begin() + std::ptrdiff_t(awake_from_); sliding != stones_.end();) {
    if (const auto why = why_out(*sliding)) {
      removals_.push_back({time(), sliding->stone, *why});
      sliding = stones_.erase(sliding);
    } else {
      ++sliding;
    }
  }
}

}  // namespace baize::games::curling
