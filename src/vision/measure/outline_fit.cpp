#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "vision/measure/outline.hpp"

namespace baize::vision {
namespace {

constexpr double edge_search_mm = 2.5;  // to either side of where an edge is expected
constexpr double edge_sigma_mm = 0.4;

struct EdgePoint {
  double from_tip_mm = 0;
  double side = 0;  // 1 or -1
  double across_mm = 0;
  double weight = 0;
  float steepness = 0;
};

/// The steepest place near `expected_mm`, if the profile peaks there.
std::optional<EdgePoint> edge_near(const EdgeStation::Profile& steepness, double expected_mm) {
  const int first = std::max(2, cvRound(expected_mm - edge_search_mm) + Strip::reach_mm);
  const int last = std::min(Strip::columns - 3, cvRound(expected_mm + edge_search_mm) + Strip::reach_mm);
  std::optional<EdgePoint> best;
  for (int column = first; column <= last; ++column) {
    const float before = steepness[column - 1];
    const float peak = steepness[column];
    const float after = steepness[column + 1];
    if (peak <= before || peak < after || (best && clarity(peak) <= best->weight)) continue;
    const double shift_mm = 0.5 * (before - after) / (before - 2 * peak + after);
    best = {.across_mm = column - Strip::reach_mm + shift_mm, .weight = clarity(peak), .steepness = peak};
  }
  return best;
}

/// The centre's offset and slope, and what the radius and its taper differ by from a typical shaft's.
using Shape = cv::Vec4d;

Shape terms(const EdgePoint& edge) { return {1, edge.from_tip_mm, edge.side, edge.side * edge.from_tip_mm}; }

double beyond_typical_mm(const EdgePoint& edge) {
  return edge.across_mm - edge.side * shaft_radius_mm(edge.from_tip_mm);
}

double miss_mm(const EdgePoint& edge, const Shape& shape) { return beyond_typical_mm(edge) - terms(edge).dot(shape); }

/// How much lighter something just outside an edge is than both the shaft and the screen further out. The table draws a
/// line under the cue, and where that peeps out it moves the edge by millimetres.
float line_beside(const EdgeStation& station, double edge_mm, double side) {
  const auto light = [&](int out_mm) {
    const Colour& colour = station.colours[Strip::column_at(edge_mm + side * out_mm)];
    return colour[0] + colour[1] + colour[2];
  };
  const float peak = std::max({light(0), light(1), light(2), light(3), light(4)});
  return std::max(peak / std::max({light(-3), light(7), 0.1F}) - 1.1F, 0.0F);
}

/// Adds the edges that a station shows near a shape. Blur moves an edge by what lies beside it, so the two cancel only
/// if both sides are alike; beside a drawn line or a hand they count for less.
void add_edges(std::vector<EdgePoint>& edges, const EdgeStation& station, double from_tip_mm, const Shape& shape) {
  constexpr double beside_mm = 3;
  constexpr double noise_peak = 3;  // times the noise, and an edge is as likely to be chance as not
  constexpr double line_doubt = 20;
  const EdgeStation::Profile& steepness = station.steepness;
  const auto& colours = station.colours;
  const auto expected_mm = [&](double side) { return -miss_mm({.from_tip_mm = from_tip_mm, .side = side}, shape); };
  const float unlike = contrast(
      colours[Strip::column_at(expected_mm(-1) - beside_mm)] - colours[Strip::column_at(expected_mm(1) + beside_mm)],
      EdgeStation::light_weight);
  const float steep =
      steepness[Strip::column_at(expected_mm(-1))] + steepness[Strip::column_at(expected_mm(1))] + 1e-4F;
  const double trust = 1 / std::sqrt(1 + std::pow(unlike / steep, 2));
  for (const double side : {-1, 1}) {
    if (const auto found = edge_near(steepness, expected_mm(side))) {
      const double by_chance = std::pow(noise_peak * station.noise / found->steepness, 2);
      const double by_line = line_doubt * line_beside(station, expected_mm(side), side);
      edges.push_back({from_tip_mm, side, found->across_mm, found->weight * trust / std::hypot(1, by_chance, by_line)});
    }
  }
}

/// Least squares, reweighted ever more strictly so that fingers and balls beside the shaft drop out.
Shape fit_shape(std::span<const EdgePoint> edges, Shape shape, std::initializer_list<double> tolerances) {
  // The direction to about a degree, the radius to half a millimetre and the taper to 2 mm a metre.
  const Shape prior_weights(1e-6, 300, 1, 5e4);
  for (const double tolerance : tolerances) {
    cv::Matx44d normal = cv::Matx44d::diag(prior_weights);
    Shape target;
    for (const EdgePoint& edge : edges) {
      const double miss = miss_mm(edge, shape) / (tolerance * edge_sigma_mm);
      const Shape row = terms(edge);
      const double weight = edge.weight * edge.weight / (1 + miss * miss);
      for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 4; ++j) normal(i, j) += weight * row[i] * row[j];
        target[i] += weight * row[i] * beyond_typical_mm(edge);
      }
    }
    shape = normal.solve(target, cv::DECOMP_CHOLESKY);
  }
  return shape;
}

/// The length of an evenly plain outline that would tell a direction as well as these edges do.
double span_of(std::span<const EdgePoint> edges) {
  double weights = 0;
  double sum = 0;
  double squares = 0;
  for (const EdgePoint& edge : edges) {
    const double weight = edge.weight * edge.weight;
    weights += weight;
    sum += weight * edge.from_tip_mm;
    squares += weight * edge.from_tip_mm * edge.from_tip_mm;
  }
  return std::sqrt(12 * std::max(squares / weights - std::pow(sum / weights, 2), 1.0));
}

}  // namespace

std::optional<Outline> Edges::fit_shaft(const CentreLine& rough, double tip_mm, double last_mm) const {
  constexpr double clear_of_tip_mm = 8;
  constexpr double on_line_mm = 1;
  std::vector<EdgePoint> edges;
  int sought = 0;
  Shape shape(rough.across_mm(tip_mm), rough.slope, 0, 0);
  for (int pass = 0; pass < 2; ++pass) {
    edges.clear();
    sought = 0;
    for (const EdgeStation& station : stations_) {
      if (station.along_mm < tip_mm + clear_of_tip_mm || station.along_mm > last_mm) continue;
      sought += 2;
      add_edges(edges, station, station.along_mm - tip_mm, shape);
    }
    if (edges.size() < 2 * least_edge_stations) return std::nullopt;
    shape = pass == 0 ? fit_shape(edges, shape, {4, 2, 1.5}) : fit_shape(edges, shape, {2, 1.3, 1, 1});
  }

  std::erase_if(edges, [&](const EdgePoint& edge) { return std::abs(miss_mm(edge, shape)) > on_line_mm; });
  if (edges.size() < least_edge_stations) return std::nullopt;
  double squares = 0;
  for (const EdgePoint& edge : edges) squares += std::pow(miss_mm(edge, shape), 2);
  const auto count = static_cast<double>(edges.size());
  return Outline{{shape[0] - shape[1] * tip_mm, shape[1]},
                 edges.back().from_tip_mm,
                 count / sought,
                 std::sqrt(squares / count),
                 span_of(edges)};
}

}  // namespace baize::vision
