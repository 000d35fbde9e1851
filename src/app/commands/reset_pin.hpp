#pragma once

#include "app/places.hpp"

namespace baize::app {

/// `baize reset-pin`: takes the owner's PIN out of the settings, and leaves the rest of the file as it is. A kiosk's
/// file that is otherwise damaged is set aside whole.
void reset_pin(const Places& places);

}  // namespace baize::app
