#include "render/painters/backdrop.hpp"

#include <array>

#include <shaders.hpp>

namespace baize::render {
namespace {

struct Effort {
  double moving_share;  ///< of the picture's width and height, while the eye moves
  int moving_passes;
  int still_passes;
};
// In the order of Quality.
constexpr std::array<Effort, 3> efforts{{{0.5, 1, 4}, {2.0 / 3, 1, 8}, {1, 4, 16}}};

Effort effort_at(Quality quality) { return efforts.at(static_cast<std::size_t>(quality)); }

/// Points that fill a pixel evenly however many are taken, from its middle on: Roberts's R2 sequence.
glm::vec2 shift_of(int pass) {
  return glm::fract(0.5F + static_cast<float>(pass) * glm::vec2(0.7548777F, 0.5698403F)) - 0.5F;
}

bool are_alike(const std::shared_ptr<const Venue>& a, const std::shared_ptr<const Venue>& b) {
  return a == b || (a && b && !a->signature.empty() && a->signature == b->signature);
}

}  // namespace

Backdrop::Backdrop(MeshPainter& meshes)
    : painter_(meshes),
      copy_({shaders::cover_vert}, {shaders::copy_frag}),
      stretch_({shaders::sprite_vert}, {shaders::stretch_frag}) {}

void Backdrop::paint(const Scene& scene, const Stage& stage) {
  glDisable(GL_BLEND);
  gl::bind_to_unit(1, 0);
  const bool scrolls = stage.venue.scrolls();
  // One that scrolls keeps its models and its tiles from view to view.
  const Furnishing furnishing{scene.look, !scene.eye && !scrolls, scene.picture};
  const bool refurnished = furnishing != furnishing_ || !are_alike(venue_, scene.venue);
  furnishing_ = furnishing;
  venue_ = scene.venue;
  if (refurnished) {
    tiles_.clear();
    painter_.load(stage.venue, furnishing);
  }

  const auto overhead = scrolls && !scene.eye ? std::optional(scene.overhead) : std::nullopt;
  const bool moved = eye_ != scene.eye || overhead_ != overhead;
  eye_ = scene.eye;
  overhead_ = overhead;
  if (moved || refurnished) passes_ = 0;

  const bool tiled = overhead && tiles_.paint(painter_, *overhead, stage);
  awaits_tiles_ = overhead && !tiled;
  wanted_passes_ = tiled ? 0 : 1;
  if (awaits_tiles_) wanted_passes_ = effort_at(stage.quality).moving_passes;
  if (scene.venue && !overhead) wanted_passes_ = effort_at(stage.quality).still_passes;
  if (overhead && !open_) {
    open_.emplace(1, 1, true).bind();
    glClear(GL_DEPTH_BUFFER_BIT);
  }
  if (!tiled) paint_kept(moved && !refurnished, stage);
  stage.viewport.bind();
  gl::bind_to_unit(1, depths().depth.name());
}

void Backdrop::paint_kept(bool moving, const Stage& stage) {
  const Effort effort = effort_at(stage.quality);
  const glm::dvec2 whole = stage.viewport.size();
  const glm::ivec2 size = gl::allowed(glm::max(glm::round(moving ? whole * effort.moving_share : whole), 1.0));
  if (!kept_ || kept_->size != size) passes_ = 0;
  gl::fit(kept_, size);
  for (int count = 0; count < effort.moving_passes && passes_ < wanted_passes_; ++count) add_pass(stage);
  show_kept(stage.viewport);
}

void Backdrop::show_kept(const gl::Viewport& viewport) const {
  const glm::ivec2 size = kept_->size;
  viewport.bind();
  if (size != viewport.size()) {
    stretch_.use();
    glBindTexture(GL_TEXTURE_2D, kept_->colour.name());
    const glm::vec2 inset = 0.5F / glm::vec2(size);  // so that no sample needs clamping, which is slow
    quads_.draw_box({glm::vec4(0, 0, 1, 1), glm::vec4(inset.x, 1 - inset.y, 1 - inset.x, inset.y)});
    glFlush();  // for shaders/stretch.frag
    return;
  }
  // It is kept upside down and turned here. That makes this a plain copy of memory, a third of the cost in software.
  glBindFramebuffer(GL_READ_FRAMEBUFFER, kept_->framebuffer.name());
  glBlitFramebuffer(0, size.y, size.x, 0, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void Backdrop::add_pass(const Stage& stage) {
  if (passes_ > 0) gl::fit(pass_, kept_->size);
  const gl::Target& target = passes_ > 0 ? *pass_ : *kept_;
  const glm::vec2 shift = shift_of(passes_) * 2.0F / glm::vec2(kept_->size);
  const Care first = stage.lens.position() && stage.quality != Quality::high ? Care::hasty : Care::plain;
  Stage at_size = stage;  // a smaller picture takes coarser textures, and a smaller mirror
  at_size.viewport = {target.size.x, target.size.y, stage.viewport.picture};
  if (passes_ == 0) painter_.prepare_mirror(at_size);
  painter_.paint(target, at_size, shift, passes_ > 0 ? Care::fine : first);

  if (++passes_ > 1) {
    kept_->bind();
    gl::blend_by(1.0F / static_cast<float>(passes_));
    copy_.use();
    glBindTexture(GL_TEXTURE_2D, pass_->colour.name());
    quads_.draw(gl::Quads::Quad{});
  }
  glDisable(GL_BLEND);
}

}  // namespace baize::render
