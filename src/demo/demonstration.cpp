#include "demo/demonstration.hpp"

#include <algorithm>
#include <utility>

#include <opencv2/imgproc.hpp>

namespace baize::demo {
namespace {

constexpr double frame_seconds = 1 / DrawnCamera::rate_hz;
// These keep it cheap. The tracker gets every frame; people are content with fewer of the inset, and with fewer still
// of the screen within that.
constexpr double inset_interval_s = 0.03;
constexpr double screen_interval_s = 0.045;

}  // namespace

bool Demonstration::wants_screen(double now) const {
  return !screen_seen_at_ || now - *screen_seen_at_ >= screen_interval_s;
}

void Demonstration::see_screen(const render::Bitmap& screen, double now) {
  camera_.set_screen(screen);
  screen_seen_at_ = now;
  if (turn_ && turn_->seconds > 0 && view_.picture) return;
  frame_ = camera_.photograph(std::nullopt);
  show_frame({}, now);
}

void Demonstration::play(GlassDisc ball, vision::Stroke wanted, double now) {
  constexpr double pause_seconds = 0.6;
  const bool first = !std::exchange(played_, true);
  wanted.speed /= cue_gain;
  turn_.emplace(Turn{.motion = {ball, wanted},
                     .reader = {camera_.calibration(), {}},
                     .seconds = first ? StrokeMotion::stepping_seconds : 0,
                     .due_at = first ? now : now + pause_seconds});
  view_.speed.reset();
}

std::vector<vision::CueReading> Demonstration::advance(std::optional<GlassDisc> cue_ball, double now) {
  constexpr double most_behind_s = 0.2;
  std::vector<vision::CueReading> readings;
  if (!turn_) return readings;
  turn_->due_at = std::max(turn_->due_at, screen_seen_at_ ? now - most_behind_s : now + frame_seconds);
  while (turn_ && turn_->due_at <= now) readings.push_back(read_next(cue_ball));
  if (!readings.empty() && now - shown_at_ >= inset_interval_s) show_frame(readings.back().trace, now);
  return readings;
}

vision::CueReading Demonstration::read_next(std::optional<GlassDisc> cue_ball) {
  if (turn_->seconds > turn_->motion.seconds()) {
    turn_.reset();
    return {};
  }
  frame_ = camera_.photograph(turn_->motion.at(turn_->seconds));
  vision::CueReading reading = turn_->reader.read({frame_, turn_->seconds}, cue_ball);
  const double to_our_clock = turn_->due_at - turn_->seconds;
  if (reading.pose) {
    turn_->motion.see_line(reading.pose->azimuth, turn_->seconds);
    reading.pose->t += to_our_clock;
  }
  if (reading.stroke) {
    reading.stroke->t += to_our_clock;
    view_.speed = cue_gain * reading.stroke->speed;
  }
  turn_->seconds += frame_seconds;
  turn_->due_at += frame_seconds;
  return reading;
}

void Demonstration::show_frame(vision::CueTrace trace, double now) {
  cv::Mat half;
  cv::resize(frame_, half, frame_.size() / 2, 0, 0, cv::INTER_AREA);
  render::Bitmap bitmap{half.cols, half.rows, std::vector<std::uint8_t>(4 * half.total())};
  cv::cvtColor(half, cv::Mat(half.size(), CV_8UC4, bitmap.rgba.data()), cv::COLOR_BGR2RGBA);
  view_.picture = std::make_shared<const render::Bitmap>(std::move(bitmap));
  view_.trace = std::move(trace);
  shown_at_ = now;
}

void Demonstration::draw(render::Scene& scene, double now) {
  // In the room the balls are not where the scene's millimetres say.
  if (turn_ && !scene.eye && !std::exchange(turn_->way_made, true)) {
    const vision::CuePose contact = turn_->motion.at(turn_->motion.contact_seconds()).cue;
    inset_.make_way(scene, contact.tip, contact.azimuth, now);
  }
  inset_.draw(scene, view_, now);
}

}  // namespace baize::demo
