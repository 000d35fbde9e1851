#pragma once

#include <memory>
#include <optional>

#include "render/scene.hpp"
#include "vision/cue.hpp"

namespace baize::demo {

/// What the inset shows.
struct CameraView {
  std::shared_ptr<const render::Bitmap> picture;
  vision::CueTrace trace;
  std::optional<double> speed;  ///< m/s, at which the stroke that has just been read is played
};

/// The camera's picture on a card, and an invitation at each long side. They lie on the cloth, and from above the
/// balls roll over them.
class Inset {
 public:
  /// Glides to where it is under the fewest balls, and off the line of the next stroke.
  void make_way(const render::Scene& scene, GlassPoint cue_ball, double azimuth, double now);
  void draw(render::Scene& scene, const CameraView& view, double now) const;

  /// Where the card is going.
  render::Box place(GlassSize picture) const;

 private:
  GlassPoint centre(double now) const;

  GlassPoint from_{-1, 1};  ///< as shares of how far it can go each way
  GlassPoint to_ = from_;
  std::optional<double> moved_at_;
};

}  // namespace baize::demo
