#include <fstream>

#include "app/doctor/gather.hpp"
#include "config/locations.hpp"
#include "core/files.hpp"
#include "vision/camera/clip.hpp"

namespace baize::doctor {
namespace fs = std::filesystem;
namespace {

vision::CameraSurvey survey_clip(const fs::path& file) {
  try {
    return {.status = {vision::CameraState::working}, .node = file, .size = vision::Clip(file).size()};
  } catch (const InputError& error) {
    return {.status = {vision::CameraState::unusable, error.what()}};
  }
}

std::string first_word(const fs::path& file) {
  std::string word;
  std::ifstream(file) >> word;
  return word;
}

}  // namespace

SoundFacts look_at_sound(const std::string& wanted, bool in_use) {
  sound::Mixer silence;
  app::SoundSystem system(silence);
  SoundFacts facts{.denied = all_denied("/dev/snd", "controlC")};
  if (!in_use) {
    facts.report = system.play_on(wanted);
    return facts;
  }
  facts.report.outputs = system.outputs();
  const std::vector<app::SoundOutput> ordered = app::in_order(facts.report.outputs, wanted);
  // ALSA has a default even with no card.
  if (ordered.size() > 1) facts.report.playing = ordered.front();
  return facts;
}

CameraFacts look_at_camera(const std::optional<fs::path>& source, const std::optional<calibration::Calibration>& optics,
                           bool in_use) {
  if (source && !names_device(*source)) return {.clip = true, .survey = survey_clip(*source)};
  vision::WantedCamera wanted{.only = source};
  if (optics) wanted = {source, optics->device, optics->camera.picture, optics->controls};
  return {.survey = vision::survey_camera(wanted, !in_use)};
}

PanelFacts describe_panel(const std::optional<fs::path>& source) {
  const std::optional<fs::path> node = source ? source : touch::find_panel();
  PanelFacts panel{.none_found = !node, .pointers = touch::list_pointers()};
  if (!node) return panel;
  std::error_code ignored;
  for (const touch::Pointer& pointer : panel.pointers) {
    if (pointer.node == canonical(*node, ignored)) panel.taken = pointer;
  }
  return panel;
}

PanelFacts look_at_panel(const std::optional<fs::path>& source, bool in_use) {
  PanelFacts panel = describe_panel(source);
  if (panel.none_found) return panel;
  try {
    // Only grabbing it, for an instant, tells whether another program has done so.
    panel.status = touch::Panel({.source = source, .grab = !in_use}).status();
  } catch (const InputError& error) {
    panel.status = {touch::PanelState::unusable, error.what()};
  }
  return panel;
}

std::vector<RadioSwitch> radio_switches(const fs::path& rfkill_class) {
  std::vector<RadioSwitch> switches;
  for (const fs::path& each : entries_of(rfkill_class)) {
    if (first_word(each / "type") != "bluetooth") continue;
    switches.push_back({first_word(each / "name"), first_word(each / "soft") == "1", first_word(each / "hard") == "1"});
  }
  return switches;
}

BluetoothFacts look_at_bluetooth(const std::string& adapter) { return {bluetooth::survey(adapter), radio_switches()}; }

WifiFacts look_at_wifi(const config::WifiSettings& settings) {
  std::error_code ignored;
  WifiFacts wifi{.has_page = is_regular_file(config::viewer_page(), ignored),
                 .place = wifi::place_of(settings.listen, wifi::networks()),
                 .has_dnsmasq = network::has_dnsmasq()};
  if (wifi.place) wifi.port_fault = wifi::try_port(wifi.place->bound, settings.port);
  return wifi;
}

}  // namespace baize::doctor
