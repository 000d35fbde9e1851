#pragma once

#include "setup/step.hpp"

// How far set-up has got. Its pages are counted as a few stages.
namespace baize::setup {

/// Every stage by its icon and its name: those that are done, the present one, and those to come.
ui::Widget stages(const SetupState& state);
/// The same in little room, as "Step 3 of 7" over a bar.
ui::Widget stage_count(const SetupState& state);

}  // namespace baize::setup
