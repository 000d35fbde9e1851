#include "render/painters/mesh_painter.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <shaders.hpp>

#include "render/painters/visibility.hpp"

namespace baize::render {
namespace {

struct Recipe {
  const char* shader = nullptr;
  glm::ivec2 pixels{1};
  glm::vec2 metres{1};
  int flat_level = 10;
};

Recipe recipe_of(Grain grain) {
  static const std::map<Grain, Recipe> recipes{
      {Grain::nap, {shaders::nap_frag, {512, 512}, {0.42F, 0.42F}, 2}},
      {Grain::wood, {shaders::wood_frag, {1024, 512}, {1.5F, 0.33F}, 5}},
      {Grain::rug, {shaders::rug_frag, {1024, 1024}}},
      {Grain::painting, {shaders::painting_frag, {512, 256}}},
      {Grain::parquet, {shaders::parquet_frag, {512, 512}, {1.1F, 1.1F}}},
      {Grain::paper, {shaders::paper_frag, {128, 256}, {0.3F, 0.48F}}},
      {Grain::pebble, {shaders::pebble_frag, {512, 512}, {1.1F, 1.1F}, 2}},
      {Grain::granite, {shaders::granite_frag, {256, 256}, {0.26F, 0.26F}}},
  };
  return grain == Grain::none ? Recipe{.flat_level = -1} : recipes.at(grain);
}

/// Indices that are drawn in one call, from one level of a texture.
struct Run {
  int level = 0;
  std::size_t first = 0;
  std::size_t count = 0;

  void draw() const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    const auto* start = reinterpret_cast<const void*>(first * sizeof(std::uint32_t));
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT, start);
  }
};

/// What can be seen of a part, from the finest level on. They are all at level 0 unless `levelled`.
std::vector<Run> runs_of(const MeshPainter::Part& part, const Visibility& visibility, bool levelled) {
  if (part.pieces.empty()) return {{.count = part.count}};
  std::vector<Run> runs;
  for (const Piece& piece : part.pieces) {
    if (!visibility.sees(piece)) continue;
    const int level = levelled ? std::min(visibility.level_of(piece), part.flat_level) : 0;
    if (runs.empty() || runs.back().level != level || runs.back().first + runs.back().count != piece.first)
      runs.push_back({level, piece.first, 0});
    runs.back().count += piece.count;
  }
  std::ranges::stable_sort(runs, {}, &Run::level);
  return runs;
}

}  // namespace

MeshPainter::Programs::Programs(const char* kind, const char* fragment)
    : usual({shaders::surface_vert}, {shaders::gloss_glsl, fragment}),
      hasty({kind, shaders::gloss_glsl, shaders::surface_vert}, {shaders::hasty_frag}),
      hasty_without_grain({kind, shaders::gloss_glsl, shaders::surface_vert},
                          {"#define WITHOUT_GRAIN\n", shaders::hasty_frag}) {}

MeshPainter::MeshPainter() : matt_("", shaders::matt_frag), glossy_("#define WITH_SHINE\n", shaders::glossy_frag) {}

MeshPainter::Model MeshPainter::load(const Mesh& mesh, const Look& look) {
  Model model;
  for (const auto& [key, batch] : mesh.batches) {
    const auto [grain, glossy] = key;
    Part& part = model.emplace_back();
    part.count = batch.indices.size();
    part.texture = texture_of(look.textures ? grain : Grain::none);
    part.repeats = 1.0F / recipe_of(grain).metres;
    part.flat_level = recipe_of(look.textures ? grain : Grain::none).flat_level;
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

MeshPainter::Model MeshPainter::load_in_pieces(Mesh mesh, const Look& look) {
  std::vector<std::vector<Piece>> pieces;
  pieces.reserve(mesh.batches.size());
  for (auto& [key, batch] : mesh.batches) {
    const Recipe recipe = recipe_of(key.first);
    pieces.push_back(cut_up(batch, glm::vec2(recipe.pixels) / recipe.metres));
  }
  Model model = load(mesh, look);
  for (std::size_t index = 0; index < model.size(); ++index) model[index].pieces = std::move(pieces[index]);
  return model;
}

void MeshPainter::paint(const Model& model, const Stage& stage, glm::vec2 shift, Care care,
                        const gl::Program* special) const {
  const Visibility visibility(stage);
  const bool hasty = care == Care::hasty;
  for (const Part& part : model) {
    const Programs& programs = part.glossy ? glossy_ : matt_;
    const auto program_at = [&](int level) {
      if (special != nullptr) return special;
      if (!hasty) return &programs.usual;
      return level < part.flat_level ? &programs.hasty : &programs.hasty_without_grain;
    };
    const gl::Program* program = nullptr;
    std::optional<int> level;
    for (const Run& run : runs_of(part, visibility, hasty)) {
      if (std::exchange(program, program_at(run.level)) != program_at(run.level)) {
        stage.use(*program);
        program->set("placing", glm::vec4(part.repeats, shift));
        glUniform1f(program->uniform("sharpness"), care == Care::fine ? 1.2F : 0);
      }
      if (std::exchange(level, run.level) != run.level) {
        glUniform1f(program->uniform("level"), static_cast<float>(run.level));
        part.bind(!hasty || run.level < 0);
      }
      run.draw();
    }
  }
}

void MeshPainter::Part::draw() const {
  bind(true);
  Run{.count = count}.draw();
}

void MeshPainter::Part::bind(bool smoothly) const {
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  smoothly ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smoothly ? GL_LINEAR : GL_NEAREST);
  glBindVertexArray(layout.name());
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
