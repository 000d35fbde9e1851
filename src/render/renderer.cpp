#include "render/renderer.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "render/painters/backdrop.hpp"
#include "render/painters/ball_painter.hpp"
#include "render/painters/cover.hpp"
#include "render/painters/layer_painter.hpp"
#include "render/painters/prop_painter.hpp"
#include "render/painters/shadows.hpp"

namespace baize::render {

namespace {

Stage stage_of(const Scene& scene, const gl::Viewport& viewport, Quality quality) {
  Stage stage{viewport, venue_of(scene), lens_of(scene), scene.look, quality};
  if (stage.venue.scrolls() && !scene.eye) {
    const Overhead overhead = on_whole_pixels(scene.overhead, viewport);
    stage.lens = Lens(scene.picture, overhead.mm_per_metre, overhead.centre);
  }
  return stage;
}

/// From the framebuffer that is bound.
Bitmap read_bound(glm::ivec2 size, glm::ivec2 corner = {}) {
  const int width = size.x;
  const int height = size.y;
  Bitmap bitmap{.width = width, .height = height};
  const auto row_bytes = std::ptrdiff_t{4} * width;
  bitmap.rgba.resize(row_bytes * height);
  glReadPixels(corner.x, corner.y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, bitmap.rgba.data());
  for (int y = 0; y < height / 2; ++y) {  // OpenGL's rows run from the bottom
    const auto row = bitmap.rgba.begin() + y * row_bytes;
    std::swap_ranges(row, row + row_bytes, bitmap.rgba.end() - (y + 1) * row_bytes);
  }
  return bitmap;
}

}  // namespace

struct Renderer::Painters {
  /// What is kept of a venue and its props from one frame to the next.
  struct Set {
    explicit Set(MeshPainter& meshes) : backdrop(meshes) {}

    Backdrop backdrop;
    std::optional<PropPainter> props;  ///< made when it is first wanted
    bool hidden = false;               ///< by a page, in the last frame
  };

  void paint(const Scene& scene, Set& set, glm::ivec2 size, Quality quality);
  void paint_under_controls(const Scene& scene, Set& set, const Stage& stage);
  /// Draws it in the framebuffer, which has that size, and reads it back.
  Bitmap photograph(const Thumbnail& thumbnail, glm::ivec2 size, glm::ivec2 framebuffer);

  BallPainter balls;
  LayerPainter layers{balls};
  MeshPainter meshes;
  Set shown{meshes};
  /// Thumbnails have their own, so that the table behind a card is not built and smoothed again after each.
  std::optional<Set> studio;
  bool photographed = false;
  gl::Viewport viewport;
};

Renderer::Renderer() : painters_(std::make_unique<Painters>()) { glClearColor(0, 0, 0, 1); }

Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene, int width, int height, Quality quality) {
  LayerPainter& layers = painters_->layers;
  // One a frame, so that a page full of them opens at once.
  const std::optional<LayerPainter::Wanted> wanted = layers.take_wanted();
  if (wanted) layers.keep(*wanted, painters_->photograph(wanted->thumbnail, wanted->size, {width, height}));
  painters_->photographed = wanted.has_value();
  painters_->paint(scene, painters_->shown, {width, height}, quality);
  layers.end_frame();
}

Bitmap Renderer::Painters::photograph(const Thumbnail& thumbnail, glm::ivec2 size, glm::ivec2 framebuffer) {
  const Scene scene = thumbnail.scene();
  const glm::dvec2 whole_mm(scene.picture.width_mm, scene.picture.height_mm);
  const Box part = thumbnail.part.value_or(Box{{}, whole_mm.x, whole_mm.y});
  const double wanted_px_mm = std::max(size.x / part.width_mm, size.y / part.height_mm);
  const double px_mm = std::min({wanted_px_mm, framebuffer.x / whole_mm.x, framebuffer.y / whole_mm.y});
  const glm::ivec2 whole = glm::max(glm::round(whole_mm * px_mm), 1.0);
  const glm::ivec2 crop =
      glm::clamp(glm::ivec2(glm::round(glm::dvec2(size) * (px_mm / wanted_px_mm))), glm::ivec2(1), whole);
  const glm::ivec2 middle = (glm::dvec2(part.centre.x, part.centre.y) + whole_mm / 2.0) * px_mm;

  if (!studio) studio.emplace(meshes);
  paint(scene, *studio, whole, Quality::high);
  layers.take_wanted();  // thumbnails within it are left out
  return read_bound(crop, glm::clamp(middle - crop / 2, glm::ivec2(0), whole - crop));
}

