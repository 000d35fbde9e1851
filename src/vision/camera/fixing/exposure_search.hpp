#pragma once

#include <functional>
#include <optional>

#include "vision/camera/v4l2/controls.hpp"

namespace baize::vision {

/// Above this level the bright parts of a picture are losing their colour.
constexpr double clipping_level = 235;

/// Values of a camera's two controls.
struct Light {
  int exposure = 0;
  int gain = 0;
};

struct LightLimits {
  ControlRange exposure;  ///< up to the time of one frame
  int short_exposure = 0;
  ControlRange gain;  ///< of a single value, if there is none to set
};

/// Searches for the shortest exposure that gives about the wanted level, and returns the best light that it saw.
/// `level_with` sets a light and looks, since no camera can be trusted to brighten smoothly. Nothing if exposure makes
/// no difference to the picture.
std::optional<Light> search_light(const LightLimits& limits, double wanted_level,
                                  const std::function<double(Light)>& level_with);

}  // namespace baize::vision
