#pragma once

#include <memory>

#include "calibration/calibration.hpp"
#include "vision/background/background.hpp"
#include "vision/cue.hpp"
#include "vision/tracking/spotter.hpp"

namespace baize::vision {

/// The spotter for a cue with no tape. The background must outlive it.
std::unique_ptr<Spotter> make_bare_spotter(const calibration::Calibration& calibration, const CueTape& tape,
                                           const Background& background);

}  // namespace baize::vision
