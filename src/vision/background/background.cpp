#include "vision/background/background.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace baize::vision {
namespace {

constexpr double still_every_s = 0.75;
constexpr std::size_t most_stills = 3;
constexpr int least_stills = 2;       // that show a thing, of those that are at least `still_every_s` old
constexpr double least_share = 0.65;  // of a shaft: a hand may cover the rest

/// A short straight line in space, along which two pictures are compared.
struct Cut {
  static constexpr int reach_mm = 13;  ///< to each side: past both edges of a shaft
  static constexpr int sway_mm = 4;    ///< by which two pictures of the same thing may be displaced

  Vec3 middle;
  Vec3 way;    ///< along the cut, of length 1
  Vec3 broad;  ///< square to it, of length 1
};

constexpr int half_mm = Cut::reach_mm + Cut::sway_mm;
constexpr int span = 2 * Cut::reach_mm + 1;
constexpr double broad_mm = 2;  // to each side, to even out noise
constexpr double blur_mm = 1;   // to each side, so that a screen's picture is as soft as a lens makes it

/// Where a cut lies in some picture: its middle, and the steps for a millimetre along it and square to it, in pixels.
struct Footprint {
  cv::Point2d middle;
  cv::Point2d way;
  cv::Point2d broad;

  /// The pixels that `colours_along` reads.
  cv::Rect region() const {
    const cv::Point2d reach(std::abs(way.x) * (half_mm + blur_mm) + std::abs(broad.x) * broad_mm,
                            std::abs(way.y) * (half_mm + blur_mm) + std::abs(broad.y) * broad_mm);
    return {cv::Point(cvFloor(middle.x - reach.x), cvFloor(middle.y - reach.y)),
            cv::Point(cvCeil(middle.x + reach.x) + 1, cvCeil(middle.y + reach.y) + 1)};
  }
};

/// The colours along a cut and for the sway beyond both ends, a millimetre apart.
using CutColours = std::array<Colour, 2 * (Cut::reach_mm + Cut::sway_mm) + 1>;

using Pattern = std::array<Colour, span>;

/// A run of colours less their mean, as shares of its brightness.
Pattern pattern_from(const CutColours& colours, int first) {
  const auto run = std::span(colours).subspan(first, span);
  const Colour mean = std::reduce(run.begin(), run.end()) / span;
  const float scale = 1 / brightness(mean);
  Pattern pattern;
  std::ranges::transform(run, pattern.begin(), [&](const Colour& colour) { return (colour - mean) * scale; });
  return pattern;
}

float product(const Pattern& a, const Pattern& b) {
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0F, std::plus{},
                               [](const Colour& x, const Colour& y) { return x.dot(y); }) /
         span;
}

/// Cuts across the first `length_mm` of an axis, square to the line of sight.
std::vector<Cut> cuts_across(const Axis& axis, double length_mm, const Vec3& lens) {
  constexpr int count = 10;
  const Vec3 way = axis.across(lens);
  std::vector<Cut> cuts(count);
  for (int i = 0; i < count; ++i) cuts[i] = {axis.at((i + 0.5) * length_mm / count), way, axis.back};
  return cuts;
}

/// `patch` holds the footprint's region of its picture.
CutColours colours_along(const Footprint& footprint, const cv::Mat3b& patch) {
  const cv::Point2d middle = footprint.middle - cv::Point2d(footprint.region().tl());
  CutColours colours{};
  for (int mm = -half_mm; mm <= half_mm; ++mm) {
    cv::Vec3i sum;
    for (const int side : {-1, 0, 1}) {
      sum += patch(cv::Point(middle + footprint.way * (mm + side * blur_mm) + footprint.broad * (side * broad_mm)));
    }
    colours[mm + half_mm] = Colour(sum) / 3;
  }
  return colours;
}

/// How far one cut's pattern of light and colour accounts for another's, whatever the exposure.
struct Likeness {
  double share = 0;   ///< from 0 to 1
  double weight = 0;  ///< from 0, if there was no pattern to account for, to 1
};

Likeness likeness(const CutColours& seen, const CutColours& known) {
  // Glare flattens a screen's contrast, and a camera's own curve may steepen it.
  constexpr float least_gain = 0.3F;
  constexpr float most_gain = 2;
  constexpr float noise = 0.01F;  // a pattern's mean square that counts half
  const Pattern pattern = pattern_from(seen, Cut::sway_mm);
  const float energy = product(pattern, pattern);
  float explained = 0;
  for (int first = 0; first <= 2 * Cut::sway_mm; ++first) {
    const Pattern other = pattern_from(known, first);
    const float shared = product(pattern, other);
    const float other_energy = product(other, other);
    const float gain = std::clamp(shared / (other_energy + noise * noise), least_gain, most_gain);
    explained = std::max(explained, gain * (2 * shared - gain * other_energy));
  }
  return {ramp(explained / (energy + noise * noise), 0.5, 0.75), energy / (energy + noise)};
}

using Place = std::function<std::optional<cv::Point2d>(const Vec3&)>;

