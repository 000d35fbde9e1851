#include <algorithm>
#include <cmath>

#include "vision/measure/bands.hpp"

namespace baize::vision {
namespace {

constexpr double place_slack_mm = 7;      // for tape stuck on by eye, or half hidden
constexpr double tracked_stretch = 0.04;  // the error in a followed cue's apparent length
constexpr double found_stretch = 0.1;     // and in a newly found one's
constexpr double speed_doubt = 0.7;       // a frame's mean speed against the speed at its end
constexpr double surprise_cost = 0.3;     // in quality, for a travel one standard deviation from the expected
constexpr double max_surprise = 3;        // in quality: a plain cue overrules any prediction
constexpr double least_shaft_share = 0.3;
constexpr double max_shaft_beyond_tip = 0.6;

/// A band that is plain and whole is worth 1. A finger can narrow one, but so little tape could be anything.
double worth_of(const Band& band, const CueTape& tape) {
  return band.strength * (0.3 + 0.7 * ramp(band.width_mm / tape.band_width_mm, 0.35, 0.85));
}

/// Reads `anchor` as band `index` and looks for the others where they should then be.
BandMatch match_from(const Band& anchor, int index, std::span<const Band> found, const Strip& strip,
                     const CueTape& tape, const Expectation& expected) {
  const auto delay_s = [&](double along_mm) { return strip.readout_share(along_mm) * expected.readout_s; };
  const bool tracked = expected.interval_s > 0;
  const double travel_mm = tape.bands_mm[index] - anchor.along_mm;
  BandMatch match{.bands = std::vector<std::optional<Band>>(tape.bands_mm.size())};
  match.speed_mm_s =
      tracked ? travel_mm / std::max(expected.interval_s + delay_s(anchor.along_mm), expected.interval_s / 2) : 0;
  for (std::size_t i = 0; i < tape.bands_mm.size(); ++i) {
    // A rolling shutter sees each band at its own moment, which stretches a fast cue.
    const double apart_mm = tape.bands_mm[i] - tape.bands_mm[index];
    const double skew_mm = match.speed_mm_s * (delay_s(anchor.along_mm + apart_mm) - delay_s(anchor.along_mm));
    const double place_mm = anchor.along_mm + apart_mm - skew_mm;
    const double slack_mm = place_slack_mm + std::abs(apart_mm) * (tracked ? tracked_stretch : found_stretch) +
                            speed_doubt * std::abs(skew_mm);
    double best = 0;
    for (const Band& band : found) {
      const double miss = (band.along_mm - place_mm) / slack_mm;
      const double worth = worth_of(band, tape) * (1 - miss * miss / 2);
      const bool in_order = match.count == 0 || band.along_mm > match.last_mm;
      if (std::abs(miss) > 1 || worth <= best || !in_order) continue;
      best = worth;
      match.bands[i] = band;
    }
    if (!match.bands[i]) continue;
    if (match.count++ == 0) match.tip_mm = match.bands[i]->along_mm - tape.bands_mm[i];
    match.last_mm = match.bands[i]->along_mm;
    match.quality += best;
  }
  const double surprise =
      (travel_mm + match.speed_mm_s * -delay_s(anchor.along_mm) - expected.travel_mm) / expected.travel_sigma_mm;
  match.quality -= std::min(surprise_cost * surprise * surprise, max_surprise);
  for (const Band& band : found) {
    const auto is_this = [&](const std::optional<Band>& used) { return used && used->along_mm == band.along_mm; };
    const bool on_shaft = band.along_mm > match.tip_mm && band.along_mm < match.last_mm;
    if (on_shaft && std::ranges::none_of(match.bands, is_this)) match.quality -= worth_of(band, tape) * band.strength;
  }
  return match;
}

/// The bare shaft that a match implies, from its first band to a little past the last one seen.
std::vector<Stretch> bare_stretches(const BandMatch& match, const CueTape& tape) {
  constexpr double past_last_mm = 60;
  const double clear_mm = tape.band_width_mm / 2 + 4;
  std::vector<Stretch> stretches;
  for (std::size_t i = 0; i < tape.bands_mm.size(); ++i) {
    const double first_mm = match.bands[i] ? match.bands[i]->along_mm : match.tip_mm + tape.bands_mm[i];
    if (first_mm > match.last_mm) break;
    double last_mm = match.last_mm + past_last_mm;
    if (i + 1 < tape.bands_mm.size()) {
      last_mm = std::min(last_mm, first_mm + tape.bands_mm[i + 1] - tape.bands_mm[i] - clear_mm);
    }
    stretches.push_back({first_mm + clear_mm, last_mm});
  }
  return stretches;
}

/// What the shaft adds to a match's quality, or nothing if it refutes the match. Notes the shaft's colour in it.
std::optional<double> shaft_evidence(BandMatch& match, const ShaftProfile& profile, const CueTape& tape,
                                     const std::optional<Colour>& known) {
  const std::vector<Stretch> bare = bare_stretches(match, tape);
  const auto shaft = profile.typical_colour(bare);
  if (!shaft) return std::nullopt;
  match.shaft = *shaft;
  const auto share = [&](double first_mm, double last_mm) {
    return profile.shaft_share({{first_mm, last_mm}}, *shaft);
  };
  const double between = profile.shaft_share(bare, *shaft).value_or(0);
  const double beyond_tip = share(match.tip_mm - 45, match.tip_mm - 10).value_or(0);
  if (between < least_shaft_share || beyond_tip > max_shaft_beyond_tip) return std::nullopt;

  const double tape_end_mm = match.last_mm + tape.band_width_mm / 2;
  const double behind = share(tape_end_mm + 25, tape_end_mm + 100).value_or(between);
  const double far_beyond_tip = share(match.tip_mm - 110, match.tip_mm - 45).value_or(0);
  double evidence = 1.5 * (between - beyond_tip) + 0.5 * behind - far_beyond_tip;
  if (known) evidence -= 2 * ramp(tint_between(*shaft, *known), 0.1, 0.25);
  for (std::size_t i = 0; i < tape.bands_mm.size(); ++i) {
    if (match.bands[i]) continue;
    const double place_mm = match.tip_mm + tape.bands_mm[i];
    evidence -= 0.7 * share(place_mm - tape.band_width_mm / 2, place_mm + tape.band_width_mm / 2).value_or(0);
  }
  // The cue has to reach its tip: the first band alone shows that it does.
  if (!match.bands[0] && bare.size() > 1) evidence -= 1 - profile.shaft_share({bare[0]}, *shaft).value_or(0.5);
  return evidence;
}

/// What it costs a match to have the cue leap, with no rod ahead of its first band. Something drawn in the tape's
/// colour just beyond the tip reads so.
double leap_cost(const BandMatch& match, const ShaftProfile& profile, const CueTape& tape,
                 const Expectation& expected) {
  constexpr double leap_mm = 30;
  constexpr double leather_mm = 5;
  constexpr double cost = 2.5;  // in quality
  if (expected.interval_s == 0 || -match.tip_mm - expected.travel_mm < leap_mm) return 0;
  const Stretch ferrule{match.tip_mm + leather_mm, match.tip_mm + tape.bands_mm[0] - tape.band_width_mm / 2};
  return cost * ramp(profile.rod_share(ferrule).value_or(1), 0.35, 0.1);
}

}  // namespace

std::optional<BandMatch> match_bands(std::span<const Band> found, const ShaftProfile& profile, const CueTape& tape,
                                     const Expectation& expected) {
  constexpr double most_shaft_evidence = 2;
  const int least_bands = expected.interval_s > 0 ? 1 : 2;
  std::vector<BandMatch> matches;
  for (const Band& anchor : found) {
    for (int index = 0; index < std::ssize(tape.bands_mm); ++index) {
      BandMatch match = match_from(anchor, index, found, profile.strip(), tape, expected);
      if (match.count >= least_bands) matches.push_back(std::move(match));
    }
  }
  std::ranges::sort(matches, std::greater{}, &BandMatch::quality);

  std::optional<BandMatch> best;
  for (BandMatch& match : matches) {
    if (best && match.quality + most_shaft_evidence <= best->quality) break;
    const auto evidence = shaft_evidence(match, profile, tape, expected.shaft);
    if (!evidence) continue;
    match.quality += *evidence - leap_cost(match, profile, tape, expected);
    if (!best || match.quality > best->quality) best = std::move(match);
  }
  return best;
}

}  // namespace baize::vision
