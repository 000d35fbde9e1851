#include <algorithm>
#include <cmath>

#include "app/cue_tape.hpp"
#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {
namespace {

using calibration::Calibration;
using calibration::TableCalibration;
using Remarks = std::vector<std::string>;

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
    stale.push_back(tr("it was made with {} ({}), and not with {}",
                       by_socket ? tr("a camera in another socket") : tr("another camera"),
                       quote(std::filesystem::path(optics.device).filename().string()), quote(camera.name)));
  }
  if (const cv::Size size = optics.camera.picture; camera.size != size) {
    stale.push_back(tr("it is for pictures of {}x{}, and the camera gives {}x{}", size.width, size.height,
                       camera.size.width, camera.size.height));
  }
}

Remarks why_stale(const Facts& facts, const TableCalibration& table) {
  Remarks stale;
  if (const auto* camera = camera_of(facts)) {
    if (table.optics) {
      compare_camera(*camera, *table.optics, stale);
    } else {
      stale.push_back(tr("it was made without the camera, so no cue is followed"));
    }
  }
  const double shape = elongation(table.screen.width_mm, table.screen.height_mm);
  const auto other_shape = [&](const Monitor& monitor) {
    return !monitor.pixels.empty() &&
           elongation(shape, elongation(monitor.pixels.width, monitor.pixels.height)) > 1 + same_shape;
  };
  if (const Monitor* monitor = other_screen(facts, other_shape)) {
    stale.push_back(tr("it was made on a screen of another shape than this one of {}x{}", monitor->pixels.width,
                       monitor->pixels.height));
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
        tr("it is for a screen of {:.0f} inches, and this one says that it has {:.0f} (some televisions are "
           "wrong about that, so measure it)",
           diagonal_mm(table.screen) / inch_mm, monitor->diagonal_mm / inch_mm));
  }
  if (!table.panel && facts.panel && facts.panel->taken)
    doubts.push_back(tr("the touch panel's axes were never measured"));
  if (!table.optics) return doubts;
  if (const auto& learned = table.optics->cue; !learned) {
    doubts.push_back(tr("no cue was learned, so the tape has to be as the settings describe it"));
  } else if (facts.settings &&
             app::cue_tape(facts.settings->file.contents.cue, learned).bands_mm != learned->bands_mm) {
    doubts.push_back(tr("the cue that it learned is not used, since cue.bands_mm in the settings lists other bands"));
  }
  return doubts;
}

std::string listed(const Remarks& remarks) {
  std::string all;
  for (const std::string& remark : remarks) all = all.empty() ? remark : tr("{}; {}", all, remark);
  return all;
}

Finding judge_damage(const Facts& facts, const std::string& fault) {
  // The reader's line is for somebody with an editor and a terminal.
  if (facts.no_login) return wrong(tr("its file is damaged, or is of a newer baize"), set_up_again());
  if (facts.at_table) return wrong(fault, set_up_again());
  return wrong(fault, {facts.kiosk ? tr("delete that file and restart the computer, which offers set-up")
                                   : tr("run: baize calibrate")});
}

}  // namespace

Finding judge_calibration(const Facts& facts) {
  if (!facts.calibration) return disk_is_silent();
  const auto& [path, present, fault, table] = *facts.calibration;
  if (!fault.empty()) return judge_damage(facts, fault);
  const Remedy set_up = set_up_again();
  if (!present) return wrong(tr("the table has not been set up: there is no {}", path.string()), set_up);
  if (const Remarks stale = why_stale(facts, table); !stale.empty())
    return wrong(tr("it is stale: {}", listed(stale)), set_up);
  const auto exposure_ms = table.optics ? vision::exposure_ms(table.optics->controls) : std::nullopt;
  if (exposure_ms > longest_exposure_ms) {
    return wrong(tr("it was made in dim light, and its exposure of {:.0f} ms blurs hard strokes", *exposure_ms),
                 {tr("add light, and {}", set_up.words), Shortcut::set_up});
  }
  if (const Remarks doubts = doubts_of(facts, table); !doubts.empty()) return note(listed(doubts), set_up);
  const double inches = diagonal_mm(table.screen) / inch_mm;
  return ok(table.optics ? tr("{}, for a screen of {:.0f} inches and a camera", path.string(), inches)
                         : tr("{}, for a screen of {:.0f} inches without a camera", path.string(), inches));
}

}  // namespace baize::doctor
