#pragma once

#include <vector>

#include "app/audio/output.hpp"

// The sound cards, as ALSA has them with no sound server.
namespace baize::app {

/// Those that this user may open, less the HDMI and DisplayPort sockets that have no screen.
std::vector<SoundOutput> card_outputs();

/// Switches on what its card's mixer has switched off, and raises what is turned right down. The kernel starts a card
/// so, and without alsa-utils nothing else changes that.
void unmute(const SoundOutput& output);

}  // namespace baize::app
