#include "vision/stroke/stroke_recorder.hpp"

#include <cmath>
#include <utility>

namespace baize::vision {
namespace {

constexpr double recorded_s = 4;  // a pause at the ball, a slow backswing, a pause there, and the delivery
constexpr std::size_t most_recorded = 1024;
constexpr double advance_mm = 1;  // less is noise
constexpr double stopped_s = 0.15;
constexpr double longest_follow_through_s = 1;

}  // namespace

std::optional<WholeStroke> StrokeRecorder::update(double t, const std::optional<TrackedCue>& cue) {
  std::optional<WholeStroke> ended;
  if (under_way_ && t - under_way_->stroke.t > longest_follow_through_s) ended = finish();
  if (!cue) return ended;
  if (cue->newly_found) {
    recent_.clear();
    if (under_way_) ended = finish();
  }

  const CuePose& pose = cue->pose;
  bare_ = cue->height_guessed;
  recent_.push_back(pose);
  while (recent_.size() > most_recorded || pose.t - recent_.front().t > recorded_s) recent_.pop_front();
  if (!under_way_) return ended;

  under_way_->path.push_back(pose);
  const double azimuth = under_way_->stroke.azimuth;
  if (dot(pose.tip - furthest_.tip, {std::cos(azimuth), std::sin(azimuth)}) > advance_mm) furthest_ = pose;
  return pose.t - furthest_.t >= stopped_s ? finish() : std::nullopt;
}

void StrokeRecorder::strike(const Stroke& stroke, const GlassDisc& ball) {
  under_way_ = WholeStroke{stroke, ball, {recent_.begin(), recent_.end()}, bare_};
  furthest_ = recent_.back();
}

std::optional<WholeStroke> StrokeRecorder::finish() { return std::exchange(under_way_, std::nullopt); }

}  // namespace baize::vision
