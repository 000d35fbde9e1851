#include "vision/bare/bare_gauge.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "vision/tracking/view_plane.hpp"

namespace baize::vision {
namespace {

constexpr double shaft_mm = 450;           // that is measured
constexpr double fore_shaft_mm = 300;      // that is sought first: further back, an arm may lie along the strip
constexpr double margin_mm = 100;          // of strip ahead of where the tip may be
constexpr double max_reach_mm = 350;       // a hard stroke's whole length
constexpr double exposure_readouts = 0.3;  // a usual exposure
constexpr double end_sigma_mm = 0.5;
constexpr double near_ball_mm = 200;     // from the tip to the ball's far side
constexpr double bridge_mm = 80;         // of shaft that lies on a hand
constexpr double joint_mm = 15;          // the furthest behind the tip that its joint is seen
constexpr double draw_back_mm_s = 1000;  // no backswing gains more than this from one frame to the next
constexpr double least_support = 0.3;
constexpr double cloth_cost = 2;         // in quality: a cushion, or lit cloth between two shadows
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
  return median_colour(colours);
}

/// How much of a strip, from a row on, is shaft. It counts in full where it lies clear of anything else. Between unlike
/// sides it could be a cushion, so that counts only as far as a bridge hand may account for it.
double shaft_seen_mm(std::span<const Slice> slices, int first_row, const Colour& shaft, double hand_mm) {
  double clear_mm = 0;
  double crowded_mm = 0;
  for (const Slice& slice : slices.subspan(std::clamp<std::size_t>(std::max(first_row, 0), 0, slices.size()))) {
    const double like_mm = same_surface(slice.core, shaft) * Strip::row_mm;
    clear_mm += slice.alone * like_mm;
    crowded_mm += (slice.solid - slice.alone) * like_mm;
  }
  return clear_mm + std::min(crowded_mm, hand_mm);
}

/// How much of a cue's shaft is in view, and how it is placed.
struct Shaft {
  double seen_mm = 0;
  double times_as_thick = 1;
  bool at_ball = false;
  bool followed = false;
};

/// A cue needs a plain end, and a shaft that is thinner than a finger and thicker than a drawn line. A short stretch of
/// it will do if leather shows. Without that it must be longer than a finger, and much longer away from the ball.
double quality_of(const Outline& outline, const CueEnd& end, const Shaft& shaft) {
  const bool known = end.leather_shows || (shaft.followed && shaft.at_ball);
  const double unvouched = shaft.at_ball ? ramp(shaft.seen_mm, 60, 150) : ramp(shaft.seen_mm, 0, 300);
  const double length = known ? ramp(shaft.seen_mm, 0, 130) : unvouched;
  const double brief = ramp(shaft.seen_mm, 220, 140);
  const double finger = brief * ramp(shaft.times_as_thick, known ? 1.2 : 1.1, 1.4);
  const double line = brief * ramp(shaft.times_as_thick, 0.85, 0.7);
  const double cushion = ramp(shaft.times_as_thick, 1.3, 1.5);
  return outline.support + 2.5 * length + 2 * end.plainness - 3 * std::max(finger, cushion) - 2 * line - 0.5;
}

/// Where the line of a strip runs through the ball, if it does.
std::optional<Stretch> through_ball(const Strip& strip, const CentreLine& line, const Vec3& lens,
                                    const std::optional<GlassDisc>& ball) {
  if (!ball) return std::nullopt;
  const auto on_glass = [&](double along_mm) {
    const Vec3 point = strip.point(along_mm, line.across_mm(along_mm));
    return below(lens + (point - lens) * (lens[2] / (lens[2] - point[2])));
  };
  constexpr double step_mm = 50;
  const GlassPoint back = (on_glass(0) - on_glass(-step_mm)) * (1 / step_mm);
  const GlassPoint to_ball = ball->centre - on_glass(0);
  const double scale = std::sqrt(dot(back, back));
  constexpr double parallax_radii = 1.2;  // the cue is above the glass, and its height a guess
  if (std::abs(cross(back, to_ball)) > parallax_radii * ball->radius_mm * scale) return std::nullopt;
  const double centre_mm = dot(back, to_ball) / scale;
  return Stretch{(centre_mm - ball->radius_mm) / scale, (centre_mm + ball->radius_mm) / scale};
}

}  // namespace

BareGauge::BareGauge(const CameraModel& camera, const CueTape& tape) : camera_(camera) {
  if (tape.shaft_rgb) own_shaft_ = from_rgb(*tape.shaft_rgb);
}

