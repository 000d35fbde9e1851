#pragma once

#include <optional>

#include "vision/measure/outline.hpp"
#include "vision/measure/strip.hpp"

namespace baize::vision {

/// Where the cue's end should be in a strip.
struct ExpectedEnd {
  CentreLine line;
  double along_mm = 0;
  double reach_mm = 0;  ///< how far from there it may be
  double smear_mm = 0;
};

/// Where the cue's dark end cuts off the screen's light. A smeared end is placed only if the whole cue is dark, as in a
/// bar, since otherwise the leather runs into the ferrule. There it is far sharper than the tape.
///
/// `uncovered` is the same strip of a frame in which the cue had not come so far. With it, a ball or a line under the
/// end does not move it.
std::optional<Place> find_dark_end(const Strip& strip, const ExpectedEnd& expected, const Strip* uncovered);

}  // namespace baize::vision
