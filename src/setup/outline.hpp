#pragma once

#include <span>

#include "render/scene.hpp"
#include "setup/step.hpp"
#include "vision/learning/cue_learner.hpp"

namespace baize::setup {

/// Fills the sheet with the plain ground, and draws the outline along which the cue goes.
void draw_outline(render::Layer& layer, const SetupState& state, const vision::CueOutline& outline);

/// Marks bands outside the outline, where they are on a cue whose tip lies at the arrows.
void draw_bands(render::Layer& layer, const SetupState& state, const vision::CueOutline& outline,
                std::span<const double> bands_mm);

}  // namespace baize::setup
