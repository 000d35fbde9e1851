#pragma once

#include <optional>
#include <span>

#include "render/painters/stage.hpp"

namespace baize::render {

/// Paints the balls and the cue, from the farthest to the nearest. Each is a quad in which its shader finds the solid,
/// so it is round and its edge is smooth at any size.
class BallPainter {
 public:
  BallPainter();

  void paint(std::span<const Ball> balls, const std::optional<Cue>& cue, const Stage& stage);
  /// Flat on the glass, in the frame's box, corners and tint.
  void paint(const Closeup& closeup, const Shape& frame, const Stage& stage);

 private:
  /// What a close-up is seen through.
  struct Aperture {
    glm::mat4 to_clip;
    glm::vec4 outline;  ///< as in shaders/ball_above.frag
  };

  void paint_from_above(std::span<const gl::Quads::Quad> balls, const std::optional<Aperture>& aperture,
                        const Stage& stage) const;
  void paint_in_room(std::span<const gl::Quads::Quad> some, std::span<const gl::Quads::Quad> all,
                     const Stage& stage) const;
  void paint_cue(const Cue& cue, const Stage& stage) const;

  gl::Program in_room_;
  gl::Program from_above_;
  gl::Program cue_;
  gl::Program cue_shadow_;
  gl::Quads quads_;
  gl::Texture numbers_;
};

}  // namespace baize::render
