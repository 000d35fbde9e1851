#include <chrono>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <thread>

#include <spdlog/spdlog.h>

#include "app/appliance/footprint.hpp"
#include "app/appliance/passer_by.hpp"
#include "app/commands/commands.hpp"
#include "app/modes/loop.hpp"
#include "core/clock.hpp"
#include "core/input_error.hpp"
#include "core/player.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::app {
namespace fs = std::filesystem;
namespace {

constexpr double turn_seconds = 0.25;  // on the table's clock
constexpr int turns_a_picture = 40;
constexpr GlassPoint clips_cue_ball{-281.16, -143.87};  // where the recorded stroke meets a ball
// Longer than the table waits for a touch, so that a visit with no panel ends in the idle show.
constexpr double visit_seconds = 11 * 60;
constexpr double real_patience_seconds = 60;  // for a recorded stroke, which plays at its own rate

class TemporaryFolder {
 public:
  TemporaryFolder() : path(fs::temp_directory_path() / "baize-soak-XXXXXX") {
    if (::mkdtemp(path.data()) == nullptr)
      throw InputError("{}: cannot be made; set TMPDIR to a folder with room", path);
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  std::string path;
};

fs::path silent_settings_in(const fs::path& folder) {
  const fs::path file = folder / "settings.json";
  config::save_changes(file, {}, {.sound = {.muted = true}}, games::house_settings());
  return file;
}

struct Tally : broadcast::Sink {
  void send(const broadcast::Line& line) override { shots += line.type == broadcast::strike_type ? 1 : 0; }

  int shots = 0;
  int cue_strokes = 0;
  int games = 0;
  std::size_t phone_bytes = 0;
};

/// A round is a recorded stroke at the practice table, and then a visit to each game by the computer. Each visit has
/// another mix of devices, which all leave in the middle of a shot at its end.
class Soak {
 public:
  explicit Soak(const SoakOptions& options)
      : adapter_(options.adapter),
        loop_({.touch = "none",
               .adapter = "none",
               .places = {.calibration = config::data_folder() / "demo/calibration.json",
                          .config = silent_settings_in(folder_.path),
                          .state_folder = folder_.path},
               .window_size = std::array{320, 180},
               .quality = render::Quality::low,
               .seed = options.seed}) {
    record_idle_taps(taps_, visit_seconds);
    loop_.publisher().add(tally_);
    unplug_all();
  }

  const Tally& tally() const { return tally_; }
  double table_hours() const { return (now_ - began_) / 3600; }

  void play_round() {
    stroke_with_the_cue();
    for (const ui::GameOffer& game : games::offers({})) {
      if (!game.options.empty()) visit(game.name);
    }
    look_back();
  }

 private:
  Tabletop& tabletop() { return loop_.host().tabletop(); }

  /// The disk and the computer's search take none of the table's time.
  void turn(double seconds = turn_seconds) {
    now_ += seconds;
    loop_.turn(now_);
    while (loop_.host().saving() || tabletop().thinking()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      loop_.turn(now_);
    }
    if (++turns_ % turns_a_picture == 0) loop_.show(now_);
    if (phone_) tally_.phone_bytes += phone_->listen();
    if (loop_.quitting()) throw InputError("the soak was stopped after {} shots", tally_.shots);
  }

