#pragma once

#include <string_view>

namespace baize::bluetooth {

/// Whether the kernel has the adapter of this name, or any if it is empty. systemd does not start bluetoothd until
/// there is one, so a daemon that is not running may be only the sign of that.
bool plugged_in(std::string_view adapter = {});

}  // namespace baize::bluetooth
