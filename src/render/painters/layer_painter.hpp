#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "render/painters/stage.hpp"
#include "render/painters/typeface.hpp"
#include "render/scene.hpp"

namespace baize::render {

/// Paints shapes, text and pictures. Shapes that follow each other go in one call.
class LayerPainter {
 public:
  explicit LayerPainter(const Typeface& typeface);

  /// Flat on the glass, or lying on the venue's floor.
  enum class Plane { glass, cloth };

  void paint(const Layer& layer, Plane plane, const Stage& stage);

  /// Frees the textures of words and pictures that were not painted since the last call.
  void end_frame();

 private:
  struct Stamp {
    gl::Texture texture;
    int width = 0;
    int height = 0;
    bool used = true;
  };
  /// Words with their capitals' height in pixels, or a picture.
  using StampKey = std::variant<std::pair<std::string, double>, std::shared_ptr<const Bitmap>>;

  void add(const Shape& shape, const Stage& stage);
  void add(const Text& text, const Stage& stage);
  void add(const Picture& picture, const Stage& stage);
  const Stamp& stamp_for(const StampKey& key);
  void print(const Stamp& stamp, const Box& box, Colour tint, const Stage& stage);
  bool on_floor(const Stage& stage) const { return plane_ == Plane::cloth && stage.venue.scrolls(); }
  void flush_shapes(const Stage& stage);
  void use(const gl::Program& program, const Stage& stage) const;

  const Typeface& typeface_;
  gl::Program shape_program_;
  gl::Program cloth_program_;
  gl::Program stamp_program_;
  Plane plane_ = Plane::glass;
  gl::Quads quads_;
  std::vector<gl::Quads::Quad> waiting_shapes_;
  std::map<StampKey, Stamp> stamps_;
};

}  // namespace baize::render
