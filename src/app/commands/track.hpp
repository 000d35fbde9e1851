#pragma once

#include <filesystem>
#include <optional>

#include "core/glass.hpp"

namespace baize::app {

struct TrackOptions {
  std::filesystem::path clip;
  std::filesystem::path calibration;
  GlassDisc ball;
  std::optional<std::filesystem::path> config;
  std::optional<std::filesystem::path> screen;       ///< a screenshot of what the screen showed
  std::optional<std::filesystem::path> debug_video;  ///< a copy of the clip, with what the tracker saw drawn on it
};

/// `baize track`: prints the cue's poses and strikes in a clip.
void track(const TrackOptions& options);

}  // namespace baize::app
