#include "render/renderer.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "render/painters/backdrop.hpp"
#include "render/painters/ball_painter.hpp"
#include "render/painters/layer_painter.hpp"
#include "render/painters/prop_painter.hpp"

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
Bitmap read_bound(int width, int height) {
  Bitmap bitmap{.width = width, .height = height};
  const auto row_bytes = std::ptrdiff_t{4} * width;
  bitmap.rgba.resize(row_bytes * height);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, bitmap.rgba.data());
  for (int y = 0; y < height / 2; ++y) {  // OpenGL's rows run from the bottom
    const auto row = bitmap.rgba.begin() + y * row_bytes;
    std::swap_ranges(row, row + row_bytes, bitmap.rgba.end() - (y + 1) * row_bytes);
  }
  return bitmap;
}

}  // namespace

struct Renderer::Painters {
  Typeface typeface;
  LayerPainter layers{typeface};
  BallPainter balls{typeface};
  MeshPainter meshes;
  Backdrop backdrop{meshes};
  std::optional<PropPainter> props;  ///< made when it is first wanted
  gl::Viewport viewport;
};

Renderer::Renderer() : painters_(std::make_unique<Painters>()) { glClearColor(0, 0, 0, 1); }

Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene, int width, int height, Quality quality) {
  using enum LayerPainter::Plane;
  auto& [typeface, layers, balls, meshes, backdrop, props, viewport] = *painters_;
  viewport = {width, height, scene.picture};
  const Stage stage = stage_of(scene, viewport, quality);

  glDisable(GL_BLEND);
  if (!props && !scene.props.empty()) props.emplace(meshes);
  if (props) props->load(scene.props, scene.look);
  backdrop.paint(scene, stage);
  gl::blend_over();
  layers.paint(stage.venue.markings, cloth, stage);
  layers.paint(shadows_of(scene, stage), cloth, stage);
  if (props) props->paint_shadows(scene.props, stage);
  layers.paint(scene.on_cloth, scene.eye || stage.venue.scrolls() ? cloth : glass, stage);
  if (!scene.eye) layers.paint(scene.notices, glass, stage);
  if (props) props->paint(scene.props, stage);
  if (!scene.props.empty() && !scene.balls.empty()) props->add_depths(scene.props, backdrop.depths(), stage);
  balls.paint(scene.balls, scene.cue, stage);
  if (scene.eye) layers.paint(scene.notices, glass, stage);
  layers.paint(scene.controls, glass, stage);
  layers.end_frame();
}

bool Renderer::refining() const { return painters_->backdrop.refining(); }

void Renderer::draw_fully(const Scene& scene, int width, int height, Quality quality) {
  draw(scene, width, height, quality);
  while (refining()) draw(scene, width, height, quality);
}

void Renderer::finish() { glFinish(); }

Bitmap Renderer::read_pixels() const { return read_bound(painters_->viewport.width, painters_->viewport.height); }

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
  Bitmap bitmap = read_bound(size.x, size.y);
  viewport.bind();
  return bitmap;
}

}  // namespace baize::render
