#include "vision/tracking/stance_solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/angles.hpp"
#include "vision/tracking/habits.hpp"

namespace baize::vision {
namespace {

using enum Stance::Parameter;

constexpr double tremor = radians(0.12);  // of the elevation, from one view to the next

/// The parameters that bear on every mark. A mark's place bears on that mark alone.
constexpr int common = cue_end;

/// What a mixture makes of one value.
struct Expectancy {
  double cost = 0;    ///< minus twice the logarithm of the density, less that at the commonest value
  double mean = 0;    ///< of the one normal distribution that pulls as the mixture does there
  double weight = 0;  ///< the inverse of its variance
};

Expectancy expectancy(std::span<const Habit> habits, double value) {
  double density = 0;
  double peak = 0;
  double weight = 0;
  double pull = 0;
  for (const Habit& habit : habits) {
    const auto density_at = [&](double at) {
      return habit.share / habit.sigma * std::exp(-std::min(std::pow((at - habit.mean) / habit.sigma, 2), 1e3) / 2);
    };
    const double here = density_at(value);
    density += here;
    peak += density_at(habits[0].mean);
    weight += here / (habit.sigma * habit.sigma);
    pull += here * habit.mean / (habit.sigma * habit.sigma);
  }
  return {-2 * std::log(density / peak), pull / weight, weight / density};
}

/// What one mark of one view says.
struct Row {
  std::array<double, common> slopes{};
  int place = 0;
  cv::Vec2d by_own;  ///< the slopes for the view's own travel and tremor
  double miss_mm = 0;
  double sigma_mm = 0;
  double weight = 0;
};

/// One view's marks, set against a stance.
class ViewErrors {
 public:
  ViewErrors(const Stance& stance, const StanceView& view, double outlier_sigmas) {
    const double drawn_mm = stance.drawn_mm(view);
    const Placement at = stance.placement(view.plane, drawn_mm, view.t);
    const ViewPlane::Slant slant = view.plane.slant(at.elevation);
    const double since_s = view.t - stance.t;
    const double sine = std::sin(at.elevation);
    const double cosine = std::sqrt(1 - sine * sine);
    for (const StanceView::Point& point : view.points) {
      const Reach reach = view.plane.reach(point.bearing, at.forward_mm, at.height_mm, slant);
      const double by_tilt = reach.by_elevation + reach.by_forward * drawn_mm * slant.sine * slant.by_elevation +
                             reach.by_height * drawn_mm * cosine;
      const double by_turn = by_tilt - reach.by_height * Stance::bridge_mm * cosine;
      const double shutter_mm = view.speed_mm_s * point.delay_s;
      rows_[count_++] = {
          .slopes = {reach.by_height, by_tilt, by_turn * drawn_mm, by_turn * drawn_mm * std::max(drawn_mm, 0.0),
                     reach.by_height * since_s, by_turn * since_s, shutter_mm},
          .place = point.place,
          .by_own = {reach.by_height * sine - reach.by_forward * slant.cosine, by_turn},
          .miss_mm = reach.mm + shutter_mm * stance.p[readout] - point.from_tip_mm - stance.p[point.place],
          .sigma_mm = point.sigma_mm,
          .weight = 1 / (point.sigma_mm * point.sigma_mm)};
    }
    solve_own();
    for (int round = 0; round < 2; ++round) {
      for (Row& row : rows()) row.weight = 1 / (std::pow(row.sigma_mm, 2) + std::pow(left_mm(row) / outlier_sigmas, 2));
      solve_own();
    }
    double product = 1;
    for (const Row& row : rows()) product *= 1 + std::pow(left_mm(row) / (row.sigma_mm * outlier_sigmas), 2);
    cost_ = outlier_sigmas * outlier_sigmas * std::log(product) + std::pow(own_[1] / tremor, 2);
  }

  double cost() const { return cost_; }

  /// Adds to the lower triangle of the normal equations, less what the view's own travel and tremor explain.
  void add_to(Stance::Matrix& normal, Stance::Vector& downhill, double share) {
    std::array<cv::Vec2d, Stance::count> with_own{};
    int used = common;
    for (const Row& row : rows()) {
      const double weight = share * row.weight;
      for (int i = 0; i < common; ++i) {
        const double weighted = weight * row.slopes[i];
        for (int j = 0; j <= i; ++j) normal(i, j) += weighted * row.slopes[j];
        normal(row.place, i) -= weighted;
        downhill[i] -= weighted * left_mm(row);
        with_own[i] += row.by_own * (row.weight * row.slopes[i]);
      }
      normal(row.place, row.place) += weight;
      downhill[row.place] += weight * left_mm(row);
      with_own[row.place] -= row.by_own * row.weight;
      used = std::max(used, row.place + 1);
    }
    for (int i = 0; i < used; ++i) {
      const cv::Vec2d explained = own_covariance_ * with_own[i] * share;
      for (int j = 0; j <= i; ++j) normal(i, j) -= explained[0] * with_own[j][0] + explained[1] * with_own[j][1];
    }
  }

