#include "vision/measure/shaft_profile.hpp"

#include <algorithm>
#include <cmath>

namespace baize::vision {
namespace {

constexpr double core_mm = 3;  // to each side: clear of the blur at the thinnest shaft's edges
constexpr std::size_t least_rows = 4;

/// Whether two colours could be the same surface, from 0 to 1. Sun and shade may lie on one shaft, and bleach it.
double likeness(const Colour& a, const Colour& b) {
  constexpr double other_light = 0.6;
  constexpr float bleached = 235;
  const float lighter = brightness(a) / brightness(b);
  const double same_light = ramp(std::max(lighter, 1 / lighter), 1.7, 1.35);
  const bool clipped = std::min(a[1], a[2]) > bleached || std::min(b[1], b[2]) > bleached;
  return std::max(ramp(tint_between(a, b), 0.22, 0.12) * std::lerp(other_light, 1, same_light),
                  clipped ? other_light : 0);
}

}  // namespace

ShaftProfile::ShaftProfile(const Strip& strip, const CentreLine& line) : strip_(&strip) {
  colours_.reserve(strip.rows());
  standouts_.reserve(strip.rows());
  for (int row = 0; row < strip.rows(); ++row) {
    const double centre_mm = line.across_mm(strip.along_mm(row));
    const double outside_mm = shaft_radius_mm(strip.along_mm(row)) + 2;
    const Colour colour = strip.mean(row, centre_mm - core_mm, centre_mm + core_mm);
    const auto against = [&](double side) {
      const Colour outside = strip.mean(row, centre_mm + side * outside_mm, centre_mm + side * (outside_mm + 2));
      // A shaft is as wide as its shoulders, though they are in shade. The table's own aim line is not.
      const Colour shoulder = strip.mean(row, centre_mm + side * core_mm, centre_mm + side * (core_mm + 1));
      return std::min(cv::norm(colour - outside), 2 * cv::norm(shoulder - outside)) / brightness(colour);
    };
    colours_.push_back(colour);
    standouts_.push_back(ramp(std::min(against(-1), against(1)), 0.1, 0.3));
  }
}

std::vector<int> ShaftProfile::rows_of(const std::vector<Stretch>& stretches) const {
  constexpr int stride = 2;  // neighbouring rows say the same
  std::vector<int> rows;
  for (const Stretch& stretch : stretches) {
    const int last = std::min(strip_->row_at(stretch.last_mm), strip_->rows() - 1);
    for (int row = std::max(strip_->row_at(stretch.first_mm), 0); row <= last; row += stride) rows.push_back(row);
  }
  return rows;
}

std::optional<Colour> ShaftProfile::typical_colour(const std::vector<Stretch>& stretches) const {
  std::vector<Colour> colours;
  for (const int row : rows_of(stretches)) colours.push_back(colours_[row]);
  if (colours.size() < least_rows) return std::nullopt;
  return median_colour(colours);
}

std::optional<double> ShaftProfile::shaft_share(const std::vector<Stretch>& stretches, const Colour& shaft) const {
  const std::vector<int> rows = rows_of(stretches);
  if (rows.size() < least_rows) return std::nullopt;
  double sum = 0;
  for (const int row : rows) sum += standouts_[row] * likeness(colours_[row], shaft);
  return sum / static_cast<double>(rows.size());
}

std::optional<double> ShaftProfile::rod_share(const Stretch& stretch) const {
  const std::vector<int> rows = rows_of({stretch});
  if (rows.size() < least_rows) return std::nullopt;
  double sum = 0;
  for (const int row : rows) sum += standouts_[row];
  return sum / static_cast<double>(rows.size());
}

}  // namespace baize::vision
