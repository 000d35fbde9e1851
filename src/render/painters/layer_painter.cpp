#include "render/painters/layer_painter.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>
#include <shaders.hpp>

#include "render/painters/cover.hpp"
#include "render/text.hpp"

namespace baize::render {
namespace {

/// A shape's core is painted apart from its edge from this many pixels up, which repay the second call.
constexpr double least_core_px = 6000;

glm::vec2 half_of(const Box& box) { return {box.width_mm / 2, box.height_mm / 2}; }

/// The attributes of shaders/box.vert, for the part of a shape between two of its own points.
gl::Quads::Quad quad_of(const Shape& shape, glm::vec2 least, glm::vec2 most) {
  const Box& box = shape.box;
  glm::vec2 turn(std::cos(box.angle), std::sin(box.angle));
  if (is_square_on(box)) turn = glm::round(turn);  // so that its parts meet with no crack
  return {glm::vec4(box.centre.x, box.centre.y, half_of(box)), glm::vec4(turn, shape.sheen, 0),
          gl::to_vec4(shape.colour), glm::vec4(shape.corner_mm, shape.outline_mm, shape.blur_mm, shape.dash_mm),
          glm::vec4(least, most)};
}

/// A blur of this many pixels is smooth enough to be shaded in cells.
constexpr double least_glow_px = 96;

/// Six to the blur, which keeps it within a two-hundredth of its true shade.
std::vector<gl::Quads::Quad> cells_of(const Shape& glow) {
  const glm::vec2 reach = half_of(glow.box) + static_cast<float>(glow.blur_mm);
  const auto cell_mm = static_cast<float>(glow.blur_mm / 6);
  const std::vector<float> xs = steps(-reach.x, reach.x, cell_mm);
  const std::vector<float> ys = steps(-reach.y, reach.y, cell_mm);
  std::vector<gl::Quads::Quad> quads;
  quads.reserve(xs.size() * ys.size());
  for (std::size_t y = 1; y < ys.size(); ++y) {
    for (std::size_t x = 1; x < xs.size(); ++x) quads.push_back(quad_of(glow, {xs[x - 1], ys[y - 1]}, {xs[x], ys[y]}));
  }
  return quads;
}

/// A box that holds all that a thing paints.
Box extent_of(const Shape& shape) {
  const double spread_mm = 2 * shape.blur_mm + 2;
  return {shape.box.centre, shape.box.width_mm + spread_mm, shape.box.height_mm + spread_mm, shape.box.angle};
}
Box extent_of(const Text& text) {
  const Box lines = lines_box(text);
  return {lines.centre, lines.width_mm + text.capital_mm, lines.height_mm + text.capital_mm, lines.angle};
}
Box extent_of(const Picture& picture) { return picture.box; }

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

/// Rounded, so that a box that only moves does not ask for another picture.
glm::ivec2 thumbnail_size(const Box& box, const gl::Viewport& viewport) {
  return glm::max(glm::round(glm::dvec2(box.width_mm, box.height_mm) / viewport.pixel_mm() + 0.01), 1.0);
}

}  // namespace

LayerPainter::LayerPainter(BallPainter& balls)
    : balls_(balls),
      shape_program_({shaders::box_vert}, {shaders::shape_frag}),
      cloth_program_({shaders::box_vert}, {"#define ON_CLOTH\n", shaders::shape_frag}),
      fill_program_({shaders::box_vert}, {shaders::fill_frag}),
      glow_program_({"#define GLOW\n", shaders::box_vert}, {shaders::fill_frag}),
      words_program_({shaders::box_vert}, {"#define WORDS\n", shaders::stamp_frag}),
      stamp_program_({shaders::box_vert}, {shaders::stamp_frag}) {}

void LayerPainter::use(const gl::Program& program, const Stage& stage) const {
  const glm::dmat4 from_metres =
      plane_ == Plane::cloth ? stage.lens.to_clip() : Lens(stage.viewport.picture, stage.mm_per_metre()).to_clip();
  stage.use(program);
  program.set("to_clip", glm::mat4(glm::scale(from_metres, glm::dvec3(1 / stage.mm_per_metre()))));
  glUniform1f(program.uniform("pixel_mm"), static_cast<float>(stage.viewport.pixel_mm()));
}

void LayerPainter::paint(std::span<const Layer::value_type> items, Plane plane, const Stage& stage) {
  plane_ = plane;
  const auto add_clipped = [&](const auto& thing) {
    if (thing.colour.alpha <= 0 || (thing.clip && !may_meet(*thing.clip, extent_of(thing)))) return;
    clip_to(thing.clip, stage);
    add(thing, stage);
  };
  for (std::size_t index = 0; index < items.size(); ++index) {
    next_shape_ = index + 1 < items.size() ? std::get_if<Shape>(&items[index + 1]) : nullptr;
    std::visit(add_clipped, items[index]);
  }
  flush(stage);
  clip_to(std::nullopt, stage);
}

void LayerPainter::end_frame() {
  constexpr std::size_t most_thumbnails = 96;
  const auto sweep = [](auto& stamps, std::size_t kept) {
    if (stamps.size() > kept) std::erase_if(stamps, [](const auto& entry) { return !entry.second.used; });
    for (auto& [key, stamp] : stamps) stamp.used = false;
  };
  sweep(texts_, 0);
  sweep(bitmaps_, 0);
  sweep(thumbnails_, most_thumbnails);
}

void LayerPainter::keep(const Wanted& wanted, const Bitmap& bitmap) {
  thumbnails_.try_emplace({wanted.thumbnail.key, wanted.size.x, wanted.size.y}, bitmap);
}

void LayerPainter::add(const Shape& shape, const Stage& stage) {
  const auto lies_under = [&](const Print& words) { return may_meet(words.frame.box, extent_of(shape)); };
  if (std::ranges::any_of(waiting_words_, lies_under)) flush(stage);
  const bool is_plain = shape.outline_mm <= 0 && shape.dash_mm <= 0;
  if (plane_ == Plane::glass && is_plain && shape.blur_mm > least_glow_px * stage.viewport.pixel_mm()) {
    flush(stage);
    use(glow_program_, stage);
    return quads_.draw(cells_of(shape));
  }
  // Far away and aslant, a pixel spans much more of the cloth.
  const double pixels = plane_ == Plane::cloth && stage.lens.position() ? 6 : 1;
  const double margin_mm =
      on_floor(stage) ? floor_pixel_mm(shape.box.centre, stage) : pixels * stage.viewport.pixel_mm();
  const glm::vec2 outer = half_of(shape.box) + static_cast<float>(shape.blur_mm + margin_mm);
  const std::optional<Box> core = plane_ == Plane::glass ? core_of(shape, margin_mm) : std::nullopt;
  if (!core || core->width_mm * core->height_mm < least_core_px * margin_mm * margin_mm)
    return waiting_shapes_.push_back(quad_of(shape, -outer, outer));

  const glm::vec2 inner = half_of(*core);
  const bool is_covered = next_shape_ != nullptr && hides(*next_shape_, *core);  // as a card's shadow is
  if (shape.outline_mm <= 0 && !is_covered) {
    flush(stage);
    if (shape.colour.alpha >= 1) glDisable(GL_BLEND);
    use(fill_program_, stage);
    quads_.draw(quad_of(shape, -inner, inner));
    glEnable(GL_BLEND);
  }
  waiting_shapes_.insert(waiting_shapes_.end(),
                         {quad_of(shape, -outer, {outer.x, -inner.y}), quad_of(shape, {-outer.x, inner.y}, outer),
                          quad_of(shape, {-outer.x, -inner.y}, {-inner.x, inner.y}),
                          quad_of(shape, {inner.x, -inner.y}, {outer.x, inner.y})});
}

void LayerPainter::add(const Text& text, const Stage& stage) {
  constexpr double floor_capital_px = 32;  // whatever the view, so that words are not written again as it moves
  const double pixel_mm = on_floor(stage) ? text.capital_mm / floor_capital_px : stage.viewport.pixel_mm();
  Box box = lines_box(text);
  const TextKey key{text.words,
                    static_cast<float>(text.capital_mm / pixel_mm),
                    static_cast<float>(box.width_mm / pixel_mm),
                    {text.colour.red, text.colour.green, text.colour.blue},
                    text.weight,
                    text.align,
                    measure(text).lines};
  auto found = texts_.find(key);
  if (found == texts_.end()) found = texts_.emplace(key, rasterise(text, pixel_mm)).first;
  box.width_mm = found->second.size.x * pixel_mm;
  box.height_mm = found->second.size.y * pixel_mm;
  if (!on_floor(stage)) box = on_pixel_grid(box, stage.viewport);
  const bool pixel_for_pixel = plane_ == Plane::glass && is_square_on(box);
  waiting_words_.push_back({&found->second, {.box = box, .colour = {1, 1, 1, text.colour.alpha}}, !pixel_for_pixel});
}

void LayerPainter::add(const Picture& picture, const Stage& stage) {
  Shape shape{picture.box, picture.corner_mm, picture.colour};
  if (const auto* bitmap = std::get_if<0>(&picture.source))
    return print_picture({&bitmaps_.try_emplace(*bitmap, **bitmap).first->second, shape, true}, stage);
  if (const auto* closeup = std::get_if<Closeup>(&picture.source)) {
    flush(stage);
    return balls_.paint(*closeup, shape, stage);
  }
  const auto& thumbnail = std::get<Thumbnail>(picture.source);
  const glm::ivec2 size = thumbnail_size(picture.box, stage.viewport);
  const auto found = thumbnails_.find({thumbnail.key, size.x, size.y});
  if (found == thumbnails_.end()) {
    if (!wanted_) wanted_ = {thumbnail, size};
    return;
  }
  const bool pixel_for_pixel = plane_ == Plane::glass && is_square_on(shape.box) && found->second.size == size;
  if (pixel_for_pixel) {
    const glm::dvec2 size_mm = glm::dvec2(size) * stage.viewport.pixel_mm();
    shape.box = on_pixel_grid({shape.box.centre, size_mm.x, size_mm.y, shape.box.angle}, stage.viewport);
  }
  print_picture({&found->second, shape, !pixel_for_pixel}, stage);
}

void LayerPainter::print(const Print& what) {
  what.stamp->used = true;
  glBindTexture(GL_TEXTURE_2D, what.stamp->texture.name());
  gl::set_filter(what.smoothly);
  quads_.draw(quad_of(what.frame, -half_of(what.frame.box), half_of(what.frame.box)));
}

void LayerPainter::print_picture(const Print& what, const Stage& stage) {
  flush(stage);
  use(stamp_program_, stage);
  print(what);
}

void LayerPainter::clip_to(const std::optional<Box>& clip, const Stage& stage) {
  if (clip == clip_) return;
  flush(stage);
  clip_ = clip;
  if (!clip) return glDisable(GL_SCISSOR_TEST);
  const glm::dvec2 half = reach_of(*clip);
  const GlassSize picture = stage.viewport.picture;
  const glm::dvec2 middle(clip->centre.x + picture.width_mm / 2, clip->centre.y + picture.height_mm / 2);
  const glm::ivec2 least = glm::round((middle - half) / stage.viewport.pixel_mm());
  const glm::ivec2 most = glm::round((middle + half) / stage.viewport.pixel_mm());
  glEnable(GL_SCISSOR_TEST);
  glScissor(least.x, least.y, most.x - least.x, most.y - least.y);
}

void LayerPainter::flush(const Stage& stage) {
  if (!waiting_shapes_.empty()) use(plane_ == Plane::cloth ? cloth_program_ : shape_program_, stage);
  quads_.draw(waiting_shapes_);
  waiting_shapes_.clear();
  if (!waiting_words_.empty()) use(words_program_, stage);
  for (const Print& words : waiting_words_) print(words);
  waiting_words_.clear();
}

}  // namespace baize::render
