#pragma once

#include <functional>
#include <optional>

#include "render/scene.hpp"

namespace baize::app {

/// Decides when the camera is to be told what the screen shows: once the picture has changed materially and settled.
/// Lines that follow the cue, and balls on the move, are no reason for a new copy.
class ScreenCopier {
 public:
  /// `copy` reads the picture that is on the screen.
  explicit ScreenCopier(std::function<render::Bitmap()> copy) : copy_(std::move(copy)) {}

  /// What there is to tell, if anything: a new copy, or an empty one when the last has become misleading. `frame`
  /// counts the scenes that have been shown. While a cue is awaited, small things that follow it need not be still.
  std::optional<render::Bitmap> news(const render::Scene& shown, long frame, bool cue_awaited, double now);

 private:
  std::function<render::Bitmap()> copy_;
  std::optional<render::Scene> copied_;  ///< none while the screen is not known
  render::Scene checked_;
  std::optional<long> settled_frame_;  ///< that needs no more checks
  double next_check_ = 0;
  double next_copy_ = 0;
};

}  // namespace baize::app
