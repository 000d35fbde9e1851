#include "vision/bare/bare_gauge.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace baize::vision {
namespace {

constexpr double shaft_mm = 450;           // that is measured
constexpr double fore_shaft_mm = 300;      // that is sought first: further back, an arm may lie along the strip
constexpr double margin_mm = 100;          // of strip ahead of where the tip may be
constexpr double max_reach_mm = 350;       // a hard stroke's whole length
constexpr double exposure_readouts = 0.3;  // a usual exposure
constexpr double end_sigma_mm = 0.5;
constexpr double least_support = 0.3;
constexpr double own_shaft_worth = 0.4;  // in quality: a guest's cue is welcome too

/// The median colour of what stands out behind a row.
std::optional<Colour> shaft_colour(std::span<const Slice> slices, int first_row) {
  constexpr std::size_t least_rows = 10;
  constexpr std::size_t most_rows = 200;
  std::vector<Colour> colours;
  for (std::size_t row = std::max(first_row, 0); row < slices.size() && colours.size() < most_rows; ++row) {
    if (slices[row].solid > 0.5F) colours.push_back(slices[row].core);
  }
  if (colours.size() < least_rows) return std::nullopt;
  const auto middle = colours.begin() + std::ssize(colours) / 2;
  Colour median;
  for (int channel = 0; channel < 3; ++channel) {
    std::ranges::nth_element(colours, middle, {}, [&](const Colour& colour) { return colour[channel]; });
    median[channel] = (*middle)[channel];
  }
  return median;
}

/// How much of a strip, from a row on, is shaft that lies clear of anything else.
double clear_shaft_mm(std::span<const Slice> slices, int first_row, const Colour& shaft) {
  double rows = 0;
  for (const Slice& slice : slices.subspan(std::max(first_row, 0)))
    rows += slice.alone * same_surface(slice.core, shaft);
  return rows * Strip::row_mm;
}

/// A cue needs a plain end and a stretch of shaft that is longer and thinner than a finger. With no leather to show, it
/// needs much more shaft.
double quality_of(const Outline& outline, const CueEnd& end, double clear_mm, double times_as_thick) {
  const double shaft = ramp(clear_mm, 0, end.joint_mm ? 120 : 300);
  const double finger = ramp(times_as_thick, 1.2, 1.4);
  return outline.support + 2.5 * shaft + 2 * end.plainness - 3 * finger - 0.5;
}

/// Whether a line on the glass that looked like this axis would run with the screen's edges, as the drawn table does.
bool square_with_screen(const Vec3& lens, const Axis& axis) {
  constexpr double slope = 0.015;
  const Vec3 normal = axis.back.cross(axis.tip - lens);
  const double x = std::abs(normal[0]);
  const double y = std::abs(normal[1]);
  return std::min(x, y) < slope * std::max(x, y);
}

}  // namespace

BareGauge::BareGauge(const CameraModel& camera, const CueTape& tape) : camera_(camera) {
  if (const auto rgb = tape.shaft_rgb) own_shaft_ = Colour(cv::Vec3b((*rgb)[2], (*rgb)[1], (*rgb)[0]));
}

std::optional<Sighting> BareGauge::measure(const Picture& image, const Expectation& expected) {
  const bool followed = expected.interval_s > 0;
  const double length_mm = expected.length_mm.value_or(shaft_mm) - std::min(expected.travel_mm, 0.0);
  const double ahead_mm = std::clamp(expected.travel_mm + 2 * expected.travel_sigma_mm, 0.0, max_reach_mm);
  const Strip strip(image, camera_, expected.axis, -ahead_mm - margin_mm, length_mm);
  const Edges edges(strip);
  const auto rough = edges.find_shaft(-expected.travel_mm, std::min(length_mm, fore_shaft_mm - expected.travel_mm));
  if (!rough) return std::nullopt;
  const auto first_fit = edges.fit_shaft(*rough, -expected.travel_mm, length_mm);
  if (!first_fit) return std::nullopt;

  const std::vector<Slice> slices = slices_along(strip, first_fit->centre);
  const auto shaft = shaft_colour(slices, strip.row_at(20 - expected.travel_mm));
  if (!shaft) return std::nullopt;
  const double exposed_share = followed ? exposure_readouts * expected.readout_s / expected.interval_s : 0;
  const auto end = find_end(
      strip, slices, {-expected.travel_mm, expected.travel_sigma_mm / (followed ? 2 : 1), exposed_share, *shaft});
  if (!end) return std::nullopt;
  const double smear_mm = std::abs(end->joint_mm ? *end->joint_mm - leather_mm_ : *end->face_mm) * exposed_share;
  const double tip_mm = place_end_mm(*end, expected.axis, followed && smear_mm < 1);
  const auto outline = edges.fit_shaft(first_fit->centre, tip_mm, tip_mm + shaft_mm);
  if (!outline || outline->support < least_support) return std::nullopt;

  const auto point = [&](double along_mm) { return strip.point(along_mm, outline->centre.across_mm(along_mm)); };
  const double clear_mm = clear_shaft_mm(slices, strip.row_at(tip_mm), *shaft);
  const auto thick = thickness(strip, outline->centre, tip_mm);
  Sighting sighting{.axis = {point(tip_mm), cv::normalize(point(1) - point(0))},
                    .marks = {{.ray = cv::normalize(point(tip_mm) - camera_.position_mm),
                               .sigma_mm = (end->joint_mm ? 1 : 2) * (end_sigma_mm + 0.1 * smear_mm),
                               .delay_s = strip.readout_share(tip_mm) * expected.readout_s}},
                    .shaft = *shaft,
                    .length_mm = outline->length_mm,
                    .outline_error_mm = outline->error_mm};
  sighting.quality = quality_of(*outline, *end, clear_mm, thick.value_or(1));
  if (!followed && !end->joint_mm && square_with_screen(camera_.position_mm, sighting.axis)) return std::nullopt;
  if (own_shaft_) sighting.quality += own_shaft_worth * same_surface(*own_shaft_, *shaft);
  return sighting;
}

/// Where the rim of the end face appears. The joint shows over any background, so it is trusted first, and the
/// leather's thickness is learned from frames that show both.
double BareGauge::place_end_mm(const CueEnd& end, const Axis& axis, bool still) {
  constexpr double leather_gain = 0.1;
  if (!end.joint_mm) return *end.face_mm;
  // Seen aslant, the joint and the rim are both displaced along the axis.
  const double cosine = cv::normalize(axis.at(*end.joint_mm) - camera_.position_mm).dot(axis.back);
  const double skew_mm = shaft_radius_mm(0) * cosine / std::sqrt(1 - cosine * cosine);
  const double thin_end_mm = *end.joint_mm - skew_mm - std::abs(skew_mm);
  if (still && end.face_mm)
    leather_mm_ += leather_gain * (std::clamp(thin_end_mm - *end.face_mm, 2.0, 8.0) - leather_mm_);
  return thin_end_mm - leather_mm_;
}

}  // namespace baize::vision
