#include "render/painters/venue_painter.hpp"

#include <glm/exponential.hpp>
#include <shaders.hpp>

namespace baize::render {
namespace {

/// Leaves depths tested and back faces culled.
void begin(const gl::Target& target, GLenum front) {
  target.bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glFrontFace(front);
}

void end() {
  glDisable(GL_CULL_FACE);
  glDisable(GL_DEPTH_TEST);
}

/// Works the light that falls on each vertex into its colour.
void light(Mesh& mesh, const Venue& venue, const Look& look) {
  // Just enough to tell one face from another.
  const auto evenly = [](glm::vec3 normal) { return glm::vec3(0.75F + 0.2F * normal.z + 0.05F * normal.x); };
  for (auto& [key, batch] : mesh.batches) {
    for (Vertex& vertex : batch.vertices) {
      if (vertex.glows) continue;
      // The root is the display's gamma, as in shaders/common.glsl.
      vertex.colour *=
          glm::sqrt(look.lighting ? venue.light(vertex.position, vertex.normal, look) : evenly(vertex.normal));
    }
  }
}

}  // namespace

void VenuePainter::load(const Venue& venue, const Furnishing& furnishing) {
  const Look& look = furnishing.look;
  const auto lit = [&](Mesh& mesh) {
    light(mesh, venue, look);
    return meshes_.load(mesh, {.textures = look.textures, .reflections = look.reflections && venue.lamps});
  };
  Models models = venue.models(furnishing);
  floor_ = lit(models.floor);
  solids_ = lit(models.solids);
  lamps_ = lit(models.lamps);
  if (venue.mirror > 0 && !floor_program_) {
    floor_program_.emplace(gl::Program::Parts{shaders::surface_vert}, gl::Program::Parts{shaders::floor_frag});
    streak_program_.emplace(gl::Program::Parts{shaders::cover_vert}, gl::Program::Parts{shaders::streak_frag});
  }
}

void VenuePainter::prepare_mirror(const Stage& stage) {
  if (stage.mirror() == 0) return;
  gl::fit(mirrored_, glm::max(stage.viewport.size() / 4, 1));
  gl::fit(streaked_, glm::max(stage.viewport.size() / 8, 1));
  Stage from_below = stage;
  from_below.lens = stage.lens.mirrored();
  begin(*mirrored_, GL_CCW);
  meshes_.paint(solids_, from_below, {}, false);
  end();

  streaked_->bind();
  stage.use(*streak_program_);
  glBindTexture(GL_TEXTURE_2D, mirrored_->colour.name());
  quads_.draw(gl::Quads::Quad{});
}

void VenuePainter::paint(const gl::Target& target, const Stage& stage, glm::vec2 shift, bool finely) const {
  begin(target, GL_CW);  // since the picture is upside down
  glDepthFunc(GL_ALWAYS);
  if (stage.mirror() > 0) {
    floor_program_->use();
    floor_program_->set("mirror", glm::vec4(1.0F / glm::vec2(target.size), stage.mirror(), 0));
    glUniform1i(floor_program_->uniform("mirrored"), 2);
    gl::bind_to_unit(2, streaked_->colour.name());
  }
  meshes_.paint(floor_, stage, shift, finely, stage.mirror() > 0 ? &*floor_program_ : nullptr);
  gl::bind_to_unit(2, 0);
  glDepthFunc(GL_LESS);
  meshes_.paint(solids_, stage, shift, finely);
  const std::optional<glm::dvec3>& eye = stage.lens.position();
  if (const float opacity = eye ? stage.venue.lamps_opacity(*eye) : 0; opacity > 0) {
    gl::blend_by(opacity);
    glDepthMask(opacity > 0.5F ? GL_TRUE : GL_FALSE);
    meshes_.paint(lamps_, stage, shift, finely);
    glDepthMask(GL_TRUE);
  }
  end();
}

}  // namespace baize::render
