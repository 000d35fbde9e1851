#include "render/painters/prop_painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/ext/matrix_relational.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <shaders.hpp>

namespace baize::render {
namespace {

/// The way to each light, and its strength there.
std::array<glm::vec4, 3> lights_on(const Prop& prop, const Stage& stage) {
  std::array<glm::vec4, 3> lights{
      {{-0.42F, 0.5F, 0.76F, 0.6F}, {0.56F, 0.22F, 0.8F, 0.3F}, {-0.2F, -0.56F, 0.8F, 0.3F}}};
  for (std::size_t index = 0; index < lights.size(); ++index) {
    glm::vec4& light = lights.at(index);
    if (stage.venue.lamps) {
      const glm::vec3 way = stage.venue.lamps->places.at(index) - prop.position;
      light = {way, stage.look.lamps.at(index) ? lamp_strength / glm::dot(way, way) : 0};
    }
    light = {glm::normalize(glm::vec3(light)), stage.look.lighting ? light.w : 0};
  }
  return lights;
}

glm::mat4 pose_of(const Prop& prop) {
  return glm::translate(glm::mat4(1), prop.position) * glm::mat4_cast(prop.orientation);
}

// A patch reaches this far off the picture, so that it keeps its size while it scrolls in.
constexpr double overhang_px = 64;

/// In clip space, with what is behind the eye cut away.
std::vector<glm::dvec4> corners_of(const Prop& prop, const Bounds& bounds, const Stage& stage) {
  std::vector<glm::dvec4> corners;
  const glm::mat4 pose = pose_of(prop);
  for (int index = 0; index < 8; ++index) {
    const glm::vec3 share(index & 1, (index >> 1) & 1, index >> 2);
    const glm::dvec4 corner = pose * glm::vec4(glm::mix(bounds.least, bounds.most, share), 1);
    corners.push_back(stage.lens.to_clip() * corner);
    if (stage.mirror() > 0) corners.push_back(stage.lens.to_clip() * (corner * glm::dvec4(1, 1, -1, 1)));
  }
  const auto ahead = [](const glm::dvec4& corner) { return corner.z + corner.w; };
  std::vector<glm::dvec4> kept;
  for (const glm::dvec4& corner : corners) {
    if (ahead(corner) < 0) continue;
    kept.push_back(corner);
    for (const glm::dvec4& other : corners) {
      if (ahead(other) < 0) kept.push_back(glm::mix(corner, other, ahead(corner) / (ahead(corner) - ahead(other))));
    }
  }
  return kept;
}

bool overlap(const Patch& a, const Patch& b) {
  return glm::all(glm::lessThan(a.least, b.most)) && glm::all(glm::lessThan(b.least, a.most));
}

bool is_solid(const Patch& patch) { return patch.props.front().opacity >= 1; }

/// Where one prop is seen, with its image in the floor. It has no props if that is off the picture.
Patch patch_of(const Prop& prop, const Bounds& bounds, const Stage& stage) {
  const glm::dvec2 size = stage.viewport.size();
  glm::dvec2 least = size + overhang_px;
  glm::dvec2 most(-overhang_px);
  for (const glm::dvec4& corner : corners_of(prop, bounds, stage)) {
    const glm::dvec2 pixel = (glm::dvec2(corner) / corner.w + 1.0) / 2.0 * size;
    least = glm::min(least, glm::max(pixel, -overhang_px));
    most = glm::max(most, glm::min(pixel, size + overhang_px));
  }
  Patch patch{glm::floor(least), glm::ceil(most)};
  const bool has_area = glm::all(glm::lessThan(patch.least, patch.most));
  if (has_area && overlap(patch, {.most = stage.viewport.size()})) patch.props = {prop};
  return patch;
}

/// Joins those that overlap, so that their props can hide each other, and puts the farthest first. A faded prop stays
/// alone, since it fades as a whole.
std::vector<Patch> joined(std::vector<Patch> patches, const Stage& stage) {
  std::vector<Patch> apart;
  for (Patch& patch : patches) {
    if (patch.props.empty()) continue;
    const auto meets = [&](const Patch& other) { return is_solid(patch) && is_solid(other) && overlap(patch, other); };
    for (auto other = std::ranges::find_if(apart, meets); other != apart.end();
         other = std::ranges::find_if(apart, meets)) {
      patch.least = glm::min(patch.least, other->least);
      patch.most = glm::max(patch.most, other->most);
      patch.props.insert(patch.props.end(), other->props.begin(), other->props.end());
      apart.erase(other);
    }
    apart.push_back(std::move(patch));
  }
  std::ranges::stable_sort(apart, std::greater{}, [&](const Patch& patch) {
    return (stage.lens.to_clip() * glm::dvec4(patch.props.front().position, 1)).z;
  });
  return apart;
}

}  // namespace

PropPainter::PropPainter(MeshPainter& meshes)
    : meshes_(meshes),
      solid_({shaders::prop_vert}, {shaders::prop_frag}),
      image_({shaders::prop_vert}, {shaders::prop_image_frag}),
      shadow_({shaders::footprint_vert}, {shaders::footprint_frag}),
      sprite_({shaders::sprite_vert}, {shaders::stretch_frag}),
      faded_sprite_({shaders::sprite_vert}, {shaders::sprite_frag}) {}

void PropPainter::load(std::span<const Prop> props, const Look& look) {
  if (std::exchange(look_, look) != look) {
    loaded_.clear();
    sprites_.clear();
  }
  std::erase_if(loaded_, [&](const auto& entry) { return std::ranges::count(props, entry.first, &Prop::mesh) == 0; });
  for (const Prop& prop : props) {
    if (loaded_.contains(prop.mesh)) continue;
    const Footprint footprint = footprint_of(*prop.mesh);
    loaded_.emplace(prop.mesh, Loaded{meshes_.load(*prop.mesh, look), bounds_of(*prop.mesh), footprint,
                                      gl::make_texture(footprint.bitmap)});
  }
}

void PropPainter::paint_shadows(std::span<const Prop> props, const Stage& stage) const {
  if (props.empty() || !stage.look.shadows) return;
  stage.use(shadow_);
  for (const Prop& prop : props) {
    const Loaded& loaded = loaded_.at(prop.mesh);
    const Footprint& footprint = loaded.footprint;
    if (prop.position.z < -footprint.height) continue;  // it has fallen through
    const glm::mat4 pose = pose_of(prop);
    const float heading = std::atan2(pose[0].y, pose[0].x);
    const float faint = 1 + std::max(0.0F, prop.position.z) / (8 * footprint.height);
    shadow_.set("lights", lights_on(prop, stage));
    glBindTexture(GL_TEXTURE_2D, loaded.shadow.name());
    quads_.draw(
        gl::Quads::Quad{glm::vec4(glm::vec2(pose * glm::vec4(footprint.centre, 0, 1)), footprint.half_size),
                        glm::vec4(std::cos(heading), std::sin(heading), footprint.height, prop.opacity / faint)});
  }
}

void PropPainter::paint(std::span<const Prop> props, const Stage& stage) {
  const bool eye_moved = std::exchange(last_to_clip_, stage.lens.to_clip()) != stage.lens.to_clip();
  if (std::exchange(last_ground_, stage.venue.ground) != stage.venue.ground || props.empty()) sprites_.clear();
  if (props.empty()) return stale_.clear();
  std::vector<Patch> patches;
  for (const Prop& prop : props) patches.push_back(patch_of(prop, loaded_.at(prop.mesh).bounds, stage));
  patches = joined(std::move(patches), stage);

  glDisable(GL_BLEND);
  std::vector<Sprite> sprites;
  sprites.reserve(patches.size());
  for (const Patch& patch : patches) sprites.push_back(sprite_of(patch, eye_moved, stage));
  stale_ = std::exchange(sprites_, std::move(sprites));

  stage.viewport.bind();
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  const glm::vec2 size = stage.viewport.size();
  for (std::size_t index = 0; index < patches.size(); ++index) {
    const Patch& patch = patches[index];
    const Sprite& sprite = sprites_[index];
    (is_solid(patch) ? sprite_ : faded_sprite_).use();
    glBindTexture(GL_TEXTURE_2D, sprite.target.colour.name());
    quads_.draw_box({glm::vec4(glm::vec2(patch.least) / size, glm::vec2(patch.most) / size),
                     glm::vec4(0, 0, glm::vec2(sprite.pixels) / glm::vec2(sprite.target.size)),
                     glm::vec4(patch.props.front().opacity)});
  }
  glFlush();  // for shaders/stretch.frag
  gl::blend_over();
}

PropPainter::Sprite PropPainter::sprite_of(const Patch& patch, bool eye_moved, const Stage& stage) {
  const glm::dvec2 whole = stage.viewport.size();
  const glm::dvec2 size = patch.size();
  const glm::dvec2 centre = glm::dvec2(patch.least + patch.most) / whole - 1.0;
  const glm::dmat4 to_sprite =
      glm::translate(glm::scale(glm::dmat4(1), {whole / size, 1}), {-centre, 0}) * stage.lens.to_clip();
  // Like the backdrop, a large one is not smoothed while the eye moves.
  const double large = whole.x * whole.y / (stage.quality == Quality::low ? 32 : 8);
  const bool coarse = eye_moved && stage.lens.position() && stage.quality != Quality::high && size.x * size.y > large;
  const glm::ivec2 pixels = gl::allowed(patch.size() * (coarse ? 1 : 2));

  const auto kept = std::ranges::find_if(sprites_, [&](const Sprite& sprite) {
    return sprite.props == patch.props && sprite.pixels == pixels &&
           glm::all(glm::equal(sprite.to_sprite, to_sprite, 1e-6));
  });
  if (kept != sprites_.end()) {
    Sprite sprite = std::move(*kept);
    sprites_.erase(kept);
    return sprite;
  }

  Sprite sprite{patch.props, to_sprite, pixels, target_for(pixels)};
  glBindTexture(GL_TEXTURE_2D, sprite.target.colour.name());
  gl::set_filter(pixels != patch.size());
  sprite.target.bind();
  glViewport(0, 0, pixels.x, pixels.y);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glClearColor(0, 0, 0, 1);
  glFrontFace(GL_CCW);
  draw(patch.props, to_sprite, 0, stage);
  glFrontFace(GL_CW);
  if (stage.mirror() > 0) draw(patch.props, to_sprite, stage.mirror(), stage);
  return sprite;
}

gl::Target PropPainter::target_for(glm::ivec2 pixels) {
  constexpr int step_px = 32;  // so that one serves for many frames while a patch grows or shrinks
  const glm::ivec2 size = gl::allowed((pixels + step_px - 1) / step_px * step_px);
  const auto found = std::ranges::find_if(stale_, [&](const Sprite& sprite) { return sprite.target.size == size; });
  if (found == stale_.end()) return {size.x, size.y, true};
  gl::Target target = std::move(found->target);
  stale_.erase(found);
  return target;
}

void PropPainter::add_depths(std::span<const Prop> props, const gl::Target& backdrop, const Stage& stage) {
  const glm::ivec2 size = gl::allowed(stage.viewport.size());
  gl::fit(depths_, size);
  depths_->bind();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, backdrop.framebuffer.name());
  glBlitFramebuffer(0, 0, backdrop.size.x, backdrop.size.y, 0, 0, size.x, size.y, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
  glFrontFace(GL_CW);  // upside down, as the backdrop is
  for (const Prop& prop : props) {
    if (prop.opacity > 0.5F) draw({&prop, 1}, glm::scale(glm::dmat4(1), {1, -1, 1}) * stage.lens.to_clip(), 0, stage);
  }
  stage.viewport.bind();
  gl::bind_to_unit(1, depths_->depth.name());
}

void PropPainter::draw(std::span<const Prop> props, const glm::dmat4& to_sprite, float mirror,
                       const Stage& stage) const {
  const glm::vec3 ground = gl::to_vec4(stage.venue.ground);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  const gl::Program& program = mirror > 0 ? image_ : solid_;
  stage.use(program);
  program.set("to_sprite", glm::mat4(to_sprite));
  program.set("ground", glm::vec4(ground * ground, mirror));
  for (const Prop& prop : props) {
    program.set("pose", pose_of(prop));
    program.set("lights", lights_on(prop, stage));
    for (const MeshPainter::Part& part : loaded_.at(prop.mesh).model) {
      program.set("placing", glm::vec4(part.repeats, part.glossy ? 1 : 0, 0));
      part.draw();
    }
  }
  glDisable(GL_CULL_FACE);
  glDisable(GL_DEPTH_TEST);
}

}  // namespace baize::render
