#pragma once

#include "ui/widget.hpp"

namespace baize::setup {

enum class Measure { none, diagonal, height };

/// The screen with the camera above it, and on it the length that is asked for, or else a cue.
ui::Widget table_drawing(Measure measure);

}  // namespace baize::setup
