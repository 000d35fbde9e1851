#include "evening/visitor/curler.hpp"

#include <cmath>
#include <stdexcept>

#include "games/curling/wording.hpp"
#include "ui/theme.hpp"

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
  const render::Box slider = screen().boxes().slider;
  visitor_.drag(ui::from_local(slider, {60, 0}), ui::from_local(slider, {60 - 120 * power, 0}));
}

void Curler::release_to(Vec2 target) {
  aim_at(target);
  const render::Box slider = screen().boxes().slider;
  for (const auto& item : visitor_.scene().controls) {
    const auto* shape = std::get_if<render::Shape>(&item);
    if (shape == nullptr || shape->colour != ui::brass) continue;
    const GlassPoint local = ui::to_local(slider, shape->box.centre);
    if (std::abs(local.x) <= 61 && std::abs(local.y - 9) < 1) return pull((60 - local.x) / 120);
  }
  throw std::runtime_error("the slider has no mark");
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
