#include "demo/cutouts.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include <opencv2/imgproc.hpp>

namespace baize::demo {
namespace {

constexpr double lens_blur_mm = 1;

using Rgb = cv::Vec3f;

cv::Vec4b opaque(const Rgb& rgb) { return cv::Vec4f(rgb[2], rgb[1], rgb[0], 255); }

Cutout blank(GlassPoint corner, GlassSize size, double pixel_mm) {
  return {cv::Mat4b::zeros(cvCeil(size.height_mm / pixel_mm), cvCeil(size.width_mm / pixel_mm)), corner, pixel_mm};
}

GlassPoint place_of(const Cutout& cutout, int row, int column) {
  return cutout.corner - GlassPoint{1.0 * column, 1.0 * row} * cutout.pixel_mm;
}

Cutout softened(Cutout cutout) {
  cv::GaussianBlur(cutout.pixels, cutout.pixels, {}, lens_blur_mm / cutout.pixel_mm);
  return cutout;
}

Rgb cue_paint(const vision::CueTape& tape, double from_tip_mm) {
  const auto within = [&](double centre_mm, double width_mm) {
    return std::abs(from_tip_mm - centre_mm) < width_mm / 2;
  };
  if (from_tip_mm < 6) return {30, 34, 44};      // leather
  if (from_tip_mm < 20) return {232, 228, 214};  // ferrule
  if (std::ranges::any_of(tape.bands_mm, [&](double band_mm) { return within(band_mm, tape.band_width_mm); }))
    return Rgb(tape.colour_rgb[0], tape.colour_rgb[1], tape.colour_rgb[2]) * 0.9;
  if (within(725, 24)) return {200, 200, 205};  // joint
  return from_tip_mm < 725 ? Rgb(226, 196, 146) : Rgb(70, 34, 24);
}

/// A rounded piece of a body, which tapers between two places.
struct Limb {
  GlassPoint from;
  double from_radius_mm;
  GlassPoint to;
  double to_radius_mm;
  Rgb colour;
  double lift_mm = 0;

