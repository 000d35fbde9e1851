#include "games/billiards/practice/solo_screen.hpp"

#include <algorithm>
#include <cmath>

#include "coach/card.hpp"
#include "core/input_error.hpp"
#include "games/api/progress.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {

void SoloScreen::touch(const touch::Gesture& gesture, double now) {
  if (shows_review() && gesture.kind == touch::Gesture::Kind::press) review_.reset();
  TableScreen::touch(gesture, now);
}

void SoloScreen::cue(const vision::CueReading& reading, double now) {
  const bool awaited = awaits_stroke();
  if (awaited && (reading.addressing || reading.stroke)) review_.reset();
  TableScreen::cue(reading, now);
  if (reading.stroke && awaited && shows_shot()) struck_at_ = reading.stroke->t;
}

void SoloScreen::review(const vision::WholeStroke& stroke) {
  if (struck_at_ != stroke.stroke.t) return;
  review_ = coach::review_of(stroke);
  if (record_.players.front().name.empty()) return;
  try {
    trends_ = trends_on(files());
    trends_.add(record_.players.front().name, *review_);
    keep_trends(files(), trends_);
  } catch (const InputError& error) {
    warn(error.what());
  }
}

void SoloScreen::draw(render::Scene& scene, double now) {
  TableScreen::draw(scene, now);
  if (!shows_review() || card()) return;
  // In the half of the table that the cue ball is not in.
  const render::Box room = ui::Rail(view_.picture(), seat().edge).whole();
  const GlassPoint ball = ui::to_local(
      room, view_.ball_disc(practice().balls.empty() ? physics::Vec3{0} : practice().cue_ball().pos).centre);
  const auto away = [](double ball_mm, double room_mm, double card_mm) {
    constexpr double margin_mm = 60;
    return std::copysign(std::clamp((room_mm - card_mm) / 2 - margin_mm, 0.0, card_mm * 0.6), -ball_mm);
  };
  const GlassPoint centre{away(ball.x, room.width_mm, coach::card_width_mm),
                          away(ball.y, room.height_mm, coach::card_height_mm)};
  const double scale = std::min(1.0, 0.95 * room.width_mm / coach::card_width_mm);
  coach::draw_review(scene.controls,
                     ui::part_of(room, centre, scale * coach::card_width_mm, scale * coach::card_height_mm), *review_,
                     trends_.of(record_.players.front().name));
}

}  // namespace baize::games::billiards
