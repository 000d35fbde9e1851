#include "render/painters/venue_painter.hpp"

#include <algorithm>
#include <utility>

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
  Models models = venue.models(furnishing);
  for (Mesh* mesh : {&models.floor, &models.solids, &models.lamps}) light(*mesh, venue, look);
  const Look finish{.textures = look.textures, .reflections = look.reflections && venue.lamps};
  floor_ = meshes_.load(models.floor, finish);
  solids_ = meshes_.load_in_pieces(std::move(models.solids), finish);
  lamps_ = meshes_.load_in_pieces(std::move(models.lamps), finish);
  if (venue.mirror > 0 && !mirror_) mirror_.emplace();
}

VenuePainter::MirrorPrograms::MirrorPrograms()
    : floor({shaders::surface_vert}, {shaders::floor_frag}),
      hasty_floor({shaders::surface_vert}, {shaders::hasty_floor_frag}),
      streak({shaders::cover_vert}, {shaders::streak_frag}) {}

void VenuePainter::prepare_mirror(const Stage& stage) {
  if (stage.mirror() == 0) return;
  gl::fit(mirrored_, glm::max(stage.viewport.size() / 4, 1));
  gl::fit(streaked_, glm::max(stage.viewport.size() / 8, 1));
  Stage from_below = stage;
  from_below.lens = stage.lens.mirrored();
  from_below.viewport = {mirrored_->size.x, mirrored_->size.y, stage.viewport.picture};
  begin(*mirrored_, GL_CCW);
  meshes_.paint(solids_, from_below, {}, Care::hasty);
  end();

  streaked_->bind();
  stage.use(mirror_->streak);
  glBindTexture(GL_TEXTURE_2D, mirrored_->colour.name());
  quads_.draw(gl::Quads::Quad{});
}

void VenuePainter::paint(const gl::Target& target, const Stage& stage, glm::vec2 shift, Care care) const {
  begin(target, GL_CW);  // since the picture is upside down
  glDepthFunc(GL_ALWAYS);
  if (stage.mirror() > 0) {
    const gl::Program& program = care == Care::hasty ? mirror_->hasty_floor : mirror_->floor;
    program.use();
    program.set("mirror", glm::vec4(1.0F / glm::vec2(target.size), stage.mirror(), 0));
    glUniform1i(program.uniform("mirrored"), 2);
    gl::bind_to_unit(2, streaked_->colour.name());
    meshes_.paint(floor_, stage, shift, care, &program);
  } else {
    meshes_.paint(floor_, stage, shift, std::max(care, Care::plain));  // it has no pieces to choose levels for
  }
  gl::bind_to_unit(2, 0);
  glDepthFunc(GL_LESS);
  meshes_.paint(solids_, stage, shift, care);
  const std::optional<glm::dvec3>& eye = stage.lens.position();
  if (const float opacity = eye ? stage.venue.lamps_opacity(*eye) : 0; opacity > 0) {
    gl::blend_by(opacity);
    glDepthMask(opacity > 0.5F ? GL_TRUE : GL_FALSE);
    meshes_.paint(lamps_, stage, shift, care);
    glDepthMask(GL_TRUE);
  }
  end();
}

}  // namespace baize::render
