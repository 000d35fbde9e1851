#include "render/painters/ball_painter.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <glm/geometric.hpp>
#include <shaders.hpp>

#include "render/model/mesh.hpp"
#include "render/text.hpp"

namespace baize::render {
namespace {

using glm::vec2;
using glm::vec3;
using Quad = gl::Quads::Quad;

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

Bitmap number_sheet() {
  Bitmap sheet{.width = cells * cell_px, .height = cell_px};
  sheet.rgba.resize(std::size_t{4} * sheet.width * sheet.height);
  for (int number = 1; number < cells; ++number) {
    const Bitmap digits =
        rasterise({.words = std::to_string(number), .capital_mm = number < 10 ? 0.56 : 0.48, .colour = rgb(0xffffff)},
                  1.0 / cell_px);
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

/// A shadow's edge spreads by this share of its distance from what casts it.
constexpr double penumbra = 0.13;

GlassPoint on_glass(vec2 point, const Stage& stage) { return GlassPoint{point.x, point.y} * stage.mm_per_metre(); }

vec2 cast_by(vec3 lamp, vec3 point) { return point + (point - lamp) * (point.z / std::max(lamp.z - point.z, 0.1F)); }

/// Each lamp's share of the light on the floor there.
std::array<float, 3> shares_at(vec2 point, const Stage& stage) {
  std::array<float, 3> shares{};
  float all = 1.6F * ambient_light;
  for (std::size_t index = 0; index < shares.size(); ++index) {
    const float distance = glm::distance(vec3(stage.lamp(index)), vec3(point, 0));
    all += shares.at(index) = stage.lamp(index).w / std::pow(distance, 3.0F);
  }
  for (float& share : shares) share /= all;
  return shares;
}

/// Black that takes away that share of the light, once the display's gamma is allowed for.
Colour dark(double share) { return rgb(0).faded(1 - std::sqrt(1 - share)); }

void add_ball(Layer& shadows, const Ball& ball, const Stage& stage) {
  const double radius_mm = ball.disc.radius_mm;
  const vec3 centre = quad_of(ball, stage)[0];
  const std::array<float, 3> shares = shares_at(centre, stage);
  for (std::size_t index = 0; index < shares.size(); ++index) {
    if (shares.at(index) < 0.05F) continue;
    const vec3 way = centre - vec3(stage.lamp(index));
    const double slant = glm::length(way) / std::abs(way.z);
    const Box box{on_glass(cast_by(vec3(stage.lamp(index)), centre), stage), 2.1 * radius_mm * slant, 2.1 * radius_mm,
                  std::atan2(way.y, way.x)};
    shadows.emplace_back(Shape{.box = box,
                               .corner_mm = box.height_mm / 2,
                               .colour = dark(std::min(0.85F, 1.35F * shares.at(index))),
                               .blur_mm = 1.5 * penumbra * slant * (radius_mm + ball.lift_mm)});
  }
  Shape contact = disc({ball.disc.centre, 0.8 * radius_mm}, dark(0.88 * radius_mm / (radius_mm + 3 * ball.lift_mm)));
  contact.blur_mm = 0.75 * radius_mm;
  shadows.emplace_back(contact);
}

void add_cue(Layer& shadows, const Cue& cue, const Stage& stage) {
  const vec3 tip = cue.tip;
  const std::array<float, 3> shares = shares_at(tip, stage);
  for (std::size_t index = 0; index < shares.size(); ++index) {
    const auto at = [&](float back) { return cast_by(vec3(stage.lamp(index)), tip - vec3(cue.way) * back); };
    float length = 0;
    while (length < Cue::length && outside_box(at(length), stage.venue.rim.inside) < 0) length += 0.02F;
    if (length == 0 || shares.at(index) < 0.05F) continue;
    Shape shadow = line(on_glass(at(0), stage), on_glass(at(length), stage), 0.016 * stage.mm_per_metre(),
                        dark(shares.at(index) * cue.opacity));
    shadow.blur_mm = 0.008 * stage.mm_per_metre();
    shadows.emplace_back(shadow);
  }
}

}  // namespace

BallPainter::BallPainter()
    : ball_program_({shaders::ball_vert}, {shaders::ball_frag}), numbers_(gl::make_texture(number_sheet())) {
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

Layer shadows_of(const Scene& scene, const Stage& stage) {
  Layer shadows;
  if (!scene.look.shadows) return shadows;
  for (const Ball& ball : scene.balls) {
    const bool over_floor = outside_box(stage.metres(ball.disc.centre), stage.venue.rim.floor) < 0;
    if (ball.lift_mm >= 0 && over_floor && ball.colour.alpha == 1) add_ball(shadows, ball, stage);
  }
  if (scene.cue && scene.eye) add_cue(shadows, *scene.cue, stage);
  return shadows;
}

}  // namespace baize::render
