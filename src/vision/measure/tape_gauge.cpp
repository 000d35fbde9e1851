#include "vision/measure/tape_gauge.hpp"

#include <algorithm>
#include <cmath>

#include "vision/measure/band_match.hpp"
#include "vision/measure/outline.hpp"

namespace baize::vision {
namespace {

constexpr double margin_mm = 60;           // of strip beyond the last band, and twice this beyond the tip
constexpr double max_reach_mm = 350;       // a hard stroke's whole length
constexpr double exposure_readouts = 0.4;  // the longest exposure allowed for
constexpr double least_support = 0.35;
constexpr double mark_sigma_mm = 0.4;
constexpr double end_sigma_mm = 0.6;
constexpr double ruler_sigma_mm = 1;      // tape put on with a ruler is within 2 mm
constexpr double learned_sigma_mm = 0.4;  // as calibration measures it
constexpr double sharp_end_mm_s = 300;    // faster, and blur runs the cue's end into its ferrule

constexpr double end_blur_mm = 0.3;  // the dark leather is so thin that blur makes it look shorter by this
constexpr double end_worth = 0.4;    // in quality

/// A place along the strip.
struct Place {
  double along_mm = 0;
  double sigma_mm = 0;
};

/// The centre of band `index`. A band of the wrong width is partly hidden, or has run into something of its colour. If
/// a whole neighbour shows which of its edges is the true one, the centre is taken from that edge.
Place centre_of(const BandMatch& match, std::size_t index, const CueTape& tape, double smear_mm) {
  constexpr double one_edge_doubt = 3;
  constexpr double blur_mm = 2;
  constexpr double clearly_hidden_mm = 5;
  constexpr double agreement_mm = 3;
  const auto wrong_mm = [&](const Band& band) {
    return std::max(
        {tape.band_width_mm - band.width_mm - blur_mm, band.width_mm - tape.band_width_mm - smear_mm - blur_mm, 0.0});
  };
  const Band& band = *match.bands[index];
  const double sigma_mm = (mark_sigma_mm + 0.03 * smear_mm) / band.strength;
  const double hidden_mm = tape.band_width_mm - band.width_mm;
  if (hidden_mm > clearly_hidden_mm && smear_mm < agreement_mm) {
    for (const std::size_t other : {index - 1, index + 1}) {
      if (other >= match.bands.size() || !match.bands[other] || wrong_mm(*match.bands[other]) > 1) continue;
      const double expected_mm = match.bands[other]->along_mm + tape.bands_mm[index] - tape.bands_mm[other];
      const double centre_mm = band.along_mm + std::copysign(hidden_mm / 2, expected_mm - band.along_mm);
      if (std::abs(centre_mm - expected_mm) < agreement_mm) return {centre_mm, one_edge_doubt * sigma_mm};
    }
  }
  return {band.along_mm, std::hypot(sigma_mm, 0.8 * wrong_mm(band))};
}

/// Where the cue's end should appear, given where its first band does. Seen aslant, the band and the rim of the end
/// face are both displaced along the axis.
double end_from_band_mm(double band_mm, const CueTape& tape, const Axis& axis, const Vec3& lens) {
  const double cosine = cv::normalize(axis.tip - lens).dot(axis.back);
  const double skew_mm = shaft_radius_mm(0) * cosine / std::sqrt(1 - cosine * cosine);
  return band_mm - tape.bands_mm[0] - skew_mm - std::abs(skew_mm) + end_blur_mm;
}

}  // namespace

TapeGauge::TapeGauge(const CameraModel& camera, const CueTape& tape) : camera_(camera), tape_(tape), tapeness_(tape) {}

std::optional<Sighting> TapeGauge::measure(const Picture& image, const Expectation& expected) const {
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
  if (!match) return std::nullopt;
  const auto outline =
      edges.fit_shaft(*rough, match->tip_mm, std::min(match->last_mm + 2 * margin_mm, match->tip_mm + length_mm));
  if (!outline || outline->support < least_support) return std::nullopt;

  const auto point = [&](double along_mm) { return strip.point(along_mm, outline->centre.across_mm(along_mm)); };
  Sighting sighting{.axis = {point(match->tip_mm), cv::normalize(point(1) - point(0))},
                    .shaft = match->shaft,
                    .length_mm = outline->length_mm,
                    .outline_error_mm = outline->error_mm,
                    .quality = match->quality + outline->support,
                    .bands = match->count};
  const double tape_sigma_mm = tape_.shaft_rgb ? learned_sigma_mm : ruler_sigma_mm;
  const auto add_mark = [&](std::optional<int> band, double along_mm, double sigma_mm) {
    sighting.marks.push_back({band, band ? tape_.bands_mm[*band] : 0,
                              cv::normalize(point(along_mm) - camera_.position_mm), sigma_mm,
                              strip.readout_share(along_mm) * expected.readout_s, band ? tape_sigma_mm : 0});
  };
  const double speed_mm_s = std::abs(match->speed_mm_s);
  for (std::size_t i = 0; i < match->bands.size(); ++i) {
    if (!match->bands[i]) continue;
    const Place centre = centre_of(*match, i, tape_, speed_mm_s * exposure_s);
    add_mark(static_cast<int>(i), centre.along_mm, centre.sigma_mm);
    const Band& band = *match->bands[i];
    sighting.band_ends.push_back({point(band.along_mm - band.width_mm / 2), point(band.along_mm + band.width_mm / 2)});
    if (i > 0 || speed_mm_s > sharp_end_mm_s || centre.sigma_mm > 4 * mark_sigma_mm) continue;
    if (const auto end_mm =
            profile.end_near(end_from_band_mm(centre.along_mm, tape_, sighting.axis, camera_.position_mm))) {
      add_mark(std::nullopt, *end_mm - end_blur_mm, end_sigma_mm);
      sighting.quality += end_worth;
    }
  }
  return sighting;
}

}  // namespace baize::vision
