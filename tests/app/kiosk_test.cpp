// The owner's PIN on a kiosk, from the files that it starts with.
#include <algorithm>
#include <cstdlib>
#include <thread>

#include <gmock/gmock.h>

#include "app/doctor/gather.hpp"
#include "app/doctor/judge.hpp"
#include "app/modes/loop.hpp"
#include "core/clock.hpp"
#include "core/files.hpp"
#include "games/catalogue/catalogue.hpp"
#include "support/program.hpp"

namespace baize::app {
namespace kiosk_test {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

class Kiosk : public testing::Test {
 protected:
  Kiosk() {
    ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
    ::setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/dev/null/absent", 1);
  }
  ~Kiosk() override { set_language(Language::english); }

  void set_up_earlier() const { fs::copy_file("data/demo/calibration.json", state / "calibration.json"); }

  void start(const fs::path& touch = "none") {
    loop.reset();
    loop.emplace(PlayOptions{.camera = "none",
                             .touch = touch,
                             .adapter = "none",
                             .places = {.state_folder = state.folder(), .kiosk = true},
                             .window_size = std::array{160, 90},
                             .quality = render::Quality::low});
    wait(0);
  }

  /// The disk takes none of the time.
  void wait(double seconds) {
    loop->turn(now += seconds);
    for (; loop->host().saving(); loop->turn(now)) std::this_thread::yield();
  }

  ui::MenuModel& menu() { return loop->host().menu(); }
  ui::Overlay& overlay() { return loop->host().tabletop().overlay(); }

  bool reads(std::string_view part) {
    wait(0.1);
    loop->show(now);
    return std::ranges::any_of(loop->display().shown().controls, [&](const auto& item) {
      const auto* text = std::get_if<render::Text>(&item);
      return text != nullptr && text->words.find(part) != std::string::npos;
    });
  }

  GlassPoint key(std::string_view label) { return overlay().place_of(label).value().centre; }

  std::vector<std::string> controls() {
    std::vector<std::string> names;
    for (const ui::Placed& placed : overlay().shown()) {
      for (const ui::Cell& cell : ui::lay_out(placed)) {
        if (cell.widget->act) names.push_back(cell.widget->name);
      }
    }
    return names;
  }

  void press(std::string_view label) {
    using Kind = touch::Gesture::Kind;
    const GlassPoint at = key(label);
    const bool held = label.starts_with("Hold");
    overlay().touch({Kind::press, 0, at, at, now});
    overlay().touch({held ? Kind::release : Kind::tap, 0, at, at, now + (held ? 1.5 : 0.1)});
    wait(0.1);
  }

  void type(std::string_view pin) {
    for (const char digit : pin) press({&digit, 1});
    press("Done");
  }

  void ask_for(std::string_view label) {
    menu().apply(ui::Close{});
    press("Menu");
    press(label);
  }

  /// Settings, switching off, and the gate of all else that is the owner's.
  void expect_refusals(std::string_view why) {
    for (const char* label : {"Settings", "Hold to switch off"}) {
      ask_for(label);
      EXPECT_TRUE(reads(why)) << label;
      EXPECT_THAT(controls(), testing::ElementsAre("Back", "Check-up", "Menu", "Menu", "Menu", "Menu"));
    }
    menu().apply(ui::AsOwner{[] { ADD_FAILURE() << "a guest was let in"; }});
  }

  std::vector<std::string> errors_of(std::vector<std::string> words) const {
    words.insert(words.end(), {"--kiosk", "--state-dir", state.folder()});
    test::Program program(words);
    EXPECT_EQ(program.wait(), 0);
    return program.errors();
  }

  std::string saved() const { return read_file(file, 999); }