  /// Of its upper side; 0 beside it.
  double height_at(GlassPoint place) const {
    constexpr double flatness = 0.7;
    const double share = std::clamp(dot(place - from, to - from) / dot(to - from, to - from), 0.0, 1.0);
    const double radius_mm = std::lerp(from_radius_mm, to_radius_mm, share);
    const GlassPoint aside = place - from - (to - from) * share;
    const double chord2 = radius_mm * radius_mm - dot(aside, aside);
    return chord2 > 0 ? lift_mm + flatness * std::sqrt(chord2) : 0;
  }
};

/// Limbs run into each other where they meet, and are lit from above and a little ahead.
Cutout modelled(Cutout cutout, std::span<const Limb> limbs, double blend_mm) {
  cv::Mat1f heights = cv::Mat1f::zeros(cutout.pixels.size());
  for (int row = 0; row < heights.rows; ++row) {
    for (int column = 0; column < heights.cols; ++column) {
      for (const Limb& limb : limbs) {
        const auto height = static_cast<float>(limb.height_at(place_of(cutout, row, column)));
        if (height <= heights(row, column)) continue;
        heights(row, column) = height;
        cutout.pixels(row, column) = opaque(limb.colour);
      }
    }
  }
  cv::GaussianBlur(heights, heights, {}, blend_mm / cutout.pixel_mm);
  const cv::Vec3d light = cv::normalize(cv::Vec3d(-0.3, -0.35, 1));
  for (int row = 1; row + 1 < heights.rows; ++row) {
    for (int column = 1; column + 1 < heights.cols; ++column) {
      const cv::Vec3d normal(heights(row, column - 1) - heights(row, column + 1),
                             heights(row - 1, column) - heights(row + 1, column), 2 * cutout.pixel_mm);
      const double shade = 0.3 + 0.7 * std::max(0.0, cv::normalize(normal).dot(light));
      cutout.pixels(row, column) = cv::Vec4d(cutout.pixels(row, column)).mul({shade, shade, shade, 1});
    }
  }
  return softened(std::move(cutout));
}

Rgb shirt() { return {58, 104, 176}; }

}  // namespace

Cutout cue_cutout(const vision::CueTape& tape) {
  constexpr double length_mm = 1450;
  constexpr double pixel_mm = 0.5;
  constexpr double border_mm = 5;
  constexpr double butt_radius_mm = 14;
  // Pixels' edges, not their centres, fall on whole millimetres, where the colours change.
  const GlassPoint corner{border_mm - pixel_mm / 2, butt_radius_mm + border_mm - pixel_mm / 2};
  Cutout cutout = blank(corner, {length_mm + 2 * border_mm, 2 * (butt_radius_mm + border_mm)}, pixel_mm);
  for (int column = 0; column < cutout.pixels.cols; ++column) {
    const double from_tip_mm = -place_of(cutout, 0, column).x;
    if (from_tip_mm < 0 || from_tip_mm > length_mm) continue;
    // A pool cue's shaft is straight for its first third of a metre.
    const double radius_mm = std::lerp(6.5, butt_radius_mm, std::max(0.0, from_tip_mm - 350) / (length_mm - 350));
    const Rgb paint = cue_paint(tape, from_tip_mm);
    for (int row = 0; row < cutout.pixels.rows; ++row) {
      const double across = place_of(cutout, row, column).y / radius_mm;
      if (std::abs(across) < 1)
        cutout.pixels(row, column) = opaque(paint * (0.7 + 0.3 * std::sqrt(1 - across * across)));
    }
  }
  return softened(std::move(cutout));
}

Cutout bridge_cutout() {
  const Rgb skin(206, 146, 112);
  const Rgb nail(232, 188, 170);
  std::vector<Limb> limbs{{{-78, 46}, 28, {-22, 34}, 26, skin, 6},                  // the back of the hand
                          {{-78, 50}, 27, {-28, 64}, 24, skin, 5},                  //
                          {{-72, 30}, 18, {-34, -6}, 12, skin, 4},                  // thumb
                          {{-34, -6}, 12, {10, -16}, 9, skin, 4},                   //
                          {{-84, 50}, 26, {-270, 128}, 38, skin, 5},                // forearm
                          {{-215, 105}, 42, {-240, 116}, 43, {222, 228, 236}, 12},  // cuff
                          {{-245, 118}, 44, {-390, 186}, 52, shirt(), 16},          //
                          {{-390, 186}, 52, {-640, 170}, 64, shirt(), 16}};
  struct Finger {
    GlassPoint knuckle;
    GlassPoint tip;
  };
  for (const auto& [knuckle, tip] : {Finger{{-10, 18}, {76, 24}}, Finger{{-6, 39}, {88, 60}},
                                     Finger{{-12, 59}, {70, 98}}, Finger{{-26, 76}, {32, 124}}}) {
    limbs.push_back({knuckle, 11, tip, 8, skin, 10});
    limbs.push_back({tip + (knuckle - tip) * 0.06, 5, tip, 5, nail, 13});
  }
  return modelled(blank({108, 250}, {830, 288}, 1.5), limbs, 2.5);
}

Cutout body_cutout() {
  const std::vector<Limb> limbs{{{-660, 150}, 74, {-790, -90}, 74, shirt(), 30},       // shoulders
                                {{-810, 60}, 160, {-1120, 130}, 150, shirt()},         // back
                                {{-800, -110}, 58, {-1040, -30}, 50, shirt(), 70},     // right arm
                                {{-1210, 150}, 165, {-1260, 160}, 165, {44, 48, 58}},  // trousers
                                {{-590, 0}, 72, {-640, 8}, 76, {66, 44, 32}, 110}};    // head
  return modelled(blank({-500, 340}, {945, 530}, 2.5), limbs, 9);
}

}  // namespace baize::demo
