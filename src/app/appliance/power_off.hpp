#pragma once

#include <optional>
#include <string>

namespace baize::app {

/// Asks logind to power the machine off. Returns why it will not, if so.
std::optional<std::string> power_off();

}  // namespace baize::app
