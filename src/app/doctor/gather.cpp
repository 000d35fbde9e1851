#include "app/doctor/gather.hpp"

#include <utility>

#include "app/doctor/timed_look.hpp"

namespace baize::doctor {

Gathered gather(const app::DoctorOptions& options) {
  const app::Places& places = options.places;
  Facts facts{.kiosk = places.kiosk,
              .wants_camera = options.camera != "none",
              .wants_panel = options.touch != "none",
              .adapter = options.adapter,
              .user = look_at_user()};
  facts.overlooks_kiosk = !places.kiosk && !places.state_folder && has_kiosk();
  bool late = false;
  hush_graphics();

  TimedLook screen(long_patience, [kiosk = places.kiosk] { return look_at_screen(kiosk); });
  TimedLook bluetooth(patience, [adapter = options.adapter] {
    return adapter != "none" ? look_at_bluetooth(adapter) : BluetoothFacts{};
  });
  TimedLook network(patience, [] { return network::survey(); });
  TimedLook calibration(patience, [places] { return look_at_calibration(places); });
  TimedLook settings(patience, [places] { return look_at_settings(places); });
  facts.state = TimedLook(patience, [places] { return look_at_state(places); }).collect(late);
  facts.calibration = calibration.collect(late);
  facts.settings = settings.collect(late);
  facts.bluetooth = bluetooth.collect(late);
  facts.network = network.collect(late);
  facts.screen = screen.collect(late);

  // These need to know what the files say, and the camera's rate is measured with the processor left to it.
  const bool in_use = facts.baize_running();
  if (facts.settings) {
    facts.wifi =
        TimedLook(patience, [wifi = facts.settings->file.contents.wifi] { return look_at_wifi(wifi); }).collect(late);
  }
  const std::string output = facts.in_force().sound.output;
  facts.sound = TimedLook(patience, [output, in_use] { return look_at_sound(output, in_use); }).collect(late);
  if (facts.wants_panel) {
    facts.panel =
        TimedLook(patience, [source = options.touch, in_use] { return look_at_panel(source, in_use); }).collect(late);
  }
  if (facts.wants_camera) {
    const auto optics = facts.calibration ? facts.calibration->contents.optics : std::nullopt;
    facts.camera = TimedLook(long_patience, [source = options.camera, optics, in_use] {
                     return look_at_camera(source, optics, in_use);
                   }).collect(late);
  }
  return {std::move(facts), late};
}

}  // namespace baize::doctor
