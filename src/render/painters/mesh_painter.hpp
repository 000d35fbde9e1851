#pragma once

#include <map>
#include <vector>

#include "render/model/pieces.hpp"
#include "render/painters/stage.hpp"

namespace baize::render {

/// How much trouble a pass over a venue takes.
enum class Care {
  hasty,  ///< for a moving eye: shine is worked out for each vertex, and a texture's level for each piece
  plain,
  fine,  ///< one of many that are averaged, which can take textures more sharply
};

/// Paints lit meshes.
class MeshPainter {
 public:
  /// A batch that the graphics driver holds.
  struct Part {
    gl::VertexArray layout;
    gl::Buffer vertices;
    gl::Buffer indices;
    std::size_t count = 0;
    std::vector<Piece> pieces;  ///< none if its triangles have to keep their order
    GLuint texture = 0;
    glm::vec2 repeats{1};
    int flat_level = 0;  ///< of its texture; from there on, no grain can be seen
    bool glossy = false;

    /// All of it, with the program in use.
    void draw() const;
    /// Its texture and its vertices.
    void bind(bool smoothly) const;
  };
  using Model = std::vector<Part>;

  MeshPainter();

  /// These two may change the framebuffer and the viewport. Of a mesh in pieces, only what can be seen is painted.
  Model load(const Mesh& mesh, const Look& look);
  Model load_in_pieces(Mesh mesh, const Look& look);
  /// `shift` is a part of a pixel. A `special` program stands in for the usual ones.
  void paint(const Model& model, const Stage& stage, glm::vec2 shift, Care care,
             const gl::Program* special = nullptr) const;

 private:
  /// Each is made by its shader in shaders/grains when it is first wanted. Mid grey leaves a colour as it is.
  GLuint texture_of(Grain grain);

  /// For one kind of surface.
  struct Programs {
    Programs(const char* kind, const char* fragment);

    gl::Program usual;
    gl::Program hasty;
    gl::Program hasty_without_grain;
  };

  std::map<Grain, gl::Texture> textures_;
  gl::Quads quads_;
  Programs matt_;
  Programs glossy_;
};

}  // namespace baize::render
