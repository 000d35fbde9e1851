#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "render/painters/ball_painter.hpp"
#include "render/scene.hpp"

namespace baize::render {

/// Paints shapes, text and pictures. Shapes go in one call, and words after them, until a shape has to lie over words.
/// Of a large shape only the edge takes the shader that finds its outline. What a clip cuts off wholly is skipped.
class LayerPainter {
 public:
  explicit LayerPainter(BallPainter& balls);

  /// Flat on the glass, or lying on the venue's floor.
  enum class Plane { glass, cloth };
  /// A thumbnail that was left out because it has not been drawn at this size in pixels.
  struct Wanted {
    Thumbnail thumbnail;
    glm::ivec2 size;
  };

  void paint(std::span<const Layer::value_type> items, Plane plane, const Stage& stage);

  /// Frees the textures of words and bitmaps that were not painted since the last call, and of thumbnails past a bound.
  void end_frame();

  bool wants_thumbnail() const { return wanted_.has_value(); }
  std::optional<Wanted> take_wanted() { return std::exchange(wanted_, std::nullopt); }
  void keep(const Wanted& wanted, const Bitmap& bitmap);

 private:
  struct Stamp {
    explicit Stamp(const Bitmap& bitmap) : texture(gl::make_texture(bitmap)), size(bitmap.width, bitmap.height) {}

    gl::Texture texture;
    glm::ivec2 size;
    bool used = true;
  };
  struct Print {
    Stamp* stamp;
    Shape frame;  ///< its box, corners and tint
    bool smoothly;
  };
  /// All that decides a text's pixels: its words, its capitals and its lines' width in pixels, its colour and style.
  using TextKey = std::tuple<std::string, float, float, std::array<float, 3>, Weight, Align, int>;
  using ThumbnailKey = std::tuple<std::string, int, int>;

  void add(const Shape& shape, const Stage& stage);
  void add(const Text& text, const Stage& stage);
  void add(const Picture& picture, const Stage& stage);
  /// With the program in use.
  void print(const Print& what);
  void print_picture(const Print& what, const Stage& stage);
  bool on_floor(const Stage& stage) const { return plane_ == Plane::cloth && stage.venue.scrolls(); }
  void clip_to(const std::optional<Box>& clip, const Stage& stage);
  void flush(const Stage& stage);
  void use(const gl::Program& program, const Stage& stage) const;

  BallPainter& balls_;
  gl::Program shape_program_;
  gl::Program cloth_program_;
  gl::Program fill_program_;
  gl::Program glow_program_;
  gl::Program words_program_;
  gl::Program stamp_program_;
  Plane plane_ = Plane::glass;
  std::optional<Box> clip_;
  const Shape* next_shape_ = nullptr;  ///< the item after the one being painted, if it is a shape
  gl::Quads quads_;
  std::vector<gl::Quads::Quad> waiting_shapes_;
  std::vector<Print> waiting_words_;  ///< which go over all of those
  std::map<TextKey, Stamp> texts_;
  std::map<std::shared_ptr<const Bitmap>, Stamp> bitmaps_;
  std::map<ThumbnailKey, Stamp> thumbnails_;
  std::optional<Wanted> wanted_;
};

}  // namespace baize::render
