#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "coach/swing.hpp"
#include "vision/cue.hpp"

namespace baize::coach {

/// What can be wrong with a stroke, the most harmful first. Each is judged by one figure.
enum class Fault {
  unmeant_side,          ///< ball radii from where the tip was aimed to where it hit, to the player's right
  steering,              ///< mm that the tip moved sideways on its way forward, to the player's right
  slowing,               ///< the share of its top speed that the tip had lost at contact
  no_pause,              ///< s of stillness, at the ball or at the back of the swing
  short_follow_through,  ///< mm from contact to where the tip stopped
};

constexpr std::array every_fault{Fault::unmeant_side, Fault::steering, Fault::slowing, Fault::no_pause,
                                 Fault::short_follow_through};

/// One value for each fault.
template <typename Value>
struct ByFault {
  std::array<Value, every_fault.size()> values{};

  constexpr Value& operator[](Fault fault) { return values.at(static_cast<std::size_t>(fault)); }
  constexpr const Value& operator[](Fault fault) const { return values.at(static_cast<std::size_t>(fault)); }
  bool operator==(const ByFault&) const = default;
};

/// Steering is judged up to this far past contact. Further on, a raised cue's tip slides on the glass, and the tracker,
/// which holds the elevation through the stroke, sees it drift.
constexpr double judged_mm = 25;

struct Figure {
  double value = 0;
  double limit = 0;  ///< beyond this, in size, it matters
  double error = 0;  ///< the most that the tracker is out by, with this cue and this camera
};

struct SpeedPoint {
  double t = 0;      ///< s after contact
  double speed = 0;  ///< m/s along the cue; below 0 in the backswing
};

struct Review {
  std::vector<PathPoint> path;  ///< from the start of the last backswing to the end of the follow-through
  std::size_t delivery = 0;     ///< where in `path` the tip sets off forward
  std::vector<SpeedPoint> speeds;
  double speed = 0;                        ///< m/s, at contact
  GlassDisc ball;                          ///< x is ahead and y to the right, as in `path`
  ByFault<std::optional<Figure>> figures;  ///< none for what could not be seen
  std::vector<Fault> faults;               ///< those past their limit by more than the error, the most harmful first

  bool has(Fault fault) const { return std::ranges::count(faults, fault) > 0; }
};

Review review_of(const vision::WholeStroke& whole);

/// How far a figure is on the wrong side of its limit. Below 0 it is on the right side.
double excess(Fault fault, const Figure& figure);

}  // namespace baize::coach
