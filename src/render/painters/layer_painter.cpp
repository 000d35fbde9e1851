#include "render/painters/layer_painter.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>
#include <shaders.hpp>

namespace baize::render {
namespace {

/// The attributes of shaders/box.vert.
gl::Quads::Quad quad_of(const Shape& shape, double margin_mm) {
  const Box& box = shape.box;
  return {glm::vec4(box.centre.x, box.centre.y, box.width_mm / 2, box.height_mm / 2),
          glm::vec4(std::cos(box.angle), std::sin(box.angle), margin_mm, 0), gl::to_vec4(shape.colour),
          glm::vec4(shape.corner_mm, shape.outline_mm, shape.blur_mm, shape.dash_mm)};
}

/// Moves a box by less than a pixel so that its corner lies on the pixel grid, which keeps level text sharp.
Box on_pixel_grid(Box box, const gl::Viewport& viewport) {
  const auto snapped = [&](double centre, double size, double picture) {
    const double from_edge = centre - size / 2 + picture / 2;
    return centre + std::round(from_edge / viewport.pixel_mm()) * viewport.pixel_mm() - from_edge;
  };
  const bool sideways = std::abs(std::sin(box.angle)) > 0.5;
  box.centre = {snapped(box.centre.x, sideways ? box.height_mm : box.width_mm, viewport.picture.width_mm),
                snapped(box.centre.y, sideways ? box.width_mm : box.height_mm, viewport.picture.height_mm)};
  return box;
}

/// How much of a venue's floor a pixel spans at that place, at most.
double floor_pixel_mm(GlassPoint place, const Stage& stage) {
  constexpr double most_mm = 250;
  const double level_mm = 1000 * stage.viewport.pixel_mm() / stage.lens.scale();
  const std::optional<glm::dvec3>& eye = stage.lens.position();
  if (!eye) return level_mm;
  const double away = glm::distance(*eye, glm::dvec3(place.x, place.y, 0) / 1000.0);
  return std::min(level_mm * away * away / std::max(eye->z, 0.01), most_mm);
}

}  // namespace

LayerPainter::LayerPainter(const Typeface& typeface)
    : typeface_(typeface),
      shape_program_({shaders::box_vert}, {shaders::shape_frag}),
      cloth_program_({shaders::box_vert}, {"#define ON_CLOTH\n", shaders::shape_frag}),
      stamp_program_({shaders::box_vert}, {shaders::stamp_frag}) {}

void LayerPainter::use(const gl::Program& program, const Stage& stage) const {
  const glm::dmat4 from_metres =
      plane_ == Plane::cloth ? stage.lens.to_clip() : Lens(stage.viewport.picture, stage.mm_per_metre()).to_clip();
  stage.use(program);
  program.set("to_clip", glm::mat4(glm::scale(from_metres, glm::dvec3(1 / stage.mm_per_metre()))));
  glUniform1f(program.uniform("pixel_mm"), static_cast<float>(stage.viewport.pixel_mm()));
}

void LayerPainter::paint(const Layer& layer, Plane plane, const Stage& stage) {
  plane_ = plane;
  for (const auto& item : layer) std::visit([&](const auto& thing) { add(thing, stage); }, item);
  flush_shapes(stage);
}

void LayerPainter::end_frame() {
  std::erase_if(stamps_, [](const auto& entry) { return !entry.second.used; });
  for (auto& [key, stamp] : stamps_) stamp.used = false;
}

void LayerPainter::add(const Shape& shape, const Stage& stage) {
  // Far away and aslant, a pixel spans much more of the cloth.
  const double pixels = plane_ == Plane::cloth && stage.lens.position() ? 6 : 1;
  const double margin_mm =
      on_floor(stage) ? floor_pixel_mm(shape.box.centre, stage) : pixels * stage.viewport.pixel_mm();
  waiting_shapes_.push_back(quad_of(shape, shape.blur_mm + margin_mm));
}

void LayerPainter::add(const Text& text, const Stage& stage) {
  constexpr double floor_capital_px = 32;  // whatever the view, so that words are not written again as it moves
  const double pixel_mm = on_floor(stage) ? text.capital_mm / floor_capital_px : stage.viewport.pixel_mm();
  const double capital_px = text.capital_mm / pixel_mm;
  const Stamp* stamp = &stamp_for(std::pair(text.words, capital_px));
  const double fit = text.box.width_mm / (stamp->width * pixel_mm);
  if (fit < 1) stamp = &stamp_for(std::pair(text.words, capital_px * fit));
  const Box box{text.box.centre, stamp->width * pixel_mm, stamp->height * pixel_mm, text.box.angle};
  print(*stamp, on_floor(stage) ? box : on_pixel_grid(box, stage.viewport), text.colour, stage);
}

void LayerPainter::add(const Picture& picture, const Stage& stage) {
  print(stamp_for(picture.bitmap), picture.box, picture.colour, stage);
}

const LayerPainter::Stamp& LayerPainter::stamp_for(const StampKey& key) {
  auto found = stamps_.find(key);
  if (found == stamps_.end()) {
    const auto stamp_of = [](const Bitmap& bitmap) {
      return Stamp{gl::make_texture(bitmap), bitmap.width, bitmap.height};
    };
    const auto* words = std::get_if<0>(&key);
    Stamp stamp =
        words != nullptr ? stamp_of(typeface_.write(words->first, words->second)) : stamp_of(*std::get<1>(key));
    found = stamps_.emplace(key, std::move(stamp)).first;
  }
  found->second.used = true;
  return found->second;
}

void LayerPainter::print(const Stamp& stamp, const Box& box, Colour tint, const Stage& stage) {
  flush_shapes(stage);
  use(stamp_program_, stage);
  glBindTexture(GL_TEXTURE_2D, stamp.texture.name());
  quads_.draw(quad_of({.box = box, .colour = tint}, 0));
}

void LayerPainter::flush_shapes(const Stage& stage) {
  if (waiting_shapes_.empty()) return;
  use(plane_ == Plane::cloth ? cloth_program_ : shape_program_, stage);
  quads_.draw(waiting_shapes_);
  waiting_shapes_.clear();
}

}  // namespace baize::render
