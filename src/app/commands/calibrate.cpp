#include "app/commands/calibrate.hpp"

#include <iostream>
#include <string>
#include <vector>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <spdlog/spdlog.h>

#include "app/picture_file.hpp"
#include "calibration/calibrate.hpp"
#include "calibration/calibration.hpp"
#include "calibration/pattern.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/json_reader.hpp"
#include "core/line_reader.hpp"
#include "core/text.hpp"
#include "vision/learning/cue_learner.hpp"

namespace baize::app {
namespace {

calibration::CameraFit solve(const cv::Mat& picture, const CalibrateOptions& options) try {
  return calibration::calibrate_camera(picture, options.screen, options.camera_height_mm);
} catch (const InputError& reason) {
  throw InputError("{}: {}", options.photograph.string(), reason.what());
}

}  // namespace

void calibrate_from_photograph(const CalibrateOptions& options) {
  if (std::error_code absent; std::filesystem::equivalent(options.photograph, options.out, absent)) {
    throw InputError("{}: is the photograph itself; give --out another name", options.out.string());
  }
  cv::Mat grey;
  cv::cvtColor(read_picture(options.photograph), grey, cv::COLOR_BGR2GRAY);
  const calibration::CameraFit fit = solve(grey, options);
  calibration::Calibration calibration{.screen = options.screen, .camera = fit.camera};
  if (options.cue) calibration.cue = vision::learn_cue(calibration, std::array{read_picture(*options.cue)});
  calibration::save_calibration(calibration, options.out);
  spdlog::info("wrote {}: {} corners fit to {:.2f} mm", options.out.string(), fit.corners_used, fit.rms_mm);
}

void check_calibration(const std::filesystem::path& calibration, const std::filesystem::path& points) {
  const calibration::CameraModel camera = calibration::load_calibration(calibration).camera;
  LineReader lines(points);
  while (const auto line = lines.next()) {
    const JsonDocument document(*line, lines.place());
    const JsonField point = document.root();
    const auto pixel = point["pixel"].items(2, 2);
    // A point a little outside the picture is still within reach of the lens's model.
    const auto coordinate = [](const JsonField& field, int side_px) {
      return field.number(-0.25 * side_px, 1.25 * side_px);
    };
    const auto glass =
        camera.to_glass({coordinate(pixel[0], camera.picture.width), coordinate(pixel[1], camera.picture.height)},
                        point["z"].number(-1000, 10000));
    if (!glass) point["z"].refuse("is a height that this pixel does not see; give one below the lens");
    std::cout << fmt::format("{{\"glass\": [{:.3f}, {:.3f}]}}\n", glass->x, glass->y);
  }
}

void write_pattern(const std::filesystem::path& picture) {
  const cv::Size size(3840, 2160);  // scales evenly to the common 16:9 screens
  if (!same_word(picture.extension().string(), ".png")) {
    throw InputError("{}: the pattern is a PNG picture; end the name with .png", picture.string());
  }
  std::vector<uchar> bytes;
  cv::imencode(".png", calibration::draw_pattern(size), bytes);
  write_atomically(picture, std::string(bytes.begin(), bytes.end()));
}

}  // namespace baize::app
