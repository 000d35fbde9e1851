#include "app/modes/loop.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include <spdlog/spdlog.h>

#include "app/appliance/exit_deadline.hpp"
#include "app/appliance/heartbeat.hpp"
#include "app/appliance/power_off.hpp"
#include "app/club/queue_keeper.hpp"
#include "app/modes/demo_mode.hpp"
#include "app/stick/sources.hpp"
#include "core/clock.hpp"

namespace baize::app {
namespace {

// The sleep after a turn that drew nothing. It is the most that a touch waits to be noticed.
constexpr std::chrono::milliseconds idle_sleep{3};
// With no camera, and nothing drawn for a second, there is only a first touch to wait for.
constexpr std::chrono::milliseconds doze_sleep{16};
// SIGTERM has to end baize within a second.
constexpr std::chrono::milliseconds camera_patience{600};

constexpr double dozing_after_seconds = 1;
// The most that a change which comes of the clock alone then waits to be seen.
constexpr double dozing_look_seconds = 0.1;

bool has_input(const WindowEvents& events) {
  return !events.mouse.empty() || !events.fingers.empty() || events.exposed || events.other_view ||
         events.whole_table || events.steering != ui::Steering{} || events.arrows != ui::Steering{} ||
         any_down(events.held);
}

std::unique_ptr<Mode> usual_mode(Station& station) {
  if (station.options.demo) return std::make_unique<DemoMode>(station);
  auto play = std::make_unique<PlayMode>(station);
  if (!station.options.only_set_up) play->watch_camera();
  if (station.options.game || station.options.cue_ball_at) play->start_named_game();
  return play;
}

}  // namespace

Loop::Loop(const PlayOptions& options) : station_(options), usual_mode_(usual_mode(station_)) {
  station_.display.emplace(options.window_size, host().tabletop().picture(), options.quality, host().settings().screen);
  for (const std::string& line : display().window().complaints()) host().warn(line);
  speaker_.emplace(host().settings().sound.output, options.places.kiosk);
  examiner_.emplace(host().menu(), [this] {
    devices().phones.watch_networks();  // for the pages that remedies lead to
    return [held = doctor::held_by(station_, *speaker_)] { return doctor::gather(held); };
  });
  stick_keeper_.emplace(host(), options.places, stick::system_sticks(options.places.state(), options.places.kiosk),
                        report_sources(station_, speaker_));
  if (host().tabletop().game() == nullptr && !options.only_set_up) host().resume();
  if (options.places.kiosk && !options.only_set_up) begin_kiosk();
  if (options.broadcast_to) publisher_.add(file_sink_.emplace(*options.broadcast_to));
  publisher_.add(devices().phones);
}

void Loop::begin_kiosk() {
  // A restore may have taken the place of the first start, which asks for the time zone.
  if (const auto zone = station_.restored ? station_.restored->missing_time_zone() : std::nullopt)
    timekeeper_.ask(timedate::SetZone{*zone});
  if (!FirstStart::is_due(station_)) return host().menu().greet_owner(never_set_up());
  first_start_.emplace(station_);
  first_start_->advance(monotonic_seconds());  // so that the targets are the first picture
}

void Loop::run() {
  const PlayOptions& options = station_.options;
  if (options.only_set_up) {
    set_up_.emplace(station_, SetUpMode::Purpose::again, monotonic_seconds());
  } else if (never_set_up() && !options.places.kiosk) {  // on a kiosk, set-up waits for the PIN
    set_up_.emplace(station_, SetUpMode::Purpose::first_start, monotonic_seconds());
  }

  // The first picture is slow to make. Clips, recordings and --quit-after all count from after it.
  host().tabletop().lay_out(display().picture());
  carry_out(host().advance(monotonic_seconds()), monotonic_seconds());
  show(monotonic_seconds());
  Heartbeat heartbeat;
  const double started = monotonic_seconds();
  while (!quitting_) {
    const double now = monotonic_seconds();
    heartbeat.beat(now);
    turn(now);
    quitting_ = quitting_ || (options.quit_after && now - started >= *options.quit_after);
    if (!show(now)) rest(now - stirred_at_);
  }
  if (restarting_) heartbeat.hand_on();
}

bool Loop::show(double now) {
  if (mode().stirred()) stirred_at_ = now;
  if (now - stirred_at_ > dozing_after_seconds && now - looked_at_ < dozing_look_seconds) return false;
  looked_at_ = now;
  const bool drawn = mode().show(now);
  if (drawn) stirred_at_ = now;
  return drawn;
}

void Loop::rest(double quiet_seconds) {
  if (devices().camera) return devices().camera->wait_for_stroke(idle_sleep);
  std::this_thread::sleep_for(quiet_seconds > dozing_after_seconds ? doze_sleep : idle_sleep);
}

void Loop::shut_down() {
  host().retry_saving(monotonic_seconds());
  do {
    std::this_thread::sleep_for(idle_sleep);
    carry_out(host().advance(monotonic_seconds()), monotonic_seconds());
  } while (host().saving());
  if (const std::string& fault = host().menu().view().save_fault; !fault.empty()) {
    spdlog::error("quitting with some play unsaved. {}", fault);
  }
  std::optional<ExitDeadline> deadline;
  const int status = restarting_ ? EXIT_FAILURE : EXIT_SUCCESS;  // a service that fails is started again
  // A recording is the camera's thread's to finish.
  if (!station_.options.record_to) deadline.emplace(camera_patience, status);
  set_up_.reset();
  devices().camera.reset();
  if (!deadline) deadline.emplace(camera_patience, status);  // a check may be waiting for a daemon
  examiner_.reset();
}

void Loop::turn(double now) {
  read_touches(now);
  carry_out(mode().advance(now), now);
  if (set_up_ && set_up_->is_over(now)) {
    if (set_up_->finish(now) && first_start_) first_start_->finish();
    set_up_.reset();
    if (!station_.options.only_set_up || host().menu().offering_phones()) {
      usual_mode_->resume();
      carry_out(usual_mode_->advance(now), now);
    }
    set_up_ended_ = true;
  }
  if (first_start_ && !set_up_ && !set_up_wanted_) first_start_->advance(now);
  if (station_.options.only_set_up && set_up_ended_ && !host().menu().offering_phones()) quitting_ = true;
  // Saving pauses while set-up has the glass, and a PIN that has just been chosen has to reach the disk first.
  if (set_up_wanted_ && !host().saving()) set_up_.emplace(station_, *std::exchange(set_up_wanted_, {}), now);
  stick_keeper_->advance(now);
  if (!quitting_ && stick_keeper_->wants_restart(now)) quitting_ = restarting_ = true;
  show_status(now);
  serve_phones(now);
}

void Loop::serve_phones(double now) {
  PhoneLinks& phones = devices().phones;
  const ui::MenuModel& menu = host().menu();
  if (menu.asked_about_wifi() || set_up_) phones.watch_networks();  // set-up ends by offering Wi-Fi
  phones.serve(host().settings(), menu.listing_networks());
  if (phones.link) phones.link->set_pairing_open(!set_up_ && menu.pairing_open(now));
  phones.join_gate->set_open(!set_up_ && phones_may_join(menu.view()));
  for (broadcast::JoinRequest& request : phones.join_gate->take()) host().ask_to_join(std::move(request), now);
  if (const auto notice = club_broadcast_.follow(menu.view().club, host().settings().phones_may_join))
    phones.send(*notice);
  if (phones.followed()) publisher_.keep_alive(now);
}

void Loop::show_status(double now) {
  ui::Status status = devices().status();
  // Set-up has borrowed the camera. And in a dark room a dark picture looks like a covered lens, until it has seen
  // more.
  if (set_up_ || host().tabletop().dimmed()) quiet_until_ = now + 1;
  // Nor is a camera missed before the first start has come to it.
  if (now < quiet_until_ || host().menu().in_first_start()) status.devices.clear();
  if (host().menu().showing_clock()) timekeeper_.watch(now);
  status.clock = timekeeper_.status();
  status.has_panel = station_.panel_works();
  speaker_->advance(now);
  if (const std::optional<std::string> fault = speaker_->fault()) status.devices.push_back({tr("No sound"), *fault});
  status.sound_outlets = speaker_->outlets();
  status.picture_width_px = display().pixels()[0];
  examiner_->report(status);
  mode().amend(status);
  host().tabletop().overlay().show(std::move(status));
}

void Loop::read_touches(double now) {
  Tabletop& tabletop = host().tabletop();
  WindowEvents events = display().poll(now);
  quitting_ = quitting_ || events.quit || (events.escape && !station_.options.places.kiosk);
  if (events.exposed) tabletop.lay_out(display().picture());
  if (events.other_view) host().menu().apply(ui::ShowRoom{!host().menu().view().in_room});
  if (events.whole_table) tabletop.room().orbit().go_home();
  tabletop.steer(events.steering, now);
  if (!tabletop.hold(events.held, now)) tabletop.steer(events.arrows, now);
  std::vector<touch::Contact> contacts = devices().panel ? devices().panel->poll(now) : std::vector<touch::Contact>{};
  if (!station_.reads_panel()) contacts.clear();
  if (!contacts.empty() || has_input(events)) stirred_at_ = now;
  // While we read the panel ourselves, the desktop's fingers are the same touches again.
  if (station_.panel_works()) events.fingers.clear();
  for (const touch::Contact& contact : contacts) mode().touch(contact, Pointer::panel, now);
  for (const touch::Contact& contact : events.fingers) mode().touch(contact, Pointer::desktop_finger, now);
  for (const touch::Contact& contact : events.mouse) mode().touch(contact, Pointer::mouse, now);
}

void Loop::carry_out(const Host::Requests& requests, double now) {
  if (!requests.messages.empty()) stirred_at_ = now;
  for (const broadcast::Message& message : requests.messages) publisher_.publish(message);
  if (file_sink_ && file_sink_->failure() && !std::exchange(file_sink_failed_, true)) {
    spdlog::warn("{}", *file_sink_->failure());
  }
  for (const std::string& line : requests.warnings) spdlog::warn("{}", line);

  const config::SoundSettings& sound = host().settings().sound;
  speaker_->set_volume(sound.muted ? 0 : sound.volume);
  speaker_->choose(sound.output);
  if (requests.hush) speaker_->hush();
  if (!requests.knocks.empty()) speaker_->play(requests.knocks);

  for (const ui::Command& command : requests.commands) carry_out(command, now);
}

void Loop::carry_out(const ui::Command& command, double now) {
  using enum SetUpMode::Purpose;
  if (std::holds_alternative<ui::Quit>(command)) quitting_ = true;
  if (std::holds_alternative<ui::TestSound>(command)) speaker_->test();
  if (const auto* set_up = std::get_if<ui::SetUp>(&command)) {
    const SetUpMode::Purpose first = host().menu().in_first_start() ? camera : first_start;
    set_up_wanted_ = set_up->first_start ? first : again;
  }
  if (std::holds_alternative<ui::PlayByTouch>(command)) set_up_wanted_ = screen_size;
  if (const auto* change = std::get_if<ui::ChangeClock>(&command)) timekeeper_.ask(change->request);
  if (std::holds_alternative<ui::AlignPanel>(command) && !set_up_) set_up_.emplace(station_, align_panel, now);
  devices().phones.carry_out(command);
  if (const auto* errand = std::get_if<ui::StickCommand>(&command)) stick_keeper_->carry_out(*errand);
  examiner_->carry_out(command);
  // If it is granted, SIGTERM follows.
  if (const auto refusal = std::holds_alternative<ui::PowerOff>(command) ? power_off() : std::nullopt) {
    host().warn(tr("The table cannot power off ({}); use its switch", *refusal));
  }
}

}  // namespace baize::app
