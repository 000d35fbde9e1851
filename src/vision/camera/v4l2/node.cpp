#include "vision/camera/v4l2/node.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <functional>
#include <map>
#include <system_error>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <sys/ioctl.h>

#include "core/language.hpp"
#include "core/text.hpp"
#include "vision/camera/v4l2/picture_decoder.hpp"

namespace baize::vision {
namespace fs = std::filesystem;
namespace {

// More pixels or frames than these cost time, and add little to the cue's pose.
const cv::Size ample_size(1280, 720);
constexpr double ample_rate_hz = 60;

/// Half the width costs more than half the rate: a band is then only a few pixels across.
double tracking_merit(const CameraMode& mode) {
  const double width_share = std::min(1.0, static_cast<double>(mode.size.width) / ample_size.width);
  return std::clamp(std::round(mode.rate_hz()), 1.0, ample_rate_hz) * std::pow(width_share, 1.5);
}

/// /dev/video*, in the order of their numbers.
std::vector<fs::path> video_nodes(const fs::path& folder) {
  std::vector<fs::path> nodes;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
    if (entry->path().filename().string().starts_with("video")) nodes.push_back(entry->path());
  }
  std::ranges::sort(nodes, {}, [](const fs::path& node) { return std::pair(node.native().size(), node); });
  return nodes;
}

/// The first word of one of the files in which the kernel describes a node.
std::string described(const fs::path& node, const char* file, const VideoFolders& folders) {
  std::error_code absent;
  std::string word;
  std::ifstream(folders.descriptions / fs::canonical(node, absent).filename() / file) >> word;
  return word;
}

/// The receivers of a Raspberry Pi up to the 4, and of the 5, have nodes only while a sensor is on the ribbon.
bool on_ribbon(const fs::path& node, const VideoFolders& folders) {
  const std::string name = described(node, "name", folders);
  return name.starts_with("unicam") || name.starts_with("rp1-cfe");
}

std::string ribbon_line() {
  return tr("the camera on the ribbon cable needs libcamera, which baize does not use; plug in a USB webcam");
}

std::string why_no_camera(const std::vector<fs::path>& nodes, const VideoFolders& folders, bool for_calibration) {
  if (std::ranges::any_of(nodes, [&](const fs::path& node) { return on_ribbon(node, folders); })) return ribbon_line();
  if (for_calibration && std::ranges::any_of(nodes, [&](const fs::path& node) { return built_in(node, folders); })) {
    return tr("no camera found but the computer's own; plug in the table's, or name one with --camera");
  }
  return tr("no camera found; plug one in, or name it with --camera");
}

}  // namespace

CameraMode best_for_tracking(std::span<const CameraMode> modes) {
  return std::ranges::max(modes, {},
                          [](const CameraMode& mode) { return std::pair(tracking_merit(mode), -mode.size.area()); });
}

CameraNode::CameraNode(fs::path path)
    : path_(std::move(path)), file_(::open(path_.c_str(), O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)) {
  if (!file_) fail(errno);
  // device_caps are this node's; capabilities would be those of all the camera's nodes together.
  constexpr std::uint32_t needed = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
  v4l2_capability about{};
  const bool answers = ask(VIDIOC_QUERYCAP, &about);
  if ((about.device_caps & V4L2_CAP_IO_MC) != 0 && on_ribbon(path_, {})) {
    throw CameraFault(CameraState::unusable, tr("{}: {}", path_.string(), ribbon_line()));
  }
  if (!answers || (about.device_caps & needed) != needed) {
    throw CameraFault(CameraState::unusable,
                      tr("{}: not a camera; name one of /dev/v4l/by-id/*-video-index0", path_.string()));
  }
  name_.assign(std::begin(about.card), std::ranges::find(about.card, 0));
}

/// The preferred first. Throws CameraFault if there are none.
std::vector<std::uint32_t> CameraNode::readable_formats() const {
  std::vector<std::uint32_t> offered;
  for (v4l2_fmtdesc format{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE}; ask(VIDIOC_ENUM_FMT, &format); ++format.index) {
    offered.push_back(format.pixelformat);
  }
  if (errno == ENODEV) fail(errno);
  std::vector<std::uint32_t> readable;
  for (const std::uint32_t fourcc : PictureDecoder::formats) {
    if (std::ranges::count(offered, fourcc) > 0) readable.push_back(fourcc);
  }
  if (readable.empty()) {
    throw CameraFault(CameraState::unusable,
                      tr("{}: gives neither MJPEG nor plain colour pictures; use a webcam", path_.string()));
  }
  return readable;
}

cv::Size CameraNode::nearest_size(std::uint32_t fourcc, cv::Size size) const {
  v4l2_format format = capture_format(fourcc, size);
  demand(VIDIOC_TRY_FMT, &format);
  return {static_cast<int>(format.fmt.pix.width), static_cast<int>(format.fmt.pix.height)};
}

/// Those that it lists, or if it scales freely, the one that we would like.
std::vector<cv::Size> CameraNode::sizes(std::uint32_t fourcc) const {
  std::vector<cv::Size> listed;
  for (v4l2_frmsizeenum offered{.pixel_format = fourcc};
       ask(VIDIOC_ENUM_FRAMESIZES, &offered) && offered.type == V4L2_FRMSIZE_TYPE_DISCRETE; ++offered.index) {
    listed.emplace_back(static_cast<int>(offered.discrete.width), static_cast<int>(offered.discrete.height));
  }
  if (listed.empty()) listed.push_back(nearest_size(fourcc, ample_size));
  return listed;
}

