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
  /// Fills a target. `shift` and `finely` are as for MeshPainter.
  void paint(const gl::Target& target, const Stage& stage, glm::vec2 shift, bool finely) const;

 private:
  MeshPainter& meshes_;
  std::optional<gl::Program> floor_program_;  ///< these two are made when they are first wanted
  std::optional<gl::Program> streak_program_;
  gl::Quads quads_;
  MeshPainter::Model floor_;
  MeshPainter::Model solids_;
  MeshPainter::Model lamps_;
  std::optional<gl::Target> mirrored_;
  std::optional<gl::Target> streaked_;
};

}  // namespace baize::render
