#include "games/billiards/controls/cue_pull.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

// To each side of the cue's line, and round the handle.
constexpr double grab_mm = 13;
// A finger has gone this far before its way is judged, and a pull counts from here.
constexpr double slack_mm = 8;
// A pull begins within this of straight back, as a tangent: 30 degrees.
constexpr double widest_start = 0.58;
// A finger this far to the side has changed its mind.
constexpr double off_the_cue_mm = 45;
// A sleeve that brushes along the cue is gone sooner.
constexpr double quickest_pull_seconds = 0.2;
// Fingers are lost against the screen's frame.
constexpr double frame_mm = 6;
constexpr double shortest_travel_mm = 25;

/// Its x runs from the ball towards the butt.
render::Box backwards(const CueLie& lie) { return {lie.ball.centre, 0, 0, lie.azimuth + std::numbers::pi}; }

/// How far a finger can go back from there before the screen ends.
double room_behind(const CueLie& lie, GlassPoint point) {
  const auto room = [](double from, double way, double size_mm) {
    return (size_mm / 2 - frame_mm - std::copysign(1.0, way) * from) / std::max(std::abs(way), 1e-9);
  };
  return std::min(room(point.x, -std::cos(lie.azimuth), lie.picture.width_mm),
                  room(point.y, -std::sin(lie.azimuth), lie.picture.height_mm));
}

bool is_on_cue(const CueLie& lie, GlassPoint point) {
  const GlassPoint local = ui::to_local(backwards(lie), point);
  const bool on_shaft = local.x >= -lie.ball.radius_mm && local.x <= lie.length_mm && std::abs(local.y) <= grab_mm;
  return on_shaft || distance(point, lie.handle()) <= 1.3 * grab_mm;
}

}  // namespace

double CueLie::travel_mm() const { return std::clamp(picture.width_mm / 8, 70.0, 150.0); }

GlassPoint CueLie::handle() const {
  const double clear_mm = std::max(ball.radius_mm, carry_mm) + grab_mm;
  const double furthest_mm = room_behind(*this, ball.centre) - slack_mm - travel_mm();
  const render::Box back = backwards(*this);
  if (furthest_mm >= clear_mm) return ui::from_local(back, {std::min(furthest_mm, clear_mm + 2 * grab_mm), 0});
  // On the line ahead of the ball, it would seem to say which way the ball goes. It keeps to the table's middle.
  const double aside_mm = std::copysign(ball.radius_mm + 2.5 * grab_mm, ui::to_local(back, {}).y);
  const double room_mm = room_behind(*this, ui::from_local(back, {0, aside_mm}));
  return ui::from_local(back, {std::min(room_mm - slack_mm - travel_mm(), -clear_mm), aside_mm});
}

GlassPoint CueLie::pulled_to(double power) const {
  return handle() - GlassPoint{std::cos(azimuth), std::sin(azimuth)} * (slack_mm + power * travel_mm());
}

std::optional<double> CuePull::released(const touch::Gesture& gesture, const CueLie& lie, bool may_begin) {
  using Kind = touch::Gesture::Kind;
  // A finger that only rests on the cue gives way to the next.
  if (gesture.kind == Kind::press && !pulling_ && may_begin && is_on_cue(lie, gesture.at)) {
    finger_ = gesture.finger;
    landed_t_ = gesture.t;
  }
  if (finger_ != gesture.finger) return std::nullopt;

  const GlassPoint slid = ui::to_local(backwards(lie), gesture.at) - ui::to_local(backwards(lie), gesture.start);
  const bool judged = !pulling_ && gesture.kind == Kind::drag && distance(slid, {}) >= slack_mm;
  if (judged) pulling_ = std::abs(slid.y) <= widest_start * slid.x;
  const double travel_mm = std::clamp(room_behind(lie, gesture.start) - slack_mm, shortest_travel_mm, lie.travel_mm());
  const bool pulled = pulling_ && std::abs(slid.y) <= off_the_cue_mm;
  const double power = pulled ? std::clamp((slid.x - slack_mm) / travel_mm, 0.0, 1.0) : 0;
  constexpr double least_power = 0.005;  // which would read as 0%
  power_ = power < least_power ? 0 : power;
  const bool shoots = gesture.kind == Kind::release && power_ > 0 && gesture.t - landed_t_ >= quickest_pull_seconds;
  if (gesture.ends() || (judged && !pulling_)) let_go();
  return shoots ? std::optional(power) : std::nullopt;
}

void draw_handle(render::Layer& layer, const CueLie& lie) {
  const double unit_mm = std::clamp(1.2 * lie.ball.radius_mm, 8.0, 14.0);
  const render::Box handle{lie.handle(), 0, 0, backwards(lie).angle};
  if (ui::to_local(backwards(lie), handle.centre).x < 0) {
    // Off the cue, it slides in a groove of its own.
    const GlassPoint end = ui::from_local(handle, {lie.travel_mm() / 2, 0});
    layer.emplace_back(render::line(handle.centre, end, unit_mm, ui::night.faded(0.35)));
    layer.emplace_back(render::disc({handle.centre, 1.55 * unit_mm}, ui::night.faded(0.7)));
    layer.emplace_back(render::ring({handle.centre, 1.55 * unit_mm}, 0.1 * unit_mm, ui::brass));
  } else {
    layer.emplace_back(render::disc({handle.centre, 1.55 * unit_mm}, ui::night.faded(0.35)));
  }
  for (const double step : {-0.4, 0.4}) {
    for (const double side : {-1, 1}) {
      layer.emplace_back(render::line(ui::from_local(handle, GlassPoint{step + 0.55, 0} * unit_mm),
                                      ui::from_local(handle, GlassPoint{step - 0.35, 0.95 * side} * unit_mm),
                                      0.24 * unit_mm, ui::brass));
    }
  }
}

}  // namespace baize::games::billiards
