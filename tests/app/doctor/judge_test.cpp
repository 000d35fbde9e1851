#include "app/doctor/judge.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "evening/visitor/patient.hpp"

namespace baize::doctor {
namespace judge_test {

using test::glass;
using test::sound_table;
using test::television;
using test::touchpad;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Answer = bluetooth::Survey::Answer;
using Kind = touch::Pointer::Kind;
using vision::CameraState;

/// Each test spoils a sound table.
class Judge : public testing::Test {
 protected:
  Finding about(const std::string& subject) const {
    const std::vector<Finding> findings = judge(facts);
    return findings.at(
        static_cast<std::size_t>(std::ranges::find(findings, subject, &Finding::subject) - findings.begin()));
  }

  std::vector<std::string> subjects(Verdict verdict) const {
    std::vector<std::string> named;
    for (const Finding& finding : judge(facts)) {
      if (finding.verdict == verdict) named.push_back(finding.subject);
    }
    return named;
  }

  /// That this alone is wrong, in these words.
  void expect_fault(const std::string& subject, const std::string& found, const std::string& remedy) const {
    EXPECT_THAT(subjects(Verdict::wrong), ElementsAre(subject)) << found;
    EXPECT_THAT(about(subject).found, HasSubstr(found));
    EXPECT_THAT(about(subject).remedy.words, HasSubstr(remedy));
  }

  void expect_note(const std::string& subject, const std::string& found) const {
    EXPECT_THAT(subjects(Verdict::wrong), IsEmpty()) << found;
    EXPECT_EQ(about(subject).verdict, Verdict::note) << found;
    EXPECT_THAT(about(subject).found, HasSubstr(found));
  }

  void expect_no_fault() const { EXPECT_THAT(subjects(Verdict::wrong), IsEmpty()); }

