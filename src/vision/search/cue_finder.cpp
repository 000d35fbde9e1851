#include "vision/search/cue_finder.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "vision/tracking/pose_solver.hpp"

namespace baize::vision {
namespace {

constexpr std::size_t most_places = 3;  // each has to be measured, twice if it is promising
constexpr double least_shaft = 0.3;
constexpr int remembered_searches = 10;

// Two bands look this much closer or further apart than they are, as the cue is tilted or lifted.
constexpr double least_scale = 0.28;
constexpr double steep_scale = 0.72;  // less is only believed of a cue that points at the ball, as for a masse
constexpr double most_scale = 1.4;
constexpr double odd_scale = 0.1;

// A guess's promise is up to 2 for the shaft between its spots, 1 for each further band, and these.
constexpr double pointing_promise = 1.5;
constexpr double first_band_promise = 0.3;  // the first band is the last to be hidden
constexpr double odd_scale_cost = 0.25;
constexpr double low_cost = 0.4;
constexpr double stale_cost = 1.5;  // of having been offered by the search before
// Such a guess adds little, and three pairs of one miscounted row of bands would otherwise take every place.
constexpr double kindred_cost = 0.5;  // of sharing a band with a guess that this search has offered
constexpr double least_promise = 0.3;

bool could_span(double apart_mm, const std::pair<double, double>& span_mm) {
  const double length_mm = span_mm.second - span_mm.first;
  return apart_mm > least_scale * length_mm && apart_mm < most_scale * length_mm;
}

}  // namespace

bool CueFinder::Guess::shares_band_with(const Guess& other) const {
  const auto has = [&](const Spot& spot, double band_mm) {
    return (spot.at == near.at && band_mm == near_mm) || (spot.at == far.at && band_mm == far_mm);
  };
  return has(other.near, other.near_mm) || has(other.far, other.far_mm);
}

CueFinder::CueFinder(const CameraModel& camera, const CueTape& tape)
    : lens_(camera.position_mm), tape_(tape), map_(camera, tape) {
  for (std::size_t near = 0; near < tape.bands_mm.size(); ++near) {
    for (std::size_t far = near + 1; far < std::min(near + 3, tape.bands_mm.size()); ++far) {
      spans_mm_.emplace_back(tape.bands_mm[near], tape.bands_mm[far]);
    }
  }
}

std::vector<Expectation> CueFinder::candidates(const Frame& frame, const std::optional<GlassDisc>& ball) {
  for (Guess& guess : offered_) ++guess.searches_ago;
  std::erase_if(offered_, [](const Guess& guess) { return guess.searches_ago > remembered_searches; });

  map_.scan(frame.image.whole());
  std::vector<Guess> guesses;
  const std::vector<Spot>& spots = map_.spots();
  for (auto a = spots.begin(); a != spots.end(); ++a) {
    for (auto b = a + 1; b != spots.end(); ++b) {
      const double apart_mm = cv::norm(a->point - b->point);
      if (std::ranges::none_of(spans_mm_, [&](const auto& span_mm) { return could_span(apart_mm, span_mm); })) continue;
      const double shaft = map_.shaft_between(*a, *b, least_shaft);
      if (shaft < least_shaft) continue;
      add_guesses(guesses, *a, *b, shaft, ball);
      add_guesses(guesses, *b, *a, shaft, ball);
    }
  }
  for (Guess& guess : guesses) guess.promise -= stale_cost * staleness(guess);

  std::vector<Expectation> places;
  while (places.size() < most_places) {
    const auto best = std::ranges::max_element(guesses, {}, &Guess::promise);
    if (best == guesses.end() || best->promise < least_promise) break;
    offered_.push_back(*best);
    places.push_back(place_of(*best));
    guesses.erase(best);
    for (Guess& guess : guesses) guess.promise -= guess.shares_band_with(offered_.back()) ? kindred_cost : 0;
  }
  return places;
}

void CueFinder::add_guesses(std::vector<Guess>& guesses, const Spot& near, const Spot& far, double shaft,
                            const std::optional<GlassDisc>& ball) const {
  const double apart_mm = cv::norm(far.point - near.point);
  const Vec3 back = (far.point - near.point) / apart_mm;
  const double behind = map_.shaft_past(near, far, tape_.band_width_mm, tape_.band_width_mm + 45);
  for (const auto& span_mm : spans_mm_) {
    if (!could_span(apart_mm, span_mm)) continue;
    Guess guess{near, far, span_mm.first, span_mm.second};
    const double scale = apart_mm / (guess.far_mm - guess.near_mm);
    const double beyond_tip = map_.shaft_past(far, near, guess.near_mm * scale + 12, guess.near_mm * scale + 50);
    const auto gap_mm =
        gap_to_ball_mm({near.point - back * (guess.near_mm * std::min(scale / steep_scale, 1.0)), back}, ball);
    const bool points = gap_mm && *gap_mm > -2 * ball->radius_mm;
    if (scale < steep_scale && !points) continue;
    guess.promise = 2 * shaft + behind / 2 - beyond_tip + other_bands(guess) + (points ? pointing_promise : 0) +
                    (guess.near_mm == tape_.bands_mm[0] ? first_band_promise : 0) -
                    odd_scale_cost * std::abs(std::max(scale, steep_scale) - 1) / odd_scale;
    guesses.push_back(guess);

    // Or one spot is only a gap on the cue's line, such as red cloth between the tip and the ball.
    guess.low = true;
    guess.promise -= low_cost;
    if (scale > 1 + odd_scale) guesses.push_back(guess);
  }
}

/// How many of the other bands have a spot about where a guess puts them.
double CueFinder::other_bands(const Guess& guess) const {
  const double span_mm = guess.far_mm - guess.near_mm;
  const Vec3 per_mm = (guess.far.point - guess.near.point) / span_mm;
  const Vec3 back = cv::normalize(per_mm);
  // A steep cue looks short, and its butt is so near the lens that each band seems further on than the last.
  const double scale = cv::norm(per_mm);
  const double rise = scale < steep_scale ? std::sqrt(1 - scale * scale) : 0;
  const auto depth_mm = [&](double along_mm) { return std::max(lens_[2] - rise * along_mm, lens_[2] / 4); };
  double count = 0;
  for (const double band_mm : tape_.bands_mm) {
    const double reach_mm = std::min(std::abs(band_mm - guess.near_mm), std::abs(band_mm - guess.far_mm));
    if (reach_mm == 0) continue;
    const double along_mm = band_mm - guess.near_mm;
    const Vec3 place = guess.near.point + per_mm * (along_mm * depth_mm(span_mm) / depth_mm(along_mm));
    const double along_slack_mm = 10 + 0.15 * reach_mm;  // for a lesser tilt
    const double across_slack_mm = 4 + 0.04 * reach_mm;
    double best = 0;
    for (const Spot& spot : map_.spots()) {
      const Vec3 miss = spot.point - place;
      const double along = miss.dot(back) / along_slack_mm;
      const double across = cross(below(miss), below(back)) / across_slack_mm;
      best = std::max(best, 1 - along * along - across * across);
    }
    count += best;
  }
  return count;
}

/// 1 for a guess that the last search offered, less for an older offer, and more for many.
double CueFinder::staleness(const Guess& guess) const {
  constexpr double same_spot_mm = 12;
  const auto same = [](const Spot& a, const Spot& b) { return cv::norm(a.point - b.point) < same_spot_mm; };
  double sum = 0;
  for (const Guess& old : offered_) {
    if (old.near_mm == guess.near_mm && old.far_mm == guess.far_mm && old.low == guess.low &&
        same(old.near, guess.near) && same(old.far, guess.far)) {
      sum += ramp(old.searches_ago, remembered_searches + 1, 1);
    }
  }
  return sum;
}

Expectation CueFinder::place_of(const Guess& guess) const {
  constexpr double spot_sigma_mm = 3;
  constexpr double trusted_beyond_mm = 40;  // two spots give the direction only to a few degrees
  constexpr double found_sigma_mm = 25;
  const Vec3& near = guess.near.point;
  const Vec3& far = guess.far.point;
  const Vec3 level = cv::normalize(far - near);
  if (guess.low) {
    return {.axis = {near - level * guess.near_mm, level},
            .length_mm = guess.near_mm + cv::norm(far - near),
            .travel_sigma_mm = 2 * found_sigma_mm};
  }
  const std::array marks{Mark{0, guess.near_mm, cv::normalize(near - lens_), spot_sigma_mm},
                         Mark{1, guess.far_mm, cv::normalize(far - lens_), spot_sigma_mm}};
  return {.axis = solve_pose(lens_, {near, level}, marks).axis,
          .length_mm = guess.far_mm + trusted_beyond_mm,
          .travel_sigma_mm = found_sigma_mm};
}

}  // namespace baize::vision
