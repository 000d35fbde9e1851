#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <linux/videodev2.h>
#include <opencv2/imgproc.hpp>

#include "vision/camera/v4l2/controls.hpp"

namespace baize::test {

/// A webcam over a chequerboard, which refuses a value while its automatic is on. Like uvcvideo it answers with what
/// it was last told, whatever its sensor is doing.
class SimulatedWebcam : public vision::Controls {
 public:
  using Values = std::map<std::uint32_t, int>;

  /// `light` is the picture's level for each unit of exposure at the least gain.
  explicit SimulatedWebcam(double light) : light_(light) {}

  std::optional<vision::ControlRange> range(std::uint32_t id) const override {
    if (!values.contains(id)) return std::nullopt;
    if (id == V4L2_CID_EXPOSURE_ABSOLUTE) return exposure_range;
    return id == V4L2_CID_WHITE_BALANCE_TEMPERATURE ? vision::ControlRange{2000, 6500} : vision::ControlRange{0, 255};
  }

  std::optional<int> get(std::uint32_t id) const override {
    return values.contains(id) ? std::optional(values.at(id)) : std::nullopt;
  }

  bool set(std::uint32_t id, int value) override {
    if (!values.contains(id) || refusing.contains(id)) return false;
    if (id == exposure_id && get(V4L2_CID_EXPOSURE_AUTO) != V4L2_EXPOSURE_MANUAL) return false;
    if (id == V4L2_CID_FOCUS_ABSOLUTE && get(V4L2_CID_FOCUS_AUTO) == 1) return false;
    if (id == V4L2_CID_WHITE_BALANCE_TEMPERATURE && get(V4L2_CID_AUTO_WHITE_BALANCE) == 1) return false;
    if (id == V4L2_CID_EXPOSURE_AUTO) {
      if (value == V4L2_EXPOSURE_APERTURE_PRIORITY && exposure_id == V4L2_CID_EXPOSURE) return false;
      if (value == V4L2_EXPOSURE_MANUAL && get(id) != value && streaming_) needs_toggle = false;
    }
    values[id] = value;
    lost_.erase(id);
    return true;
  }

  void start_streaming() { streaming_ = true; }
  /// The sensor goes back to these, and the driver does not know.
  void lose_controls(Values defaults) { lost_ = std::move(defaults); }

  std::optional<int> sensor(std::uint32_t id) const { return lost_.contains(id) ? lost_.at(id) : get(id); }
  bool automatic_exposure() const { return sensor(V4L2_CID_EXPOSURE_AUTO) != V4L2_EXPOSURE_MANUAL; }

  double level() const {
    if (automatic_exposure()) return automatic_level;
    const double gain = 1 + 7 * sensor(V4L2_CID_GAIN).value_or(0) / 255.0;
    const int exposure = needs_toggle ? 200 : sensor(exposure_id).value_or(100);
    return std::min(255.0, light_ * gain * true_exposure(exposure));
  }

  double blur_px() const {
    const int focus = sensor(V4L2_CID_FOCUS_ABSOLUTE).value_or(sharp_focus);
    const int error = sensor(V4L2_CID_FOCUS_AUTO) == 1 ? autofocus_error : true_focus(focus) - sharp_focus;
    return std::hypot(0.7, error / 12.0);
  }

  /// Red over blue, for something grey.
  double tint() const {
    if (sensor(V4L2_CID_AUTO_WHITE_BALANCE) == 1) return 1;
    return static_cast<double>(sensor(V4L2_CID_WHITE_BALANCE_TEMPERATURE).value_or(lamp_kelvin)) / lamp_kelvin;
  }

  cv::Mat picture() {
    constexpr int square_px = 24;
    cv::Mat1f board(3 * square_px, 4 * square_px);
    for (int y = 0; y < board.rows; ++y) {
      for (int x = 0; x < board.cols; ++x) board(y, x) = (y / square_px + x / square_px) % 2 == 0 ? 1 : 0.1F;
    }
    cv::GaussianBlur(board, board, {}, blur_px());
    const double red = 0.5 * std::sqrt(tint());
    cv::Mat3f colour;
    cv::merge(std::vector<cv::Mat>{board * (0.25 / red), board, board * red}, colour);
    cv::Mat3f noise(colour.size());
    random_.fill(noise, cv::RNG::NORMAL, 0, noise_level);
    cv::Mat picture;
    cv::Mat(colour * level() + noise).convertTo(picture, CV_8U);
    return picture;
  }

  Values values{{V4L2_CID_EXPOSURE_AUTO, V4L2_EXPOSURE_APERTURE_PRIORITY},
                {V4L2_CID_EXPOSURE_ABSOLUTE, 333},
                {V4L2_CID_GAIN, 64},
                {V4L2_CID_AUTO_WHITE_BALANCE, 1},
                {V4L2_CID_WHITE_BALANCE_TEMPERATURE, 4200},
                {V4L2_CID_FOCUS_AUTO, 1},
                {V4L2_CID_FOCUS_ABSOLUTE, 35}};
  std::set<std::uint32_t> refusing;
  std::uint32_t exposure_id = V4L2_CID_EXPOSURE_ABSOLUTE;
  vision::ControlRange exposure_range{3, 2047};
  std::function<int(int)> true_exposure = std::identity();
  std::function<int(int)> true_focus = std::identity();
  bool needs_toggle = false;  ///< exposure is ignored until automatic has been on and off while it streams
  double automatic_level = 190;
  int sharp_focus = 35;
  int autofocus_error = 0;
  int lamp_kelvin = 4200;
  double noise_level = 0;

 private:
  double light_;
  bool streaming_ = false;
  Values lost_;
  cv::RNG random_{1};
};

}  // namespace baize::test
