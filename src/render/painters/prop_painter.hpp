#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>

#include "render/model/footprint.hpp"
#include "render/painters/mesh_painter.hpp"

namespace baize::render {

/// A rectangle of the picture, in pixels from its bottom left, with the props that show in it.
struct Patch {
  glm::ivec2 least{0};
  glm::ivec2 most{0};
  std::vector<Prop> props;

  glm::ivec2 size() const { return most - least; }
};

/// Paints props. Each patch of them is drawn with its depths into a small picture of twice the fineness, which smooths
/// its edges. That picture is used again for as long as it would come out the same, wherever it has scrolled to.
class PropPainter {
 public:
  explicit PropPainter(MeshPainter& meshes);

  /// Comes first in a frame, since it may change the framebuffer. Meshes that are no longer used are freed.
  void load(std::span<const Prop> props, const Look& look);
  void paint_shadows(std::span<const Prop> props, const Stage& stage) const;
  void paint(std::span<const Prop> props, const Stage& stage);
  /// Binds to texture unit 1 the backdrop's depths with the props' added, so that they hide balls too.
  void add_depths(std::span<const Prop> props, const gl::Target& backdrop, const Stage& stage);

 private:
  struct Loaded {
    MeshPainter::Model model;
    Bounds bounds;
    Footprint footprint;
    gl::Texture shadow;
  };
  struct Sprite {
    std::vector<Prop> props;
    glm::dmat4 to_sprite;
    glm::ivec2 pixels;  ///< that it fills, from its target's corner
    gl::Target target;
  };

  Sprite sprite_of(const Patch& patch, bool eye_moved, const Stage& stage);
  gl::Target target_for(glm::ivec2 pixels);
  /// `mirror` is the strength of their images in the floor, or 0 for the props themselves.
  void draw(std::span<const Prop> props, const glm::dmat4& to_sprite, float mirror, const Stage& stage) const;

  MeshPainter& meshes_;
  gl::Program solid_;
  gl::Program image_;
  gl::Program shadow_;
  gl::Program sprite_;
  gl::Program faded_sprite_;
  gl::Quads quads_;

  Look look_;
  std::map<std::shared_ptr<const Mesh>, Loaded> loaded_;
  std::vector<Sprite> sprites_;  ///< of the last frame
  std::vector<Sprite> stale_;    ///< which that frame had no use for; their targets are drawn into again
  glm::dmat4 last_to_clip_{0};
  Colour last_ground_;
  std::optional<gl::Target> depths_;
};

}  // namespace baize::render
