#include "app/play/loop.hpp"

#include <chrono>
#include <random>
#include <thread>
#include <utility>

#include <spdlog/spdlog.h>

#include "app/appliance/exit_deadline.hpp"
#include "app/appliance/service.hpp"
#include "app/appliance/state_lock.hpp"
#include "app/cue_tape.hpp"
#include "app/play/start_up.hpp"
#include "config/locations.hpp"
#include "core/clock.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::app {
namespace {

// The sleep after a turn that drew nothing. It is the most that a touch waits to be noticed.
constexpr std::chrono::milliseconds idle_sleep{3};
// With no camera, and nothing drawn for a second, there is only a first touch to wait for.
constexpr std::chrono::milliseconds doze_sleep{16};
// SIGTERM has to end baize within a second.
constexpr std::chrono::milliseconds camera_patience{600};
// A set-up that the owner has left must not keep the table, and stand open past the PIN. s.
constexpr double set_up_patience = 30 * 60;
constexpr int preview_width_px = 640;

bool names_a_game(const PlayOptions& options) { return options.game || options.demo || options.cue_ball_at; }

std::string in_words(const std::optional<Delay>& delay) {
  if (!delay) return tr("Strike a ball to measure the delay");
  return tr("Last stroke: {:.0f} ms from the camera to the screen, {:.1f} without drawing", delay->whole_ms,
            delay->own_ms);
}

}  // namespace

Loop::Loop(PlayOptions options)
    : options_(std::move(options)),
      demo_(options_.demo ? std::make_optional<Demo>(config::data_folder() / "demo") : std::nullopt),
      state_lock_(lock_state_folder(options_.places.state())),
      saved_calibration_(starting_calibration(options_, complaints_)),
      host_(host_options()),
      devices_(options_, host_.settings()) {
  for (std::string& line : std::exchange(complaints_, {})) host_.warn(std::move(line));
  if (!options_.only_set_up) watch_camera();
  if (names_a_game(options_)) start_game();
  tabletop_.overlay().desk().in_room = options_.in_room;
  tabletop_.overlay().desk().kiosk = options_.places.kiosk;
  tabletop_.overlay().desk().settings_damaged = settings_damaged_;
  display_.emplace(options_.window_size, tabletop_.picture(), options_.quality, host_.settings().screen);
  for (const std::string& line : display_->window().complaints()) host_.warn(line);
  speaker_.emplace(host_.settings().sound.output, options_.places.kiosk);
  if (!names_a_game(options_) && !options_.only_set_up) host_.resume();
  if (options_.places.kiosk && !options_.only_set_up) tabletop_.overlay().desk().greet_owner(first_start());
  if (options_.broadcast_to) publisher_.add(file_sink_.emplace(*options_.broadcast_to));
  publisher_.add(devices_);
}

Host::Options Loop::host_options() {
  load_phrases(config::data_folder() / "languages");
  auto [settings, damaged] = starting_settings(options_, complaints_);
  settings_damaged_ = damaged;
  if (demo_) settings.cue.gain = demo_->cue_gain();
  return {.setup = {.picture = demo_ ? demo_->calibration().screen : calibration_.screen,
                    .seed = options_.seed.value_or(std::random_device()()),
                    .players = options_.players},
          .settings = std::move(settings),
          .settings_file = options_.places.settings_file(),
          .state_folder = options_.places.state(),
          .keeps_games = !demo_};
}

void Loop::start_game() {
  host_.start({options_.game.value_or("practice"), options_.players});
  demo_games_ = host_.games_started();
  if (const auto& at = options_.cue_ball_at; at && !tabletop_.game()->place_cue_target({(*at)[0], (*at)[1]})) {
    throw InputError("--cue-ball-at {},{} is not on the cloth; give millimetres from the picture's centre", (*at)[0],
                     (*at)[1]);
  }
}

bool Loop::camera_is_live() const { return !demo_ && !plays_a_clip(options_); }

