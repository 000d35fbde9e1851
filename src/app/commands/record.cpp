#include "app/commands/record.hpp"

#include <chrono>
#include <csignal>
#include <cstddef>
#include <iostream>
#include <thread>

#include <spdlog/spdlog.h>

#include "app/play/device_notes.hpp"
#include "calibration/calibration.hpp"
#include "core/clock.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "touch/panel.hpp"
#include "vision/camera/v4l2/reconnecting_camera.hpp"
#include "vision/camera/writing/clip_recorder.hpp"

namespace baize::app {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t max_copied_bytes = 16 << 20;  // far beyond any calibration or settings

// Between looks at the panel when there is no camera to wait for. The kernel stamps its events, and holds far more.
constexpr std::chrono::milliseconds panel_wait{10};

volatile std::sig_atomic_t interrupted = 0;

void catch_interruptions() {
  interrupted = 0;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, [](int) { interrupted = 1; });
  std::signal(SIGXFSZ, SIG_IGN);  // a limit on the size of files then counts as a full disk
}

/// Whether a device is wanted at all. Throws InputError if what is named is none.
bool wanted(const std::optional<fs::path>& source, const char* flag) {
  if (source == "none") return false;
  if (source && !names_device(*source)) {
    throw InputError("{}: not a device, so there is nothing to record; give {} a device, or none", source->string(),
                     flag);
  }
  return true;
}

/// The camera as the game would use it, or with no calibration, as it would suit tracking.
vision::WantedCamera wanted_camera(const RecordOptions& options) {
  const auto file = options.places.calibration_in_use();
  const auto optics = file ? calibration::load_table_calibration(*file).optics : std::nullopt;
  if (!optics) return {.only = options.camera};
  return {options.camera, optics->device, optics->camera.picture, optics->controls};
}

/// The devices of one run of `baize record`. Either may come and go.
class Recorder {
 public:
  /// Waits to hear how the devices are. Throws InputError if neither works.
  explicit Recorder(const RecordOptions& options) {
    if (wanted(options.touch, "--touch")) panel_.emplace(touch::PanelOptions{.source = options.touch});
    if (wanted(options.camera, "--camera")) camera_.emplace(wanted_camera(options));
    while (camera_ && camera_->status().state == vision::CameraState::starting && interrupted == 0) camera_->next();
    if (camera_ && camera_->status().state == vision::CameraState::working) return;
    if (panel_ && panel_->status().state == touch::PanelState::working) return;
    throw InputError("nothing to record: {}; and {}", camera_ ? camera_->status().detail : "--camera is none",
                     panel_ ? panel_->status().detail : "--touch is none");
  }

  /// Returns the fault that ended it early, if any.
  std::string run(const RecordOptions& options, const RecordingFolder& folder) {
    if (panel_) panel_.emplace(touch::PanelOptions{.source = options.touch, .record_to = folder.touch()});
    const double start_t = folder.camera().start_t;
    while (interrupted == 0 && fault().empty()) {
      if (options.seconds && monotonic_seconds() - start_t >= *options.seconds) break;
      read_camera(folder);
      read_panel();
    }
    if (clip_) clip_->finish();
    return fault();
  }

 private:
  void read_camera(const RecordingFolder& folder) {
    if (!camera_) {
      std::this_thread::sleep_for(panel_wait);
      return;
    }
    if (const auto frame = camera_->next()) {
      if (!clip_) clip_.emplace(folder.camera(), camera_->camera().rate_hz());
      clip_->add(*frame);
    }
    log_if_new(camera_->status().detail, camera_line_);
  }

  void read_panel() {
    if (!panel_) return;
    panel_->poll(monotonic_seconds());
    log_if_new(panel_->status().detail, panel_line_);
  }

  std::string fault() const {
    if (panel_ && !panel_->recording_fault().empty()) return panel_->recording_fault();
    return clip_ ? clip_->fault() : "";
  }

  std::optional<touch::Panel> panel_;
  std::optional<vision::ReconnectingCamera> camera_;
  std::optional<vision::ClipRecorder> clip_;
  std::string camera_line_, panel_line_;
};

}  // namespace

RecordingFolder::RecordingFolder(const RecordOptions& options) : folder_(options.folder) {
  const auto calibration = options.places.calibration_in_use();
  const auto settings = options.places.settings_in_use();
  const std::string calibration_text = calibration ? read_file(*calibration, max_copied_bytes) : "";
  // Even the defaults are saved, or the recording would be played back with the settings of whoever plays it.
  const std::string settings_text = settings ? read_file(*settings, max_copied_bytes) : "{\"version\": 1}\n";

  std::error_code error;
  fs::create_directories(folder_, error);
  const bool empty = !error && fs::is_empty(folder_, error);
  if (error) throw InputError("{}: {}; name a new folder that can be written", folder_.string(), error.message());
  if (!empty) throw InputError("{}: holds files already, which are kept; name a new folder", folder_.string());
  if (calibration) write_atomically(folder_ / calibration_file, calibration_text);
  write_atomically(folder_ / settings_file, settings_text);
  start_t_ = monotonic_seconds();
}

RecordFile RecordingFolder::camera() const { return {folder_ / camera_file, start_t_}; }

RecordFile RecordingFolder::touch() const { return {folder_ / touch_file, start_t_}; }

std::vector<std::string> RecordingFolder::playback_commands(const Playback& playback) const {
  const std::string not_a_flag = folder_.string().starts_with('-') ? "./" : "";
  const auto word = [&](const char* name) {
    return playback.from_within ? name : shell_word(not_a_flag + (folder_ / name).string());
  };
  const bool touched = is_there(folder_ / touch_file);
  const bool filmed = is_there(folder_ / camera_file);
  const bool calibrated = is_there(folder_ / calibration_file);
  const bool trackable =
      filmed && calibrated && calibration::load_table_calibration(folder_ / calibration_file).optics.has_value();
  const std::string table =
      (calibrated ? "--calibration " + word(calibration_file) + " " : "") + "--config " + word(settings_file);

  const GlassDisc ball = playback.ball.value_or(GlassDisc{{}, 12});
  const std::string centre = fmt::format("{:.5g},{:.5g}", ball.centre.x, ball.centre.y);
  const std::string game = playback.game.empty() ? "" : " --game " + playback.game;

  std::vector<std::string> commands;
  if (trackable || touched) {
    commands.push_back(fmt::format("baize play --camera {} --touch {} {}{}", trackable ? word(camera_file) : "none",
                                   touched ? word(touch_file) : "none", table, game));
  }
  if (trackable) {
    commands.push_back(fmt::format("baize track {} {} --ball {},{:.5g} --debug-video {}", word(camera_file), table,
                                   centre, ball.radius_mm, word("debug.mp4")));
  } else if (filmed) {
    commands.push_back("ffplay " + word(camera_file));
  }
  if (touched) commands.push_back("baize touches " + word(touch_file));
  return commands;
}

void record(const RecordOptions& options) {
  options.places.read_settings();  // what cannot be read now could not be played back
  if (const auto file = options.places.calibration_in_use()) calibration::load_table_calibration(*file);
  catch_interruptions();
  Recorder recorder(options);
  const RecordingFolder folder(options);
  spdlog::info("recording into {}; Ctrl-C ends it", options.folder.string());
  const std::string fault = recorder.run(options, folder);
  for (const std::string& command : folder.playback_commands()) std::cout << command << '\n';
  if (!fault.empty()) throw InputError("{}", fault);
}

}  // namespace baize::app
