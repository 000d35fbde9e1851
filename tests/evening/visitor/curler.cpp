#include "evening/visitor/curler.hpp"

#include <algorithm>
#include <cmath>

#include "games/curling/wording.hpp"

namespace baize::test {

using namespace games::curling;

Screen& Curler::screen() { return dynamic_cast<Screen&>(*visitor_.host.tabletop().game()); }

void Curler::change_handle() {
  for (std::size_t handle = 0; handle < handle_names.size(); ++handle) {
    if (const auto box = visitor_.find(label_of(static_cast<Handle>(handle)))) return visitor_.tap(box->centre);
  }
}

void Curler::aim_at(Vec2 target) { visitor_.tap(screen().lens().to_glass({target, 0})); }

void Curler::pull(double power) {
  const render::Box slider = screen().slider_box().value();
  visitor_.drag(ui::PowerSlider::point_at(slider, 0), ui::PowerSlider::point_at(slider, power));
}

void Curler::release_to(Vec2 target) {
  constexpr double takeout_power = 0.82;
  const Match match = screen().record().match;
  if (std::ranges::find(match.stones, target, &Stone::pos) != match.stones.end()) {
    aim_at(target);
    return pull(takeout_power);
  }
  // They have read the ice, and allow for it in the weight and in where they hold the broom.
  Sheet wide = match.true_sheet();
  wide.width *= 10;
  const double weight = weight_to(wide, target.x);
  aim_at(target);
  Delivery delivery = screen().intended();
  delivery.speed = weight;
  Slide slide(wide, {}, {}, delivery);
  slide.finish();
  aim_at({target.x, 2 * target.y - slide.thrown()->stone.pos.y});
  pull(Delivering(match).power_for(weight));
}

void Curler::throw_to(Vec2 target) {
  release_to(target);
  visitor_.wait_for_the_balls();
}

void Curler::sweep(double mm_a_second, double ahead, const std::function<void()>& meanwhile) {
  constexpr double seconds = 0.025;
  GlassPoint at;
  for (int step = 0; screen().live() != nullptr; ++step) {
    const double aside_mm = (std::abs(step % 8 - 4) - 2) * mm_a_second * seconds;
    at = screen().lens().to_glass({screen().live()->thrown_at() + Vec2{ahead, 0}, 0}) + GlassPoint{0, aside_mm};
    visitor_.contact(0, step == 0 ? touch::Phase::down : touch::Phase::move, at);
    visitor_.wait(seconds);
    visitor_.scene();  // they watch it go
    if (step % 40 == 0) meanwhile();
  }
  visitor_.contact(0, touch::Phase::up, at);
  visitor_.wait(0.5);
}

}  // namespace baize::test
