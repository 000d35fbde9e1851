#include "support/synthetic/scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

namespace baize::test {
namespace {

using calibration::CameraModel;
using calibration::Vec3;

constexpr double cue_radius_mm = 6.6;
constexpr double cue_length_mm = 700;
constexpr double camera_gamma = 2.3;
constexpr int noise_play_px = 64;
constexpr double hand_height_mm = 50;
const cv::Vec3b skin_rgb{205, 155, 125};

cv::Vec3b bgr(const cv::Vec3b& rgb) { return {rgb[2], rgb[1], rgb[0]}; }

cv::Vec3f raised(const cv::Vec3f& colour, double power) {
  return cv::Vec3d(std::pow(colour[0], power), std::pow(colour[1], power), std::pow(colour[2], power));
}

cv::Point pixel_of(const CameraModel& camera, const Vec3& point) {
  const auto pixel = camera.project(point).value();
  return {cvRound(pixel.u), cvRound(pixel.v)};
}

cv::Vec3b paint_at(const SceneCue& cue, double from_tip_mm) {
  if (from_tip_mm < 6) return cue.leather_rgb;
  if (from_tip_mm < 20) return {225, 220, 205};
  const auto [red, green, blue] = cue.tape.colour_rgb;
  const bool taped = std::ranges::any_of(cue.tape.bands_mm, [&](double centre_mm) {
    return std::abs(from_tip_mm - centre_mm) < cue.tape.band_width_mm / 2;
  });
  return taped ? cv::Vec3b(red, green, blue) * 0.7 + cv::Vec3b::all(25) : cue.shaft_rgb;
}

/// The colour of a cue where a ray meets it, as RGB.
std::optional<cv::Vec3f> trace(const SceneCue& cue, const Vec3& tip, const Vec3& back, const Vec3& lens,
                               const Vec3& ray) {
  const Vec3 from = (lens - tip) - back * back.dot(lens - tip);
  const Vec3 way = ray - back * back.dot(ray);
  const double half_chord2 =
      std::pow(from.dot(way), 2) - way.dot(way) * (from.dot(from) - cue_radius_mm * cue_radius_mm);
  if (half_chord2 < 0) return std::nullopt;
  const auto along_mm = [&](double sign) {
    return back.dot(lens - tip + ray * ((-from.dot(way) + sign * std::sqrt(half_chord2)) / way.dot(way)));
  };
  if (std::max(along_mm(-1), along_mm(1)) < 0 || along_mm(-1) > cue_length_mm) return std::nullopt;
  const double facing = std::sqrt(half_chord2 / way.dot(way)) / cue_radius_mm;
  return cv::Vec3f(paint_at(cue, along_mm(-1))) * (0.7 + 0.3 * facing) * cue.light;
}

/// For each of the camera's pixels, the pixel of the screen that it sees.
cv::Mat2f places_on_screen(const CameraModel& camera, cv::Size shown, GlassSize screen) {
  cv::Mat2f places(camera.picture);
  for (int v = 0; v < places.rows; ++v) {
    for (int u = 0; u < places.cols; ++u) {
      const GlassPoint at = camera.to_glass({1.0 * u, 1.0 * v}, 0).value_or(GlassPoint{1e4, 1e4});
      places(v, u) = cv::Vec2d((0.5 + at.x / screen.width_mm) * shown.width - 0.5,
                               (0.5 - at.y / screen.height_mm) * shown.height - 0.5);
    }
  }
  return places;
}

}  // namespace

cv::Mat draw_game(const cv::Vec3b& cloth_rgb) {
  cv::Mat3b game(680, 1210, bgr({80, 45, 30}));
  const auto disc = [&](cv::Point at, int radius, const cv::Vec3b& rgb) {
    cv::circle(game, at, radius, bgr(rgb), cv::FILLED, cv::LINE_AA);
  };
  game(cv::Rect(50, 52, 1110, 576)) = bgr(cloth_rgb * 1.08);
  game(cv::Rect(71, 73, 1068, 534)) = bgr(cloth_rgb * 0.6);
  game(cv::Rect(75, 77, 1060, 526)) = bgr(cloth_rgb);
  for (const int y : {40, 640}) {
    for (int x = 205; x < 1100; x += 133) disc({x, y}, 3, {240, 230, 210});
    for (const int x : {57, 605, 1153}) disc({x, y < 340 ? 55 : 625}, 28, {8, 8, 8});
    for (const int x : {120, 230, 800, 1000}) {
      const cv::Point corner(x, y < 340 ? 7 : 653);
      game(cv::Rect(corner, cv::Size(98, 20))) = bgr({18, 24, 26});
      cv::putText(game, "Rack again", corner + cv::Point(22, 14), cv::FONT_HERSHEY_SIMPLEX, 0.4, cv::Scalar::all(220));
      disc(corner + cv::Point(10, 10), 8, x < 500 ? cv::Vec3b(215, 60, 110) : cv::Vec3b(230, 185, 95));
    }
  }
  const std::array<cv::Vec3b, 7> colours{
      {{240, 195, 30}, {30, 80, 200}, {215, 40, 35}, {100, 50, 160}, {240, 120, 20}, {250, 70, 150}, {130, 30, 30}}};
  cv::RNG random(2);
  for (int ball = 0; ball < 25; ++ball) {
    const int row = cvFloor((std::sqrt(8 * ball + 1) - 1) / 2);
    const cv::Point racked(340 - 21 * row, 340 + 24 * (ball - row * (row + 1) / 2) - 12 * row);
    const cv::Point at = ball < 15 ? racked : cv::Point{random.uniform(90, 1120), random.uniform(90, 590)};
    disc(at, 12, colours[ball % colours.size()]);
    disc(at, 5, {235, 230, 215});
  }
  return game;
}

CameraModel camera_over(GlassPoint over, double roll, double k1) {
  CameraModel camera{.picture = {1280, 720}, .focal_px = 860, .centre = {645, 355}, .k1 = k1};
  camera.position_mm = {over.x, over.y, 1100};
  const Vec3 forward = cv::normalize(-camera.position_mm);
  const Vec3 down = cv::normalize(forward.cross({1, 0, 0}));
  const Vec3 right = down.cross(forward);
  cv::Matx33d turn;
  cv::Rodrigues(cv::Vec3d(0, 0, roll), turn);
  camera.rotation =
      turn * cv::Matx33d(right[0], right[1], right[2], down[0], down[1], down[2], forward[0], forward[1], forward[2]);
  return camera;
}

cv::Mat photograph_screen(const CameraModel& camera, const cv::Mat& shown, GlassSize screen) {
  const cv::Mat2f places = places_on_screen(camera, shown.size(), screen);
  cv::Mat soft;
  cv::GaussianBlur(shown, soft, {}, shown.cols / screen.width_mm);
  cv::Mat picture;
  cv::remap(soft, picture, places, cv::noArray(), cv::INTER_LINEAR);
  return picture * 0.8 + cv::Scalar::all(20);
}

cv::Mat photograph_table(const CameraModel& camera, const cv::Vec3b& cloth_rgb) {
  const cv::Mat3b game = draw_game(cloth_rgb);
  cv::Mat picture;
  cv::remap(game, picture, places_on_screen(camera, game.size(), {1210, 680}), cv::noArray(), cv::INTER_LINEAR,
            cv::BORDER_CONSTANT, bgr({120, 85, 55}));
  return picture;
}

Studio::Studio(const CameraModel& camera, std::uint64_t seed)
    : camera_(camera), random_(seed), noise_(camera.picture + cv::Size(noise_play_px, noise_play_px), CV_8UC3) {
  random_.fill(noise_, cv::RNG::NORMAL, 128, 4);
}

cv::Mat Studio::photograph(const Scene& scene) {
  cv::Mat3b picture(camera_.picture, bgr(scene.cloth_rgb));
  if (!scene.backdrop.empty()) scene.backdrop.copyTo(picture);
  draw_screen(picture, scene);
  for (const SceneCue& cue : scene.cues) draw_cue(picture, cue, scene);
  for (const auto& [at, radius_mm] : scene.hands) draw_disc(picture, {at, radius_mm}, hand_height_mm, skin_rgb);
  if (scene.blur_light) {
    cv::Mat light;
    picture.convertTo(light, CV_32F);
    cv::pow(light, camera_gamma, light);
    cv::GaussianBlur(light, light, {3, 3}, 0);
    cv::pow(light, 1 / camera_gamma, light);
    light.convertTo(picture, CV_8U);
  } else {
    cv::GaussianBlur(picture, picture, {3, 3}, 0);
  }
  const cv::Point shift(random_.uniform(0, noise_play_px), random_.uniform(0, noise_play_px));
  cv::addWeighted(picture, scene.light, noise_(cv::Rect(shift, camera_.picture)), scene.noise, -128 * scene.noise,
                  picture);
  return picture;
}

void Studio::draw_screen(cv::Mat3b& picture, const Scene& scene) const {
  const auto pixel = [&](GlassPoint at) { return pixel_of(camera_, {at.x, at.y, 0}); };
  for (const auto& [from, to] : scene.aim_lines) cv::line(picture, pixel(from), pixel(to), cv::Scalar::all(240), 2);
  for (const auto& [disc, rgb] : scene.balls) draw_disc(picture, disc, 0, rgb);
}

void Studio::draw_disc(cv::Mat3b& picture, const GlassDisc& disc, double height_mm, const cv::Vec3b& rgb) const {
  const cv::Point centre = pixel_of(camera_, {disc.centre.x, disc.centre.y, height_mm});
  const cv::Point rim = pixel_of(camera_, {disc.centre.x + disc.radius_mm, disc.centre.y, height_mm});
  cv::circle(picture, centre, cvRound(cv::norm(rim - centre)), bgr(rgb), cv::FILLED);
}

void Studio::draw_cue(cv::Mat3b& picture, const SceneCue& cue, const Scene& scene) const {
  const vision::CuePose& pose = cue.pose;
  const Vec3 tip(pose.tip.x, pose.tip.y, pose.height_mm);
  const double level = std::cos(pose.elevation);
  const Vec3 back(-level * std::cos(pose.azimuth), -level * std::sin(pose.azimuth), std::sin(pose.elevation));
  cv::Mat1b near = cv::Mat1b::zeros(picture.size());
  for (int mm = cue.speed_mm_s == 0 ? 0 : -50; mm < cue_length_mm; mm += 50) {
    cv::line(near, pixel_of(camera_, tip + back * mm), pixel_of(camera_, tip + back * (mm + 50)), 1, 20);
  }
  std::vector<cv::Point> pixels;
  cv::findNonZero(near, pixels);
  const int moments = 1 + cvCeil(std::abs(cue.speed_mm_s) * scene.exposure_s);  // a millimetre apart at most
  for (const cv::Point pixel : pixels) {
    const double row_s = scene.readout_s * (1.0 * pixel.y / picture.rows - 0.5);
    cv::Vec3f light;
    for (int moment = 0; moment < moments; ++moment) {
      const double delay_s = row_s + scene.exposure_s * ((moment + 0.5) / moments - 0.5);
      const Vec3 tip_then = tip - back * (cue.speed_mm_s * delay_s);
      cv::Vec3f rgb;
      for (const cv::Point2d part : {cv::Point2d(-0.375, -0.125), {0.125, -0.375}, {0.375, 0.125}, {-0.125, 0.375}}) {
        const Vec3 ray = camera_.ray({pixel.x + part.x, pixel.y + part.y});
        rgb += trace(cue, tip_then, back, camera_.position_mm, ray).value_or(bgr(picture(pixel))) / 4;
      }
      light += moments == 1 ? rgb : raised(rgb, camera_gamma) / moments;
    }
    picture(pixel) = bgr(moments == 1 ? light : raised(light, 1 / camera_gamma));
  }
}

}  // namespace baize::test
