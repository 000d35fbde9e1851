#pragma once

#include <memory>
#include <optional>

#include "render/painters/tiles.hpp"

namespace baize::render {

/// A venue, as one picture that is kept for as long as the eye stays still.
///
/// A new picture takes one pass. Each later frame adds another, shifted by a part of a pixel, until its edges are
/// smooth; after that a frame only copies it. So smoothing costs a moving eye nothing, and needs no multisampling.
/// From above, one that scrolls is copied from tiles instead, once they are drawn.
class Backdrop {
 public:
  explicit Backdrop(MeshPainter& meshes);

  /// Fills the default framebuffer, and leaves the picture's depths bound to texture unit 1.
  void paint(const Scene& scene, const Stage& stage);
  /// Whether painting the same scene again would improve it.
  bool refining() const { return passes_ < wanted_passes_ || awaits_tiles_; }
  /// What holds the depths that `paint` left bound.
  const gl::Target& depths() const { return overhead_ ? *open_ : *kept_; }

 private:
  void paint_kept(bool moving, const Stage& stage);
  void add_pass(const Stage& stage);
  void show_kept(const gl::Viewport& viewport) const;

  VenuePainter painter_;
  gl::Program copy_;
  gl::Program stretch_;
  gl::Quads quads_;

  std::optional<Furnishing> furnishing_;
  std::shared_ptr<const Venue> venue_;
  Tiles tiles_;
  bool awaits_tiles_ = false;

  std::optional<Eye> eye_;
  std::optional<Overhead> overhead_;
  std::optional<gl::Target> open_;  ///< depths that hide nothing
  std::optional<gl::Target> kept_;
  std::optional<gl::Target> pass_;
  int passes_ = 0;
  int wanted_passes_ = 0;
};

}  // namespace baize::render
