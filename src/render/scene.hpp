#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/vector_double2.hpp>

#include "core/glass.hpp"
#include "render/eye.hpp"
#include "render/look.hpp"

// What is to be drawn, as plain values in millimetres of glass as it is seen from above. Two equal scenes give the same
// picture.
namespace baize::render {

/// sRGB, from 0 to 1.
struct Colour {
  float red = 0;
  float green = 0;
  float blue = 0;
  float alpha = 1;

  constexpr Colour faded(double opacity) const { return {red, green, blue, alpha * static_cast<float>(opacity)}; }
  bool operator==(const Colour&) const = default;
};

/// From 0xrrggbb.
constexpr Colour rgb(std::uint32_t hex) {
  const auto channel = [hex](int shift) { return static_cast<float>((hex >> shift) & 0xffU) / 255; };
  return {channel(16), channel(8), channel(0)};
}

/// A rectangle, turned counter-clockwise about its centre.
struct Box {
  GlassPoint centre;
  double width_mm = 0;
  double height_mm = 0;
  double angle = 0;

  bool operator==(const Box&) const = default;
};

/// A box with rounded corners, which also makes discs, rings and lines.
struct Shape {
  Box box;
  double corner_mm = 0;
  Colour colour;
  double outline_mm = 0;  ///< above 0, only an outline this thick is drawn
  double blur_mm = 0;
  double dash_mm = 0;  ///< above 0, dashes and gaps of this length alternate along the width

  bool operator==(const Shape&) const = default;
};

Shape disc(GlassDisc area, Colour colour);
Shape ring(GlassDisc area, double thickness_mm, Colour colour);
Shape line(GlassPoint from, GlassPoint to, double thickness_mm, Colour colour);

/// One line of plain text, centred in its box, and made smaller if it would not fit the box's width.
struct Text {
  Box box;
  std::string words;  ///< UTF-8
  double capital_mm = 6;
  Colour colour;

  bool operator==(const Text&) const = default;
};

/// Rows from the top, four bytes a pixel: red, green, blue, alpha.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

struct Picture {
  Box box;
  std::shared_ptr<const Bitmap> bitmap;
  Colour colour = rgb(0xffffff);  ///< which tints it

  bool operator==(const Picture&) const = default;
};

/// Flat things, painted in order.
using Layer = std::vector<std::variant<Shape, Text, Picture>>;

struct Ball {
  enum class Marking {
    dots,  ///< in its colour, on ivory
    solid,
    stripe,
    pips,  ///< of ivory, on its colour
  };

  GlassDisc disc;
  double lift_mm = 0;  ///< above the floor; below 0 it sinks into shade
  glm::quat orientation{1, 0, 0, 0};
  Colour colour;  ///< a faded ball is a ghost, and casts no shadow
  Marking marking = Marking::solid;
  int number = 0;  ///< 1 to 15, or 0 for none

  bool operator==(const Ball&) const = default;
};

/// The cue that the room has in place of a real one, in metres of the venue's frame.
struct Cue {
  static constexpr float length = 1.45F;

  glm::dvec3 tip{0};
  glm::dvec3 way{1, 0, 0};  ///< from the butt to the tip
  glm::dvec3 ball{0};       ///< the centre of the one that it is at
  bool struck = false;
  double opacity = 1;

  bool operator==(const Cue&) const = default;
};

class Mesh;    // in render/model/mesh.hpp
struct Venue;  // in render/venue.hpp

/// A solid that moves, in metres of the venue's frame. Keep its mesh from one frame to the next.
struct Prop {
  std::shared_ptr<const Mesh> mesh;
  glm::vec3 position{0};
  glm::quat orientation{1, 0, 0, 0};
  float opacity = 1;

  bool operator==(const Prop&) const = default;
};

/// How a venue that scrolls is seen from straight above.
struct Overhead {
  glm::dvec2 centre{0};  ///< the place at the middle of the picture, in metres
  double mm_per_metre = 90;

  bool operator==(const Overhead&) const = default;
};

/// Makes the items from `first` on fainter, and moves them.
void fade(Layer& layer, std::size_t first, double opacity, GlassPoint shift = {});

/// With no venue, the ground is plain and dark.
struct Scene {
  GlassSize picture;
  std::shared_ptr<const Venue> venue;
  std::optional<Eye> eye;  ///< in the room; with none, all is seen from straight above
  Overhead overhead;       ///< while there is no eye
  Look look;
  Layer on_cloth;  ///< under balls and props. It lies on the venue's floor, in that floor's millimetres
  Layer notices;   ///< flat on the glass; from above they are under the balls and props too
  std::vector<Ball> balls;
  std::vector<Prop> props;
  std::optional<Cue> cue;  ///< seen only in the room
  Layer controls;          ///< flat on the glass, over everything

  bool operator==(const Scene&) const = default;
};

}  // namespace baize::render