void Loop::watch_camera() {
  const auto& optics = calibration_.optics;
  if (optics && !demo_) devices_.watch(options_.camera, *optics, cue_tape(host_.settings().cue, optics->cue));
  // A window can be anywhere, and a clip shows some other picture.
  if (!options_.window_size && camera_is_live()) screen_copier_.emplace([this] { return display_->copy_screen(); });
}

void Loop::run() {
  // On a kiosk, set-up waits for the PIN.
  if (options_.only_set_up || (first_start() && !options_.places.kiosk)) {
    begin_set_up(!options_.only_set_up, monotonic_seconds());
  }

  // The first picture is slow to make. Clips, recordings and --quit-after all count from after it.
  tabletop_.lay_out(display_->picture());
  carry_out(host_.advance(monotonic_seconds()), monotonic_seconds());
  show(monotonic_seconds());
  Heartbeat heartbeat;
  const double started = monotonic_seconds();
  double drawn_at = started;
  while (!quitting_) {
    const double now = monotonic_seconds();
    heartbeat.beat(now);
    turn(now);
    quitting_ = quitting_ || (options_.quit_after && now - started >= *options_.quit_after);
    if (show(now)) {
      drawn_at = now;
    } else {
      rest(now - drawn_at);
    }
  }
}

bool Loop::show(double now) {
  render::Scene next = guided_ ? guided_->scene() : tabletop_.scene(now);
  delays_.composed(monotonic_seconds());
  const bool drawn = display_->show(std::move(next), now, !tabletop_.thinking());
  if (drawn) delays_.shown(monotonic_seconds());
  if (devices_.camera && screen_copier_) tell_camera_the_screen(now);
  return drawn;
}

void Loop::rest(double quiet_seconds) {
  if (devices_.camera) return devices_.camera->wait_for_stroke(idle_sleep);
  std::this_thread::sleep_for(quiet_seconds > 1 ? doze_sleep : idle_sleep);
}

void Loop::shut_down() {
  host_.retry_saving(monotonic_seconds());
  do {
    std::this_thread::sleep_for(idle_sleep);
    carry_out(host_.advance(monotonic_seconds()), monotonic_seconds());
  } while (host_.saving());
  if (const std::string& fault = tabletop_.overlay().desk().save_fault; !fault.empty()) {
    spdlog::error("quitting with some play unsaved. {}", fault);
  }
  std::optional<ExitDeadline> deadline;
  if (!options_.record_to) deadline.emplace(camera_patience);  // a recording is the camera's thread's to finish
  guided_.reset();
  live_camera_.reset();
  devices_.camera.reset();
}

void Loop::tell_camera_the_screen(double now) {
  const bool cue_awaited = tabletop_.cue_target().has_value();
  if (auto copy = screen_copier_->news(display_->shown(), display_->scenes_shown(), cue_awaited, now)) {
    devices_.camera->set_screen({copy->width, copy->height, std::move(copy->rgba)});
  }
}

void Loop::turn(double now) {
  read_touches(now);
  if (guided_) guided_->advance(now);
  if (guided_ && set_up_is_over(now)) end_set_up(now);
  if (demo_ && !guided_) continue_demo(now);
  if (devices_.camera) read_camera(now);
  if (!guided_) carry_out(host_.advance(now), now);
  // Saving pauses while set-up has the glass, and a PIN that has just been chosen has to reach the disk first.
  if (set_up_wanted_ && !host_.saving()) begin_set_up(std::exchange(set_up_wanted_, {})->first_start, now);
  show_status(now);
  serve_phones(now);
}

void Loop::serve_phones(double now) {
  devices_.serve(host_.settings().wifi);
  if (devices_.link) devices_.link->set_pairing_open(!guided_ && tabletop_.overlay().desk().pairing_open(now));
  if (devices_.followed()) publisher_.keep_alive(now);
}

