#include "app/doctor/at_table.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "app/doctor/gather.hpp"
#include "app/doctor/timed_look.hpp"
#include "core/files.hpp"
#include "core/sentence.hpp"

namespace baize::doctor {
namespace {

struct Subject {
  std::string_view name;
  std::string_view title;
  ui::Icon icon;
};

constexpr std::array subjects{
    Subject{"user", phrase("Permissions"), ui::Icon::shield},
    Subject{"screen", phrase("Screen"), ui::Icon::eye},
    Subject{"sound", phrase("Sound"), ui::Icon::sound},
    Subject{"camera", phrase("Camera"), ui::Icon::camera},
    Subject{"panel", phrase("Touch panel"), ui::Icon::finger},
    Subject{"bluetooth", phrase("Bluetooth"), ui::Icon::hotspot},
    Subject{"network", phrase("Network"), ui::Icon::wifi},
    Subject{"phones", phrase("Phones"), ui::Icon::phone},
    Subject{"calibration", phrase("Calibration"), ui::Icon::target},
    Subject{"settings", phrase("Settings"), ui::Icon::sliders},
    Subject{"state", phrase("Disk"), ui::Icon::save},
    Subject{"pin", phrase("The owner's PIN"), ui::Icon::lock},
    Subject{"clock", phrase("Date and time"), ui::Icon::clock},
    Subject{"version", phrase("Version of baize"), ui::Icon::book},
};

/// A name such as hci0 keeps its small letter, and a command or a file at the end gets no full stop.
std::string as_sentence(const std::string& clause, bool ends_in_command) {
  if (clause.empty()) return clause;
  std::string said = sentence(clause);
  const std::string first = clause.substr(0, clause.find(' '));
  const auto is_of_a_name = [](unsigned char letter) { return std::isdigit(letter) != 0 || letter == '.'; };
  if (first == "baize" || std::ranges::any_of(first, is_of_a_name)) said.front() = clause.front();
  if (ends_in_command || first == clause) said.resize(clause.size());
  return said;
}

ScreenFacts held_screen(const Held& held) {
  return {.route = held.route,
          .monitors = monitors(),
          .render_denied = all_denied("/dev/dri", "renderD"),
          .renderer = held.renderer};
}

/// A trial advertisement would compete with the table's own, so there is one only to learn why that was refused.
BluetoothFacts held_bluetooth(const Held& held) {
  const std::string& wanted = held.options.adapter;
  if (wanted == "none") return {};
  const bool refused = held.bluetooth == bluetooth::Status::Kind::refused;
  BluetoothFacts facts{bluetooth::survey(wanted, refused), radio_switches()};
  for (bluetooth::Adapter& adapter : facts.survey.adapters) {
    if (refused && !adapter.obstacle) adapter.obstacle = bluetooth::Obstacle::daemon;
  }
  return facts;
}

WifiFacts held_wifi(const Held& held) {
  WifiFacts wifi = look_at_wifi(held.settings.wifi);
  if (held.serving) wifi.port_fault.clear();
  return wifi;
}

PanelFacts held_panel(const Held& held) {
  PanelFacts panel = describe_panel(held.options.touch);
  panel.status = held.panel;
  if (held.panel.state == touch::PanelState::working) panel.none_found = false;
  return panel;
}

CameraFacts held_camera(const Held& held, const std::optional<calibration::Calibration>& optics) {
  const auto& source = held.options.camera;
  const CameraFacts camera =
      source && !names_device(*source)
          ? CameraFacts{.clip = true, .survey = {.status = {vision::CameraState::working}, .node = *source}}
          : look_at_camera(source, optics, /*in_use=*/true);
  return held.camera ? with_what_is_seen(camera, *held.camera) : camera;
}

}  // namespace

CameraFacts with_what_is_seen(CameraFacts camera, const Held::Camera& seen) {
  using enum vision::CameraState;
  vision::CameraSurvey& survey = camera.survey;
  if (seen.status.state != starting && seen.status.state != clip_ended) survey.status = seen.status;
  if (!seen.size.empty()) survey.size = seen.size;
  if (seen.status.state == working && seen.rate_hz > 0) survey.measured_hz = seen.rate_hz;
  return camera;
}

Facts gather(const Held& held) {
  const app::PlayOptions& options = held.options;
  Facts facts{.kiosk = options.places.kiosk,
              .at_table = true,
              .no_login = options.no_login,
              .wants_camera = options.camera != "none",
              .wants_panel = options.touch != "none",
              .adapter = options.adapter,
              .user = look_at_user()};
  if (held.sound) facts.sound = {*held.sound, all_denied("/dev/snd", "controlC")};

  TimedLook screen(patience, [held] { return held_screen(held); });
  TimedLook bluetooth(patience, [held] { return held_bluetooth(held); });
  TimedLook network(patience, [] { return network::survey(); });
  TimedLook wifi(patience, [held] { return held_wifi(held); });
  TimedLook panel(patience, [held, wanted = facts.wants_panel] { return wanted ? held_panel(held) : PanelFacts{}; });
  TimedLook calibration(patience, [places = options.places] { return look_at_calibration(places); });
  TimedLook settings(patience, [places = options.places] { return look_at_settings(places); });
  TimedLook state(patience, [places = options.places] { return look_at_state(places); });
  TimedLook clock(patience, look_at_clock);

  bool late = false;
  facts.calibration = calibration.collect(late);
  if (facts.wants_camera) {
    const auto optics = facts.calibration ? facts.calibration->contents.optics : std::nullopt;
    facts.camera = TimedLook(patience, [held, optics] { return held_camera(held, optics); }).collect(late);
  }
  facts.screen = screen.collect(late);
  facts.bluetooth = bluetooth.collect(late);
  facts.network = network.collect(late);
  facts.wifi = wifi.collect(late);
  facts.panel = panel.collect(late);
  facts.settings = settings.collect(late);
  facts.state = state.collect(late);
  facts.clock = clock.collect(late);
  if (facts.settings) facts.settings->file.contents = held.settings;
  if (facts.state) facts.state->baize_running = true;
  return facts;
}

std::string findings_as_text(Held held) {
  const Speaking speaking(Language::english);
  if (!held.settings.viewer_url.empty()) held.settings.viewer_url = "****";  // an address may hold a password
  std::string text;
  for (const Finding& finding : judge(gather(held))) text += plain_line(finding) + '\n';
  return text;
}

std::vector<ui::CheckedPart> checked_parts(const std::vector<Finding>& findings) {
  std::vector<ui::CheckedPart> parts;
  parts.reserve(findings.size());
  for (const Finding& finding : findings) {
    const Subject& subject = subjects.at(
        static_cast<std::size_t>(std::ranges::find(subjects, finding.subject, &Subject::name) - subjects.begin()));
    parts.push_back({.verdict = finding.verdict,
                     .icon = subject.icon,
                     .title = std::string(translated(subject.title)),
                     .found = as_sentence(finding.found, false),
                     .remedy = as_sentence(finding.remedy.words, !finding.remedy.by_touch.empty()),
                     .shortcut = finding.remedy.shortcut});
  }
  return parts;
}

}  // namespace baize::doctor
