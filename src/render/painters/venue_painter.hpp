#pragma once

#include <optional>

#include "render/painters/mesh_painter.hpp"

namespace baize::render {

/// Paints a venue's meshes. In the room its floor may show a small, smeared picture of the rest, drawn upside down.
class VenuePainter {
 public:
  explicit VenuePainter(MeshPainter& meshes) : meshes_(meshes) {}

  /// These two may change the framebuffer and the viewport.
  void load(const Venue& venue, const Furnishing& furnishing);
  void prepare_mirror(const Stage& stage);
  /// Fills a target. `shift` is as for MeshPainter.
  void paint(const gl::Target& target, const Stage& stage, glm::vec2 shift, Care care) const;

 private:
  struct MirrorPrograms {
    MirrorPrograms();

    gl::Program floor;
    gl::Program hasty_floor;
    gl::Program streak;
  };

  MeshPainter& meshes_;
  std::optional<MirrorPrograms> mirror_;  ///< made when they are first wanted
  gl::Quads quads_;
  MeshPainter::Model floor_;
  MeshPainter::Model solids_;
  MeshPainter::Model lamps_;
  std::optional<gl::Target> mirrored_;
  std::optional<gl::Target> streaked_;
};

}  // namespace baize::render
