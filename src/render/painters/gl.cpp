#include "render/painters/gl.hpp"

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include <GLES2/gl2ext.h>
#include <glm/common.hpp>
#include <shaders.hpp>

namespace baize::render::gl {
namespace {

using Log = std::array<char, 1024>;

void attach(GLuint program, GLenum kind, Program::Parts source) {
  const GLuint shader = glCreateShader(kind);
  std::vector<const char*> parts{shaders::common_glsl};
  parts.insert(parts.end(), source);
  glShaderSource(shader, static_cast<GLsizei>(parts.size()), parts.data(), nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  Log log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  if (compiled == GL_FALSE)
    throw std::runtime_error(std::string("the graphics driver refused a shader: ") + log.data());
}

void sample_smoothly() {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

}  // namespace

Texture make_texture(const Bitmap& bitmap) {
  Texture texture;
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, bitmap.width, bitmap.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               bitmap.rgba.data());
  sample_smoothly();
  return texture;
}

void set_filter(bool smoothly) {
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, smoothly ? GL_LINEAR : GL_NEAREST);
}

void bind_to_unit(GLuint unit, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
  glActiveTexture(GL_TEXTURE0);
}

void fill(GLenum role, const Buffer& buffer, std::span<const std::byte> bytes, GLenum usage) {
  glBindBuffer(role, buffer.name());
  glBufferData(role, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

void describe_attribute(GLuint index, GLint floats, std::size_t stride, std::size_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
  const auto* pointer = reinterpret_cast<const void*>(offset);
  glVertexAttribPointer(index, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), pointer);
  glEnableVertexAttribArray(index);
}

glm::ivec2 allowed(glm::ivec2 size) {
  GLint side = 0;
  glm::ivec2 viewport{};
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
  glGetIntegerv(GL_MAX_VIEWPORT_DIMS, &viewport.x);
  return glm::min(size, glm::min(viewport, side));
}

Target::Target(int width, int height, bool with_depth) : size(allowed({width, height})) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
  glBindTexture(GL_TEXTURE_2D, colour.name());
  sample_smoothly();
  const auto takes = [&](GLenum order) {
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(order), size.x, size.y, 0, order, GL_UNSIGNED_BYTE, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour.name(), 0);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
  };
  // A picture with depth is copied to the window, which is quickest in the window's own order of colours.
  if (!(with_depth && takes(GL_BGRA_EXT)) && !takes(GL_RGBA)) {
    throw std::runtime_error("the graphics driver refused a picture of this size; try a smaller one with --windowed");
  }
  if (!with_depth) return;
  glBindTexture(GL_TEXTURE_2D, depth.name());
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_DEPTH_COMPONENT24, size.x, size.y);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  sample_smoothly();
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.name(), 0);
}

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
  glViewport(0, 0, size.x, size.y);
}

void fit(std::optional<Target>& target, glm::ivec2 size) {
  if (!target || target->size != allowed(size)) target.emplace(size.x, size.y, true);
}

void blend_by(float share) {
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, share);
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
}

void blend_over() {
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

void Viewport::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, width, height);
}

Program::Program(Parts vertex, Parts fragment) : name_(glCreateProgram()) {
  attach(name_, GL_VERTEX_SHADER, vertex);
  attach(name_, GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(name_);
  GLint linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    Log log{};
    glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
    throw std::runtime_error(std::string("the graphics driver refused a program: ") + log.data());
  }
}

Program::~Program() { glDeleteProgram(name_); }

void Program::set(const char* name, std::span<const glm::vec4> values) const {
  if (!values.empty()) glUniform4fv(uniform(name), static_cast<GLsizei>(values.size()), &values.front().x);
}

GLint Program::uniform(const char* name) const { return glGetUniformLocation(name_, name); }

Quads::Quads() {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  for (GLuint attribute = 0; attribute < std::tuple_size_v<Quad>; ++attribute) {
    describe_attribute(attribute, 4, sizeof(Quad), attribute * sizeof(glm::vec4));
    glVertexAttribDivisor(attribute, 1);
  }
}

void Quads::draw(std::span<const Quad> quads) const {
  if (quads.empty()) return;
  glBindVertexArray(layout_.name());
  fill(GL_ARRAY_BUFFER, buffer_, std::as_bytes(quads), GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(quads.size()));
}

void Quads::draw_box(const Quad& quad) const {
  glBindVertexArray(layout_.name());
  fill(GL_ARRAY_BUFFER, buffer_, std::as_bytes(std::span(quad)), GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLES, 0, 6, 1);
}

}  // namespace baize::render::gl
