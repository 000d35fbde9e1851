#include <cmath>
#include <tuple>

#include "calibration/calibration.hpp"
#include "config/settings.hpp"
#include "core/files.hpp"
#include "fuzz/targets/targets.hpp"
#include "games/catalogue/catalogue.hpp"
#include "support/scratch.hpp"

namespace baize::fuzz {
namespace {

/// A value of each type and depth that the table's screens change.
auto changed_on_the_table(config::Settings& settings) {
  return std::tie(settings.language, settings.pin, settings.viewer_url, settings.sound.muted, settings.picture.lamps,
                  settings.cue.gain, settings.house.try_emplace("rail_rule", 1).first->second);
}

}  // namespace

void settings_file(std::string_view bytes) {
  const test::Scratch scratch;
  const std::filesystem::path file = scratch.write("settings.json", bytes);
  const config::Settings before = config::load_settings(file, games::house_settings());

  config::Settings after = before;
  changed_on_the_table(after) = std::tuple(before.language == Language::english ? Language::french : Language::english,
                                           before.pin.empty() ? "0421" : "", R"(https://example.org/"\)",
                                           !before.sound.muted, std::array{!before.picture.lamps[0], true, false}, 2.5,
                                           1 - value_of(games::house_settings(), before.house, "rail_rule"));
  without_refusal([&] {
    config::save_changes(file, before, after, games::house_settings());
    config::Settings saved = config::load_settings(file, games::house_settings());
    expect(changed_on_the_table(saved) == changed_on_the_table(after), "the changes are saved");
    expect(saved.cue.bands_mm == before.cue.bands_mm && saved.wifi.port == before.wifi.port, "the rest is kept");
  });
}

void calibration_file(std::string_view bytes) {
  const test::Scratch scratch;
  const calibration::TableCalibration table = calibration::load_table_calibration(scratch.write("in.json", bytes));
  without_refusal([&] {
    save_table_calibration(table, scratch / "saved.json");
    const calibration::TableCalibration saved = calibration::load_table_calibration(scratch / "saved.json");
    expect(saved.screen == table.screen && saved.panel == table.panel, "the screen and the panel read back");
    if (!table.optics) return;
    expect(saved.optics && saved.optics->controls == table.optics->controls &&
               saved.optics->camera.rotation == table.optics->camera.rotation,
           "the camera reads back");
    const std::optional<GlassPoint> corner = table.optics->camera.to_glass({0, 0}, 0);
    expect(!corner || std::isfinite(corner->x + corner->y), "a pixel shows a place or nothing");
  });
}

}  // namespace baize::fuzz
