#include "render/painters/tiles.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace baize::render {
namespace {

constexpr int side = 256;  // px
// Together these cost about as much as drawing the whole picture once.
constexpr int most_a_frame = 8;

glm::dvec2 pixels_a_metre(const Overhead& overhead, const gl::Viewport& viewport) {
  return overhead.mm_per_metre * glm::dvec2(viewport.size()) /
         glm::dvec2(viewport.picture.width_mm, viewport.picture.height_mm);
}

/// The picture's bottom left, in pixels from the venue's middle.
glm::dvec2 corner_of(const Overhead& overhead, const gl::Viewport& viewport) {
  return glm::round(overhead.centre * pixels_a_metre(overhead, viewport) - glm::dvec2(viewport.size()) / 2.0);
}

glm::ivec2 tile_at(glm::ivec2 pixel) { return glm::floor(glm::dvec2(pixel) / double{side}); }

}  // namespace

Overhead on_whole_pixels(Overhead overhead, const gl::Viewport& viewport) {
  overhead.centre =
      (corner_of(overhead, viewport) + glm::dvec2(viewport.size()) / 2.0) / pixels_a_metre(overhead, viewport);
  return overhead;
}

bool Tiles::paint(const VenuePainter& venue, const Overhead& overhead, const Stage& stage) {
  const glm::dvec2 scale = pixels_a_metre(overhead, stage.viewport);
  if (std::exchange(pixels_a_metre_, scale) != scale) {
    clear();
    return false;
  }
  const glm::ivec2 corner = corner_of(overhead, stage.viewport);
  const glm::ivec2 size = stage.viewport.size();
  const glm::ivec2 first = tile_at(corner);
  const glm::ivec2 last = tile_at(corner + size - 1);
  std::erase_if(tiles_, [&](const auto& entry) {
    const glm::ivec2 place(entry.first.first, entry.first.second);
    return place != glm::clamp(place, first - 1, last + 1);
  });
  if (!fill(first, last, most_a_frame, venue, stage)) return false;
  // One that is about to scroll in, so that no frame has to draw a whole column.
  fill(tile_at(corner - side / 2), tile_at(corner + size + side / 2), 1, venue, stage);

  stage.viewport.bind();
  for (const auto& [place, tile] : tiles_) {
    const glm::ivec2 at = glm::ivec2(place.first, place.second) * side - corner;
    const glm::ivec2 least = glm::max(at, 0);
    const glm::ivec2 most = glm::min(at + side, size);
    if (glm::any(glm::lessThanEqual(most, least))) continue;
    // Each is upside down, as the backdrop is.
    glBindFramebuffer(GL_READ_FRAMEBUFFER, tile.framebuffer.name());
    glBlitFramebuffer(least.x - at.x, side - (least.y - at.y), most.x - at.x, side - (most.y - at.y), least.x, least.y,
                      most.x, most.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
  stage.viewport.bind();
  return true;
}

bool Tiles::fill(glm::ivec2 first, glm::ivec2 last, int allowed, const VenuePainter& venue, Stage stage) {
  const glm::dvec2 metres = double{side} / pixels_a_metre_;
  for (int x = first.x; x <= last.x; ++x) {
    for (int y = first.y; y <= last.y; ++y) {
      if (tiles_.contains({x, y})) continue;
      if (allowed-- == 0) return false;
      // At twice the fineness, and then halved, which smooths its edges.
      gl::fit(fine_, glm::ivec2(2 * side));
      stage.lens = Lens({metres.x, metres.y}, 1, (glm::dvec2(x, y) + 0.5) * metres);
      venue.paint(*fine_, stage, {}, Care::plain);
      tiles_.try_emplace({x, y}, side, side, true).first->second.bind();
      glBindFramebuffer(GL_READ_FRAMEBUFFER, fine_->framebuffer.name());
      glBlitFramebuffer(0, 0, 2 * side, 2 * side, 0, 0, side, side, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    }
  }
  return true;
}

}  // namespace baize::render