 private:
  std::span<Row> rows() { return {rows_.data(), count_}; }
  double left_mm(const Row& row) const { return row.miss_mm + row.by_own[0] * own_[0] + row.by_own[1] * own_[1]; }

  void solve_own() {
    cv::Matx22d normal(0, 0, 0, 1 / (tremor * tremor));
    cv::Vec2d downhill;
    for (const Row& row : rows()) {
      normal += row.by_own * row.by_own.t() * row.weight;
      downhill -= row.by_own * (row.weight * row.miss_mm);
    }
    own_covariance_ = normal.inv();
    own_ = own_covariance_ * downhill;
  }

  std::array<Row, CueTape::most_bands + 1> rows_;
  std::size_t count_ = 0;
  cv::Vec2d own_;
  cv::Matx22d own_covariance_;
  double cost_ = 0;
};

}  // namespace

StancePrior::StancePrior(std::span<const Mark> marks, const Readout& known_readout) {
  double tape_sigma_mm = 0.01;
  for (const Mark& mark : marks) tape_sigma_mm = std::max(tape_sigma_mm, mark.tape_sigma_mm);
  const auto believe = [&](int parameter, double value, double sigma) {
    mean[parameter] = value;
    information(parameter, parameter) = 1 / (sigma * sigma);
  };
  believe(rise, 0, 4e-5);        // the forearm is not quite upright at the ball
  believe(swing, 1.2e-6, 5e-7);  // a forearm of 350 mm, swinging the butt 1.1 m behind the bridge
  believe(height_creep, 0, 0.7);
  believe(elevation_creep, 0, radians(0.15));
  believe(readout, known_readout.mean, known_readout.sigma);
  believe(cue_end, 0, std::hypot(0.35, tape_sigma_mm / 2));  // the leather's rim is rounded
  believe(first_band, 0, std::hypot(0.15, tape_sigma_mm));   // the ferrule's glare reaches it
  for (int band = first_band + 1; band < Stance::count; ++band) believe(band, 0, tape_sigma_mm);
}

void StancePrior::inherit(const Stance& stance, const Stance::Matrix& covariance) {
  constexpr int lasting = Stance::count - readout;
  constexpr double doubt = 0.08;  // in mm, and of the readout: the light changes, and so may the cue
  using Block = cv::Matx<double, lasting, lasting>;
  const Block known = (covariance.get_minor<lasting, lasting>(readout, readout) + Block::eye() * (doubt * doubt)).inv();
  for (int i = 0; i < lasting; ++i) {
    mean[readout + i] = stance.p[readout + i];
    for (int j = 0; j < lasting; ++j) information(readout + i, readout + j) = known(i, j);
  }
}

Stance::Matrix StanceSolution::covariance() const {
  Stance::Matrix normal = information;
  normal(height, height) += std::pow(height_habits[1].sigma, -2);
  normal(elevation, elevation) += std::pow(elevation_habits[0].sigma, -2);
  return normal.inv(cv::DECOMP_CHOLESKY);
}

StanceSolution improve(const Stance& stance, std::span<const StanceView> views, const StancePrior& prior,
                       double outlier_sigmas) {
  constexpr double longest_step = radians(10);
  constexpr double steepest = radians(80);
  StanceSolution solution{.stance = stance, .information = prior.information};
  Stance::Vector downhill = prior.information * (prior.mean - stance.p);
  solution.cost = downhill.dot(prior.mean - stance.p);
  for (const StanceView& view : views) {
    ViewErrors errors(stance, view, outlier_sigmas);
    errors.add_to(solution.information, downhill, view.weight);
    solution.cost += view.weight * errors.cost();
  }
  cv::completeSymm(solution.information, true);

  Stance::Matrix normal = solution.information;
  const auto pull = [&](int parameter, const Expectancy& expected) {
    normal(parameter, parameter) += expected.weight;
    downhill[parameter] += expected.weight * (expected.mean - stance.p[parameter]);
    solution.cost += expected.cost;
  };
  pull(height, expectancy(height_habits, stance.p[height]));
  pull(elevation, expectancy(elevation_habits, stance.p[elevation]));
  if (stance.p[elevation] < 0) {
    pull(elevation, {std::pow(stance.p[elevation] / dip_sigma, 2), 0, 1 / (dip_sigma * dip_sigma)});
  }
  const Stance::Vector step = normal.solve(downhill, cv::DECOMP_CHOLESKY);
  solution.stance.p += step * std::min(1.0, longest_step / std::abs(step[elevation]));
  solution.stance.p[elevation] = std::min(solution.stance.p[elevation], steepest);
  return solution;
}

double misfit(const Stance& stance, const StanceView& view) {
  constexpr double outlier_sigmas = 3;
  return ViewErrors(stance, view, outlier_sigmas).cost() - static_cast<double>(view.points.size() - 1);
}

}  // namespace baize::vision
