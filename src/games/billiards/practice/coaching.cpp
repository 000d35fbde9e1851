#include "games/billiards/practice/coaching.hpp"

#include <algorithm>
#include <cmath>

#include "coach/card.hpp"
#include "core/input_error.hpp"
#include "games/api/progress.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {

void Coaching::touch(const touch::Gesture& gesture) {
  if (shows_review() && gesture.kind == touch::Gesture::Kind::press) review_.reset();
}

std::optional<Struck> Coaching::cue(const vision::CueReading& reading, std::optional<Struck> struck) {
  if (state_.awaits_stroke() && (reading.addressing || reading.stroke)) review_.reset();
  if (struck) struck_at_ = reading.stroke->t;
  return struck;
}

void Coaching::review(const vision::WholeStroke& stroke) {
  if (struck_at_ != stroke.stroke.t) return;
  review_ = coach::review_of(stroke);
  const std::string name = state_.shooter().player.spelling();
  if (name.empty()) return;
  try {
    trends_ = trends_on(*state_.files);
    trends_.add(name, *review_);
    keep_trends(*state_.files, trends_);
  } catch (const InputError& error) {
    state_.outbox.warn(error.what());
  }
}

void Coaching::draw(render::Layer& layer) const {
  if (!shows_review()) return;
  // In the half of the table that the cue ball is not in.
  const render::Box room = ui::Rail(state_.view.picture(), state_.seat().edge).whole();
  const std::vector<physics::Ball>& balls = state_.record.position.balls();
  const GlassPoint ball =
      ui::to_local(room, state_.view.ball_disc(balls.empty() ? physics::Vec3{0} : balls.front().pos).centre);
  const auto away = [](double ball_mm, double room_mm, double card_mm) {
    constexpr double margin_mm = 60;
    return std::copysign(std::clamp((room_mm - card_mm) / 2 - margin_mm, 0.0, card_mm * 0.6), -ball_mm);
  };
  const GlassPoint centre{away(ball.x, room.width_mm, coach::card_width_mm),
                          away(ball.y, room.height_mm, coach::card_height_mm)};
  const double scale = std::min(1.0, 0.95 * room.width_mm / coach::card_width_mm);
  coach::draw_review(layer, ui::part_of(room, centre, scale * coach::card_width_mm, scale * coach::card_height_mm),
                     *review_, trends_.of(state_.shooter().player.spelling()));
}

}  // namespace baize::games::billiards
