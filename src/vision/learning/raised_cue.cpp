#include "vision/learning/raised_cue.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include "calibration/least_squares.hpp"
#include "core/angles.hpp"
#include "core/input_error.hpp"
#include "core/language.hpp"
#include "vision/learning/lying_cue.hpp"
#include "vision/learning/tape_finder.hpp"

namespace baize::vision {
namespace {

constexpr double asked_elevation = radians(42);  // people asked for 45 degrees give a little less
constexpr double least_elevation = radians(30);  // below it, an error in the lens's place counts twice as much
constexpr std::size_t least_bands = 3;           // with the tip, one more place than there are unknowns along the cue
constexpr double least_reach_mm = 250;           // from the tip to the last of them
constexpr double band_sigma_px = 0.2;
constexpr double tip_sigma_px = 0.5;
constexpr double most_cost = 25;  // five standard deviations: these are not the bands that were learned
constexpr auto not_seen = phrase("Keep the cue over the outline, its tip at the arrows and its bands uncovered.");

/// A place on the cue, and where the camera saw it.
struct SeenPlace {
  double from_tip_mm = 0;
  PixelPoint pixel;
  double sigma_px = 0;
};

/// A cue whose end rests on the glass by its lower rim.
Axis resting(GlassPoint tip, double azimuth, double elevation) {
  const double level = std::cos(elevation);
  return {{tip.x, tip.y, pool_radius_mm(0) * level},
          {-level * std::cos(azimuth), -level * std::sin(azimuth), std::sin(elevation)}};
}

bool reaches_far_enough(std::span<const double> bands_mm) {
  return bands_mm.size() >= least_bands && bands_mm.back() >= least_reach_mm;
}

/// The tip, and as many bands as the picture shows. `axis` need only lie behind the cue as the camera sees it.
std::vector<SeenPlace> sight(const cv::Mat3b& picture, const CameraModel& camera, const Axis& axis,
                             std::span<const double> bands_mm) {
  const Lengthwise along(picture, camera, axis);
  if (along.size() < Lengthwise::index_at(least_reach_mm)) throw InputError("{}", translated(not_seen));
  const double tip = find_tip(along);
  const std::vector<Ring> rings = find_rings(along, tip);
  if (rings.size() > bands_mm.size() || !reaches_far_enough(bands_mm.first(rings.size()))) {
    throw InputError("{}", translated(not_seen));
  }
  const auto pixel_at = [&](double from_tip_mm) {
    return camera.project(facing_point(camera.position_mm, axis, Lengthwise::mm_at(tip) + from_tip_mm)).value();
  };
  std::vector<SeenPlace> places{{0, pixel_at(0), tip_sigma_px}};
  for (std::size_t i = 0; i < rings.size(); ++i) {
    places.push_back({bands_mm[i], pixel_at(rings[i].centre_mm), band_sigma_px});
  }
  return places;
}

}  // namespace

CueOutline raised_outline(GlassSize screen) { return {{}, std::numbers::pi, screen.width_mm / 2, asked_elevation}; }

bool can_tell_height(const calibration::LearnedCue& cue) { return reaches_far_enough(cue.bands_mm); }

double height_by_cue(const calibration::Calibration& calibration, const cv::Mat& picture) {
  const CameraModel& camera = calibration.camera;
  if (picture.size() != camera.picture) throw InputError("The camera's picture has changed size. Calibrate again.");
  const CueOutline outline = raised_outline(calibration.screen);
  const auto rod = find_rod(picture, camera, resting(outline.tip, outline.azimuth, outline.elevation));
  if (!rod) throw InputError("{}", translated(not_seen));
  const std::vector<SeenPlace> places = sight(picture, camera, rod->axis, calibration.cue.value().bands_mm);

  // A camera that is taken to be higher than it is sees the glass rightly, and all above it stretched by as much.
  enum Unknown { tip_x, tip_y, azimuth, elevation, log_stretch };
  using Parameters = cv::Vec<double, log_stretch + 1>;
  const Parameters start{rod->axis.tip[0], rod->axis.tip[1], rod->axis.azimuth(), asked_elevation, 0};
  const auto best = calibration::minimise(
      start, Parameters{0.1, 0.1, 1e-4, 1e-4, 1e-4}, [&](const Parameters& p, std::vector<double>& out) {
        const Vec3 stretch(1, 1, std::exp(p[log_stretch]));
        const Axis axis = resting({p[tip_x], p[tip_y]}, p[azimuth], p[elevation]);
        for (const auto& [from_tip_mm, pixel, sigma_px] : places) {
          const Vec3 point =
              facing_point(Vec3(camera.position_mm[0], camera.position_mm[1], camera.position_mm[2] / stretch[2]), axis,
                           from_tip_mm)
                  .mul(stretch);
          const PixelPoint seen = camera.project(point).value_or(PixelPoint{-1e4, -1e4});
          out.insert(out.end(), {(seen.u - pixel.u) / sigma_px, (seen.v - pixel.v) / sigma_px});
        }
        out.push_back(p[log_stretch]);  // only so that a level cue, which tells nothing, has an answer
      });
  if (!(best.cost < most_cost)) throw InputError("{}", translated(not_seen));
  if (best.parameters[elevation] < least_elevation) throw InputError("Raise the butt further.");
  return camera.position_mm[2] / std::exp(best.parameters[log_stretch]);
}

}  // namespace baize::vision
