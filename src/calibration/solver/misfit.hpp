#pragma once

#include <span>

#include "calibration/solver/evidence.hpp"

namespace baize::calibration::solver {

/// As CameraFit::misfit_mm. `all` are the corners before any was sifted out.
double misfit_mm(const Evidence& evidence, const Solution& solution, std::span<const Corner> all);

}  // namespace baize::calibration::solver
