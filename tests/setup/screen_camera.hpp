#pragma once

#include <optional>
#include <vector>

#include <opencv2/core.hpp>

#include "app/play/window.hpp"
#include "render/renderer.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/camera/live_camera.hpp"

namespace baize::test {

/// A camera over a real screen: it photographs the pixels that the renderer drew, and a cue in front of them.
class ScreenCamera final : public vision::LiveCamera {
 public:
  static constexpr std::array pixels{960, 540};

  ScreenCamera(const calibration::CameraModel& model, GlassSize screen);

  /// Puts a scene on the screen, and takes a frame of it if the camera is open.
  void film(const render::Scene& scene, double now);
  /// What is on the screen, as BGR.
  const cv::Mat& screen() const { return shown_; }
  const std::string& opened() const { return opened_; }

  std::vector<vision::CameraChoice> choices() const override;
  void open(const std::string& device) override { opened_ = device; }
  vision::CameraStatus status() const override {
    if (!plugged_in) return {vision::CameraState::not_found, "/dev/video0: no camera there"};
    return {vision::CameraState::working, "working"};
  }
  std::vector<vision::Frame> take_frames() override { return std::exchange(frames_, {}); }
  void fix_focus() override;
  void fix_light() override;
  std::optional<calibration::CameraControls> fixed_controls() const override { return controls_; }

  bool plugged_in = true;
  double blur_px = 0.6;
  double hunting_blur_px = 0;   ///< more of it, until focus is fixed
  double fixed_brightness = 1;  ///< what becomes of the picture once the light is fixed
  std::optional<SceneCue> cue;

 private:
  void add_cue(cv::Mat& picture);

  app::Window window_{pixels};
  render::Renderer renderer_;
  Studio studio_;
  cv::Mat screen_pixel_of_;  ///< for each of the camera's
  render::Scene scene_;
  cv::Mat shown_;
  std::string opened_;
  double brightness_ = 1;
  std::vector<vision::Frame> frames_;
  std::optional<calibration::CameraControls> controls_;
};

}  // namespace baize::test
