#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "app/cue_tape.hpp"
#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {
namespace {

using calibration::Calibration;
using calibration::TableCalibration;
using Remarks = std::vector<std::string>;

constexpr const char* set_up = "use Menu > Settings > Set up the table";

// A longer exposure smears a tip at 2 m/s over most of a band.
constexpr double longest_exposure_ms = 10;
// 1366x768 is 16:9 to well within this, and 16:10 is 11 % away.
constexpr double same_shape = 0.03;
// A screen states its size in whole centimetres. From 50 to 55 inches is 10 %.
constexpr double same_size = 0.06;
constexpr double inch_mm = 25.4;

double elongation(double a, double b) { return std::max(a, b) / std::min(a, b); }
double diagonal_mm(GlassSize screen) { return std::hypot(screen.width_mm, screen.height_mm); }

/// The first screen that is plugged in, if every one of them is `unlike` the calibration's.
const Monitor* other_screen(const Facts& facts, auto unlike) {
  if (!facts.screen || facts.screen->monitors.empty()) return nullptr;
  return std::ranges::all_of(facts.screen->monitors, unlike) ? &facts.screen->monitors.front() : nullptr;
}

/// The camera, if one could be opened.
const vision::CameraSurvey* camera_of(const Facts& facts) {
  return facts.camera && !facts.camera->survey.size.empty() ? &facts.camera->survey : nullptr;
}

void compare_camera(const vision::CameraSurvey& camera, const Calibration& optics, Remarks& stale) {
  // A plain /dev/video number changes at any restart, and so tells nothing.
  if (camera.standing_in && optics.device.starts_with("/dev/v4l/")) {
    const bool by_socket = optics.device.starts_with("/dev/v4l/by-path/");
    stale.push_back(fmt::format("it was made with {} ({}), and not with {}",
                                by_socket ? "a camera in another socket" : "another camera",
                                quote(std::filesystem::path(optics.device).filename().string()), quote(camera.name)));
  }
  if (const cv::Size size = optics.camera.picture; camera.size != size) {
    stale.push_back(fmt::format("it is for pictures of {}x{}, and the camera gives {}x{}", size.width, size.height,
                                camera.size.width, camera.size.height));
  }
}

Remarks why_stale(const Facts& facts, const TableCalibration& table) {
  Remarks stale;
  if (const auto* camera = camera_of(facts)) {
    if (table.optics) {
      compare_camera(*camera, *table.optics, stale);
    } else {
      stale.emplace_back("it was made without the camera, so no cue is followed");
    }
  }
  const double shape = elongation(table.screen.width_mm, table.screen.height_mm);
  const auto other_shape = [&](const Monitor& monitor) {
    return !monitor.pixels.empty() &&
           elongation(shape, elongation(monitor.pixels.width, monitor.pixels.height)) > 1 + same_shape;
  };
  if (const Monitor* monitor = other_screen(facts, other_shape)) {
    stale.push_back(fmt::format("it was made on a screen of another shape than this one of {}x{}",
                                monitor->pixels.width, monitor->pixels.height));
  }
  return stale;
}

/// What may be meant, or may be the screen's own mistake.
Remarks doubts_of(const Facts& facts, const TableCalibration& table) {
  Remarks doubts;
  const auto other_size = [&](const Monitor& monitor) {
    return monitor.diagonal_mm > 0 && elongation(monitor.diagonal_mm, diagonal_mm(table.screen)) > 1 + same_size;
  };
  if (const Monitor* monitor = other_screen(facts, other_size)) {
    doubts.push_back(
        fmt::format("it is for a screen of {:.0f} inches, and this one says that it has {:.0f} (some televisions are "
                    "wrong about that, so measure it)",
                    diagonal_mm(table.screen) / inch_mm, monitor->diagonal_mm / inch_mm));
  }
  if (!table.panel && facts.panel && facts.panel->taken)
    doubts.emplace_back("the touch panel's axes were never measured");
  if (!table.optics) return doubts;
  if (const auto& learned = table.optics->cue; !learned) {
    doubts.emplace_back("no cue was learned, so the tape has to be as the settings describe it");
  } else if (facts.settings &&
             app::cue_tape(facts.settings->file.contents.cue, learned).bands_mm != learned->bands_mm) {
    doubts.emplace_back("the cue that it learned is not used, since cue.bands_mm in the settings lists other bands");
  }
  return doubts;
}

}  // namespace

Finding judge_calibration(const Facts& facts) {
  if (!facts.calibration) return disk_is_silent();
  const auto& [path, present, fault, table] = *facts.calibration;
  if (!fault.empty())
    return wrong(
        fault, facts.kiosk ? "delete that file and restart the computer, which offers set-up" : "run: baize calibrate");
  if (!present) return wrong(fmt::format("the table has not been set up: there is no {}", path.string()), set_up);
  if (const Remarks stale = why_stale(facts, table); !stale.empty()) {
    return wrong(fmt::format("it is stale: {}", fmt::join(stale, "; ")), set_up);
  }
  const auto exposure_ms = table.optics ? vision::exposure_ms(table.optics->controls) : std::nullopt;
  if (exposure_ms > longest_exposure_ms) {
    return wrong(
        fmt::format("it was made in dim light, and its exposure of {:.0f} ms blurs hard strokes", *exposure_ms),
        fmt::format("add light, and {}", set_up));
  }
  if (const Remarks doubts = doubts_of(facts, table); !doubts.empty())
    return note(fmt::to_string(fmt::join(doubts, "; ")), set_up);
  return ok(fmt::format("{}, for a screen of {:.0f} inches {} a camera", path.string(),
                        diagonal_mm(table.screen) / inch_mm, table.optics ? "and" : "without"));
}

}  // namespace baize::doctor
