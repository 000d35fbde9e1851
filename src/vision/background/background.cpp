#include "vision/background/background.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include "vision/background/cut.hpp"

namespace baize::vision {
namespace {

constexpr double still_every_s = 0.75;
constexpr std::size_t most_stills = 3;
constexpr int least_stills = 2;       // that show a thing, of those that are at least `still_every_s` old
constexpr double least_share = 0.65;  // of a shaft: a hand may cover the rest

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
  const std::array end{cut_through_tip(axis, camera_.position_mm)};
  const auto shows = [&](const Still& still, std::span<const Cut> cuts) {
    return share_known(frame.image, camera_, cuts, still.pixels, seen_by(camera_)) >= least_share;
  };
  return std::ranges::count_if(stills_, [&](const Still& still) {
           return frame.t - still.t >= still_every_s && !(still.cue && same_cue(*still.cue, axis)) &&
                  (!with_end || shows(still, end)) && shows(still, cuts_across(axis, length_mm, camera_.position_mm));
         }) >= least_stills;
}

}  // namespace baize::vision
