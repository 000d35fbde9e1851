#pragma once

#include <functional>
#include <string_view>

#include "evening/visitor/visitor.hpp"
#include "games/rally/screen.hpp"

namespace baize::test {

/// Three of the computer's cars, and a person's that is driven up the straight. `take` may let time pass.
inline void sit_for_rally(Visitor& visitor, const std::function<void(std::string_view)>& take) {
  visitor.start("rally", {"Ann", "computer:3", "computer:4", "computer:2"});
  visitor.wait(1);
  take("rally-start");
  while (!visitor.find("Reset")) visitor.wait(0.05);
  visitor.wait(6);
  const GlassDisc pad = dynamic_cast<games::rally::Screen&>(*visitor.host.tabletop().game()).seat(0).pad();
  const GlassPoint ahead = pad.centre + GlassPoint{0.7, -0.03} * pad.radius_mm;
  visitor.contact(0, touch::Phase::down, ahead);
  visitor.wait(1.6);
  take("rally");
  visitor.contact(0, touch::Phase::up, ahead);
  visitor.host.menu().apply(ui::ShowRoom{true});
  take("rally-room");
  visitor.host.menu().apply(ui::ShowRoom{false});
  while (!visitor.host.tabletop().game()->over()) visitor.wait(1);
  take("rally-result");
}

}  // namespace baize::test
