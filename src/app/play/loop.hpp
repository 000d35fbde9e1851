#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "app/commands/play.hpp"
#include "app/play/delay_meter.hpp"
#include "app/play/demo.hpp"
#include "app/play/devices.hpp"
#include "app/play/display.hpp"
#include "app/play/host.hpp"
#include "app/play/screen_copier.hpp"
#include "app/play/speaker.hpp"
#include "broadcast/file_sink.hpp"
#include "broadcast/publisher.hpp"
#include "setup/guided_setup.hpp"

namespace baize::app {

/// The running table. Each turn carries the devices' input to the game, and the game's scene and messages out. While
/// the table is being set up, that has the glass and the camera, and the game waits.
class Loop {
 public:
  /// Reads every file before it opens the window, so that bad input is refused first. Throws InputError.
  explicit Loop(PlayOptions options);

  /// Until someone quits, or the time given is up.
  void run();

  /// Finishes saving, and lets go of the camera. If that has hung, it ends the program.
  void shut_down();

  // What `run` does over and over, for one who keeps the clock.
  void turn(double now);
  /// False if there was nothing new to draw, or it was too soon.
  bool show(double now);
  bool quitting() const { return quitting_; }

  Host& host() { return host_; }
  Devices& devices() { return devices_; }
  Display& display() { return *display_; }
  broadcast::Publisher& publisher() { return publisher_; }
  const DelayMeter& delays() const { return delays_; }

 private:
  Host::Options host_options();
  void start_game();
  bool camera_is_live() const;
  void watch_camera();
  void tell_camera_the_screen(double now);

  void rest(double quiet_seconds);
  bool reads_panel() const;
  void read_touches(double now);
  void hand_over(touch::Contact contact, bool from_panel, double now);
  void carry_out(const Host::Requests& requests, double now);
  void carry_out(const ui::Command& command, double now);
  void show_status(double now);
  void serve_phones(double now);
  void read_camera(double now);
  void continue_demo(double now);

  bool first_start() { return tabletop_.game() == nullptr && !saved_calibration_; }
  void begin_set_up(bool first_start, double now);
  bool set_up_is_over(double now) const;
  void end_set_up(double now);

  PlayOptions options_;
  std::optional<Demo> demo_;
  FileDescriptor state_lock_;
  std::vector<std::string> complaints_;  ///< about the files, until there is a table to say them
  bool settings_damaged_ = false;
  std::optional<calibration::TableCalibration> saved_calibration_;
  calibration::TableCalibration calibration_ = saved_calibration_.value_or(calibration::TableCalibration{});
  Host host_;
  Tabletop& tabletop_ = host_.tabletop();
  Devices devices_;
  std::optional<Display> display_;
  std::optional<Speaker> speaker_;
  std::optional<broadcast::FileSink> file_sink_;
  broadcast::Publisher publisher_;
  std::unique_ptr<vision::LiveCamera> live_camera_;
  std::optional<ui::SetUp> set_up_wanted_;
  std::optional<setup::GuidedSetup> guided_;
  std::optional<ScreenCopier> screen_copier_;  ///< while the camera is one that looks at this picture
  DelayMeter delays_;
  int demo_games_ = 0;      ///< how many games had been started when the demonstration last started one
  double quiet_until_ = 0;  ///< the devices' faults are not announced before this
  bool may_lapse_ = false;  ///< the set-up that is under way
  bool only_aligning_ = false;
  bool demo_over_ = false;
  bool file_sink_failed_ = false;
  bool quitting_ = false;
};

}  // namespace baize::app
