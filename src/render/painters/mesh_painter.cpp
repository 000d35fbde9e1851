#include "render/painters/mesh_painter.hpp"

#include <cstddef>

#include <shaders.hpp>

namespace baize::render {
namespace {

struct Recipe {
  const char* shader = nullptr;
  glm::ivec2 pixels{1};
  glm::vec2 metres{1};
};

Recipe recipe_of(Grain grain) {
  static const std::map<Grain, Recipe> recipes{
      {Grain::nap, {shaders::nap_frag, {512, 512}, {0.42F, 0.42F}}},
      {Grain::wood, {shaders::wood_frag, {1024, 512}, {1.5F, 0.33F}}},
      {Grain::rug, {shaders::rug_frag, {1024, 1024}}},
      {Grain::painting, {shaders::painting_frag, {512, 256}}},
      {Grain::parquet, {shaders::parquet_frag, {512, 512}, {1.1F, 1.1F}}},
      {Grain::paper, {shaders::paper_frag, {128, 256}, {0.3F, 0.48F}}},
      {Grain::pebble, {shaders::pebble_frag, {512, 512}, {1.1F, 1.1F}}},
      {Grain::granite, {shaders::granite_frag, {256, 256}, {0.26F, 0.26F}}},
  };
  return grain == Grain::none ? Recipe{} : recipes.at(grain);
}

}  // namespace

MeshPainter::MeshPainter()
    : matt_({shaders::surface_vert}, {shaders::matt_frag}), glossy_({shaders::surface_vert}, {shaders::glossy_frag}) {}

MeshPainter::Model MeshPainter::load(const Mesh& mesh, const Look& look) {
  Model model;
  for (const auto& [key, batch] : mesh.batches) {
    const auto [grain, glossy] = key;
    Part& part = model.emplace_back();
    part.count = static_cast<GLsizei>(batch.indices.size());
    part.texture = texture_of(look.textures ? grain : Grain::none);
    part.repeats = 1.0F / recipe_of(grain).metres;
    part.seen_close = grain == Grain::nap || grain == Grain::pebble || (grain == Grain::wood && glossy);
    part.glossy = glossy && look.reflections;

    glBindVertexArray(part.layout.name());
    gl::fill(GL_ARRAY_BUFFER, part.vertices, std::as_bytes(std::span(batch.vertices)), GL_STATIC_DRAW);
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, part.indices, std::as_bytes(std::span(batch.indices)), GL_STATIC_DRAW);
    // As in shaders/surface.vert.
    gl::describe_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    gl::describe_attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    gl::describe_attribute(2, 2, sizeof(Vertex), offsetof(Vertex, grain_at));
    gl::describe_attribute(3, 3, sizeof(Vertex), offsetof(Vertex, colour));
    gl::describe_attribute(4, 2, sizeof(Vertex), offsetof(Vertex, polish));
  }
  return model;
}

void MeshPainter::paint(const Model& model, const Stage& stage, glm::vec2 shift, bool finely,
                        const gl::Program* special) const {
  for (const Part& part : model) {
    const gl::Program& usual = part.glossy ? glossy_ : matt_;
    const gl::Program& program = special != nullptr ? *special : usual;
    stage.use(program);
    program.set("placing", glm::vec4(part.repeats, shift));
    glUniform1f(program.uniform("sharpness"), finely ? 1.2F : 0);
    part.draw(finely || part.seen_close || stage.quality == Quality::high);
  }
}

void MeshPainter::Part::draw(bool smoothly) const {
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  smoothly ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smoothly ? GL_LINEAR : GL_NEAREST);
  glBindVertexArray(layout.name());
  glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, nullptr);
}

GLuint MeshPainter::texture_of(Grain grain) {
  if (const auto found = textures_.find(grain); found != textures_.end()) return found->second.name();
  const Recipe recipe = recipe_of(grain);
  if (recipe.shader == nullptr)
    return textures_.emplace(grain, gl::make_texture({1, 1, {128, 128, 128, 255}})).first->second.name();

  gl::Target target(recipe.pixels.x, recipe.pixels.y, false);
  target.bind();
  const gl::Program program({shaders::cover_vert}, {shaders::noise_glsl, recipe.shader});
  program.use();
  quads_.draw(gl::Quads::Quad{});
  glBindTexture(GL_TEXTURE_2D, target.colour.name());
  glGenerateMipmap(GL_TEXTURE_2D);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(GL_TEXTURE_2D, axis, GL_REPEAT);
  return textures_.emplace(grain, std::move(target.colour)).first->second.name();
}

}  // namespace baize::render