  template <typename Condition>
  void wait_until(const Condition& holds, const char* what) {
    for (const double since = monotonic_seconds(); !holds(); turn(0)) {
      if (monotonic_seconds() - since > real_patience_seconds)
        throw InputError("the soak gave up waiting for {}", what);
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }

  void start(const ui::StartGame& game) {
    tabletop().lift_all(now_);
    turn();
    loop_.host().start(game);
    ++tally_.games;
  }

  void serve_wifi(std::string address) {
    config::Settings settings = loop_.host().settings();
    settings.wifi = {.listen = address, .port = 0};
    loop_.host().change(settings, now_);
    wait_until([&] { return loop_.devices().phones.server.status().url.empty() == address.empty(); },
               "the Wi-Fi server");
  }

  /// A refusal may pass, while BlueZ is still clearing away the last visit's link.
  void advertise() {
    using enum bluetooth::Status::Kind;
    const bluetooth::Link& link = loop_.devices().phones.link.emplace(bluetooth::Options{.adapter = adapter_});
    const auto is_ready = [&] {
      const bluetooth::Status status = link.status();
      if (status.kind == no_bus || status.kind == no_daemon || status.kind == no_adapter)
        throw InputError("{}", status.detail);
      return status.kind == ready;
    };
    wait_until(is_ready, "Bluetooth");
  }

  void plug_in(int mix) {
    Devices& devices = loop_.devices();
    if (mix % 2 == 0) devices.panel.emplace(touch::PanelOptions{.source = taps_});
    if (mix % 4 == 1) devices.panel.emplace();  // a real one, or the search for it
    if (mix % 3 != 0) devices.watch(mix % 3 == 1 ? std::optional(clip_) : std::nullopt, optics_, {});
    if (mix % 5 < 3 && adapter_ != "none") advertise();
    if (mix % 7 < 4) {
      serve_wifi("127.0.0.1");
      phone_.emplace(devices.phones.server.status().url);
    }
    loop_.host().menu().apply(ui::ShowRoom{mix % 11 == 0});
  }

  void unplug_all() {
    phone_.reset();
    loop_.devices().camera.reset();
    loop_.devices().panel.reset();
    loop_.devices().phones.link.reset();
    serve_wifi("");
    loop_.host().menu().apply(ui::ShowRoom{false});
  }

  void stroke_with_the_cue() {
    start({games::solo_game_name()});
    tabletop().game()->place_cue_target(clips_cue_ball);
    loop_.devices().watch(clip_, optics_, {});
    const int before = tally_.shots;
    wait_until(
        [&] { return tally_.shots > before || loop_.devices().camera_state() == vision::CameraState::clip_ended; },
        "a recorded stroke");
    tally_.cue_strokes += tally_.shots - before;
    unplug_all();
  }

  void visit(const std::string& game) {
    start({game, {{0, "", Player::Computer{1}}, {1, "", Player::Computer{1}}}});
    plug_in(visits_++);
    const int before = tally_.shots;
    for (const double end = now_ + visit_seconds; now_ < end && !tabletop().game()->over();) turn();
    if (tally_.shots == before && !tabletop().game()->over()) throw InputError("the soak's game of {} is stuck", game);
    unplug_all();
  }

  /// Lists the past games, and replays the start of the latest.
  void look_back() {
    ui::MenuModel& menu = loop_.host().menu();
    tabletop().lift_all(now_);
    menu.apply(ui::ListGames{});
    turn();
    if (!menu.view().history.games.empty()) menu.apply(ui::ReplayGame{menu.view().history.games.front().id});
    for (const double end = now_ + 30; now_ < end;) turn();
  }

  TemporaryFolder folder_;
  fs::path taps_ = fs::path(folder_.path) / "taps.evemu";
  std::string adapter_;
  fs::path clip_ = config::data_folder() / "demo/break.mp4";
  calibration::Calibration optics_ = calibration::load_calibration(config::data_folder() / "demo/calibration.json");
  Tally tally_;
  Loop loop_;
  std::optional<LoopbackPhone> phone_;
  const double began_ = monotonic_seconds();
  double now_ = began_;
  int turns_ = 0;
  int visits_ = 0;
};

}  // namespace

void soak(const SoakOptions& options) {
  ::setenv("SDL_VIDEODRIVER", "offscreen", 0);
  std::signal(SIGPIPE, SIG_IGN);
  spdlog::set_level(spdlog::level::warn);  // or each coming and going is logged
  Soak table(options);
  std::vector<Footprint> run;
  const double began = monotonic_seconds();
  while (table.tally().shots < options.shots) {
    table.play_round();
    const Tally& so_far = table.tally();
    const Footprint& held = run.emplace_back(own_footprint());
    std::cout
        << fmt::format(
               R"({{"shots": {}, "cue_strokes": {}, "games": {}, "phone_bytes": {}, "table_hours": {:.1f}, )"
               R"("seconds": {:.0f}, "resident_mb": {:.1f}, "heap_mb": {:.1f}, "descriptors": {}, "threads": {}}})",
               so_far.shots, so_far.cue_strokes, so_far.games, so_far.phone_bytes, table.table_hours(),
               monotonic_seconds() - began, held.resident_mb, held.heap_mb, held.descriptors, held.threads)
        << std::endl;
  }
  if (const auto growth = growth_in(run)) throw InputError("the soak found growth in {}; please report it", *growth);
}

}  // namespace baize::app
