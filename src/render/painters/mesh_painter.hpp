#pragma once

#include <map>
#include <vector>

#include "render/model/mesh.hpp"
#include "render/painters/stage.hpp"

namespace baize::render {

/// Paints lit meshes, with one call for each batch.
class MeshPainter {
 public:
  /// A batch that the graphics driver holds.
  struct Part {
    gl::VertexArray layout;
    gl::Buffer vertices;
    gl::Buffer indices;
    GLsizei count = 0;
    GLuint texture = 0;
    glm::vec2 repeats{1};
    bool glossy = false;
    bool seen_close = false;  ///< its texels can be larger than pixels

    /// With the program in use.
    void draw(bool smoothly) const;
  };
  using Model = std::vector<Part>;

  MeshPainter();

  /// It may change the framebuffer and the viewport.
  Model load(const Mesh& mesh, const Look& look);
  /// `shift` is a part of a pixel. A pass that is one of many can take textures `finely`; one that stands alone is for
  /// a moving eye, and takes them as cheaply as it can. A `special` program stands in for the usual ones.
  void paint(const Model& model, const Stage& stage, glm::vec2 shift, bool finely,
             const gl::Program* special = nullptr) const;

 private:
  /// Each is made by its shader in shaders/grains when it is first wanted. Mid grey leaves a colour as it is.
  GLuint texture_of(Grain grain);

  std::map<Grain, gl::Texture> textures_;
  gl::Quads quads_;
  gl::Program matt_;
  gl::Program glossy_;
};

}  // namespace baize::render
