#include "games/billiards/controls/tip_contact.hpp"

#include <algorithm>
#include <cmath>

namespace baize::games::billiards {
namespace {

constexpr double real_radius_mm = 28.6;
constexpr double smoothing_s = 0.15;  // it leaves a quarter of the noise at 60 frames a second
constexpr double patience_s = 0.5;    // a bridge hand hides a band for less during a practice stroke

}  // namespace

double height_on_ball(double tip_height_mm, double elevation, double side, double drawn_radius_mm) {
  const double short_of_centre_mm = drawn_radius_mm * std::sqrt(std::max(0.0, 1 - side * side));
  return ((tip_height_mm - real_radius_mm) * std::cos(elevation) - short_of_centre_mm * std::sin(elevation)) /
         real_radius_mm;
}

void TipContact::see(const vision::CuePose& pose, double side) {
  if (seen_t_ == pose.t) return;
  const bool afresh = !seen_t_ || std::abs(pose.t - *seen_t_) > patience_s;
  const double share = afresh ? 1 : 1 - std::exp(-std::abs(pose.t - *seen_t_) / smoothing_s);
  seen_t_ = pose.t;
  side_ = std::lerp(side_, side, share);
  elevation_ = std::lerp(elevation_, pose.elevation, share);

  const std::optional<double>& told_mm = pose.contact_height_mm;
  if (afresh || (untold_ && !told_mm)) height_mm_.reset();
  if (told_mm) height_mm_ = std::lerp(height_mm_.value_or(*told_mm), *told_mm, share);
  if (afresh || told_mm.has_value() != untold_) agreed_t_ = pose.t;
  if (pose.t - agreed_t_ > patience_s) {
    untold_ = !untold_;
    agreed_t_ = pose.t;
  }
}

}  // namespace baize::games::billiards
