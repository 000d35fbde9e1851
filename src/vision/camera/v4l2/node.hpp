#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <linux/videodev2.h>
#include <opencv2/core/types.hpp>

#include "core/file_descriptor.hpp"
#include "core/input_error.hpp"
#include "vision/camera/camera_status.hpp"

namespace baize::vision {

/// Why a camera cannot be used.
struct CameraFault : InputError {
  CameraFault(CameraState fault, const std::string& detail) : InputError("{}", detail), state(fault) {}

  CameraState state;
};

/// One way in which a camera can deliver pictures of a given size.
struct CameraMode {
  cv::Size size;
  std::uint32_t fourcc = 0;
  v4l2_fract interval{};  ///< seconds from frame to frame; zero if the driver does not say

  double rate_hz() const {
    return interval.numerator == 0 ? 0 : static_cast<double>(interval.denominator) / interval.numerator;
  }
};

/// The mode that suits tracking best. Width is worth having up to 1280 pixels and rate up to 60 frames a second; among
/// equals the smaller picture is cheaper. There has to be at least one.
CameraMode best_for_tracking(std::span<const CameraMode> modes);

/// An open V4L2 capture device. Opening and asking it change nothing, and disturb no program that is using it.
class CameraNode {
 public:
  /// Throws CameraFault, also for a node that gives no pictures, such as a webcam's second, which carries metadata.
  explicit CameraNode(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  /// The model's name.
  const std::string& name() const { return name_; }
  int fd() const { return file_.get(); }

  /// The fastest mode with exactly this size, MJPEG among equals. Throws CameraFault if there is none.
  CameraMode best_mode(cv::Size size) const;

  /// The best_for_tracking() of all its modes. Throws CameraFault if baize can read none.
  CameraMode tracking_mode() const;

  /// Whether it states a frame rate, as cameras do and the stages of an image processor do not.
  bool states_rate() const;

  /// An ioctl. False, with errno set, if the driver refuses.
  bool ask(unsigned long request, void* argument) const;
  /// An ioctl that has to succeed. Throws CameraFault.
  void demand(unsigned long request, void* argument) const;
  /// Throws the CameraFault that an errno stands for.
  [[noreturn]] void fail(int error) const;

 private:
  std::vector<std::uint32_t> readable_formats() const;
  std::vector<cv::Size> sizes(std::uint32_t fourcc) const;
  cv::Size nearest_size(std::uint32_t fourcc, cv::Size size) const;
  v4l2_fract shortest_interval(std::uint32_t fourcc, cv::Size size) const;

  std::filesystem::path path_;
  FileDescriptor file_;
  std::string name_;
};

/// What to pass to VIDIOC_TRY_FMT or VIDIOC_S_FMT.
v4l2_format capture_format(std::uint32_t fourcc, cv::Size size);

/// Where the kernel shows its video devices.
struct VideoFolders {
  std::filesystem::path nodes = "/dev";
  std::filesystem::path descriptions = "/sys/class/video4linux";
};

/// Whether a camera is part of the computer, as a laptop's own is.
bool built_in(const std::filesystem::path& node, const VideoFolders& folders = {});

/// The cameras that give pictures of a calibration's size, the fastest first, leaving out any that is built into the
/// computer; or with no size, all, the best for tracking first. Among equals the last plugged in leads. With `name`,
/// only those of that model. With none, throws the CameraFault of the device that came nearest.
std::vector<CameraNode> find_cameras(std::optional<cv::Size> size, const std::optional<std::string>& name,
                                     const VideoFolders& folders = {});

/// The first of find_cameras().
CameraNode find_camera(std::optional<cv::Size> size, const std::optional<std::string>& name);

/// A name for this node that survives replugging: its link in `links`/by-id, or failing that by-path, or else itself.
std::filesystem::path lasting_name(const std::filesystem::path& node, const std::filesystem::path& links = "/dev/v4l");

}  // namespace baize::vision
