#include "vision/tracking/stance_fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/angles.hpp"

namespace baize::vision {
namespace {

using enum Stance::Parameter;

constexpr double memory_s = 6;
constexpr std::size_t most_views = 100;
constexpr double fastest_mm_s = 1000;  // faster, and the marks are smeared
constexpr double moved_aside_mm = 25;  // at the bridge; aiming at another ball moves it further
constexpr double half_weight_sigmas = 1.7;

// A mark's error is partly its frame's own, and partly shared by all frames that show it against the same background.
constexpr double shared_error = 0.5;  // of its standard deviation
constexpr double same_background_mm = 8;

// The player has tilted or lifted the cue when the newest views' misfits, less an allowance each, add up to this.
constexpr double changed_misfit = 80;
constexpr double misfit_allowance = 5;
constexpr double worst_misfit = 20;  // so that it takes four views, and one hand passing over does nothing

constexpr double learning_s = 1;  // a stance that has lasted this long can be learned from
constexpr double challenge_interval_s = 0.25;

}  // namespace

StanceFit::StanceFit(const Stance& guess, const StancePrior& prior) : prior_(prior), solution_{guess} {}

void StanceFit::add(StanceView view, GlassPoint origin) {
  solution_.stance = stance().told_from(view.plane, origin, view.t);
  if (newest_) {
    newest_->speed_mm_s = (newest_->speed_mm_s + view.speed_mm_s) / 2;
    if (std::abs(newest_->speed_mm_s) < fastest_mm_s) keep(*std::move(newest_));
  }
  newest_ = std::move(view);

  const Vec3 bridge = newest_->plane.axis(stance().placement(newest_->plane, 0, newest_->t)).at(Stance::bridge_mm);
  const auto outdated = std::find_if(views_.rbegin(), views_.rend(), [&](const StanceView& old) {
    return newest_->t - old.t > memory_s || std::abs(old.plane.aside_mm(bridge)) > moved_aside_mm;
  });
  views_.erase(views_.begin(), outdated.base());
  weigh_views();

  const std::span<const StanceView> views = views_.empty() ? std::span(&*newest_, 1) : std::span(views_);
  solution_ = improve(stance(), views, prior_, half_weight_sigmas);
  // While views are few each can change the verdict, and looking again costs little.
  const double interval_s = std::min(challenge_interval_s, (views.back().t - views.front().t) / 3);
  if (views.size() == 1 || newest_->t - challenged_at_ >= interval_s) try_other_stances(views);
}

void StanceFit::keep(StanceView view) {
  notice_change(view);
  if (views_.size() >= most_views) {
    const auto older_half = std::span(views_).first(most_views / 2);
    views_.erase(views_.begin() + (std::ranges::min_element(older_half, {}, &StanceView::weight) - older_half.begin()));
  }
  views_.push_back(std::move(view));
}

/// A cumulative sum, as in Page's test for a change.
void StanceFit::notice_change(const StanceView& view) {
  if (misfit_ == 0) {
    const bool lasted = !views_.empty() && view.t - views_.front().t > learning_s;
    trusted_ = lasted ? std::optional(solution_) : std::nullopt;
  }
  misfit_ = std::max(misfit_ + std::min(misfit(stance(), view) - misfit_allowance, worst_misfit), 0.0);
  if (misfit_ < changed_misfit) return;
  if (trusted_) prior_.inherit(trusted_->stance, trusted_->covariance());
  views_.clear();
  misfit_ = 0;
}

void StanceFit::weigh_views() {
  std::array<int, 64> crowds{};
  std::vector<int*> crowd_of;
  crowd_of.reserve(views_.size());
  for (const StanceView& view : views_) {
    const int bin = cvFloor(stance().drawn_mm(view) / same_background_mm);
    ++*crowd_of.emplace_back(&crowds[static_cast<unsigned>(bin) % crowds.size()]);
  }
  for (std::size_t i = 0; i < views_.size(); ++i)
    views_[i].weight = 1 / (1 + *crowd_of[i] * shared_error * shared_error);
}

/// A cue that is tilted as far beyond square to the line of sight as another is short of it looks much the same, and so
/// does one that is steeper and higher. Gauss-Newton stays with the one that it started near, so each gets a start.
void StanceFit::try_other_stances(std::span<const StanceView> views) {
  constexpr std::array<std::pair<double, double>, 5> starts{
      {{17, radians(9)}, {20, radians(25)}, {20, radians(42)}, {20, radians(65)}, {120, radians(8)}}};
  constexpr double same_elevation = radians(2);
  constexpr double same_height_mm = 10;
  constexpr std::size_t scouts = 12;  // views that are enough to see where a start leads
  constexpr double loyalty = 1.5;     // in cost: keeps two equal stances from taking turns
  challenged_at_ = newest_->t;
  std::vector<StanceView> sample;
  const std::size_t stride = 1 + views.size() / scouts;
  for (std::size_t i = 0; i < views.size(); i += stride)
    sample.emplace_back(views[i]).weight *= static_cast<double>(stride);

  const auto settle = [&](Stance from, std::span<const StanceView> on, std::initializer_list<double> leniences) {
    StanceSolution solution{from};
    for (const double lenience : leniences)
      solution = improve(solution.stance, on, prior_, lenience * half_weight_sigmas);
    return solution;
  };
  solution_ = settle(stance(), views, {1});
  for (const auto& [height_mm, tilt] : starts) {
    Stance start{stance().origin, stance().t, prior_.mean};
    start.p[height] = height_mm;
    start.p[elevation] = tilt;
    const StanceSolution scouted = settle(start, sample, {100, 30, 10, 3, 1});
    const Stance::Vector apart = scouted.stance.p - stance().p;
    const bool same = std::abs(apart[elevation]) < same_elevation && std::abs(apart[height]) < same_height_mm;
    if (same || !(scouted.cost < 2 * solution_.cost + 10)) continue;
    const StanceSolution rival = settle(scouted.stance, views, {1, 1});
    if (rival.cost < solution_.cost - loyalty && rival.stance.p[height] > -same_height_mm) solution_ = rival;
  }
}

}  // namespace baize::vision