CameraMode CameraNode::tracking_mode() const {
  std::vector<CameraMode> modes;
  for (const std::uint32_t fourcc : readable_formats()) {
    for (const cv::Size size : sizes(fourcc)) modes.push_back({size, fourcc, shortest_interval(fourcc, size)});
  }
  return best_for_tracking(modes);
}

CameraMode CameraNode::best_mode(cv::Size size) const {
  std::optional<CameraMode> best;
  cv::Size nearest;
  for (const std::uint32_t fourcc : readable_formats()) {
    nearest = nearest_size(fourcc, size);
    if (nearest != size) continue;
    const CameraMode mode{size, fourcc, shortest_interval(fourcc, size)};
    if (!best || mode.rate_hz() > best->rate_hz()) best = mode;
  }
  if (best) return *best;
  throw CameraFault(CameraState::wrong_size,
                    tr("{}: the camera {} gives {}x{} pictures, and the calibration is for {}x{}; calibrate "
                       "with this camera",
                       path_.string(), quote(name_), nearest.width, nearest.height, size.width, size.height));
}

v4l2_fract CameraNode::shortest_interval(std::uint32_t fourcc, cv::Size size) const {
  CameraMode fastest;
  v4l2_frmivalenum offered{.pixel_format = fourcc,
                           .width = static_cast<std::uint32_t>(size.width),
                           .height = static_cast<std::uint32_t>(size.height)};
  for (; ask(VIDIOC_ENUM_FRAMEINTERVALS, &offered); ++offered.index) {
    const bool listed = offered.type == V4L2_FRMIVAL_TYPE_DISCRETE;
    const CameraMode mode{.interval = listed ? offered.discrete : offered.stepwise.min};
    if (mode.rate_hz() > fastest.rate_hz()) fastest = mode;
    if (!listed) break;
  }
  return fastest.interval;
}

bool CameraNode::states_rate() const {
  v4l2_streamparm stream{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
  return ask(VIDIOC_G_PARM, &stream);
}

bool CameraNode::ask(unsigned long request, void* argument) const {
  return TEMP_FAILURE_RETRY(::ioctl(file_.get(), request, argument)) == 0;
}

void CameraNode::demand(unsigned long request, void* argument) const {
  if (!ask(request, argument)) fail(errno);
}

void CameraNode::fail(int error) const {
  const auto fault = [&](CameraState state, std::string_view complaint) {
    return CameraFault(state, tr("{}: {}", path_.string(), complaint));
  };
  switch (error) {
    case EACCES:
    case EPERM:
      throw fault(CameraState::no_permission,
                  tr("no permission to use the camera; add this user to the group \"video\" and log in again"));
    case ENOENT:
    case ENODEV:
    case ENXIO:
      throw fault(CameraState::not_found, tr("no camera there; plug it in, or check the name"));
    case EBUSY:
      throw fault(CameraState::unusable, tr("another program is using the camera; close that program"));
    default:
      throw fault(CameraState::unusable,
                  tr("the camera fails ({}); try another USB port or cable", std::generic_category().message(error)));
  }
}

v4l2_format capture_format(std::uint32_t fourcc, cv::Size size) {
  v4l2_format format{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
  format.fmt.pix = {.width = static_cast<std::uint32_t>(size.width),
                    .height = static_cast<std::uint32_t>(size.height),
                    .pixelformat = fourcc,
                    .field = V4L2_FIELD_NONE};
  return format;
}

/// The firmware marks a USB port that is wired inside the case.
bool built_in(const fs::path& node, const VideoFolders& folders) {
  return described(node, "device/../removable", folders) == "fixed";
}

std::vector<CameraNode> find_cameras(std::optional<cv::Size> size, const std::optional<std::string>& name,
                                     const VideoFolders& folders) {
  const std::vector<fs::path> paths = video_nodes(folders.nodes);
  CameraStatus why{CameraState::not_found, name ? tr("the camera {} is unplugged; plug it in again", quote(*name))
                                                : why_no_camera(paths, folders, size.has_value())};
  std::multimap<double, CameraNode, std::greater<>> ranked;
  for (const fs::path& path : paths) {
    if (size && !name && built_in(path, folders)) continue;
    try {
      CameraNode node(path);
      if (!node.states_rate() || (name && node.name() != *name)) continue;
      const double merit = size ? node.best_mode(*size).rate_hz() : tracking_merit(node.tracking_mode());
      ranked.emplace_hint(ranked.lower_bound(merit), merit, std::move(node));
    } catch (const CameraFault& fault) {
      const bool first_refusal = fault.state == CameraState::no_permission && why.state == CameraState::not_found;
      if (first_refusal || fault.state == CameraState::wrong_size) why = {fault.state, fault.what()};
    }
  }
  if (ranked.empty()) throw CameraFault(why.state, why.detail);
  std::vector<CameraNode> nodes;
  for (auto& [merit, node] : ranked) nodes.push_back(std::move(node));
  return nodes;
}

CameraNode find_camera(std::optional<cv::Size> size, const std::optional<std::string>& name) {
  return std::move(find_cameras(size, name).front());
}

fs::path lasting_name(const fs::path& node, const fs::path& links) {
  std::error_code error;  // there are no links without udev, or while no camera is plugged in
  const fs::path target = fs::canonical(node, error);
  if (error) return node;
  for (const char* folder : {"by-id", "by-path"}) {
    for (fs::directory_iterator link(links / folder, error); link != fs::directory_iterator(); link.increment(error)) {
      if (fs::canonical(link->path(), error) == target) return link->path();
    }
  }
  return node;
}

}  // namespace baize::vision
