#pragma once

#include "render/scene.hpp"

// Text as Pango lays it out, in Inter and whichever of the system's fonts have the letters that Inter lacks. Lines
// break in the same places at every resolution. A box with no width has room for any line.
namespace baize::render {

/// From one line to the next, in heights of a capital.
constexpr double line_pitch = 1.65;

struct TextExtent {
  double width_mm = 0;
  double height_mm = 0;  ///< a `line_pitch` for each line
  int lines = 0;
  bool shortened = false;    ///< an ellipsis stands for its middle
  bool word_broken = false;  ///< a word was wider than the box
  int missing_glyphs = 0;    ///< characters that no font has
};

TextExtent measure(const Text& text);
/// The box that its lines fill.
Box lines_box(const Text& text);
/// Those lines, opaque, at the middle of a clear picture.
Bitmap rasterise(const Text& text, double pixel_mm);

}  // namespace baize::render
