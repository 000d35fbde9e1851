#include "app/debug_picture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

#include "core/angles.hpp"
#include "vision/camera/v4l2/controls.hpp"

namespace baize::app {
namespace {

const cv::Scalar white(255, 255, 255);
const cv::Scalar cyan(255, 255, 0);
const cv::Scalar yellow(0, 255, 255);
const cv::Scalar green(80, 255, 80);
const cv::Scalar orange(0, 150, 255);

constexpr double strike_shown_s = 1;
constexpr double aim_length_mm = 300;

/// Marks on one frame, sized as they would be on a picture 720 pixels high.
class Sketch {
 public:
  Sketch(cv::Mat image, const calibration::CameraModel& camera)
      : image_(std::move(image)), camera_(camera), scale_(std::min(image_.rows / 720.0, image_.cols / 960.0)) {}

  void axis(const std::array<vision::PicturePoint, 2>& ends) { line(pixel(ends[0]), pixel(ends[1]), cyan); }

  /// A box around it, which leaves the tape in sight.
  void band(const std::array<vision::PicturePoint, 2>& ends) {
    const cv::Point2d near = pixel(ends[0]);
    const cv::Point2d far = pixel(ends[1]);
    if (near == far) return;
    const cv::Point2d across = cv::Point2d(near.y - far.y, far.x - near.x) * (12 * scale_ / cv::norm(far - near));
    const std::array corners{near + across, far + across, far - across, near - across};
    for (std::size_t i = 0; i < corners.size(); ++i) line(corners[i], corners[(i + 1) % corners.size()], yellow);
  }

  void ring(GlassDisc disc, const cv::Scalar& colour) {
    constexpr int sides = 24;
    const auto corner = [&](int i) { return along(disc.centre, 2 * std::numbers::pi * i / sides, disc.radius_mm); };
    for (int i = 0; i < sides; ++i) glass_line(corner(i), corner(i + 1), colour);
  }

  void aim(GlassPoint from, double azimuth, const cv::Scalar& colour) {
    constexpr int pieces = 10;  // the lens may bend it
    const auto joint = [&](int i) { return along(from, azimuth, aim_length_mm * i / pieces); };
    for (int i = 0; i < pieces; ++i) glass_line(joint(i), joint(i + 1), colour);
  }

  /// The next line of text, from the top left, on a darkened strip.
  void say(const std::string& text, const cv::Scalar& colour) {
    const double size = 0.6 * scale_;
    const int line_px = cvCeil(26 * scale_);
    const int width = cv::getTextSize(text, cv::FONT_HERSHEY_SIMPLEX, size, thickness(), nullptr).width;
    const cv::Rect strip(0, lines_++ * line_px, width + line_px, line_px);
    if (const cv::Rect seen = strip & cv::Rect({}, image_.size()); !seen.empty()) image_(seen) *= 0.25;
    cv::putText(image_, text, {line_px / 2, strip.y + line_px * 3 / 4}, cv::FONT_HERSHEY_SIMPLEX, size, colour,
                thickness(), cv::LINE_AA);
  }

 private:
  static GlassPoint along(GlassPoint from, double angle, double mm) {
    return from + GlassPoint{std::cos(angle), std::sin(angle)} * mm;
  }

  int thickness() const { return std::max(1, cvFloor(scale_)); }

  cv::Point2d pixel(vision::PicturePoint point) const {
    return {point[0] * image_.cols - 0.5, point[1] * image_.rows - 0.5};
  }

  void glass_line(GlassPoint from, GlassPoint to, const cv::Scalar& colour) {
    const auto a = camera_.project({from.x, from.y, 0});
    const auto b = camera_.project({to.x, to.y, 0});
    if (a && b) line({a->u, a->v}, {b->u, b->v}, colour);
  }

  void line(cv::Point2d from, cv::Point2d to, const cv::Scalar& colour) {
    constexpr int fraction_bits = 4;
    constexpr double steps = 1 << fraction_bits;
    cv::line(image_, from * steps, to * steps, colour, 2 * thickness(), cv::LINE_AA, fraction_bits);
  }

  cv::Mat image_;
  const calibration::CameraModel& camera_;
  double scale_;
  int lines_ = 0;
};

void draw_pose(Sketch& sketch, const vision::CueReading& reading) {
  if (!reading.pose) {
    sketch.say("no cue", white);
    return;
  }
  const vision::CuePose& pose = *reading.pose;
  const cv::Scalar& colour = reading.addressing ? green : white;
  sketch.ring({pose.tip, 3}, colour);
  sketch.aim(pose.tip, pose.azimuth, colour);
  sketch.say(fmt::format("tip {:.1f}, {:.1f}, {:.1f} mm   azimuth {:.2f}   elevation {:.1f}   fit {:.2f} mm{}",
                         pose.tip.x, pose.tip.y, pose.height_mm, degrees(pose.azimuth), degrees(pose.elevation),
                         pose.fit_error_mm, reading.addressing ? "   addressing" : ""),
             colour);
}

}  // namespace

DebugPicture::DebugPicture(const calibration::Calibration& calibration, GlassDisc ball)
    : camera_(calibration.camera), ball_(ball), exposure_ms_(vision::exposure_ms(calibration.controls)) {}

vision::Frame DebugPicture::draw(const vision::Frame& frame, const vision::CueReading& reading, double decode_ms) {
  cv::Mat pixels = frame.image.whole().clone();
  vision::Frame drawn{pixels, frame.t};
  Sketch sketch(pixels, camera_);
  const vision::CueTrace& trace = reading.trace;
  if (trace.axis) sketch.axis(*trace.axis);
  for (const auto& band : trace.bands) sketch.band(band);
  sketch.ring(ball_, orange);

  sketch.say(fmt::format("frame {}   {:.3f} s   {:.1f} fps   exposure {}", frames_++, frame.t, rate_meter_.add(frame.t),
                         exposure_ms_ ? fmt::format("{:.1f} ms", *exposure_ms_) : "unknown"),
             white);
  sketch.say(fmt::format("decode {:.2f}   find {:.2f}   measure {:.2f}   solve {:.2f}   detect {:.2f} ms", decode_ms,
                         trace.find_ms, trace.measure_ms, trace.solve_ms, trace.detect_ms),
             white);
  sketch.say(fmt::format("bands {}{}", trace.bands.size(), trace.searched ? "   searching" : ""), yellow);
  draw_pose(sketch, reading);

  if (reading.stroke) stroke_ = reading.stroke;
  if (stroke_ && frame.t - stroke_->t < strike_shown_s) {
    sketch.aim(ball_.centre, stroke_->azimuth, orange);
    sketch.say(fmt::format("STRIKE {:.2f} m/s   azimuth {:.2f}   elevation {:.1f}   side {:.2f}", stroke_->speed,
                           degrees(stroke_->azimuth), degrees(stroke_->elevation), stroke_->side),
               orange);
  }
  return drawn;
}

}  // namespace baize::app