void Loop::show_status(double now) {
  ui::Status status = devices_.status();
  // Set-up has borrowed the camera. And in a dark room a dark picture looks like a covered lens, until it has seen
  // more.
  if (guided_ || tabletop_.dimmed()) quiet_until_ = now + 1;
  if (now < quiet_until_) status.devices.clear();
  speaker_->take_back(now);
  if (const std::optional<std::string> fault = speaker_->fault()) status.devices.push_back({tr("No sound"), *fault});
  status.sound_outlets = speaker_->outlets();
  status.camera_inset = demo_ && !demo_over_;
  if (demo_ || tabletop_.overlay().desk().diagnosing) {
    status.diagnostics = devices_.diagnostics();
    if (devices_.camera) status.diagnostics.figures.push_back(in_words(delays_.last()));
    if (devices_.camera) devices_.camera->request_preview(preview_width_px);
  }
  tabletop_.overlay().show(std::move(status));
}

/// A desktop knows where a window lies under the panel, and we do not. A recording is of the picture alone.
bool Loop::reads_panel() const {
  if (!devices_.panel) return false;
  return !display_->window().floats() || (options_.touch && !names_device(*options_.touch));
}

void Loop::read_touches(double now) {
  WindowEvents events = display_->poll(now);
  quitting_ = quitting_ || events.quit || (events.escape && !options_.places.kiosk);
  if (events.exposed) tabletop_.lay_out(display_->picture());
  tabletop_.overlay().desk().in_room ^= events.other_view;
  if (events.whole_table) tabletop_.room().orbit().go_home();
  tabletop_.steer(events.steering, now);
  if (!tabletop_.hold(events.held, now)) tabletop_.steer(events.arrows, now);
  const std::vector<touch::Contact> contacts =
      devices_.panel ? devices_.panel->poll(now) : std::vector<touch::Contact>{};
  if (reads_panel()) {
    for (const touch::Contact& contact : contacts) hand_over(contact, true, now);
    // While we read the panel ourselves, the desktop's fingers are the same touches again.
    if (devices_.panel->status().state == touch::PanelState::working) events.fingers.clear();
  }
  for (const touch::Contact& contact : events.fingers) hand_over(contact, false, now);
  for (const touch::Contact& contact : events.mouse) guided_ ? guided_->touch(contact) : tabletop_.point(contact, now);
}

void Loop::hand_over(touch::Contact contact, bool from_panel, double now) {
  if (guided_) {
    from_panel ? guided_->touch_panel(contact) : guided_->touch(contact);
    return;
  }
  if (from_panel && calibration_.panel) {
    const auto [x, y] = (*calibration_.panel)({contact.point.x, contact.point.y});
    contact.point = {x, y};
  }
  tabletop_.touch(contact, now);
}

void Loop::carry_out(const Host::Requests& requests, double now) {
  for (const broadcast::Message& message : requests.messages) publisher_.publish(message);
  if (file_sink_ && file_sink_->failure() && !std::exchange(file_sink_failed_, true)) {
    spdlog::warn("{}", *file_sink_->failure());
  }
  for (const std::string& line : requests.warnings) spdlog::warn("{}", line);

  const config::SoundSettings& sound = host_.settings().sound;
  speaker_->set_volume(sound.muted ? 0 : sound.volume);
  speaker_->choose(sound.output);
  if (requests.hush) speaker_->hush();
  if (!requests.knocks.empty()) speaker_->play(requests.knocks);

  for (const ui::Command& command : requests.commands) carry_out(command, now);
}

void Loop::carry_out(const ui::Command& command, double now) {
  if (std::holds_alternative<ui::Quit>(command)) quitting_ = true;
  if (std::holds_alternative<ui::TestSound>(command)) speaker_->test();
  if (const auto* set_up = std::get_if<ui::SetUp>(&command)) set_up_wanted_ = *set_up;
  if (std::holds_alternative<ui::AlignPanel>(command) && !guided_) {
    begin_set_up(true, now);
    only_aligning_ = true;
  }
  if (const auto* answer = std::get_if<ui::AnswerPairing>(&command)) devices_.link->answer_pairing(answer->accept);
  if (const auto* phone = std::get_if<ui::ForgetPhone>(&command)) devices_.link->forget(phone->id);
  // If it is granted, SIGTERM follows.
  if (const auto refusal = std::holds_alternative<ui::PowerOff>(command) ? power_off() : std::nullopt) {
    host_.warn(tr("The table cannot power off ({}); use its switch", *refusal));
  }
}

