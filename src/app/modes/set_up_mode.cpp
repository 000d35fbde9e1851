#include "app/modes/set_up_mode.hpp"

#include <spdlog/spdlog.h>

#include "app/cue_tape.hpp"
#include "core/input_error.hpp"

namespace baize::app {
namespace {

/// What set-up has of a table that was started with `--camera none`.
class CameraTurnedOff final : public vision::LiveCamera {
 public:
  std::vector<vision::CameraChoice> choices() const override { return {}; }
  void open(const std::string& /*device*/) override {}
  vision::CameraStatus status() const override {
    return {vision::CameraState::unusable,
            tr("This table was started with its camera turned off. You can still set it up to play by touch.")};
  }
  std::vector<vision::Frame> take_frames() override { return {}; }
  void fix_focus() override {}
  void fix_light() override {}
  std::optional<calibration::CameraControls> fixed_controls() const override { return std::nullopt; }
};

std::unique_ptr<vision::LiveCamera> borrow_camera(Station& station) {
  station.devices.camera.reset();  // only one of us can hold it
  if (station.options.camera == "none") return std::make_unique<CameraTurnedOff>();
  return vision::make_live_camera(station.options.plays_a_clip() ? std::nullopt : station.options.camera);
}

setup::Beginning beginning_for(SetUpMode::Purpose purpose, const Station& station) {
  using enum SetUpMode::Purpose;
  const config::CueSettings& cue = station.host.settings().cue;
  const setup::Scope beyond_targets = purpose == screen_size ? setup::Scope::screen_size : setup::Scope::whole;
  return {.old = station.calibration,
          .tape = cue_tape(cue),
          .has_panel = station.panel_works() && purpose != camera,
          .first_start = purpose == first_start || purpose == align_panel,
          .tape_listed = cue.bands_listed,
          .scope = purpose == align_panel ? setup::Scope::targets : beyond_targets};
}

void save_calibration(Station& station) {
  const std::filesystem::path file = station.options.places.calibration_file();
  try {
    calibration::save_table_calibration(station.calibration, file);
    spdlog::info("saved {}", file.string());
  } catch (const InputError& error) {
    if (station.options.only_set_up) throw;
    station.host.warn(tr("Set up until baize quits, but not saved: {}", error.what()));
  }
}

}  // namespace

SetUpMode::SetUpMode(Station& station, Purpose purpose, double now)
    : station_(station),
      purpose_(purpose),
      camera_(borrow_camera(station)),
      guided_(*camera_, beginning_for(purpose, station), station.display->pixels(), now) {
  station.host.tabletop().lift_all(now);
  // The cue has gone. But any reading tells the game that there is a camera, and then it draws no cue of its own.
  if (station.calibration.optics) station.host.tabletop().cue({}, now);
}

void SetUpMode::touch(const touch::Contact& contact, Pointer pointer, double /*now*/) {
  pointer == Pointer::panel ? guided_.touch_panel(contact) : guided_.touch(contact);
}

Host::Requests SetUpMode::advance(double now) {
  guided_.advance(now);
  return {};
}

bool SetUpMode::is_over(double now) const {
  // A set-up that the owner has left must not keep the table, and stand open past the PIN.
  constexpr double patience_seconds = 30 * 60;
  const bool may_lapse = (purpose_ == Purpose::again || station_.options.places.kiosk) && !station_.options.only_set_up;
  // The targets guard nothing, and without them no button may be within reach.
  if (purpose_ == Purpose::align_panel) return guided_.page() != setup::Page::touch;
  return guided_.ended() || (may_lapse && now - guided_.touched_at() > patience_seconds);
}

bool SetUpMode::finish(double now) {
  if (config::Settings settings = station_.host.settings(); settings.language != language()) {
    settings.language = language();  // its first page offers the other
    station_.host.change(settings, now);
  }
  if (purpose_ == Purpose::align_panel) {
    station_.calibration.panel = guided_.result().panel;
    return false;
  }
  if (guided_.page() != setup::Page::saved) {
    spdlog::info("set-up was cancelled, with no change to {}", station_.options.places.calibration_file().string());
    return false;
  }
  station_.calibration = guided_.result();
  save_calibration(station_);
  if (!station_.host.menu().in_first_start()) station_.host.tabletop().overlay().offer_phones();
  return true;
}

}  // namespace baize::app
