#pragma once

#include "vision/picture.hpp"

namespace baize::vision {

/// One picture from a camera or a clip.
struct Frame {
  Picture image;
  double t = 0;  ///< seconds, as its source stamped it
};

}  // namespace baize::vision
