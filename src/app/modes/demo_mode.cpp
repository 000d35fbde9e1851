#include "app/modes/demo_mode.hpp"

#include <cmath>
#include <utility>

#include "core/clock.hpp"

namespace baize::app {
namespace {

/// For a game that has no stroke to suggest.
vision::Stroke towards_the_middle(GlassPoint from) {
  constexpr double moderate_speed = 3;
  constexpr double low_elevation = 0.1;
  return {.speed = moderate_speed, .azimuth = std::atan2(-from.y, -from.x), .elevation = low_elevation};
}

}  // namespace

DemoMode::DemoMode(Station& station) : PlayMode(station) { start_named_game(); }

void DemoMode::resume() {
  if (!demonstration_) PlayMode::resume();
}

void DemoMode::touch(const touch::Contact& contact, Pointer pointer, double now) {
  if (!demonstration_) return PlayMode::touch(contact, pointer, now);
  if (contact.phase == touch::Phase::down) fingers_.insert(contact.id);
  if (contact.phase == touch::Phase::down || contact.phase == touch::Phase::move) return;
  // It ends as the finger lifts, so that the same touch does nothing else.
  if (fingers_.erase(contact.id) > 0 && contact.phase == touch::Phase::up && !contact.palm) hand_over(now);
}

void DemoMode::hand_over(double now) {
  demonstration_.reset();
  station_.host.cue({}, now);
  station_.host.begin_keeping_games();
  PlayMode::resume();
  watch_camera();
  if (!station_.host.menu().page()) station_.host.menu().apply(ui::Open{ui::home_page});
}

Host::Requests DemoMode::advance(double now) {
  if (demonstration_) {
    tabletop_.keep_awake(now);
    if (demonstration_->at_leisure()) {
      if (!station_.host.menu().page()) choose_stroke(now);
      station_.host.cue({}, now);  // or the game would take the table for one with no camera, and draw a cue
    }
    read_strokes(now);
  }
  return PlayMode::advance(now);
}

void DemoMode::choose_stroke(double now) {
  constexpr double result_seconds = 10;
  constexpr double question_seconds = 60;  // longer than any shot: the game is asking what no cue can answer
  games::Game& game = *tabletop_.game();
  if (const std::optional<GlassDisc> ball = tabletop_.cue_target()) {
    stalled_since_ = now;
    return demonstration_->play(*ball, game.show_stroke().value_or(towards_the_middle(ball->centre)), now);
  }
  if (game.over() != std::exchange(was_over_, game.over()) || (stalled_since_ && game.thinking())) stalled_since_ = now;
  if (!stalled_since_ || now - *stalled_since_ < (game.over() ? result_seconds : question_seconds)) return;
  stalled_since_.reset();
  start_named_game();
}

void DemoMode::read_strokes(double now) {
  for (vision::CueReading& reading : demonstration_->advance(tabletop_.cue_target(), now)) {
    // The owner's gain, which the host applies, suits the owner's players and not this one.
    if (reading.stroke) reading.stroke->speed *= demo::Demonstration::cue_gain / station_.host.settings().cue.gain;
    station_.host.cue(reading, now);
    if (!reading.stroke || tabletop_.cue_target()) continue;
    const vision::CueTrace& trace = reading.trace;
    const double tracking_s = (trace.find_ms + trace.measure_ms + trace.solve_ms + trace.detect_ms) / 1000;
    const double found_t = monotonic_seconds();
    station_.delays.struck({found_t - tracking_s, found_t}, now);
  }
}

void DemoMode::amend(ui::Status& status) {
  if (!demonstration_) return PlayMode::amend(status);
  // The table's own camera is not in use, so nobody need hear that it is missing.
  for (ui::DeviceNote& note : status.devices) note.pressing = false;
}

bool DemoMode::show(double now) {
  if (!demonstration_) return PlayMode::show(now);
  Display& display = *station_.display;
  render::Scene next = tabletop_.scene(now);
  demonstration_->draw(next, now);
  if (demonstration_->wants_screen(now)) display.copy_next_frame(demo::Demonstration::screen_width_px);
  const bool drawn = present(std::move(next), now);
  if (const std::optional<render::Bitmap> copy = display.take_frame_copy()) demonstration_->see_screen(*copy, now);
  return drawn;
}

}  // namespace baize::app
