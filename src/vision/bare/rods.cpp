#include "vision/bare/rods.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>

namespace baize::vision {
namespace {

constexpr int headings = 90;
constexpr int heading_doubt = headings / 6;  // to each side of a ridge's own
constexpr float lane_mm = 7;
constexpr int most_lines = 20;
constexpr int least_ridges = 12;
constexpr float shortest_mm = 40;

/// How many ridges lie on each straight line.
class Votes {
 public:
  explicit Votes(std::span<const Ridge> ridges) {
    for (const Ridge& ridge : ridges) middle_ = std::max(middle_, cvCeil(cv::norm(ridge.at) / lane_mm) + 1);
    counts_ = cv::Mat1s::zeros(headings, 2 * middle_ + 1);
    for (int i = 0; i < headings; ++i) {
      const double heading = std::numbers::pi * i / headings;
      normals_[i] = cv::Point2d(-std::sin(heading), std::cos(heading));
    }
    for (const Ridge& ridge : ridges) add(ridge, 1);
  }

  void add(const Ridge& ridge, int votes) {
    const int own = cvRound(ridge.heading / std::numbers::pi * headings) + 2 * headings;
    for (int i = own - heading_doubt; i <= own + heading_doubt; ++i) {
      short& count = counts_(i % headings, middle_ + cvRound(normals_[i % headings].dot(ridge.at) * (1 / lane_mm)));
      count = static_cast<short>(count + votes);
    }
  }

  struct Line {
    cv::Point2f normal;
    float offset_mm = 0;
    double votes = 0;
  };

  /// The line with the most votes, which then has none.
  Line take_best() {
    double votes = 0;
    cv::Point best;
    cv::minMaxLoc(counts_, nullptr, &votes, nullptr, &best);
    counts_(best) = 0;
    return {normals_[best.y], static_cast<float>(best.x - middle_) * lane_mm, votes};
  }

 private:
  int middle_ = 0;
  cv::Mat1s counts_;
  std::array<cv::Point2f, headings> normals_;
};

/// Of ridges in order along a line, the stretch that is best filled. It bridges a hand if there is shaft beyond.
std::span<Ridge> densest_run(std::span<Ridge> ridges, cv::Point2f along) {
  constexpr float gap_cost = 0.12F;  // in ridges for each millimetre: a quarter of what a plain shaft has
  std::span<Ridge> best;
  float best_score = 0;
  float score = 0;
  std::size_t first = 0;
  for (std::size_t i = 0; i < ridges.size(); ++i) {
    if (i > 0) score -= gap_cost * along.dot(ridges[i].at - ridges[i - 1].at);
    if (score < 0) {
      score = 0;
      first = i;
    }
    if (++score <= best_score) continue;
    best_score = score;
    best = ridges.subspan(first, i - first + 1);
  }
  return best;
}

/// The least-squares line through a run.
Rod rod_through(std::span<const Ridge> run, cv::Point2f along) {
  const cv::Point2f normal(-along.y, along.x);
  cv::Point2f middle;
  for (const Ridge& ridge : run) middle += ridge.at / static_cast<float>(run.size());
  float spread = 1;
  float lean = 0;
  for (const Ridge& ridge : run) {
    spread += along.dot(ridge.at - middle) * along.dot(ridge.at - middle);
    lean += along.dot(ridge.at - middle) * normal.dot(ridge.at - middle);
  }
  const auto on_line = [&](const Ridge& ridge) {
    const cv::Point2f place = middle + (along + normal * (lean / spread)) * along.dot(ridge.at - middle);
    return GlassPoint{place.x, place.y};
  };
  return {on_line(run.front()), on_line(run.back())};
}

/// The rays that leave a ball or pass close by it, and which steps along each hold a ridge that runs its way.
class Fan {
 public:
  void add(cv::Point2f from_ball, float heading) {
    constexpr float nearest_mm = 25;
    constexpr float half_width_mm = 3.5F;
    constexpr float least_alignment = 0.8F;
    const auto range_mm = static_cast<float>(cv::norm(from_ball));
    const float bearing = std::atan2(from_ball.y, from_ball.x);
    if (range_mm < nearest_mm || range_mm >= fan_reach_mm || std::abs(std::cos(bearing - heading)) < least_alignment)
      return;
    const std::uint64_t step = std::uint64_t{1} << static_cast<int>(range_mm / step_mm);
    for (int lane = 0; lane < lanes; ++lane) {
      const auto ray = [&](float aside_mm) {
        return cvRound((bearing - (offset_mm(lane) + aside_mm) / range_mm) / ray_angle) + 2 * rays;
      };
      for (int i = ray(half_width_mm); i <= ray(-half_width_mm); ++i) steps_[i % rays * lanes + lane] |= step;
    }
  }

