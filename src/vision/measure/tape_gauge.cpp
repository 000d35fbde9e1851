#include "vision/measure/tape_gauge.hpp"

#include <algorithm>
#include <cmath>

#include "vision/measure/bands.hpp"
#include "vision/measure/outline.hpp"

namespace baize::vision {
namespace {

constexpr double margin_mm = 60;           // of strip beyond the last band, and twice this beyond the tip
constexpr double max_reach_mm = 350;       // a hard stroke's whole length
constexpr double exposure_readouts = 0.4;  // the longest exposure allowed for
constexpr double least_support = 0.35;

constexpr double past_bands_mm = 200;  // of outline that is trusted beyond the last band
constexpr double same_tip_mm = 20;
constexpr double end_worth = 0.4;  // in quality
constexpr double uncovered_s = 1;  // an older frame may show another picture

/// Where the cue's end should appear, given where a band does. Seen aslant, the band and the rim of the end
/// face are both displaced along the axis.
double end_from_band_mm(double band_mm, double from_tip_mm, const Axis& axis, const Vec3& lens) {
  const double skew_mm = rim_skew_mm(axis, 0, lens);
  return band_mm - from_tip_mm - skew_mm - std::abs(skew_mm);
}

Vec3 point_on(const Strip& strip, const CentreLine& line, double along_mm) {
  return strip.point(along_mm, line.across_mm(along_mm));
}

/// A sighting with no marks yet.
Sighting outlined(const Strip& strip, const Outline& outline, double tip_mm, const Colour& shaft) {
  const auto point = [&](double along_mm) { return point_on(strip, outline.centre, along_mm); };
  return {.axis = {point(tip_mm), cv::normalize(point(1) - point(0))},
          .shaft = shaft,
          .length_mm = outline.length_mm,
          .outline_error_mm = outline.error_mm,
          .span_mm = outline.span_mm};
}

}  // namespace

TapeGauge::TapeGauge(const CameraModel& camera, const CueTape& tape) : camera_(camera), tape_(tape), tapeness_(tape) {}

std::optional<Sighting> TapeGauge::measure(const Picture& image, const Expectation& expected) {
  const double length_mm = expected.length_mm.value_or(tape_.bands_mm.back()) + margin_mm;
  const double ahead_mm = std::clamp(expected.travel_mm + 2 * expected.travel_sigma_mm, 0.0, max_reach_mm);
  const double behind_mm = std::clamp(-expected.travel_mm, 0.0, max_reach_mm);
  const Strip strip(image, camera_, expected.axis, -ahead_mm - 2 * margin_mm, length_mm + behind_mm);
  const Edges edges(strip);
  const auto rough = edges.find_shaft(-expected.travel_mm, length_mm - expected.travel_mm);
  if (!rough) return std::nullopt;

  const ShaftProfile profile(strip, *rough);
  const double exposure_s = exposure_readouts * expected.readout_s;
  const double top_speed_mm_s =
      expected.interval_s > 0 ? (std::abs(expected.travel_mm) + expected.travel_sigma_mm / 2) / expected.interval_s : 0;
  const auto bands = find_bands(profile, tapeness_, tape_.band_width_mm, top_speed_mm_s * exposure_s);
  const auto match = match_bands(bands, profile, tape_, expected);
  const Look look{image, expected, strip, edges, profile, *rough};
  auto sighting = match ? by_bands(look, *match) : std::nullopt;
  const bool sure = sighting && (sighting->quality >= least_found_quality ||
                                 std::abs(match->tip_mm + expected.travel_mm) < same_tip_mm);
  if (sure && sighting->quality >= least_followed_quality) return sighting;
  auto ended = by_end_alone(look);
  return ended ? ended : sighting;
}

std::optional<Sighting> TapeGauge::by_bands(const Look& look, const BandMatch& match) {
  const Expectation& expected = look.expected;
  const double length_mm = expected.length_mm.value_or(tape_.bands_mm.back()) + margin_mm;
  const auto outline =
      look.edges.fit_shaft(look.rough, match.tip_mm, std::min(match.last_mm + past_bands_mm, match.tip_mm + length_mm));
  if (!outline || outline->support < least_support) return std::nullopt;
  Sighting sighting = outlined(look.strip, *outline, match.tip_mm, match.shaft);
  sighting.quality = match.quality + outline->support;
  sighting.bands = match.count;

  const double smear_mm = std::abs(match.speed_mm_s) * exposure_readouts * expected.readout_s;
  const auto centres = band_centres(match, look.profile, tape_,
                                    {smear_mm, match.speed_mm_s * expected.readout_s * expected.readout_share});
  for (std::size_t i = 0; i < centres.size(); ++i) {
    if (!centres[i]) continue;
    sighting.marks.push_back(mark_at(look, outline->centre, *centres[i], static_cast<int>(i)));
    const Band band = match.bands[i].value_or(Band{centres[i]->along_mm, tape_.band_width_mm});
    sighting.band_ends.push_back({point_on(look.strip, outline->centre, band.along_mm - band.width_mm / 2),
                                  point_on(look.strip, outline->centre, band.along_mm + band.width_mm / 2)});
  }
  const Mark first = sighting.marks.front();
  const double end_mm =
      end_from_band_mm(centres[*first.band]->along_mm, first.from_tip_mm, sighting.axis, camera_.position_mm);
  const double reach_mm = std::min(2.5 + 2 * first.sigma_mm + 0.01 * first.from_tip_mm + smear_mm / 4, 10.0);
  if (const auto end = find_end(look, {outline->centre, end_mm, reach_mm, smear_mm})) {
    sighting.marks.push_back(mark_at(look, outline->centre, *end, std::nullopt));
    sighting.quality += end_worth;
  }
  return sighting;
}

/// Follows a cue whose tape is hidden or too dark to see, if its end and the shaft behind it are where they should be.
std::optional<Sighting> TapeGauge::by_end_alone(const Look& look) {
  constexpr double longest_interval_s = 0.05;
  constexpr double least_rod = 0.4;
  const Expectation& expected = look.expected;
  if (expected.interval_s == 0 || expected.interval_s > longest_interval_s || !expected.shaft) return std::nullopt;
  const double smear_mm = std::abs(expected.travel_mm) / expected.interval_s * exposure_readouts * expected.readout_s;
  const auto end = find_end(look, {look.rough, -expected.travel_mm, 6 + std::abs(expected.travel_mm) / 3, smear_mm});
  if (!end) return std::nullopt;
  const double tip_mm = end->along_mm;
  const auto rod_share = [&](double first_mm, double last_mm) {
    return look.profile.rod_share({tip_mm + first_mm, tip_mm + last_mm}).value_or(0);
  };
  if (rod_share(smear_mm, smear_mm + 40) < least_rod + rod_share(-smear_mm - 45, -smear_mm - 5)) return std::nullopt;
  const auto outline = look.edges.fit_shaft(look.rough, tip_mm, tip_mm + past_bands_mm);
  if (!outline || outline->support < least_support) return std::nullopt;
  Sighting sighting = outlined(look.strip, *outline, tip_mm, *expected.shaft);
  sighting.marks = {mark_at(look, outline->centre, *end, std::nullopt)};
  sighting.quality = least_followed_quality + outline->support;
  return sighting;
}

Mark TapeGauge::mark_at(const Look& look, const CentreLine& line, const Place& place, std::optional<int> band) const {
  return {band,
          band ? tape_.bands_mm[*band] : 0,
          cv::normalize(point_on(look.strip, line, place.along_mm) - camera_.position_mm),
          place.sigma_mm,
          look.strip.readout_share(place.along_mm) * look.expected.readout_s,
          band ? tape_.band_sigma_mm : 0};
}

/// Also keeps the frame in which the cue was last furthest back, since that shows what its end will pass over.
std::optional<Place> TapeGauge::find_end(const Look& look, const ExpectedEnd& end) {
  const Strip& strip = look.strip;
  const Expectation& expected = look.expected;
  const double around_mm = 2 * end.smear_mm + end.reach_mm + 10;
  std::optional<Strip> uncovered;
  if (expected.interval_s > 0) {
    const Vec3 tip = strip.point(end.along_mm, 0);
    const double advance_mm = drawn_back_ ? (drawn_back_->tip - tip).dot(expected.axis.back) : 0;
    if (advance_mm <= 0 || (drawn_back_->age_s += expected.interval_s) > uncovered_s) {
      drawn_back_ = {look.image, tip};
    } else if (advance_mm > end.smear_mm + 30 && expected.travel_mm > 0) {
      uncovered.emplace(drawn_back_->image, camera_, expected.axis,
                        strip.along_mm(strip.row_at(end.along_mm - around_mm)), end.along_mm + around_mm);
    }
  }
  return find_dark_end(strip, end, uncovered ? &*uncovered : nullptr);
}

}  // namespace baize::vision