void Renderer::Painters::paint(const Scene& scene, Set& set, glm::ivec2 size, Quality quality) {
  viewport = {size.x, size.y, scene.picture};
  const Stage stage = stage_of(scene, viewport, quality);
  const std::optional<std::size_t> page = last_ground(scene.controls, scene.picture);
  set.hidden = page.has_value();
  if (page) {
    viewport.bind();
    gl::blend_over();
  } else {
    paint_under_controls(scene, set, stage);
  }
  layers.paint(std::span(scene.controls).subspan(page.value_or(0)), LayerPainter::Plane::glass, stage);
}

void Renderer::Painters::paint_under_controls(const Scene& scene, Set& set, const Stage& stage) {
  using enum LayerPainter::Plane;
  Backdrop& backdrop = set.backdrop;
  std::optional<PropPainter>& props = set.props;
  glDisable(GL_BLEND);
  if (!props && !scene.props.empty()) props.emplace(meshes);
  if (props) props->load(scene.props, scene.look);
  backdrop.paint(scene, stage);
  gl::blend_over();
  layers.paint(stage.venue.markings, cloth, stage);
  const Shadows shadows = shadows_of(scene, stage);
  layers.paint(shadows.on_floor, cloth, stage);
  layers.paint(shadows.in_the_open, glass, stage);
  if (props) props->paint_shadows(scene.props, stage);
  layers.paint(scene.on_cloth, scene.eye || stage.venue.scrolls() ? cloth : glass, stage);
  if (!scene.eye) layers.paint(scene.notices, glass, stage);
  if (props) props->paint(scene.props, stage);
  if (!scene.props.empty() && !scene.balls.empty()) props->add_depths(scene.props, backdrop.depths(), stage);
  balls.paint(scene.balls, scene.cue, stage);
  if (scene.eye) layers.paint(scene.notices, glass, stage);
}

bool Renderer::refining() const {
  const Painters::Set& shown = painters_->shown;
  return (!shown.hidden && shown.backdrop.refining()) || painters_->layers.wants_thumbnail();
}

bool Renderer::made_thumbnail() const { return painters_->photographed; }

void Renderer::draw_fully(const Scene& scene, int width, int height, Quality quality) {
  draw(scene, width, height, quality);
  while (refining()) draw(scene, width, height, quality);
}

void Renderer::finish() { glFinish(); }

Bitmap Renderer::read_pixels() const { return read_bound(painters_->viewport.size()); }

Bitmap Renderer::read_small(GlassSize part, int most_width) {
  const gl::Viewport& viewport = painters_->viewport;
  const glm::dvec2 part_px = glm::dvec2(part.width_mm, part.height_mm) / viewport.pixel_mm();
  const glm::ivec2 margin = glm::max(glm::round((glm::dvec2(viewport.size()) - part_px) / 2.0), 0.0);
  const glm::ivec2 end = viewport.size() - margin;
  const glm::ivec2 size = glm::max(glm::round(part_px * std::min(1.0, most_width / part_px.x)), 1.0);

  const gl::Target small(size.x, size.y, false);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glBlitFramebuffer(margin.x, margin.y, end.x, end.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
  small.bind();
  Bitmap bitmap = read_bound(size);
  viewport.bind();
  return bitmap;
}

}  // namespace baize::render