/// Nothing unless all of the cut lies in a picture of this size.
std::optional<Footprint> footprint_of(const Cut& cut, const Place& place, cv::Size size) {
  const auto middle = place(cut.middle);
  const auto way = place(cut.middle + cut.way);
  const auto broad = place(cut.middle + cut.broad);
  if (!middle || !way || !broad || !cv::Rect2d({}, size).contains(*middle)) return std::nullopt;
  const Footprint footprint{*middle, *way - *middle, *broad - *middle};
  const cv::Rect region = footprint.region();
  return (region & cv::Rect({}, size)) == region ? std::optional(footprint) : std::nullopt;
}

Place seen_by(const CameraModel& camera) {
  return [&camera](const Vec3& point) {
    const auto pixel = camera.project(point);
    return pixel ? std::optional(cv::Point2d(pixel->u, pixel->v)) : std::nullopt;
  };
}

/// The share of what a frame shows along some cuts that another picture accounts for. Cuts that miss the other picture
/// count for nothing, and so do a few that hit it.
double share_known(const Picture& image, const CameraModel& camera, std::span<const Cut> cuts, const cv::Mat3b& known,
                   const Place& place_known) {
  constexpr double doubt = 0.1;  // of the cuts
  double shares = 0;
  double weights = doubt * static_cast<double>(cuts.size());
  std::vector<std::pair<Footprint, Footprint>> pairs;
  cv::Rect looked_at;
  for (const Cut& cut : cuts) {
    const auto here = footprint_of(cut, seen_by(camera), image.size());
    const auto there = footprint_of(cut, place_known, known.size());
    if (!here || !there) continue;
    pairs.emplace_back(*here, *there);
    looked_at |= here->region();
  }
  image.part(looked_at);  // in one pass
  for (const auto& [here, there] : pairs) {
    const auto [share, weight] =
        likeness(colours_along(here, image.part(here.region())), colours_along(there, known(there.region())));
    shares += share * weight;
    weights += weight;
  }
  return shares / weights;
}

}  // namespace

Background::Background(const calibration::Calibration& calibration)
    : camera_(calibration.camera), screen_size_(calibration.screen) {}

void Background::learn(const Frame& frame, const std::optional<Axis>& cue) {
  if (!stills_.empty() && frame.t - stills_.back().t < still_every_s) return;
  const cv::Mat pixels = frame.image.whole();
  if (frame.image.damaged()) return;
  Still still{.t = frame.t, .cue = cue};
  if (stills_.size() == most_stills) {
    still.pixels = stills_.front().pixels;
    stills_.pop_front();
  }
  pixels.copyTo(still.pixels);
  stills_.push_back(std::move(still));
}

void Background::find_cloth(const Picture& image) {
  constexpr int steps = 6;
  constexpr double step = 0.35 / steps;  // of the screen, so that all lie inside the cushions
  const cv::Mat3b pixels = image.whole();
  std::vector<Colour> colours;
  for (int x = -steps; x <= steps; ++x) {
    for (int y = -steps; y <= steps; y += 2) {
      const auto pixel = camera_.project({x * step * screen_size_.width_mm, y * step * screen_size_.height_mm, 0});
      if (pixel && camera_.shows(*pixel)) colours.emplace_back(pixels(cvRound(pixel->v), cvRound(pixel->u)));
    }
  }
  if (!colours.empty() && !image.damaged()) cloth_ = median_colour(colours);
}

bool Background::draws(const Picture& image, const Axis& axis, double length_mm) const {
  if (screen_.empty()) return false;
  const Vec3& lens = camera_.position_mm;
  const auto on_screen = [&](const Vec3& point) -> std::optional<cv::Point2d> {
    if (point[2] >= lens[2]) return std::nullopt;
    const Vec3 behind = lens + (point - lens) * (lens[2] / (lens[2] - point[2]));
    return cv::Point2d((0.5 + behind[0] / screen_size_.width_mm) * screen_.cols - 0.5,
                       (0.5 - behind[1] / screen_size_.height_mm) * screen_.rows - 0.5);
  };
  return share_known(image, camera_, cuts_across(axis, length_mm, lens), screen_, on_screen) >= least_share;
}

bool Background::had_shaft(const Frame& frame, const Axis& axis, double length_mm) const {
  return had(frame, axis, length_mm, false);
}

bool Background::had_shaft_and_end(const Frame& frame, const Axis& axis, double length_mm) const {
  return had(frame, axis, length_mm, true);
}

bool Background::had(const Frame& frame, const Axis& axis, double length_mm, bool with_end) const {
  const std::array end{Cut{axis.tip, axis.back, axis.across(camera_.position_mm)}};  // through the tip, along the axis
  const auto shows = [&](const Still& still, std::span<const Cut> cuts) {
    return share_known(frame.image, camera_, cuts, still.pixels, seen_by(camera_)) >= least_share;
  };
  return std::ranges::count_if(stills_, [&](const Still& still) {
           return frame.t - still.t >= still_every_s && !(still.cue && same_cue(*still.cue, axis)) &&
                  (!with_end || shows(still, end)) && shows(still, cuts_across(axis, length_mm, camera_.position_mm));
         }) >= least_stills;
}

}  // namespace baize::vision
