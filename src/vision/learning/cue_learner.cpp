#include "vision/learning/cue_learner.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "calibration/calibrate.hpp"
#include "core/input_error.hpp"
#include "core/language.hpp"
#include "vision/learning/lying_cue.hpp"
#include "vision/learning/tape_finder.hpp"

namespace baize::vision {
namespace {

using calibration::LearnedCue;

constexpr double least_seen_mm = 250;  // of the cue
constexpr float distinct = 0.12F;      // the contrast at which two colours are surely two things
constexpr float trackable = 0.2F;      // the least between tape and shaft that survives a stroke's blur
constexpr auto wrong_way_round =
    phrase("The cue is the wrong way round. Lay its tip at the closed end of the outline.");

std::array<std::uint8_t, 3> rgb_of(const Colour& colour) {
  const cv::Vec3b bgr = colour;
  return {bgr[2], bgr[1], bgr[0]};
}

Axis axis_of(const CueOutline& outline) {
  const double level = std::cos(outline.elevation);
  return {{outline.tip.x, outline.tip.y, pool_radius_mm(0)},
          {-level * std::cos(outline.azimuth), -level * std::sin(outline.azimuth), std::sin(outline.elevation)}};
}

/// Whether something other than the ground lies beside the cue and runs on over it. Glare lies only beside it.
bool is_hidden(const Lengthwise& cue, double length_mm) {
  constexpr int finger = Lengthwise::steps(12);
  const int end = std::min(cue.size(), Lengthwise::index_at(length_mm));
  const Colour ground = median_colour(std::span(cue.left).first(end));
  int run = 0;
  for (int i = Lengthwise::index_at(0); i < end && run < finger; ++i) {
    const auto runs_over = [&](const Colour& beside) {
      return contrast_between(beside, ground) > 1.5F * distinct &&
             contrast_between(beside, cue.core[i]) < 0.75F * distinct;
    };
    run = runs_over(cue.left[i]) || runs_over(cue.right[i]) ? run + 1 : std::max(run - 2, 0);
  }
  return run >= finger;
}

/// Whether the cue ends in bare shaft, with no leather or ferrule.
bool ends_plainly(const Lengthwise& cue, int tip, const Colour& shaft) {
  const auto end = std::span(cue.core).subspan(tip + Lengthwise::steps(3), Lengthwise::steps(15));
  return std::ranges::all_of(end, [&](const Colour& colour) { return contrast_between(colour, shaft) < distinct; });
}

/// Adds the tape, unless the rings are no more than a stain or a maker's mark.
void learn_tape(std::span<const Ring> rings, bool expected, LearnedCue& cue) {
  const auto clear = std::ranges::count_if(rings, [](const Ring& ring) { return ring.contrast >= trackable; });
  if (clear == 0 && (rings.size() < 2 || !expected)) return;
  if (rings.size() == 1)
    throw InputError("Only one band of tape is in sight. Wrap four, or take it off and play bare.");
  if (2 * clear < std::ssize(rings)) {
    throw InputError("The tape looks too like the shaft. Use a bright colour, such as pink, or add more light.");
  }
  if (rings.size() > LearnedCue::most_bands) {
    throw InputError("The cue has {} bands of tape. Leave {} at most.", rings.size(), LearnedCue::most_bands);
  }
  const auto [narrowest, widest] = std::ranges::minmax(rings, {}, &Ring::width_mm);
  if (widest.width_mm - narrowest.width_mm > width_play_mm) {
    throw InputError("The bands look {:.0f} to {:.0f} mm wide. Make them alike, and let nothing hide them.",
                     narrowest.width_mm, widest.width_mm);
  }
  const auto hundredths = [](double mm) { return std::round(100 * mm) / 100; };
  std::vector<Colour> colours;
  double widths_mm = 0;
  for (const Ring& ring : rings) {
    cue.bands_mm.push_back(hundredths(ring.centre_mm));
    colours.push_back(ring.colour);
    widths_mm += ring.width_mm;
  }
  cue.band_width_mm = hundredths(widths_mm / static_cast<double>(rings.size()));
  cue.tape_rgb = rgb_of(unclipped_median_of(colours));
  const auto touching = [&](double a_mm, double b_mm) { return b_mm - a_mm <= cue.band_width_mm + 1; };
  if (std::ranges::adjacent_find(cue.bands_mm, touching) != cue.bands_mm.end()) {
    throw InputError("Two bands of tape nearly touch. Leave shaft between them.");
  }
}

}  // namespace

CueOutline cue_outline(GlassSize screen) {
  // Nobody knows how high the frame lifts the butt. With the lens above this part of the cue, that moves the usual
  // bands least.
  constexpr double below_lens_mm = 375;
  constexpr double rise_mm = 11;  // of the axis at the screen's edge: between a flush frame and one 20 mm high
  const double ahead_mm = std::clamp(screen.width_mm / 2 - CueOutline::half_width_mm - 5, 0.0, below_lens_mm);
  const double length_mm = ahead_mm + screen.width_mm / 2;
  return {{-ahead_mm, 0}, std::numbers::pi, length_mm, std::atan(rise_mm / length_mm)};
}

LearnedCue learn_cue(const calibration::Calibration& calibration, std::span<const cv::Mat> frames,
                     const CueTape& expected) {
  const CueOutline outline = cue_outline(calibration.screen);
  const CameraModel& camera = calibration.camera;
  const cv::Mat3b picture = calibration::mean_frame(frames);
  if (picture.size() != camera.picture) throw InputError("The camera's picture has changed size. Calibrate again.");
  const auto rod = find_rod(picture, camera, axis_of(outline));
  if (!rod) throw InputError("No cue is in sight. Lay it along the outline and let go.");
  if (rod->thick) throw InputError("{}", translated(wrong_way_round));
  const Lengthwise along(picture, camera, rod->axis);
  if (along.size() < Lengthwise::index_at(least_seen_mm)) {
    throw InputError("The camera sees too little of the cue. Move it further from the screen and calibrate again.");
  }
  if (is_hidden(along, outline.length_mm)) throw InputError("Something hides part of the cue. Take your hands away.");

  const double tip = find_tip(along);
  const Colour shaft = along.core_between(cvRound(tip), along.size());
  const std::vector<Ring> rings = find_rings(along, tip, expected.bands_mm);
  constexpr double far_from_tip_mm = 150;
  if (!rings.empty() && rings[0].centre_mm > far_from_tip_mm && ends_plainly(along, cvRound(tip), shaft)) {
    throw InputError("{}", translated(wrong_way_round));
  }
  constexpr double band_sigma_mm = 0.12;
  LearnedCue cue{.shaft_rgb = rgb_of(shaft), .band_sigma_mm = band_sigma_mm};
  learn_tape(rings, !expected.bands_mm.empty(), cue);
  return cue;
}

bool alike(const LearnedCue& a, const LearnedCue& b) {
  constexpr double play_mm = 0.8;
  const auto same_colour = [](const std::array<std::uint8_t, 3>& x, const std::array<std::uint8_t, 3>& y) {
    return contrast_between(from_rgb(x), from_rgb(y)) < distinct;
  };
  return same_colour(a.shaft_rgb, b.shaft_rgb) && same_colour(a.tape_rgb, b.tape_rgb) &&
         std::ranges::equal(a.bands_mm, b.bands_mm, [](double x, double y) { return std::abs(x - y) < play_mm; });
}

}  // namespace baize::vision
