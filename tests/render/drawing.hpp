#pragma once

#include <cmath>
#include <cstdlib>

#include <gtest/gtest.h>

#include "app/play/window.hpp"
#include "games/billiards/view/paint.hpp"
#include "render/lens.hpp"
#include "render/renderer.hpp"

namespace baize::render {

/// Draws at one pixel to the millimetre, and reads real pixels back.
class Drawing : public testing::Test {
 protected:
  static constexpr int width = 800;
  static constexpr int height = 450;

  static void SetUpTestSuite() { ::setenv("SDL_VIDEODRIVER", "offscreen", 1); }

  void draw() {
    renderer.draw_fully(scene, width, height);
    pixels = renderer.read_pixels();
  }

  Colour at(int x, int y) const {
    const std::size_t index = std::size_t{4} * ((height / 2 - 1 - y) * width + width / 2 + x);
    const auto channel = [&](std::size_t offset) { return static_cast<float>(pixels.rgba.at(index + offset)) / 255; };
    return {channel(0), channel(1), channel(2)};
  }

  /// Where that place of the table frame is seen.
  Colour at(physics::Vec3 place) const {
    const GlassPoint point =
        scene.eye ? Lens(scene.picture, *scene.eye).to_glass(place) : view.to_glass(physics::flat(place));
    return at(static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y)));
  }

  /// How many pixels within `reach` of a point are darker than half, in red.
  int dark_around(int x, int y, int reach) const {
    int count = 0;
    for (int dy = -reach; dy <= reach; ++dy) {
      for (int dx = -reach; dx <= reach; ++dx) count += at(x + dx, y + dy).red < 0.5 ? 1 : 0;
    }
    return count;
  }

  app::Window window{std::array{width, height}};
  Renderer renderer;
  Scene scene{.picture = {width, height}};
  physics::Table table;
  games::TableView view{table, scene.picture, games::billiards::paints_of({})};
  Bitmap pixels;
};

}  // namespace baize::render
