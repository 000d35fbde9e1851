#include "vision/learning/lying_cue.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include <opencv2/imgproc.hpp>

#include "calibration/ranks.hpp"

namespace baize::vision {
namespace {

constexpr int slices = 40;  // across the cue, evenly from `first_slice_mm` to `last_slice_mm`
constexpr double first_slice_mm = 40;
constexpr double last_slice_mm = 430;
constexpr int reach_mm = 60;         // of a slice to each side, a column a millimetre
constexpr int tip_play_mm = 20;      // how far aside the cue may lie at the first slice
constexpr int far_play_mm = 36;      // and at the last
constexpr float clear_edge = 0.16F;  // a stronger edge counts no more, so that a few cannot outvote the rest
constexpr double least_support = 0.45;

std::optional<Colour> colour_at(const cv::Mat3b& picture, const CameraModel& camera, const Vec3& point) {
  const auto pixel = camera.project(point);
  if (!pixel || !camera.shows(*pixel)) return std::nullopt;
  Colour colour;
  cv::Mat patch(1, 1, CV_32FC3, colour.val);
  cv::getRectSubPix(picture, {1, 1}, cv::Point2d(pixel->u, pixel->v), patch, CV_32F);
  return colour;
}

bool is_clipped(const Colour& colour) {
  constexpr float clipped = 245;  // compression leaves a clipped channel a little below 255
  return std::ranges::max(colour.val) > clipped;
}

/// Square to both the axis and the line of sight.
Vec3 sideways(const Vec3& lens, const Axis& axis) { return cv::normalize(axis.back.cross(lens - axis.tip)); }

double slice_mm(int slice) { return first_slice_mm + (last_slice_mm - first_slice_mm) * slice / (slices - 1); }

/// How sharply the colour changes across the axis: a row for each slice.
cv::Mat1f edges_across(const cv::Mat3b& picture, const CameraModel& camera, const Axis& axis) {
  constexpr int half_span = 2;
  const Vec3 side = sideways(camera.position_mm, axis);
  cv::Mat1f edges = cv::Mat1f::zeros(slices, 2 * reach_mm + 1);
  for (int slice = 0; slice < slices; ++slice) {
    std::vector<std::optional<Colour>> shades;
    for (int across_mm = -reach_mm; across_mm <= reach_mm; ++across_mm) {
      const Vec3 point = axis.at(slice_mm(slice)) + side * across_mm;
      const auto before = colour_at(picture, camera, point - axis.back * 2);
      const auto after = colour_at(picture, camera, point + axis.back * 2);
      shades.push_back(before && after ? std::optional(shade_of((*before + *after) / 2)) : std::nullopt);
    }
    for (int column = half_span; column < edges.cols - half_span; ++column) {
      const auto& [from, to] = std::pair(shades[column - half_span], shades[column + half_span]);
      if (from && to) edges(slice, column) = contrast(*to - *from);
    }
    // What a typical column shows is noise.
    std::vector<float> row(edges[slice], edges[slice] + edges.cols);
    edges.row(slice) -= 1.5 * calibration::median(row);
  }
  return edges;
}

/// A rod, by how far it lies to the side at the first and the last slice.
struct Placing {
  int near_mm = 0;
  int far_mm = 0;
  double extra_radius_mm = 0;
  double support = 0;  ///< about the share of slices that show both its edges