void Loop::read_camera(double now) {
  // In the room the ball is not drawn where a real cue would meet it.
  const bool hidden = tabletop_.room().showing() && camera_is_live();
  devices_.camera->set_cue_ball(hidden ? std::nullopt : tabletop_.cue_target());
  const vision::CameraReport& report = devices_.poll_camera();
  host_.cue({.pose = report.pose, .addressing = report.addressing}, now);
  for (const vision::Stroke& stroke : report.strokes) host_.cue({.stroke = stroke}, now);
  if (!report.strokes.empty() && !tabletop_.cue_target()) delays_.struck(report.stroke_times, now);
  if (report.whole_stroke && tabletop_.game() != nullptr) tabletop_.game()->review(*report.whole_stroke);
}

void Loop::continue_demo(double now) {
  if (host_.games_started() > demo_games_) {  // a visitor has chosen a game
    demo_over_ = true;
    devices_.camera.reset();
  }
  if (demo_over_) return;
  const bool waits = tabletop_.overlay().desk().top() || tabletop_.replay() != nullptr;
  const bool played = !devices_.camera || devices_.camera_state() == vision::CameraState::clip_ended;
  const std::optional<DemoStroke> stroke = demo_->due(played && !waits && tabletop_.cue_target(), now);
  if (!stroke) return;
  if (stroke->breaks && devices_.camera) start_game();
  tabletop_.game()->place_cue_target(stroke->cue_ball);
  devices_.watch(stroke->clip, demo_->calibration(), {});
}

void Loop::begin_set_up(bool first_start, double now) {
  may_lapse_ = (!first_start || options_.places.kiosk) && !options_.only_set_up;
  tabletop_.lift_all(now);
  tabletop_.cue({}, now);
  devices_.camera.reset();  // only one of us can hold it
  live_camera_ = vision::make_live_camera(plays_a_clip(options_) ? std::nullopt : options_.camera);
  const bool has_panel = reads_panel() && devices_.panel->status().state == touch::PanelState::working;
  const config::CueSettings& cue = host_.settings().cue;
  guided_.emplace(*live_camera_,
                  setup::Beginning{calibration_, cue_tape(cue), has_panel, first_start, cue.bands_listed},
                  display_->pixels(), now);
}

bool Loop::set_up_is_over(double now) const {
  if (only_aligning_ && guided_->page() != setup::Page::touch) return true;
  return guided_->ended() || (may_lapse_ && now - guided_->touched_at() > set_up_patience);
}

void Loop::end_set_up(double now) {
  const bool saved = guided_->page() == setup::Page::saved;
  if (saved) calibration_ = guided_->result();
  if (only_aligning_) calibration_.panel = guided_->result().panel;
  guided_.reset();
  live_camera_.reset();
  if (config::Settings settings = host_.settings(); settings.language != language()) {
    settings.language = language();  // its first page offers the other
    host_.change(settings, now);
  }
  if (std::exchange(only_aligning_, false)) return;
  quitting_ = quitting_ || options_.only_set_up;
  const std::filesystem::path file = options_.places.calibration_file();
  try {
    if (saved) calibration::save_table_calibration(calibration_, file);
    spdlog::info("{} {}", saved ? "saved" : "set-up was cancelled, with no change to", file.string());
  } catch (const InputError& error) {
    if (options_.only_set_up) throw;
    host_.warn(tr("Set up until baize quits, but not saved: {}", error.what()));
  }
  if (quitting_ || demo_) return;
  display_->set_screen(calibration_.screen);
  tabletop_.lay_out(display_->picture());
  if (!plays_a_clip(options_)) watch_camera();
}

}  // namespace baize::app
