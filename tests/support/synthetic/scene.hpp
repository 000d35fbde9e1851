#pragma once

#include <cstdint>
#include <vector>

#include <opencv2/core.hpp>

#include "calibration/camera_model.hpp"
#include "vision/cue.hpp"

// A small ray tracer, so that tests have pictures with exact truth.

namespace baize::test {

/// A camera 1.1 m up that looks at the middle of the screen from `over`, turned about its own axis by `roll`.
calibration::CameraModel camera_over(GlassPoint over, double roll = 0, double k1 = -0.1);

/// What a camera sees of a screen that shows `shown` (8-bit grey or BGR), in a dark room.
cv::Mat photograph_screen(const calibration::CameraModel& camera, const cv::Mat& shown, GlassSize screen);

/// A game as baize draws it on a screen 1210 mm wide, at a pixel a millimetre: rails, cushions, pockets, diamonds,
/// buttons, a rack, and some balls about the cloth.
cv::Mat draw_game(const cv::Vec3b& cloth_rgb = {30, 125, 75});

/// What a camera sees of that screen, in a wooden frame.
cv::Mat photograph_table(const calibration::CameraModel& camera, const cv::Vec3b& cloth_rgb = {30, 125, 75});

/// A cue: a cylinder with a dark leather tip, a white ferrule and bands of tape.
struct SceneCue {
  vision::CuePose pose;
  vision::CueTape tape;
  cv::Vec3b shaft_rgb{200, 170, 125};
  cv::Vec3b leather_rgb{25, 28, 35};
  double speed_mm_s = 0;  ///< towards its tip, while the shutter is open
  double light = 1;       ///< that falls on it; with little, it is a silhouette against the screen
};

struct Scene {
  cv::Vec3b cloth_rgb{45, 130, 80};
  std::vector<SceneCue> cues;
  std::vector<std::pair<GlassDisc, cv::Vec3b>> balls;  ///< drawn on the screen, with their colours as RGB
  std::vector<std::pair<GlassPoint, GlassPoint>> aim_lines;
  double light = 1;
  cv::Mat backdrop;  ///< what the camera sees in place of plain cloth, such as photograph_table's picture
  std::vector<std::pair<GlassPoint, double>>
      hands;             ///< a disc of skin over everything: its place, and its radius in mm
  double noise = 1;      ///< 1 is a standard deviation of 4 levels
  double readout_s = 0;  ///< from the first row to the last; the middle row is exposed at the frame's time
  double exposure_s = 0;
  bool blur_light = false;  ///< the lens blurs before the gamma, as a real one does; slower, but true to a lone edge
};

/// Photographs scenes, with a lens's blur and a sensor's noise that is new in each frame.
class Studio {
 public:
  explicit Studio(const calibration::CameraModel& camera, std::uint64_t seed = 1);

  cv::Mat photograph(const Scene& scene);

 private:
  void draw_screen(cv::Mat3b& picture, const Scene& scene) const;
  void draw_disc(cv::Mat3b& picture, const GlassDisc& disc, double height_mm, const cv::Vec3b& rgb) const;
  void draw_cue(cv::Mat3b& picture, const SceneCue& cue, const Scene& scene) const;

  calibration::CameraModel camera_;
  cv::RNG random_;
  cv::Mat noise_;
};

}  // namespace baize::test