  struct Ray {
    cv::Point2f along;
    float offset_mm = 0;  ///< to its left
    int score = 0;
  };

  /// The ray with the most unbroken shaft, that near the ball counting double. It and its neighbours are then emptied.
  Ray take_best() {
    constexpr std::uint64_t near_steps = (std::uint64_t{1} << 28) - 1;
    constexpr int neighbours = 4;
    const auto score = [](std::uint64_t steps) {
      const std::uint64_t unbroken = steps & steps >> 1 & steps >> 2;
      return steps == 0 ? 0 : std::popcount(unbroken) + std::popcount(unbroken & near_steps);
    };
    const auto best = static_cast<int>(std::ranges::max_element(steps_, {}, score) - steps_.begin());
    const int ray = best / lanes;
    const float angle = static_cast<float>(ray) * ray_angle;
    const Ray result{{std::cos(angle), std::sin(angle)}, offset_mm(best % lanes), score(steps_[best])};
    for (int i = ray - neighbours + rays; i <= ray + neighbours + rays; ++i)
      std::fill_n(&steps_[i % rays * lanes], lanes, 0);
    return result;
  }

 private:
  static constexpr int rays = 240;
  static constexpr int lanes = 7;
  static constexpr float ray_angle = 2 * std::numbers::pi_v<float> / rays;
  static constexpr float step_mm = 6;  // so that a ray's steps fit in 64 bits

  static float offset_mm(int lane) { return step_mm * (static_cast<float>(lane) - (lanes - 1) / 2.0F); }

  std::array<std::uint64_t, std::size_t{rays} * lanes> steps_{};
};

}  // namespace

std::vector<Rod> find_rods_at(std::vector<Ridge> ridges, GlassPoint ball) {
  constexpr int most_rays = 6;
  constexpr int least_score = 6;
  constexpr float on_ray_mm = 5;
  const cv::Point2f centre = cv::Point2d(ball.x, ball.y);
  std::erase_if(ridges, [&](const Ridge& ridge) { return cv::norm(ridge.at - centre) > fan_reach_mm; });
  Fan fan;
  for (const Ridge& ridge : ridges) fan.add(ridge.at - centre, ridge.heading);
  std::vector<Rod> rods;
  for (int i = 0; i < most_rays; ++i) {
    const Fan::Ray ray = fan.take_best();
    if (ray.score < least_score) break;
    const std::span<Ridge> on_ray = std::ranges::partition(ridges, [&](const Ridge& ridge) {
      return ray.along.dot(ridge.at - centre) < 0 ||
             std::abs(ray.along.cross(ridge.at - centre) - ray.offset_mm) > on_ray_mm;
    });
    std::ranges::sort(on_ray, {}, [&](const Ridge& ridge) { return ray.along.dot(ridge.at); });
    if (const auto run = densest_run(on_ray, ray.along); run.size() > least_ridges / 2)
      rods.push_back(rod_through(run, ray.along));
  }
  return rods;
}

std::vector<Rod> find_rods(std::vector<Ridge> ridges) {
  Votes votes(ridges);
  std::vector<Rod> rods;
  for (int i = 0; i < most_lines; ++i) {
    const Votes::Line line = votes.take_best();
    if (line.votes < least_ridges) break;
    const std::span<Ridge> on_line = std::ranges::partition(
        ridges, [&](const Ridge& ridge) { return std::abs(line.normal.dot(ridge.at) - line.offset_mm) > lane_mm; });
    const cv::Point2f along(line.normal.y, -line.normal.x);
    std::ranges::sort(on_line, {}, [&](const Ridge& ridge) { return along.dot(ridge.at); });
    const std::span<Ridge> run = densest_run(on_line, along);
    if (run.empty()) continue;
    if (run.size() >= least_ridges && along.dot(run.back().at - run.front().at) > shortest_mm) {
      rods.push_back(rod_through(run, along));
    }
    for (const Ridge& ridge : run) votes.add(ridge, -1);
    const auto first = ridges.begin() + (run.data() - ridges.data());
    ridges.erase(first, first + std::ssize(run));
  }
  return rods;
}

}  // namespace baize::vision