  double across_mm(double along_mm) const {
    return near_mm + (far_mm - near_mm) * (along_mm - first_slice_mm) / (last_slice_mm - first_slice_mm);
  }
};

double support_for(const Placing& placing, const cv::Mat1f& edges) {
  constexpr float tie_break = 0.2F;  // among placings whose edges are all clear, the sharpest is the truest
  double sum = 0;
  for (int slice = 0; slice < slices; ++slice) {
    const double centre = reach_mm + placing.across_mm(slice_mm(slice));
    const double radius = pool_radius_mm(slice_mm(slice)) + placing.extra_radius_mm;
    const float weaker = std::min(edges(slice, cvRound(centre - radius)), edges(slice, cvRound(centre + radius)));
    sum += std::clamp(weaker / clear_edge, 0.0F, 1.0F) + tie_break * weaker;
  }
  return sum / slices;
}

}  // namespace

Colour shade_of(const Colour& colour) {
  return {std::log(colour[0] + dark_level), std::log(colour[1] + dark_level), std::log(colour[2] + dark_level)};
}

float contrast_between(const Colour& a, const Colour& b) { return contrast(shade_of(a) - shade_of(b)); }

Colour unclipped_median_of(std::span<const Colour> colours) {
  std::vector<Colour> kept(colours.begin(), colours.end());
  std::erase_if(kept, is_clipped);
  return median_colour(kept.empty() ? colours : kept);
}

Vec3 facing_point(const Vec3& lens, const Axis& axis, double from_tip_mm) {
  return axis.at(from_tip_mm) + sideways(lens, axis).cross(axis.back) * pool_radius_mm(from_tip_mm);
}

std::optional<LyingRod> find_rod(const cv::Mat3b& picture, const CameraModel& camera, const Axis& expected) {
  constexpr std::array extra_radii_mm{-1.5, 0.0, 1.5, 4.0, 6.0, 8.0};  // from a snooker cue's shaft to a butt
  constexpr double thick_mm = 3;
  const cv::Mat1f edges = edges_across(picture, camera, expected);
  Placing best;
  for (const double extra_radius_mm : extra_radii_mm) {
    for (int near_mm = -tip_play_mm; near_mm <= tip_play_mm; ++near_mm) {
      for (int far_mm = -far_play_mm; far_mm <= far_play_mm; ++far_mm) {
        Placing placing{near_mm, far_mm, extra_radius_mm};
        placing.support = support_for(placing, edges);
        if (placing.support > best.support) best = placing;
      }
    }
  }
  if (best.support < least_support) return std::nullopt;

  // The rod lies at the expected height, wherever the lens's rays through it come down to that.
  const auto point = [&](double along_mm) {
    const Vec3 ray =
        expected.at(along_mm) + sideways(camera.position_mm, expected) * best.across_mm(along_mm) - camera.position_mm;
    return camera.position_mm + ray * ((expected.at(along_mm)[2] - camera.position_mm[2]) / ray[2]);
  };
  return LyingRod{{point(0), cv::normalize(point(last_slice_mm) - point(0))}, best.extra_radius_mm > thick_mm};
}

Lengthwise::Lengthwise(const cv::Mat3b& picture, const CameraModel& camera, const Axis& axis) {
  constexpr double lane_radii = 0.2;  // from one lane to the next
  constexpr int core_lanes = 5;
  constexpr double beside_mm = 7;    // from the shaft's edge
  constexpr double coarsest_mm = 5;  // at which a band is only five pixels wide
  constexpr double finest_mm = 1;    // finer pixels show the weave of the tape's edge, and a lens's blur
  const auto tip = camera.project(axis.tip);
  const auto next = camera.project(axis.at(1));
  if (!tip || !next) return;
  pixel_mm = std::clamp(1 / std::hypot(next->u - tip->u, next->v - tip->v), finest_mm, coarsest_mm);
  const Vec3 side = sideways(camera.position_mm, axis);
  const Vec3 facing = side.cross(axis.back);
  for (int index = 0; index < index_at(studied_mm); ++index) {
    const double along_mm = mm_at(index);
    const double radius_mm = pool_radius_mm(along_mm);
    const auto to_left = colour_at(picture, camera, axis.at(along_mm) - side * (radius_mm + beside_mm));
    const auto to_right = colour_at(picture, camera, axis.at(along_mm) + side * (radius_mm + beside_mm));
    if (!to_left || !to_right) return;
    Across& across = surface.emplace_back();
    for (int lane = 0; lane < lanes; ++lane) {
      const double aside = (lane - (lanes - 1) / 2.0) * lane_radii;
      const Vec3 point = axis.at(along_mm) + (facing * std::sqrt(1 - aside * aside) + side * aside) * radius_mm;
      across[lane] = colour_at(picture, camera, point).value_or(*to_left);
    }
    const auto middle = std::span(across).subspan((lanes - core_lanes) / 2, core_lanes);
    core.push_back(std::accumulate(middle.begin(), middle.end(), Colour()) / core_lanes);
    left.push_back(*to_left);
    right.push_back(*to_right);
  }
}

Colour Lengthwise::core_between(int first, int last) const {
  first = std::clamp(first, 0, size() - 1);
  last = std::clamp(last, first, size() - 1);
  std::vector<Colour> kept;
  for (int index = first; index <= last; ++index) {
    if (std::ranges::none_of(surface[index], is_clipped)) kept.push_back(core[index]);
  }
  return kept.empty() ? median_colour(std::span(core).subspan(first, last - first + 1)) : median_colour(kept);
}

}  // namespace baize::vision
