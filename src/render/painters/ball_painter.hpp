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

 private:
  void paint_balls(std::span<const gl::Quads::Quad> some, std::span<const gl::Quads::Quad> all,
                   const Stage& stage) const;
  void paint_cue(const Cue& cue, const Stage& stage);

  gl::Program ball_program_;
  std::optional<gl::Program> cue_program_;  ///< made when it is first wanted
  gl::Quads quads_;
  gl::Texture numbers_;
};

/// What the balls and the cue cast on the floor: a soft shadow from each lamp that is on, and the dark where a ball
/// rests.
Layer shadows_of(const Scene& scene, const Stage& stage);

}  // namespace baize::render
