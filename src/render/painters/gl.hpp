#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

#include <GLES3/gl3.h>
#include <glm/mat4x4.hpp>

#include "render/scene.hpp"

// Thin owners of OpenGL objects. Each needs the context to be current for as long as it lives.
namespace baize::render::gl {

/// An object that OpenGL makes and deletes by the array.
template <auto make, auto destroy>
class Object {
 public:
  Object() { make(1, &name_); }
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object() { destroy(1, &name_); }

  GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

/// A smoothly sampled texture, left bound.
Texture make_texture(const Bitmap& bitmap);

/// Of the bound texture, which has no mipmaps. One that is painted pixel for pixel is quicker without smoothing.
void set_filter(bool smoothly);

/// Texture unit 0 stays the active one.
void bind_to_unit(GLuint unit, GLuint texture);

void fill(GLenum role, const Buffer& buffer, std::span<const std::byte> bytes, GLenum usage);
/// One of floats, in the buffer that was last filled.
void describe_attribute(GLuint index, GLint floats, std::size_t stride, std::size_t offset);

/// The size, or as much of it as the driver allows a target: a Raspberry Pi stops at 4096 pixels a side.
glm::ivec2 allowed(glm::ivec2 size);

/// Textures to draw into, of the size that is `allowed`. That of depth is read by comparison.
struct Target {
  Target(int width, int height, bool with_depth);
  void bind() const;

  glm::ivec2 size;
  Texture colour;
  Texture depth;
  Framebuffer framebuffer;
};

/// Makes it anew, with depth, unless it has that size.
void fit(std::optional<Target>& target, glm::ivec2 size);

/// What is painted next covers as much as its alpha says. The window stays opaque.
void blend_over();
/// What is painted next covers this share of what is there.
void blend_by(float share);

/// The surface being drawn on.
struct Viewport {
  int width = 0;
  int height = 0;
  GlassSize picture;

  /// What is painted next goes to the default framebuffer.
  void bind() const;
  glm::ivec2 size() const { return {width, height}; }
  double pixel_mm() const { return picture.width_mm / width; }
  bool operator==(const Viewport&) const = default;
};

/// A vertex and a fragment shader, each read after shaders/common.glsl.
class Program {
 public:
  using Parts = std::initializer_list<const char*>;

  Program(Parts vertex, Parts fragment);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  void use() const { glUseProgram(name_); }
  /// These set uniforms of the program in use.
  void set(const char* name, const glm::mat4& value) const {
    glUniformMatrix4fv(uniform(name), 1, GL_FALSE, &value[0].x);
  }
  void set(const char* name, const glm::vec4& value) const { glUniform4fv(uniform(name), 1, &value.x); }
  void set(const char* name, std::span<const glm::vec4> values) const;
  GLint uniform(const char* name) const;

 private:
  GLuint name_;
};

/// Draws many quads in one call. Each has up to five vec4 attributes, whose meaning is the vertex shader's.
class Quads {
 public:
  using Quad = std::array<glm::vec4, 5>;

  Quads();
  void draw(std::span<const Quad> quads) const;
  void draw(const Quad& quad) const { draw({&quad, 1}); }
  /// As two separate triangles, which llvmpipe fills faster than a strip if they make an upright box.
  void draw_box(const Quad& quad) const;

 private:
  VertexArray layout_;
  Buffer buffer_;
};

inline glm::vec4 to_vec4(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

}  // namespace baize::render::gl
