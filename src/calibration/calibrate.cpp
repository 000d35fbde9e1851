#include "calibration/calibrate.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include <opencv2/imgproc.hpp>

#include "calibration/pattern_finder.hpp"
#include "core/angles.hpp"
#include "core/input_error.hpp"
#include "core/language.hpp"

namespace baize::calibration {
namespace {

constexpr int enough_corners = pattern_corners * 3 / 4;  // leaves room for a lamp's glare
constexpr double max_rms_mm = 1;                         // good pictures give a tenth of this
constexpr double max_misfit_mm = 0.7;  // an estimate, which falls a little short of the millimetre that is promised
constexpr double max_cut_off_squares = 0.5;  // of the screen's rim, where only the rails are drawn

// Across the picture's longer side. Beyond these no lens is sold as a webcam, or fits the model.
constexpr double narrowest_view_deg = 15;
constexpr double widest_view_deg = 130;

/// Who is told why a picture will not do: someone who named a file, or the owner standing at the table.
enum class Reader { of_photograph, at_table };

[[noreturn]] void refuse(Reader reader, const std::string& of_photograph, const std::string& at_table) {
  throw InputError("{}", reader == Reader::of_photograph ? of_photograph : at_table);
}

[[noreturn]] void refuse_unrecognised(Reader reader, const cv::Mat& grey, GlassSize screen) {
  cv::Mat mirrored;
  cv::flip(grey, mirrored, 1);
  if (find_corners(mirrored, screen).size() >= recognised_corners) {
    refuse(reader, "shows the pattern mirrored; turn off mirroring in the camera or the screen",
           tr("The camera sees the pattern mirrored. Turn off mirroring in the camera or the screen."));
  }
  refuse(reader,
         fmt::format("does not show baize's {} x {} pattern; show the picture from baize calibrate --pattern full "
                     "screen, and photograph all of it",
                     pattern_columns, pattern_rows),
         tr("The camera does not see the pattern. Uncover it and point it at the screen."));
}

/// The lens's distortion is known only as far out as corners were seen, so each end of the board needs some.
bool reaches_every_end(std::span<const Corner> corners, GlassSize screen) {
  const auto ends = {cv::Point(1, 1), cv::Point(pattern_columns - 1, 1), cv::Point(1, pattern_rows - 1),
                     cv::Point(pattern_columns - 1, pattern_rows - 1)};
  return std::ranges::all_of(ends, [&](cv::Point end) {
    return std::ranges::any_of(corners, [&](const Corner& corner) {
      return distance(corner.glass, pattern_to_glass(screen, end)) < 1.5 * square_mm(screen);
    });
  });
}

bool shows_whole_screen(const CameraModel& camera, GlassSize screen) {
  const double inset_mm = max_cut_off_squares * square_mm(screen);
  for (const int x : {-1, 0, 1}) {
    for (const int y : {-1, 0, 1}) {
      const auto pixel =
          camera.project({x * (screen.width_mm / 2 - inset_mm), y * (screen.height_mm / 2 - inset_mm), 0});
      if (!pixel || !camera.shows(*pixel)) return false;
    }
  }
  return true;
}

void check_height(Reader reader, const CameraFit& fit, double height_mm) {
  constexpr auto remedy = "from the glass straight up to the lens, in millimetres, and check the screen's size";
  if (fit.contradicting_height_mm) {
    const double seen_mm = std::round(*fit.contradicting_height_mm / 10) * 10;
    refuse(
        reader,
        fmt::format("was taken from about {:.0f} mm above the glass, not {}; measure {}", seen_mm, height_mm, remedy),
        tr("The lens looks about {:.0f} mm above the glass, not {:.0f}. Check that height and the screen's size. "
           "If both are right, mount the camera a little to one side.",
           seen_mm, height_mm));
  }
  const int longer_px = std::max(fit.camera.picture.width, fit.camera.picture.height);
  const double view_deg = degrees(2 * std::atan(longer_px / 2.0 / fit.camera.focal_px));
  if (view_deg < narrowest_view_deg || view_deg > widest_view_deg) {
    refuse(reader,
           fmt::format("would need a lens {:.0f} degrees wide to be taken from {} mm above the glass; measure {}",
                       view_deg, height_mm, remedy),
           view_deg < narrowest_view_deg
               ? tr("The lens must be lower than {:.0f} mm above the glass. Check that height and the screen's size.",
                    height_mm)
               : tr("The lens must be higher than {:.0f} mm above the glass. Check that height and the screen's size.",
                    height_mm));
  }
}

std::vector<Corner> whole_pattern(Reader reader, const cv::Mat& picture, GlassSize screen) {
  if (std::min(picture.cols, picture.rows) < least_side_px) {
    refuse(reader, fmt::format("is only {} x {} pixels; use the camera's full picture", picture.cols, picture.rows),
           tr("The picture is only {} x {} pixels. Use another camera.", picture.cols, picture.rows));
  }
  cv::Mat grey = picture;
  if (picture.channels() == 3) cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  if (is_blurred(grey)) {
    refuse(reader, "is blurred; focus the camera on the glass and keep it still",
           tr("The picture is blurred. Focus the camera on the glass and keep it still."));
  }
  std::vector<Corner> corners = find_corners(grey, screen);
  if (corners.size() < recognised_corners) refuse_unrecognised(reader, grey, screen);
  if (std::ssize(corners) < enough_corners || !reaches_every_end(corners, screen)) {
    refuse(
        reader,
        fmt::format("shows only part of the pattern ({} of its {} corners); get the whole screen in view, uncovered",
                    corners.size(), pattern_corners),
        tr("The camera sees only part of the pattern. Clear the glass, stand back, and get the whole screen in view."));
  }
  return corners;
}

CameraFit solve(Reader reader, const cv::Mat& picture, GlassSize screen, double height_mm) {
  const auto fit = fit_camera(whole_pattern(reader, picture, screen), picture.size(), height_mm);
  if (!fit || fit->corners_used < enough_corners || !(fit->rms_mm < max_rms_mm)) {
    refuse(reader, "shows the pattern out of shape; show it unstretched, and use the camera's picture unedited",
           tr("The pattern looks out of shape. Turn off the screen's zoom or stretch, and keep the camera still."));
  }
  if (!(fit->misfit_mm < max_misfit_mm)) {
    refuse(reader,
           fmt::format("is bent in a way that baize cannot follow, by {:.1f} mm on the glass; turn off the camera's "
                       "own lens correction, raise the camera, or use one with a narrower view",
                       fit->misfit_mm),
           tr("The lens bends the picture in a way that baize cannot follow. Turn off the camera's own lens "
              "correction, raise the camera, or use one with a narrower view."));
  }
  check_height(reader, *fit, height_mm);
  if (!shows_whole_screen(fit->camera, screen)) {
    refuse(reader, "shows only part of the screen; move the camera until all of it is in view",
           tr("The camera sees only part of the screen. Move it until all of it is in view."));
  }
  return *fit;
}

}  // namespace

CameraFit calibrate_camera(const cv::Mat& picture, GlassSize screen, double height_mm) {
  // The marker detector and the solver's tolerances are made for a webcam's pixels. A phone's are merged, n by n.
  constexpr int longest_side_px = 4096;
  const int n = (std::max(picture.cols, picture.rows) + longest_side_px - 1) / longest_side_px;
  if (n <= 1 || std::min(picture.cols, picture.rows) < n * least_side_px) {
    return solve(Reader::of_photograph, picture, screen, height_mm);
  }
  const cv::Size size = picture.size() / n;
  cv::Mat merged;
  cv::resize(picture(cv::Rect({}, size * n)), merged, size, 0, 0, cv::INTER_AREA);
  CameraFit fit = solve(Reader::of_photograph, merged, screen, height_mm);
  fit.camera.picture = picture.size();
  fit.camera.focal_px *= n;
  fit.camera.centre = {(fit.camera.centre.u + 0.5) * n - 0.5, (fit.camera.centre.v + 0.5) * n - 0.5};
  fit.rms_px *= n;
  return fit;
}

CameraFit calibrate_camera(std::span<const cv::Mat> frames, GlassSize screen, double height_mm) {
  return solve(Reader::at_table, mean_frame(frames), screen, height_mm);
}

cv::Mat mean_frame(std::span<const cv::Mat> frames) {
  if (frames.empty() || frames[0].empty()) throw InputError("The camera has sent no picture. Check its cable.");
  cv::Mat sum = cv::Mat::zeros(frames[0].size(), CV_32FC(frames[0].channels()));
  for (const cv::Mat& frame : frames) {
    if (frame.size() != sum.size() || frame.type() != frames[0].type()) {
      throw InputError("The camera's picture changed size. Try again.");
    }
    cv::accumulate(frame, sum);
  }
  cv::Mat mean;
  sum.convertTo(mean, CV_8U, 1.0 / static_cast<double>(frames.size()));
  return mean;
}

}  // namespace baize::calibration
