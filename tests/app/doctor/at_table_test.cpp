#include "app/doctor/at_table.hpp"

#include <cstdlib>
#include <regex>
#include <thread>

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/socket.h>

#include "app/doctor/gather.hpp"
#include "app/modes/loop.hpp"
#include "core/clock.hpp"
#include "core/version.hpp"
#include "evening/visitor/patient.hpp"
#include "support/scratch.hpp"
#include "ui/checkup/page.hpp"

namespace baize::doctor {
namespace at_table_test {

using testing::HasSubstr;
using testing::Not;
using Answer = bluetooth::Survey::Answer;
using vision::CameraState;

Finding about(const std::vector<Finding>& findings, const std::string& subject) {
  return findings.at(
      static_cast<std::size_t>(std::ranges::find(findings, subject, &Finding::subject) - findings.begin()));
}

class Ailments {
 public:
  /// A sound table, to be spoiled.
  Facts& another() { return all.emplace_back(test::sound_image()); }
  std::vector<Facts> all;
};

void add_faults_of_devices(Ailments& tables) {
  tables.another().screen.reset();
  tables.another().screen->monitors.clear();
  tables.another().screen->card_denied = true;
  for (const char* renderer : {"", "llvmpipe"}) tables.another().screen->renderer = renderer;
  tables.another().settings->file.contents.screen.output = "DP-1";
  tables.another().sound.reset();
  tables.another().sound = {.denied = true};
  tables.another().sound->report.refusal = "Device or resource busy";
  tables.another().camera.reset();
  tables.another().camera->survey.offered_hz = 10;
  tables.another().camera->survey.status = {CameraState::no_permission};
  tables.another().camera->survey.status = {CameraState::not_found,
                                            tr("no camera found; plug one in, or name it with --camera")};
  tables.another().camera->survey.status = {
      CameraState::unusable, tr("{}: not a camera; name one of /dev/v4l/by-id/*-video-index0", "video0")};
  tables.another().panel.reset();
  tables.another().panel->none_found = true;
  tables.another().panel->taken = test::touchpad();
  tables.another().panel->status = {touch::PanelState::unusable,
                                    tr("not a touch panel; evemu-describe lists the input devices by name")};
}

void add_faults_of_radios(Ailments& tables) {
  tables.another().bluetooth.reset();
  for (const Answer answer : {Answer::no_bus, Answer::no_adapter, Answer::no_daemon, Answer::no_permission,
                              Answer::refused, Answer::listed}) {
    tables.another().bluetooth->survey = {answer};
  }
  for (const auto obstacle : {bluetooth::Obstacle::kernel, bluetooth::Obstacle::no_room, bluetooth::Obstacle::daemon}) {
    tables.another().bluetooth->survey.adapters.front().obstacle = obstacle;
  }
  tables.another().bluetooth->switches.front().soft = true;
  tables.another().bluetooth->switches.front().hard = true;
  tables.another().bluetooth->survey.adapters.front().powered = false;
  tables.another().adapter = "hci1";
  using enum network::Availability;
  for (const auto availability : {no_manager, no_radio, blocked, not_permitted, starting, ready}) {
    Facts& facts = tables.another();
    facts.network->availability = availability;
    facts.settings->file.contents.wifi.hotspot = true;
  }
  Facts& silent = tables.another();
  silent.network.reset();
  silent.settings->file.contents.wifi.hotspot = true;
  tables.another().network->can_host = false;
  tables.another().network->may_host = false;
  tables.another().wifi->has_dnsmasq = false;
  tables.another().wifi->has_page = false;
  tables.another().wifi->port_fault = std::make_error_code(std::errc::address_in_use);
}

void add_faults_of_files(Ailments& tables) {
  const test::Scratch folder;
  const app::Places places{.calibration = folder.write("c.json", "{"),
                           .config = folder.write("s.json", R"({"sound": {"volume": 7}})")};
  tables.another().calibration = look_at_calibration(places);
  tables.another().settings->file = look_at_settings(places).file;
  tables.another().settings->file.fault = look_at_settings(places).file.fault;
  tables.another().state.reset();
  for (const auto fault :
       {std::errc::read_only_file_system, std::errc::permission_denied, std::errc::not_a_directory}) {
    tables.another().state->folder.write_fault = std::make_error_code(fault);
  }
  tables.another().state->folder.free_bytes = 0;
  tables.another().state->foreign = "/var/lib/baize/games";
}

/// With the libraries' reasons in this thread's language.
std::vector<Facts> ailing_tables() {
  Ailments tables;
  tables.another() = test::ailing_image();
  add_faults_of_devices(tables);
  add_faults_of_radios(tables);
  add_faults_of_files(tables);
  return tables.all;
}

TEST(WithNoLogin, NoRemedyTakesATerminalInEitherLanguage) {
  load_phrases("data/languages");
  const std::regex typed_words(
      R"(sudo|--\w|`|ctl\b|\bapt\b|[Rr]un:|[Ll]ancez|alsamixer|evemu|/(etc|usr|dev)/|[a-z]\.[a-z]|baize calibrate)");
  for (const Language spoken : {Language::english, Language::french}) {
    const Speaking speaking(spoken);
    int commands_with_a_login = 0;
    for (Facts& facts : ailing_tables()) {
      int amiss = 0;
      for (const Finding& finding : judge(facts)) {
        EXPECT_FALSE(std::regex_search(finding.remedy.words, typed_words)) << finding.remedy.words;
        EXPECT_FALSE(finding.verdict == Verdict::wrong && finding.remedy.words.empty()) << finding.found;
        amiss += finding.verdict != Verdict::ok ? 1 : 0;
      }
      EXPECT_GT(amiss, 0);
      facts.no_login = false;
      for (const Finding& finding : judge(facts))
        commands_with_a_login += std::regex_search(finding.remedy.words, typed_words) ? 1 : 0;
    }
    EXPECT_GT(commands_with_a_login, 35);
  }
}

TEST(InFrench, NoFindingHasAnEnglishWord) {
  load_phrases("data/languages");
  const Speaking speaking(Language::french);
  const std::regex english(R"(\b(the|is|it|and|or|not|has|of|to|in|with|give)\b)", std::regex::icase);
  for (Facts& facts : ailing_tables()) {
    for (const bool no_login : {true, false}) {
      facts.no_login = no_login;
      for (const ui::CheckedPart& part : checked_parts(judge(facts))) {
        const std::string all = part.title + '\n' + part.found + '\n' + part.remedy;
        EXPECT_FALSE(std::regex_search(all, english)) << all;
        EXPECT_THAT(all, Not(HasSubstr("\u00a0.")));
      }
    }
  }
}

TEST(WithNoLogin, ATableMayDoWithoutACameraAndBluetooth) {
  Facts facts = test::sound_image();
  facts.camera = {.survey = {.status = {CameraState::not_found, "no camera found; plug one in"}}};
  facts.bluetooth->survey = {Answer::no_adapter};
  EXPECT_EQ(about(judge(facts), "camera").verdict, Verdict::wrong);
  facts.calibration->contents.optics.reset();
  EXPECT_EQ(std::ranges::count(judge(facts), Verdict::wrong, &Finding::verdict), 0);
  facts.no_login = false;
  EXPECT_EQ(std::ranges::count(judge(facts), Verdict::wrong, &Finding::verdict), 2);
}

TEST(AtTheTable, TheClockIsJudgedByWhereItsTimeCameFrom) {
  Facts facts = test::sound_image();
  ClockFacts& time = facts.clock.value();
  EXPECT_EQ(judge_clock(facts).verdict, Verdict::ok);
  time.from_network = false;
  EXPECT_EQ(judge_clock(facts).verdict, Verdict::note);
  time.has_own = true;
  time.now = time.program_made - 3600;
  EXPECT_EQ(judge_clock(facts).verdict, Verdict::ok);
  time.now = time.program_made - 2L * 86'400;
  EXPECT_EQ(judge_clock(facts).verdict, Verdict::wrong);
}

TEST(AtTheTable, TheCameraIsAsTheTableSeesIt) {
  Facts facts = test::sound_image();
  CameraFacts asked = facts.camera.value();
  asked.survey.measured_hz.reset();
  asked.survey.status = {CameraState::unusable, "another program is using the camera; close that program"};
  facts.camera = with_what_is_seen(asked, {{CameraState::working}, {1280, 720}, 58});
  EXPECT_EQ(judge_camera(facts).verdict, Verdict::ok);
  EXPECT_THAT(judge_camera(facts).found, HasSubstr("gives 58 frames a second"));
  facts.camera = with_what_is_seen(asked, {{CameraState::moved, "the camera has moved; calibrate again"}});
  EXPECT_EQ(judge_camera(facts).found, "the camera has moved");
  EXPECT_EQ(judge_camera(facts).remedy.shortcut, Shortcut::set_up);
}

TEST(AtTheTable, APortIsTakenOnlyIfTheTableIsNotServingOnIt) {
  ::setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/dev/null/absent", 1);
  const FileDescriptor listener(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(::bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(::listen(listener.get(), 1), 0);
  ASSERT_EQ(::getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size), 0);
  const test::Scratch state;
  Held held{.options = {.camera = "none",
                        .touch = "none",
                        .adapter = "none",
                        .places = {.state_folder = state.folder(), .kiosk = true}}};
  held.settings.wifi.listen = "127.0.0.1";
  held.settings.wifi.port = ntohs(address.sin_port);
  held.settings.pin = "73915482";
  EXPECT_EQ(gather(held).wifi.value().port_fault, std::errc::address_in_use);
  held.serving = true;
  EXPECT_FALSE(gather(held).wifi.value().port_fault);

  load_phrases("data/languages");
  set_language(Language::french);
  const std::string report = findings_as_text(held);
  set_language(Language::english);
  EXPECT_THAT(report, HasSubstr("ok    pin:         the owner's PIN is set\n"));
  EXPECT_THAT(report, HasSubstr(fmt::format("ok    version:     {}\n", version())));
  EXPECT_THAT(report, Not(HasSubstr(held.settings.pin)));
  held.settings.wifi.listen.clear();
  held.settings.viewer_url = "https://ann:sesame@example.org/";
  EXPECT_THAT(findings_as_text(held), testing::AllOf(HasSubstr("the viewer from ****"), Not(HasSubstr("sesame"))));
}

TEST(AtTheTable, ARunningTableChecksItselfAndGoesOnDrawing) {
  ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
  ::setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/dev/null/absent", 1);
  const test::Scratch state;
  app::Loop loop({.game = "practice",
                  .camera = "/dev/video-unplugged",
                  .touch = "none",
                  .adapter = "none",
                  .places = {.calibration = "data/demo/calibration.json",
                             .config = state.write("settings.json", R"({"language": "fr"})"),
                             .state_folder = state.folder()},
                  .window_size = std::array{320, 180},
                  .quality = render::Quality::low});
  ui::MenuModel& menu = loop.host().menu();
  ui::checkup_button(ui::Send(menu)).act();
  double now = monotonic_seconds();
  loop.turn(now);
  ASSERT_TRUE(menu.view().status.checkup);
  for (; menu.view().status.checkup->under_way; loop.turn(now += 0.001))
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  std::map<std::string, ui::CheckedPart> parts;
  for (const ui::CheckedPart& part : menu.view().status.checkup->parts) parts[part.title] = part;
  EXPECT_THAT(parts["Caméra"].found, HasSubstr("caméra introuvable"));
  EXPECT_THAT(parts["Écran"].found, Not(HasSubstr("OpenGL")));
  EXPECT_THAT(parts["Disque"].found, HasSubstr("est accessible en écriture"));
  EXPECT_EQ(parts["Réglages"].verdict, Verdict::ok);
  EXPECT_TRUE(loop.show(now + 1));
  set_language(Language::english);
}

}  // namespace at_table_test
}  // namespace baize::doctor
