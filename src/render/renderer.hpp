#pragma once

#include <memory>

#include "render/scene.hpp"

namespace baize::render {

/// Draws scenes. An OpenGL ES 3.0 context has to be current for as long as it lives.
class Renderer {
 public:
  Renderer();
  ~Renderer();

  /// Fills the default framebuffer, which has this size in pixels.
  void draw(const Scene& scene, int width, int height, Quality quality = Quality::normal);
  /// Whether drawing that scene again would smooth it further, or bring in a thumbnail.
  bool refining() const;
  /// Whether the last frame drew a thumbnail too. Its time then says nothing of what this machine can keep up.
  bool made_thumbnail() const;
  /// Draws until it is no longer refining.
  void draw_fully(const Scene& scene, int width, int height, Quality quality = Quality::normal);

  /// Waits until all that was asked for is drawn.
  void finish();

  /// What `draw` left there. Call it before swapping.
  Bitmap read_pixels() const;
  /// The middle of that, of this size on the glass, and made smaller if it is wider than `most_width` pixels.
  Bitmap read_small(GlassSize part, int most_width);

 private:
  struct Painters;
  std::unique_ptr<Painters> painters_;
};

}  // namespace baize::render
