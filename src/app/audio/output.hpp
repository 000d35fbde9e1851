#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "sound/mixer.hpp"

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

/// An open output. Once started, a thread of its own plays a mixer on it until it is destroyed.
class SoundStream {
 public:
  SoundStream() = default;
  SoundStream(const SoundStream&) = delete;
  SoundStream& operator=(const SoundStream&) = delete;
  virtual ~SoundStream() = default;

  virtual void start() = 0;
  virtual bool lost() const = 0;
};

/// By ALSA if the output has routes, since SDL can open only ALSA's raw devices; otherwise by SDL, whose sound has to
/// have been started. Throws InputError with the reason.
std::unique_ptr<SoundStream> open_stream(const SoundOutput& output, sound::Mixer& mixer);

// The sound cards, as ALSA has them with no sound server.

/// Those that this user may open, less the HDMI and DisplayPort sockets that have no screen.
std::vector<SoundOutput> card_outputs();

/// Switches on what its card's mixer has switched off, and raises what is turned right down. The kernel starts a card
/// so, and without alsa-utils nothing else changes that.
void unmute(const SoundOutput& output);

}  // namespace baize::app
