#include "render/painters/ball_painter.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <glm/geometric.hpp>
#include <shaders.hpp>

#include "render/model/mesh.hpp"

namespace baize::render {
namespace {

// The numbers lie in a row of square cells, each as wide as the white circle on a ball. Cell 0 is empty.
constexpr int cells = 16;
constexpr int cell_px = 128;

/// 6 and 9 are told apart by a bar under them, as on real balls.
void underline(Bitmap& sheet, int number) {
  for (int y = cell_px * 82 / 100; y < cell_px * 88 / 100; ++y) {
    for (int x = cell_px * 34 / 100; x < cell_px * 66 / 100; ++x) {
      sheet.rgba[(std::size_t{4} * (y * sheet.width + number * cell_px + x)) + 3] = 255;
    }
  }
}

Bitmap number_sheet(const Typeface& typeface) {
  Bitmap sheet{.width = cells * cell_px, .height = cell_px};
  sheet.rgba.resize(std::size_t{4} * sheet.width * sheet.height);
  for (int number = 1; number < cells; ++number) {
    const Bitmap digits = typeface.write(std::to_string(number), cell_px * (number < 10 ? 0.56 : 0.48));
    const int left = (cell_px - digits.width) / 2;
    const int top = (cell_px - digits.height) / 2;
    for (int y = std::max(0, top); y < std::min(cell_px, top + digits.height); ++y) {
      for (int x = std::max(0, left); x < std::min(cell_px, left + digits.width); ++x) {
        sheet.rgba[(std::size_t{4} * (y * sheet.width + number * cell_px + x)) + 3] =
            digits.rgba[(std::size_t{4} * ((y - top) * digits.width + x - left)) + 3];
      }
    }
  }
  underline(sheet, 6);
  underline(sheet, 9);
  return sheet;
}

using Quad = gl::Quads::Quad;

constexpr std::size_t most_neighbours = 16;  // as in shaders/ball.frag

/// The attributes of shaders/ball.vert.
Quad quad_of(const Ball& ball, const Stage& stage) {
  const glm::quat& turn = ball.orientation;
  const double radius_mm = ball.disc.radius_mm;
  return {glm::vec4(stage.metres(ball.disc.centre), stage.metres(radius_mm + ball.lift_mm), stage.metres(radius_mm)),
          glm::vec4(turn.x, turn.y, turn.z, turn.w), gl::to_vec4(ball.colour),
          glm::vec4(static_cast<int>(ball.marking), ball.number, 0, 0)};
}

/// Whether the cue passes between the eye and a ball's centre, or would if it were longer.
bool is_behind(const Cue& cue, glm::vec3 centre, glm::vec3 eye) {
  const glm::vec3 way = cue.way;
  const glm::vec3 tip = cue.tip;
  const glm::vec3 nearest = tip + way * std::clamp(glm::dot(centre - tip, way), -Cue::length, 0.0F);
  return glm::dot(nearest - centre, eye - centre) > 0;
}

glm::vec4 cloth_of(const Stage& stage) {
  const glm::vec3 colour = gl::to_vec4(stage.venue.ground);
  return {colour * colour, stage.look.reflections ? 1 : 0};
}

}  // namespace

BallPainter::BallPainter(const Typeface& typeface)
    : ball_program_({shaders::ball_vert}, {shaders::ball_frag}), numbers_(gl::make_texture(number_sheet(typeface))) {
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void BallPainter::paint(std::span<const Ball> balls, const std::optional<Cue>& cue, const Stage& stage) {
  std::vector<Quad> quads;
  for (const Ball& ball : balls) quads.push_back(quad_of(ball, stage));
  const std::optional<glm::vec3> eye = stage.lens.position();
  std::ranges::sort(quads, {},
                    [&](const Quad& quad) { return eye ? -glm::distance(*eye, glm::vec3(quad[0])) : quad[0].z; });
  if (!cue || !eye) return paint_balls(quads, quads, stage);

  const auto in_front =
      std::ranges::stable_partition(quads, [&](const Quad& quad) { return is_behind(*cue, quad[0], *eye); });
  paint_balls({quads.begin(), in_front.begin()}, quads, stage);
  paint_cue(*cue, stage);
  paint_balls(in_front, quads, stage);
}

void BallPainter::paint_balls(std::span<const Quad> some, std::span<const Quad> all, const Stage& stage) const {
  // From above, a neighbour's image would be a pixel wide.
  const bool mirrors_others = stage.look.reflections && stage.quality != Quality::low && stage.lens.position();
  std::vector<glm::vec4> neighbours;
  for (const Quad& other : all.last(mirrors_others ? std::min(all.size(), most_neighbours) : 0)) {
    const bool is_ivory = other[3].x == static_cast<float>(Ball::Marking::dots);
    neighbours.insert(neighbours.end(), {other[0], is_ivory ? glm::vec4(0.9F) : other[2] * other[2]});
  }
  stage.use(ball_program_);
  ball_program_.set("cloth", cloth_of(stage));
  const Rim& rim = stage.venue.rim;
  ball_program_.set("rim", glm::vec4(rim.inside, rim.height, stage.venue.lamps.value_or(Lamps{}).radius));
  ball_program_.set("neighbours", neighbours);
  glUniform1i(ball_program_.uniform("neighbour_count"), static_cast<GLint>(neighbours.size() / 2));
  glBindTexture(GL_TEXTURE_2D, numbers_.name());
  quads_.draw(some);
}

void BallPainter::paint_cue(const Cue& cue, const Stage& stage) {
  if (!cue_program_) cue_program_.emplace(gl::Program::Parts{shaders::cue_vert}, gl::Program::Parts{shaders::cue_frag});
  // Each end has room to spare, for when it is seen aslant.
  const std::vector<float> joints = steps(-0.02F, Cue::length + 0.03F, 0.15F);
  std::vector<Quad> lengths;
  for (std::size_t index = 1; index < joints.size(); ++index) {
    lengths.push_back(
        {glm::vec4(cue.tip, cue.opacity), glm::vec4(cue.way, 0), glm::vec4(joints[index - 1], joints[index], 0, 0)});
  }
  stage.use(*cue_program_);
  cue_program_->set("cloth", cloth_of(stage));
  quads_.draw(lengths);
}

}  // namespace baize::render