  test::Scratch state;
  fs::path file = state / "settings.json";
  std::optional<Loop> loop;
  double now = monotonic_seconds();
};

TEST_F(Kiosk, WithADamagedCalibrationAsksForAPinAndOnlyThenForSetUp) {
  state.write("calibration.json", "{");
  start();
  wait(3600);
  press("Menu");
  EXPECT_TRUE(reads("A new PIN"));
  type("0421");
  EXPECT_TRUE(reads("Once more"));
  type("0421");
  EXPECT_EQ(config::load_settings(file, games::house_settings()).pin, "0421");
  EXPECT_FALSE(reads("What shall we play?"));
  EXPECT_FALSE(loop->display().shown().venue) << "set-up has the glass";
}

TEST_F(Kiosk, WithNoPinItPlaysButOffersNothingOfTheOwners) {
  set_up_earlier();
  start();
  press("Not now");
  EXPECT_TRUE(reads("What shall we play?"));
  expect_refusals("This table has no PIN yet");
  EXPECT_FALSE(fs::exists(file));
}

TEST_F(Kiosk, TheQuestionDoesNotWaitForTheFirstGuest) {
  set_up_earlier();
  start();
  EXPECT_TRUE(reads("A new PIN"));
  wait(4 * 60);
  loop->host().tabletop().lift_all(now);
  EXPECT_TRUE(reads("What shall we play?"));
  expect_refusals("This table has no PIN yet");
}

TEST_F(Kiosk, ThePinCanBeChangedButNotRemoved) {
  set_up_earlier();
  config::save_changes(file, {}, {.pin = "0421"}, games::house_settings());
  start();
  EXPECT_TRUE(reads("What shall we play?"));
  ask_for("Settings");
  type("0421");
  EXPECT_FALSE(reads("Remove the PIN"));
  press("Change the PIN");
  for (int times = 0; times < 2; ++times) type("97531");
  EXPECT_EQ(config::load_settings(file, games::house_settings()).pin, "97531");
}

TEST_F(Kiosk, ADamagedCalibrationDoesNotOpenSetUp) {
  config::save_changes(file, {}, {.pin = "0421"}, games::house_settings());
  state.write("calibration.json", "{");
  start();
  type("1111");
  EXPECT_TRUE(reads("That is not the PIN"));
  type("0421");
  EXPECT_FALSE(reads("PIN"));
  EXPECT_FALSE(loop->display().shown().venue) << "set-up has the glass";
}

TEST_F(Kiosk, APinThatCanBeMadeOutStillGuardsADamagedFile) {
  set_up_earlier();
  for (const char* text : {R"({"pin": "0421", "langage": "fr"})", R"({"pin": "0421", "sound": {"mu)",
                           R"({"version": 2, "pin": "0421"})"}) {
    SCOPED_TRACE(text);
    state.write("settings.json", text);
    start();
    ask_for("Sound: on");
    ask_for("Hold to switch off");
    for (int times = 0; times < 2; ++times) type("1111");
    EXPECT_TRUE(reads("That is not the PIN"));
    type("0421");
    EXPECT_TRUE(reads("Quit to the console"));
    EXPECT_EQ(saved(), text);
  }
}

TEST_F(Kiosk, AnyOtherDamageLocksAllThatIsTheOwners) {
  for (const char* text : {R"({"pni": "0421"})", R"({"pin": 421})", R"({"pin": "04)", ""}) {
    SCOPED_TRACE(text);
    state.write("settings.json", text);
    start();
    EXPECT_TRUE(reads("What shall we play?")) << "neither a new PIN nor set-up";
    ask_for("Sound: on");
    expect_refusals("The settings file is damaged");
    EXPECT_EQ(saved(), text);
  }
}

TEST_F(Kiosk, SoDoesAFileThatCannotBeOpened) {
  fs::create_symlink(state / "gone.json", file);
  start();
  ask_for("Sound: on");
  expect_refusals("The settings file is damaged");
  EXPECT_TRUE(fs::is_symlink(file));
}

TEST_F(Kiosk, ResettingThePinIsTheWayBackAndLosesNothing) {
  set_up_earlier();
  state.write("settings.json.damaged", "an earlier one");
  const std::string text = R"({"pin": "0421", "langage": "fr"})";
  state.write("settings.json", text);
  start();
  EXPECT_THAT(errors_of({"reset-pin"}), AllOf(Contains(HasSubstr("langage")), Contains(HasSubstr("damaged-2"))));
  EXPECT_EQ(read_file(state / "settings.json.damaged-2", 99), text);
  EXPECT_EQ(read_file(state / "settings.json.damaged", 99), "an earlier one");
  ask_for("Sound: on");  // the old PIN must not come back with this
  start();
  EXPECT_TRUE(reads("A new PIN"));
}

TEST_F(Kiosk, TheDoctorKnowsThePinThatTheTableSaved) {
  const auto pin_seen = [this] {
    return doctor::judge_pin(
        {.kiosk = true, .settings = doctor::look_at_settings({.state_folder = state.folder(), .kiosk = true})});
  };
  set_up_earlier();
  start();
  EXPECT_THAT(pin_seen().found, HasSubstr("no PIN is set"));
  for (int times = 0; times < 2; ++times) type("0421");
  EXPECT_EQ(pin_seen().verdict, doctor::Verdict::ok);
  fs::resize_file(file, saved().find("0421"));
  EXPECT_EQ(pin_seen().verdict, doctor::Verdict::wrong);
  EXPECT_THAT(pin_seen().remedy.words, HasSubstr("baize reset-pin --kiosk"));
}

TEST_F(Kiosk, ThePinCanBeTypedOnAPanelThatLiesUpsideDown) {
  state.write("calibration.json", "{");
  start();
  std::vector<touch::PanelPoint> taps{{0.9, 0.5}, {0.1, 0.14}, {0.9, 0.14}, {0.9, 0.86}, {0.1, 0.86}, {0.5, 0.72}};
  const GlassSize picture = loop->host().tabletop().picture();
  for (const char* label : {"1", "2", "3", "4", "Done", "1", "2", "3", "4", "Done"}) {
    const GlassPoint at = key(label);
    taps.push_back({0.5 + at.x / picture.width_mm, 0.5 - at.y / picture.height_mm});
  }
  std::string events =
      "# EVEMU 1.3\nN: A panel\nI: 0003 0001 0001 0001\nB: 00 0b 00 00 00 00 00 00 00\n"
      "B: 03 03 00 00 00 00 00 00 00\nA: 00 0 1000 0 0 0\nA: 01 0 1000 0 0 0\n";
  for (const char* buttons : {"00", "00", "00", "00", "00", "04"}) {
    events += fmt::format("B: 01 00 {} 00 00 00 00 00 00\n", buttons);
  }
  double t = 0;
  const auto send = [&](touch::PanelPoint at, int pressed) {
    events += fmt::format("E: {0:.6f} 0003 0000 {1:.0f}\nE: {0:.6f} 0003 0001 {2:.0f}\n", t, 1000 * (1 - at.x),
                          1000 * (1 - at.y));
    events += fmt::format("E: {0:.6f} 0001 014a {1}\nE: {0:.6f} 0000 0000 0\n", t, pressed);
    t += pressed == 1 ? 0.1 : 0.9;
  };
  for (const touch::PanelPoint& at : taps) {
    for (const int pressed : {1, 0}) send(at, pressed);
  }
  send({0.5, 0.5}, 0);
  start(state.write("panel.evemu", events));
  for (const double end = now + t; now < end;) wait(0.02);
  EXPECT_EQ(config::load_settings(file, games::house_settings()).pin, "1234");
  EXPECT_EQ(read_file(state / "calibration.json", 99), "{");
}

TEST_F(Kiosk, TheOwnerChoosesTheSoundsOutputByTouch) {
  set_up_earlier();
  config::save_changes(file, {}, {.pin = "0421", .sound = {.muted = true}}, games::house_settings());
  ::setenv("SDL_AUDIODRIVER", "disk", 1);
  ::setenv("SDL_DISKAUDIOFILE", (state / "heard.raw").c_str(), 1);
  start();
  ask_for("Settings");
  type("0421");
  press("Sound output…");
  const auto soon = [this](const auto& holds) {
    for (int tries = 0; tries < 6000 && !holds(); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      loop->turn(now = monotonic_seconds());
    }
    return holds();
  };
  const auto heard = [this] {
    return read_file(state / "heard.raw", 1 << 30).find_first_not_of('\0') != std::string::npos;
  };
  ASSERT_TRUE(soon([this] { return !menu().view().status.sound_outlets.empty(); }));
  EXPECT_FALSE(heard());
  press("The system's choice");
  EXPECT_TRUE(soon(heard));
  EXPECT_EQ(config::load_settings(file, games::house_settings()).sound.output, "default");
  loop.reset();
  ::unsetenv("SDL_AUDIODRIVER");
}

}  // namespace kiosk_test
}  // namespace baize::app