std::optional<Sighting> BareGauge::measure(const Picture& image, const Expectation& expected, const Colour& cloth,
                                           const std::optional<GlassDisc>& ball) {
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
  EndGuess guess{.along_mm = -expected.travel_mm,
                 .sigma_mm = expected.travel_sigma_mm / (followed ? 2 : 1),
                 .exposed_share = followed ? exposure_readouts * expected.readout_s / expected.interval_s : 0,
                 .shaft = *shaft,
                 .cloth = cloth,
                 .look = followed ? look_ : TipLook(),
                 .ball = through_ball(strip, first_fit->centre, camera_.position_mm, ball)};
  if (followed) guess.hindmost_mm = std::max(guess.along_mm, 0.0) + joint_mm + draw_back_mm_s * expected.interval_s;
  const EndFinder finder(strip, slices, guess);
  const auto end = finder.seen();
  if (!end && !(expected.shaft && same_surface(*expected.shaft, *shaft) > 0.5F)) return std::nullopt;
  const Place tip = end ? place_tip(*end, guess, expected) : guess_tip(finder, expected.axis);
  const auto outline = edges.fit_shaft(first_fit->centre, tip.along_mm, tip.along_mm + shaft_mm);
  if (!outline || outline->support < least_support) return std::nullopt;

  const auto point = [&](double along_mm) { return strip.point(along_mm, outline->centre.across_mm(along_mm)); };
  Sighting sighting{.axis = {point(tip.along_mm), cv::normalize(point(1) - point(0))},
                    .marks = {{.ray = cv::normalize(point(tip.along_mm) - camera_.position_mm),
                               .sigma_mm = tip.sigma_mm,
                               .delay_s = strip.readout_share(tip.along_mm) * expected.readout_s}},
                    .shaft = *shaft,
                    .length_mm = outline->length_mm,
                    .outline_error_mm = outline->error_mm,
                    .tip_hidden = !end};
  const bool at_ball = guess.ball && std::abs(tip.along_mm - guess.ball->first_mm) < near_ball_mm;
  const double seen_mm = shaft_seen_mm(slices, strip.row_at(tip.along_mm), *shaft, at_ball ? bridge_mm : 0);
  if (!end) {
    sighting.quality = least_glimpse_quality * ramp(seen_mm, 0, 100);
    return sighting;
  }
  sighting.quality = quality_of(
      *outline, *end, {seen_mm, thickness(strip, outline->centre, tip.along_mm).value_or(1), at_ball, followed});
  sighting.quality -= cloth_cost * ramp(apart(*shaft, cloth), 0.4, 0.2);
  if (own_shaft_) sighting.quality += own_shaft_worth * same_surface(*own_shaft_, *shaft);
  return sighting;
}

/// A guessed tip only bounds a stroke that no better frame times. It is a better guess if the shaft has pushed it on.
Place BareGauge::guess_tip(const EndFinder& finder, const Axis& last) const {
  constexpr double pushed_sigma_mm = 10;
  constexpr double held_sigma_mm = 60;
  // A mark is where the end's rim appears. Were the tip itself given as one, it would creep back in every frame.
  const Mark tip{.ray = cv::normalize(last.tip - camera_.position_mm)};
  const ViewPlane plane(camera_.position_mm, last);
  const double rim_mm = -plane.from_tip_mm(tip, {plane.forward_mm(last.tip), last.tip[2], last.elevation()});
  const double along_mm = finder.hidden_mm(rim_mm);
  return {along_mm, along_mm < -pushed_sigma_mm ? pushed_sigma_mm : held_sigma_mm};
}

/// Where the rim of the end face appears. The joint shows over any background, so it is trusted first, and the tip's
/// look is learned from frames in which it is sharp.
Place BareGauge::place_tip(const CueEnd& end, const EndGuess& guess, const Expectation& expected) {
  constexpr double sharp_mm = 1;
  const double smear_mm =
      std::abs(end.joint_mm ? *end.joint_mm - look_.leather_mm() : *end.face_mm) * guess.exposed_share;
  const double sigma_mm = end_sigma_mm + 0.1 * smear_mm;
  if (!end.joint_mm) return {*end.face_mm, 2 * sigma_mm};
  const double skew = rim_skew_mm(expected.axis, *end.joint_mm, camera_.position_mm);
  const double thin_end_mm = *end.joint_mm - skew - std::abs(skew);
  if (expected.interval_s > 0 && smear_mm < sharp_mm) {
    look_.learn(end.leather, end.ferrule, guess.shaft,
                end.face_mm && end.leather_shows ? std::optional(thin_end_mm - *end.face_mm) : std::nullopt);
  }
  return {thin_end_mm - look_.leather_mm(), sigma_mm};
}

}  // namespace baize::vision
