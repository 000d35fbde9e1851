#include "calibration/calibrate.hpp"

#include <array>
#include <iostream>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "app/commands/commands.hpp"
#include "app/cue_tape.hpp"
#include "calibration/calibration.hpp"
#include "calibration/pattern.hpp"
#include "config/settings.hpp"
#include "core/input_error.hpp"
#include "core/json_reader.hpp"
#include "core/line_reader.hpp"
#include "core/text.hpp"
#include "games/catalogue/catalogue.hpp"
#include "vision/camera/picture_file.hpp"
#include "vision/learned_tape.hpp"
#include "vision/learning/cue_learner.hpp"

namespace baize::app {
namespace {

std::string listed(const std::vector<double>& bands_mm) { return fmt::format("{:.0f}", fmt::join(bands_mm, ", ")); }

std::string tape_words(const std::vector<double>& bands_mm) {
  return bands_mm.empty() ? "no tape" : fmt::format("tape at {} mm", listed(bands_mm));
}

calibration::LearnedCue learn(const cv::Mat& picture, const calibration::Calibration& optics,
                              const vision::CueTape& described) {
  if (const cv::Size size = optics.camera.picture; picture.size() != size) {
    throw InputError("is {} x {} pixels, and the pattern's picture {} x {}; take both with the same camera, unmoved",
                     picture.cols, picture.rows, size.width, size.height);
  }
  calibration::LearnedCue cue = vision::learn_cue(optics, std::array{picture}, described);
  if (!vision::same_bands(cue.bands_mm, described.bands_mm)) {
    throw InputError(
        "shows a cue with {}, where the settings describe {}; if that is your cue, set cue.bands_mm to [{}], and "
        "if not, check --screen-mm and take the picture again in even light",
        tape_words(cue.bands_mm), tape_words(described.bands_mm), listed(cue.bands_mm));
  }
  return cue;
}

/// What `study` makes of a picture. Its refusals are given the picture's name.
auto studied(const std::filesystem::path& path, const auto& study) {
  const cv::Mat picture = vision::read_picture(path);
  try {
    return study(picture);
  } catch (const InputError& reason) {
    throw InputError("{}: {}", path.string(), reason.what());
  }
}

void refuse_overwriting(const CalibrateOptions& options) {
  const auto refuse_if_out = [&](const std::optional<std::filesystem::path>& input, const char* what) {
    if (std::error_code absent; input && std::filesystem::equivalent(*input, options.out, absent)) {
      throw InputError("{}: is {}; give --out another name", options.out.string(), what);
    }
  };
  refuse_if_out(options.photograph, "the photograph itself");
  refuse_if_out(options.cue, "the cue's picture");
  refuse_if_out(options.config, "the settings file");
}

}  // namespace

void calibrate_from_photograph(const CalibrateOptions& options) {
  refuse_overwriting(options);
  const calibration::CameraFit fit = studied(options.photograph, [&](const cv::Mat& picture) {
    return calibration::calibrate_camera(picture, options.screen, options.camera_height_mm);
  });
  calibration::Calibration optics{.screen = options.screen, .camera = fit.camera};
  if (options.cue) {
    const vision::CueTape described = cue_tape(config::load_settings(options.config, games::house_settings()).cue);
    optics.cue = studied(*options.cue, [&](const cv::Mat& picture) { return learn(picture, optics, described); });
  }
  calibration::save_calibration(optics, options.out);
  spdlog::info("wrote {}: {} corners fit to {:.2f} mm{}", options.out.string(), fit.corners_used, fit.rms_mm,
               optics.cue ? "; the cue has " + tape_words(optics.cue->bands_mm) : "");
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
  vision::write_png(picture, calibration::draw_pattern(size));
}

}  // namespace baize::app
