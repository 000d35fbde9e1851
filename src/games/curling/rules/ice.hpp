#pragma once

#include "games/curling/rules/slide.hpp"

/// What the ice does to one stone. docs/reference/physics.md gives the laws and their sources.
namespace baize::games::curling::ice {

/// The shares of the friction and of the curling force that the hardest sweeping takes away. A draw swept from the
/// hack then runs just under 3 m farther, and one swept from the hog line just over 2 m.
constexpr double swept_friction = 0.076;
constexpr double swept_curl = 0.3;

/// m/s² against the motion, unswept.
double braking(const Sheet& sheet, double speed);
/// m/s² to the left of the motion, unswept.
double curling(const Sheet& sheet, double spin);
/// How far an unswept stone has still to go, along its path.
double run(const Sheet& sheet, double speed);
/// The inverse of `run`.
double speed_to_run(const Sheet& sheet, double distance);

/// The stone as it leaves the hack.
Sliding launch(const Sheet& sheet, Stone stone, const Delivery& delivery);
/// The spin that a trick throw takes halfway; 0 for the other handles.
double second_spin(Handle handle);

/// Changes a moving stone's velocity and spin as the ice does in that time, and leaves its place alone.
void rub(const Sheet& sheet, Sliding& stone, double sweeping, double seconds);

inline bool moves(const Sliding& stone) { return stone.velocity != Vec2{0}; }

}  // namespace baize::games::curling::ice
