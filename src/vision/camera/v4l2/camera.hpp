#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "vision/camera/v4l2/controls.hpp"
#include "vision/camera/v4l2/node.hpp"
#include "vision/camera/v4l2/picture_decoder.hpp"
#include "vision/camera/v4l2/sensor_clock.hpp"
#include "vision/frame.hpp"

namespace baize::vision {

/// A V4L2 camera that is streaming, for as long as it stays plugged in.
class Camera : public Controls {
 public:
  /// Starts it at this size and its best rate. Throws CameraFault.
  Camera(CameraNode node, cv::Size size);

  /// Its name and node, and the size, format and rate that the driver granted.
  std::string description() const;
  const CameraNode& node() const { return node_; }
  /// Such as "MJPG".
  std::string format() const;
  /// As granted, or a webcam's usual rate if the driver does not say.
  double rate_hz() const { return mode_.rate_hz() > 0 ? mode_.rate_hz() : 30; }

  /// The newest frame, timed by the sensor's beat on CLOCK_MONOTONIC; older ones that were waiting are passed over.
  /// Nothing if no sound frame comes within `wait`. Throws CameraFault once the camera has gone. Its picture may yet
  /// turn out damaged, and has to be decoded whole before another thread may see it.
  std::optional<Frame> next(std::chrono::milliseconds wait);

  /// How long the last frame took to copy or convert, beside what its picture counts as decoding.
  double convert_ms() const { return convert_ms_; }

  std::optional<ControlRange> range(std::uint32_t id) const override;
  std::optional<int> get(std::uint32_t id) const override;
  bool set(std::uint32_t id, int value) override;

 private:
  struct Unmap {
    std::size_t length;
    void operator()(std::uint8_t* start) const;
  };

  void start_streaming();
  std::optional<v4l2_buffer> take_newest();
  std::optional<Frame> decode(const v4l2_buffer& buffer);

  CameraNode node_;
  CameraMode mode_;
  PictureDecoder decoder_;
  std::vector<std::unique_ptr<std::uint8_t, Unmap>> buffers_;
  SensorClock clock_{0};
  double convert_ms_ = 0;
  double last_stamp_ = 0;
};

}  // namespace baize::vision
