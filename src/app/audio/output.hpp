#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace baize::app {

/// Somewhere that sound can go.
struct SoundOutput {
  /// In order of preference.
  enum class Kind {
    screen,  ///< by HDMI or DisplayPort
    usb,
    card,          ///< such as the computer's own jack
    system,        ///< the default of ALSA, or of the sound server
    server,        ///< another of the sound server's
    quiet_screen,  ///< one that lists no format of sound
  };

  Kind kind = Kind::system;
  std::string id;  ///< as in the settings
  std::string name;
  std::vector<std::string> routes;  ///< ALSA's names for it, the best first
  int card = -1;
  bool muted = false;  ///< in the card's own mixer
};

/// The one with the id `wanted` first, if it is there, and the rest by their kind.
inline std::vector<SoundOutput> in_order(std::vector<SoundOutput> outputs, const std::string& wanted) {
  std::ranges::stable_sort(outputs, {},
                           [&](const SoundOutput& each) { return std::pair(each.id != wanted, each.kind); });
  return outputs;
}

}  // namespace baize::app