  Facts facts = sound_table();
  ScreenFacts& screen = facts.screen.value();
  vision::CameraSurvey& camera = facts.camera.value().survey;
  PanelFacts& panel = facts.panel.value();
  BluetoothFacts& radio = facts.bluetooth.value();
  WifiFacts& wifi = facts.wifi.value();
  calibration::TableCalibration& table = facts.calibration.value().contents;
  config::Settings& settings = facts.settings.value().file.contents;
  StateFacts& state = facts.state.value();
};

TEST_F(Judge, PassesASoundTable) {
  EXPECT_THAT(subjects(Verdict::ok), ElementsAre("user", "screen", "sound", "camera", "panel", "bluetooth", "phones",
                                                 "calibration", "settings", "state"));
  EXPECT_EQ(plain_line(about("camera")),
            R"(ok    camera:      "Brio" on /dev/video0, at 1280x720, gives 60 frames a second)");
  EXPECT_EQ(json_line(about("screen")),
            R"({"check":"screen","status":"ok","found":"1920x1080 on HDMI-A-1, drawn by \"V3D 4.2\"","mend":null})");
}

TEST_F(Judge, NamesTheGroupAndTheCommandForEachDevice) {
  screen.card_denied = true;
  camera = {.status = {CameraState::no_permission}};
  panel.status.state = touch::PanelState::no_permission;
  radio.survey = {Answer::no_permission};
  EXPECT_THAT(subjects(Verdict::wrong), ElementsAre("screen", "camera", "panel", "bluetooth"));
  EXPECT_THAT(about("screen").remedy.words, HasSubstr("sudo usermod -aG video ann"));
  EXPECT_THAT(about("camera").remedy.words, HasSubstr("sudo usermod -aG video ann"));
  EXPECT_THAT(about("bluetooth").remedy.words, HasSubstr("sudo usermod -aG bluetooth ann"));
  EXPECT_EQ(plain_line(about("panel")),
            "WRONG panel:       ann has no permission to use the touch panel, which takes the group \"input\". To mend "
            "it, run this and then restart the computer: sudo usermod -aG input ann");
}

TEST_F(Judge, DoesNotRepeatARemedyThatHasBeenMade) {
  panel.status.state = touch::PanelState::no_permission;
  facts.user.groups_given = {"input"};
  expect_fault("panel", "joined the group \"input\" since logging in", "restart the computer");
  EXPECT_THAT(about("panel").remedy.words, Not(HasSubstr("usermod")));
  facts.user.groups = {"input"};
  expect_fault("panel", "the group \"input\" does not give it", "rules for devices");
}

TEST_F(Judge, PointsTheOwnerOfAKioskToIt) {
  facts.overlooks_kiosk = true;
  expect_note("user", "has a kiosk, but what follows is of ann's own table");
  EXPECT_THAT(about("user").remedy.words, HasSubstr("sudo -u baize baize doctor --kiosk"));
}

TEST_F(Judge, SaysWhosePermissionsWereTried) {
  facts.kiosk = true;
  expect_fault("user", "the kiosk runs as the user baize", "sudo -u baize baize doctor --kiosk");
  EXPECT_EQ(judge(facts).size(), 1U);
  facts.user = {.name = "root", .root = true};
  expect_note("user", "permissions are not being tested");
  facts.user = {.name = "baize"};
  EXPECT_EQ(about("user").verdict, Verdict::ok);
}

TEST_F(Judge, TellsAKioskOfAMissingPin) {
  facts.kiosk = true;
  facts.user.name = "baize";
  expect_note("pin", "no PIN is set");
  EXPECT_THAT(about("pin").remedy.words, HasSubstr("systemctl restart baize"));
  settings.pin = "0421";
  EXPECT_EQ(about("pin").verdict, Verdict::ok);
  state.folder.present = false;
  state.folder.write_fault = std::make_error_code(std::errc::permission_denied);
  expect_fault("state", "the kiosk has yet to make it", "turn kiosk mode on");
}

TEST_F(Judge, NamesTheScreenThatTheTableTakes) {
  screen.monitors.insert(screen.monitors.begin(), {"eDP-1", {1366, 768}, 396});
  EXPECT_THAT(about("screen").found, HasSubstr("1920x1080 on HDMI-A-1"));
  settings.screen.output = "DP-1";
  expect_note("screen", R"(on HDMI-A-1, since no screen is on "DP-1")");
}

TEST_F(Judge, SaysWhyThereIsNoSoundOrItIsElsewhere) {
  SoundFacts& sound = facts.sound.value();
  settings.sound.output = "Speaker,0";
  expect_note("sound", R"("Speaker,0" is missing, so sound is on "HDMI, TV")");
  sound.report.playing.reset();
  sound.report.refusal = "Device or resource busy";
  expect_fault("sound", R"("HDMI, TV" cannot be opened (Device or resource busy))", "Sound output");
  sound.report.outputs = {{.id = "default"}};
  expect_note("sound", "no sound card");
  sound.denied = true;
  expect_fault("sound", "no permission", "sudo usermod -aG audio ann");
}

TEST_F(Judge, FindsSoftwareRenderingAndItsCause) {
  screen.renderer = "llvmpipe (LLVM 15.0.6, 256 bits)";
  expect_fault("screen", "software rendering", "sudo apt install libgl1-mesa-dri");
  screen.renderer = "";
  expect_fault("screen", "no OpenGL ES 3.0", "sudo apt install libgles2");
  screen.render_denied = true;
  expect_fault("screen", "the graphics chip", "sudo usermod -aG render ann");
}

TEST_F(Judge, NeedsAScreenOfItsOwnOnlyWithoutADesktop) {
  screen.monitors.clear();
  screen.card_denied = true;
  expect_fault("screen", "no screen is connected", "cable");
  screen.route = ScreenFacts::Route::desktop;
  expect_no_fault();
}

TEST_F(Judge, FindsALowRateAndItsCause) {
  camera.measured_hz = 29;
  expect_note("camera", "gives 29 frames a second of the 60 that it offers");
  camera.measured_hz = 16;
  expect_fault("camera", "gives 16 frames a second of the 60 that it offers, too few", "add light");
  camera.offered_hz = 10;
  camera.measured_hz = 9;
  expect_fault("camera", "offers 10 frames a second and gives 9, too few", "faster USB socket");
  camera.offered_hz = 30;
  camera.measured_hz = 29;
  EXPECT_EQ(about("camera").verdict, Verdict::ok);
}

TEST_F(Judge, PassesOnACamerasOwnFault) {
  camera = {.status = {CameraState::unusable, "/dev/video0: another program is using the camera; close that program"}};
  expect_fault("camera", "another program is using the camera", "close that program");
  camera = {.status = {CameraState::not_found, "no camera found; plug one in"}};
  expect_fault("camera", "no camera found", "plug one in; for a table without one, give --camera none");
}

TEST_F(Judge, BlamesNothingOnARunningBaize) {
  state.baize_running = true;
  camera.measured_hz.reset();
  wifi.port_fault = std::make_error_code(std::errc::address_in_use);
  expect_no_fault();
  for (const char* subject : {"screen", "camera", "state"})
    EXPECT_THAT(about(subject).found, HasSubstr("baize is running"));
}

TEST_F(Judge, FindsATouchpadTakenForThePanel) {
  panel.taken = touchpad();
  expect_fault("panel", "\"Synaptics\" on /dev/input/event3 is taken for the panel, but it is a touchpad",
               "--touch /dev/input/event7");
  panel.taken = {"/dev/input/event2", "Pad", Kind::multi_touch, true};
  panel.pointers = {*panel.taken};
  expect_fault("panel", "it is a touchpad", "plug in the screen's USB cable");
  panel.taken = {"/dev/input/event2", "Stylus", Kind::pen, true};
  expect_fault("panel", "it is a pen", "plug in the screen's USB cable");
  panel = {.none_found = true, .pointers = {touchpad()}};
  expect_fault("panel", "no touch panel found (\"Synaptics\" on /dev/input/event3 is a touchpad)", "USB cable");
}

TEST_F(Judge, NotesAPanelForOneFinger) {
  panel.taken = {"/dev/input/event2", "Old glass", Kind::single_touch};
  expect_note("panel", "only one finger");
}

TEST_F(Judge, FindsABlockedAdapter) {
  radio.survey.adapters[0].powered = false;
  expect_fault("bluetooth", "hci0 is switched off", "bluetoothctl power on");
  radio.switches[0].soft = true;
  expect_fault("bluetooth", "hci0 is blocked, as by flight mode", "sudo rfkill unblock bluetooth");
  radio.switches[0].hard = true;
  expect_fault("bluetooth", "hci0 is blocked by a switch", "wireless switch");
}

TEST_F(Judge, HeedsAnotherSwitchOnlyIfItTookTheAdapterAway) {
  radio.switches = {{"tpacpi_bluetooth_sw", true, false}, {"hci1", true, true}};
  expect_no_fault();
  radio = {{Answer::listed}, {radio.switches[0]}};
  expect_fault("bluetooth", "Bluetooth is blocked", "rfkill unblock");
}

TEST_F(Judge, SaysWhyAnAdapterThatIsOnCannotAdvertise) {
  radio.survey.adapters[0].obstacle = bluetooth::Obstacle::kernel;
  expect_fault("bluetooth", "hci0 is on, but the kernel refuses to advertise", "sudo apt full-upgrade");
  radio.survey.adapters[0].obstacle = bluetooth::Obstacle::no_room;
  expect_fault("bluetooth", "hci0 has no room for another advertisement", "close the other programs");
  radio.survey.adapters[0].obstacle = bluetooth::Obstacle::daemon;
  expect_fault("bluetooth", "the Bluetooth service refuses to advertise", "systemctl restart bluetooth");
}

TEST_F(Judge, TellsAMissingAdapterFromOneThatHasNotStarted) {
  radio.survey = {Answer::no_adapter};
  expect_fault("bluetooth", "there is no adapter", "plug in one");
  radio.survey = {Answer::listed};
  expect_fault("bluetooth", "though one is plugged in", "firmware");
}

TEST_F(Judge, FindsWhatElseBluetoothLacks) {
  radio.survey.adapters[0].low_energy = false;
  expect_fault("bluetooth", "hci0 has no Low Energy", "4.2 or later");
  facts.adapter = "hci3";
  expect_fault("bluetooth", "no adapter hci3", "--adapter hci0");
  radio.survey = {Answer::listed};
  expect_fault("bluetooth", "there is no adapter", "--adapter none");
  radio.survey = {Answer::refused};
  expect_fault("bluetooth", "refuses", "systemctl restart bluetooth");
  radio.survey = {Answer::no_daemon};
  expect_fault("bluetooth", "is not running", "systemctl enable --now bluetooth");
  radio.survey = {Answer::no_bus};
  expect_fault("bluetooth", "message bus", "apt install dbus bluez");
}

TEST_F(Judge, FindsThatPhonesCannotGetTheViewer) {
  settings.wifi.listen = "";
  expect_fault("phones", "no way to get the viewer", "Menu > Phones and tap Serve it on Wi-Fi");
  settings.viewer_url = "https://example.org/baize/";
  expect_no_fault();
  facts.adapter = "none";
  expect_fault("phones", "follows by Bluetooth, which the table lacks", "Serve it on Wi-Fi");
}

TEST_F(Judge, TellsWhatTheRadioIsDoing) {
  wifi.has_dnsmasq = true;
  network::Survey& survey = facts.network.emplace(network::Survey{
      .availability = network::Availability::ready, .radio = "wlan0", .can_host = true, .may_host = true});
  settings.wifi.listen = "";
  expect_fault("phones", "no way to get the viewer", "turn the hotspot on or join a Wi-Fi network");
  survey.joined = {"Home\n", "wlan0"};
  EXPECT_EQ(about("network").found, "wlan0 is on \"Home\uFFFD\"");
  settings.wifi.hotspot = true;
  expect_no_fault();
  state.baize_running = true;
  expect_fault("network", "asked for, and is not on", "Ways to connect");
  survey.hosting = "wlan0";
  expect_no_fault();
}

TEST_F(Judge, BlamesTheNetworkOnlyIfTheHotspotIsAskedFor) {
  using enum network::Availability;
  const auto expect = [&](const network::Survey& survey, const std::string& found, const std::string& remedy) {
    facts.network = survey;
    settings.wifi.hotspot = false;
    expect_note("network", found);
    settings.wifi.hotspot = true;
    expect_fault("network", found, remedy);
  };
  expect({no_radio}, "no Wi-Fi adapter", "unmanaged");
  expect({blocked}, "rfkill: hard", "wireless switch");
  expect({not_permitted}, "ann may not manage Wi-Fi", "sudo usermod -aG netdev ann");
  expect({.availability = starting, .radio = "wlan0"}, "wlan0 has not started", "wpasupplicant");
  expect({.availability = ready}, "cannot be a hotspot", "mode AP");
  expect({.availability = ready, .can_host = true}, "ann may not start a hotspot", "desktop");
  expect({.availability = ready, .can_host = true, .may_host = true}, "could not give phones an address",
         "dnsmasq-base");
  facts.network = network::Survey{};
  expect_fault("network", "NetworkManager is not running", "apt install network-manager");
}

TEST_F(Judge, FindsThatTheViewerCannotBeServed) {
  wifi.port_fault = std::make_error_code(std::errc::address_in_use);
  expect_fault("phones", "cannot be served on port 8147", "wifi.port");
  wifi.place = {"127.0.0.1", "127.0.0.1"};
  expect_fault("phones", "no phone can reach", "Serve it on Wi-Fi");
  wifi.port_fault = std::make_error_code(std::errc::address_not_available);
  expect_fault("phones", "has no network", "connect the computer");
  wifi = {.has_page = true};
  expect_fault("phones", "served on \"wlan0\", where this computer has no network", "connect the computer");
  wifi = {};
  expect_fault("phones", "page is missing", "install baize again");
}

TEST_F(Judge, FindsACalibrationOfAnotherCamera) {
  camera.standing_in = true;
  expect_fault("calibration", R"(another camera ("usb-Brio-video-index0"))", "Menu > Settings > Set up the table");
  table.optics.value().device = "/dev/v4l/by-path/usb-0:2";
  expect_fault("calibration", "a camera in another socket", "Set up the table");
  table.optics.value().device = "/dev/video2";
  expect_no_fault();
  camera.size = {1920, 1080};
  expect_fault("calibration", "pictures of 1280x720, and the camera gives 1920x1080", "Set up the table");
  table.optics.reset();
  expect_fault("calibration", "made without the camera", "Set up the table");
}

TEST_F(Judge, FindsACalibrationOfAnotherScreen) {
  screen.monitors[0].pixels = {768, 1366};
  EXPECT_EQ(about("calibration").verdict, Verdict::ok);
  screen.monitors[0].diagonal_mm = 1650;
  expect_note("calibration", "a screen of 55 inches, and this one says that it has 65");
  screen.monitors[0].pixels = {1920, 1200};
  expect_fault("calibration", "another shape than this one of 1920x1200", "Set up the table");
  screen.monitors.push_back({"HDMI-A-2", {3840, 2160}});
  EXPECT_EQ(about("calibration").verdict, Verdict::ok);
}

TEST_F(Judge, FindsWhatElseACalibrationLacks) {
  calibration::Calibration& optics = table.optics.value();
  settings.cue = {.bands_mm = {40, 200}, .bands_listed = true};
  expect_note("calibration", "cue.bands_mm in the settings lists other bands");
  optics.cue.reset();
  expect_note("calibration", "no cue was learned");
  table.panel.reset();
  expect_note("calibration", "axes were never measured");
  optics.controls["exposure"] = 160;
  expect_fault("calibration", "exposure of 16 ms", "add light");
  facts.calibration = {{.path = "c.json"}};
  expect_fault("calibration", "has not been set up: there is no c.json", "Set up the table");
  facts.calibration = {{.present = true, .fault = "c.json: line 3 is damaged"}};
  expect_fault("calibration", "line 3 is damaged", "baize calibrate");
}

TEST_F(Judge, FindsAFullOrReadOnlyDisk) {
  state.folder.free_bytes = 150'000'000;
  expect_note("state", "with 150 MB free; the disk is nearly full");
  state.folder.free_bytes = 3'000'000;
  expect_fault("state", "the disk is full (3 MB free)", "delete files");
  state.folder.write_fault = std::make_error_code(std::errc::read_only_file_system);
  expect_fault("state", "the disk is read-only", "memory card");
}

TEST_F(Judge, HandsOverOnlyTheTablesOwnFiles) {
  state.folder.path = "/home/ann/Ann's table";
  state.foreign = state.folder.path / "games";
  expect_fault("state", "belongs to another user", R"(sudo chown -R ann: '/home/ann/Ann'\''s table/games')");
  state.folder.write_fault = std::make_error_code(std::errc::permission_denied);
  expect_fault("state", "games cannot be saved", "--state-dir");
  EXPECT_THAT(about("state").remedy.words, Not(HasSubstr("chown")));
  state.folder.path = "/srv/baize";
  expect_fault("state", "ann has no permission", "sudo chown -R ann: /srv/baize");
}

TEST_F(Judge, FindsSettingsThatCannotBeReadOrSaved) {
  SettingsFacts& seen = facts.settings.value();
  seen.folder.write_fault = std::make_error_code(std::errc::read_only_file_system);
  expect_fault("settings", "changes cannot be saved", "memory card");
  seen.file = {.present = true, .fault = "settings.json: sound.volume is 7"};
  expect_fault("settings", "sound.volume is 7", "delete the file");
  EXPECT_THAT(about("phones").found, HasSubstr("not tested"));
}

TEST_F(Judge, GivesARemedyForWhateverDoesNotAnswer) {
  facts = {.user = facts.user};
  EXPECT_THAT(subjects(Verdict::wrong),
              ElementsAre("screen", "sound", "camera", "panel", "bluetooth", "calibration", "settings", "state"));
  EXPECT_THAT(plain_line(about("camera")), AllOf(HasSubstr("does not answer"), HasSubstr("unplug it")));
}

TEST_F(Judge, LeavesOutWhatTheTableGoesWithout) {
  facts.wants_camera = facts.wants_panel = false;
  facts.adapter = "none";
  facts.camera.reset();
  facts.panel.reset();
  table.optics.reset();
  expect_no_fault();
  EXPECT_THAT(subjects(Verdict::note), ElementsAre("camera", "panel", "bluetooth"));
}

}  // namespace judge_test
}  // namespace baize::doctor
