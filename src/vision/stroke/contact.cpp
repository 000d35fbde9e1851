#include "vision/stroke/contact.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <opencv2/core.hpp>

namespace baize::vision {
namespace {

// The curve is a quartic in units of the stroke itself: its time from the back of the swing, and its speed at contact.
// So one set of constants serves a touch and a break.
using Curve = cv::Vec<double, 5>;
constexpr double swing_time_ratio = 1.7;  // a pendulum takes this much longer than it would at its final speed
// Players meet the ball a little before their top speed, so the curve is flattening there, as a pendulum's does.
const Curve usual_curve(0, 1, 0.2, -0.4, -0.1);
const Curve curve_sigmas(1e3, 1e3, 0.35, 0.9, 0.5);
constexpr double curve_error = 0.2;    // how far it strays over a whole swing, nearly all of that at the start
constexpr double follow_error = 1.5;   // and in the follow-through, which stops when the player likes
constexpr double model_error = 0.003;  // of any sample, from the hand's tremor and the shutter's timing
constexpr double shortest_swing_s = 0.06;
constexpr double longest_swing_s = 0.6;
constexpr double max_blind_s = 0.15;  // contact is not guessed across a longer gap
constexpr double same_frame_s = 0.01;

/// The line between the last sample short of the ball and the last of all.
std::optional<Contact> first_guess(std::span<const Depth> approach) {
  constexpr double clear_mm = 3;  // of noise
  const Depth& last = approach.back();
  for (auto before = approach.rbegin(); before != approach.rend(); ++before) {
    if (before->mm > 0 || last.mm - before->mm < clear_mm || last.t - before->t < same_frame_s) continue;
    const double speed_mm_s = (last.mm - before->mm) / (last.t - before->t);
    if (std::prev(before)->t - before->t > max_blind_s) return std::nullopt;
    return Contact{before->t - before->mm / speed_mm_s, speed_mm_s};
  }
  return std::nullopt;
}

double backswing_mm(std::span<const Depth> approach) {
  // Looking back in time, a sample this much nearer the ball than the furthest belongs to the backswing.
  constexpr double turned_share = 0.7;
  constexpr double turned_mm = 5;
  double deepest_mm = approach.back().mm;
  for (const Depth& sample : std::views::reverse(approach)) {
    if (deepest_mm < -turned_mm && sample.mm > deepest_mm * turned_share + turned_mm) break;
    deepest_mm = std::min(deepest_mm, sample.mm);
  }
  return -deepest_mm;
}

/// The time between the samples on both sides of a moment.
double blind_s(std::span<const Depth> approach, double t) {
  const auto after = std::ranges::upper_bound(approach, t, {}, &Depth::t);
  return after == approach.begin() || after == approach.end() ? 0 : after->t - std::prev(after)->t;
}

std::optional<Contact> refine(std::span<const Depth> approach, const Contact& guess, double backswing) {
  // A short jab seen by a slow camera must still span some samples.
  const double swing_s =
      std::max(std::clamp(swing_time_ratio * backswing / guess.speed_mm_s, shortest_swing_s, longest_swing_s),
               2 * blind_s(approach, guess.t));
  const double unit_mm = guess.speed_mm_s * swing_s;
  Curve curve = usual_curve;
  cv::Matx<double, 5, 5> normal;
  for (int round = 0; round < 4; ++round) {
    normal = decltype(normal)::diag(curve_sigmas.mul(curve_sigmas)).inv();
    Curve target = normal * usual_curve;
    for (const Depth& sample : approach) {
      const double u = (sample.t - guess.t) / swing_s;
      if (u < -1.2) continue;
      const Curve powers(1, u, u * u, u * u * u, u * u * u * u);
      const double variance = std::pow(sample.sigma_mm / unit_mm, 2) + std::pow(curve_error * std::pow(u, 10), 2) +
                              std::pow(follow_error * std::pow(std::max(u, 0.0), 3), 2) + std::pow(model_error, 2);
      const double miss = round == 0 ? 0 : sample.mm / unit_mm - powers.dot(curve);
      const double weight = 1 / (variance + miss * miss / 4);
      normal += powers * powers.t() * weight;
      target += powers * (weight * sample.mm / unit_mm);
    }
    curve = normal.solve(target, cv::DECOMP_CHOLESKY);
  }
  if (!(curve[1] > 0)) return std::nullopt;
  const double u = -curve[0] / curve[1];
  if (std::abs(u) > 0.5) return std::nullopt;
  return Contact{guess.t + u * swing_s, curve[1] * guess.speed_mm_s, 2 * curve[2] * guess.speed_mm_s / swing_s,
                 std::sqrt(normal.inv(cv::DECOMP_CHOLESKY)(1, 1)) * guess.speed_mm_s};
}

/// The fastest that the tip was seen to go between two frames about the contact, if it was seen in two.
std::optional<double> fastest_seen_mm_s(std::span<const Depth> approach, double t) {
  constexpr double unseen_sigma_mm = 30;
  constexpr double about_s = 0.2;
  std::optional<double> fastest;
  const Depth* before = nullptr;
  for (const Depth& sample : approach) {
    if (sample.sigma_mm > unseen_sigma_mm || std::abs(sample.t - t) > about_s) continue;
    if (before != nullptr && sample.t - before->t < same_frame_s) continue;
    if (before != nullptr && sample.t > t) {
      fastest = std::max(fastest.value_or(0), (sample.mm - before->mm) / (sample.t - before->t));
    }
    before = &sample;
  }
  return fastest;
}

}  // namespace

std::optional<Contact> find_contact(std::span<const Depth> approach) {
  if (approach.empty()) return std::nullopt;
  std::optional<Contact> contact = first_guess(approach);
  const double backswing = backswing_mm(approach);
  for (int round = 0; contact && round < 4; ++round) contact = refine(approach, *contact, backswing);
  // With too few samples the curve is mostly habit, and the mean speed between them is the safer guide.
  constexpr double loose_share = 0.2;
  constexpr double peak_ratio = 1.1;  // of a pendulum's speed to its mean over half of a swing
  if (contact && contact->speed_sigma_mm_s > loose_share * contact->speed_mm_s) {
    const double seen_mm_s = fastest_seen_mm_s(approach, contact->t).value_or(contact->speed_mm_s);
    contact->speed_mm_s = std::min(contact->speed_mm_s, peak_ratio * seen_mm_s);
  }
  return contact;
}

}  // namespace baize::vision
