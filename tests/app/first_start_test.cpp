// A new kiosk, from power-on to the home screen.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <thread>

#include <gmock/gmock.h>

#include "app/modes/loop.hpp"
#include "backup/backup.hpp"
#include "core/clock.hpp"
#include "core/files.hpp"
#include "support/scratch.hpp"
#include "support/timedated.hpp"

namespace baize::app {
namespace first_start_test {

namespace fs = std::filesystem;
using testing::ElementsAre;
using ui::FirstStep;

class NewKiosk : public testing::Test {
 protected:
  NewKiosk() { ::setenv("SDL_VIDEODRIVER", "offscreen", 1); }
  ~NewKiosk() override { set_language(Language::english); }

  /// After a power cut, if it was on: nothing is shut down.
  void power_on() {
    loop.reset();
    loop.emplace(options);
    wait(0);
  }

  /// The disk and timedated take none of the time.
  void wait(double seconds) {
    loop->turn(now += seconds);
    for (int turns = 0; turns < 2 || loop->saving() || menu().view().status.clock.busy; ++turns) loop->turn(now);
  }

  ui::MenuModel& menu() { return loop->host().menu(); }
  ui::Overlay& overlay() { return loop->host().tabletop().overlay(); }
  config::Settings saved() const { return options.places.read_settings(); }
  bool offers(std::string_view name) { return overlay().place_of(name).has_value(); }
  bool is_at(FirstStep step) { return menu().in_first_start() && menu().view().first_step == step; }

  /// Where some line on show holds this.
  std::optional<GlassPoint> find(std::string_view part) {
    wait(0.5);
    loop->show(now);
    for (const auto& item : loop->display().shown().controls) {
      const auto* text = std::get_if<render::Text>(&item);
      if (text != nullptr && text->words.find(part) != std::string::npos) return text->box.centre;
    }
    return std::nullopt;
  }

  void press(std::initializer_list<std::string_view> names) {
    using Kind = touch::Gesture::Kind;
    for (const std::string_view name : names) {
      const std::optional<render::Box> box = overlay().place_of(name);
      ASSERT_TRUE(box) << name;
      const bool held = name.starts_with("Hold");
      overlay().touch({Kind::press, 0, box->centre, box->centre, now});
      overlay().touch({held ? Kind::release : Kind::tap, 0, box->centre, box->centre, now + (held ? 1.5 : 0.1)});
      wait(0.1);
    }
  }

  void type_pin() { press({"2", "4", "6", "8", "Done"}); }

  void go_to_the_network() {
    power_on();
    press({"Next", "Skip"});
    for (int times = 0; times < 2; ++times) type_pin();
  }

  void go_to_the_time() {
    go_to_the_network();
    press({"Next"});
    while (!menu().view().status.clock.answered) wait(0);
  }

  static touch::PanelPoint in_picture(GlassPoint at, GlassSize picture) {
    return {0.5 + at.x / picture.width_mm, 0.5 - at.y / picture.height_mm};
  }
  touch::PanelPoint key(std::string_view name) {
    return in_picture(overlay().place_of(name).value().centre, loop->host().tabletop().picture());
  }
  /// Of set-up, whose pages have a size of their own.
  touch::PanelPoint words(std::string_view part) {
    const GlassPoint at = find(part).value();
    return in_picture(at, loop->display().shown().picture);
  }

  /// Powers on with a panel whose axes are swapped, and one of them reversed, and taps there in the picture.
  void power_on_and_tap(const std::vector<touch::PanelPoint>& taps) {
    std::string events =
        "# EVEMU 1.3\nN: A panel\nI: 0003 0001 0001 0001\nB: 00 0b 00 00 00 00 00 00 00\n"
        "B: 03 03 00 00 00 00 00 00 00\nA: 00 0 1000 0 0 0\nA: 01 0 1000 0 0 0\n";
    for (const char* buttons : {"00", "00", "00", "00", "00", "04"})
      events += fmt::format("B: 01 00 {} 00 00 00 00 00 00\n", buttons);
    double t = 0;
    const auto send = [&](touch::PanelPoint at, int pressed) {
      events += fmt::format("E: {0:.6f} 0003 0000 {1:.0f}\nE: {0:.6f} 0003 0001 {2:.0f}\n", t, 1000 * at.y,
                            1000 * (1 - at.x));
      events += fmt::format("E: {0:.6f} 0001 014a {1}\nE: {0:.6f} 0000 0000 0\n", t, pressed);
      t += pressed == 1 ? 0.1 : 0.9;
    };
    send({0.5, 0.5}, 0);
    for (const touch::PanelPoint& at : taps) {
      for (const int pressed : {1, 0}) send(at, pressed);
    }
    const double end = t;
    t += 60;  // the panel lasts until its last touch
    for (const int pressed : {1, 0}) send({0.5, 0.5}, pressed);
    options.touch = panel.write("panel.evemu", events);
    power_on();
    for (const double until = now + end; now < until;) wait(0.05);
  }

  test::PrivateBus bus;
  test::Timedated timedated{bus};
  test::Scratch state;
  test::Scratch panel;
  PlayOptions options{.camera = "none",
                      .touch = "none",
                      .adapter = "none",
                      .places = {.state_folder = state.folder(), .kiosk = true},
                      .window_size = std::array{160, 90},
                      .quality = render::Quality::low};
  std::optional<Loop> loop;
  double now = monotonic_seconds();
};

TEST_F(NewKiosk, APowerCutAtEachStepLosesNoAnswer) {
  const auto cut_and_expect = [this](FirstStep step) {
    power_on();
    if (step > FirstStep::pin) {
      EXPECT_FALSE(menu().in_first_start()) << "it waits for the PIN";
      press({"2", "4", "6", "8", "Terminé"});
    }
    EXPECT_TRUE(is_at(step)) << static_cast<int>(step);
  };
  power_on();
  press({"Français"});
  cut_and_expect(FirstStep::language);
  press({"Suivant"});
  cut_and_expect(FirstStep::name);
  press({"L", "É", "O", "Suivant"});
  cut_and_expect(FirstStep::pin);
  for (int times = 0; times < 2; ++times) press({"2", "4", "6", "8", "Terminé"});
  cut_and_expect(FirstStep::network);
  press({"Aucun réseau", "Suivant"});
  cut_and_expect(FirstStep::time);
  while (!menu().view().status.clock.answered) wait(0);
  press({"Fuseau horaire", "Europe", "Athènes", "Suivant"});
  cut_and_expect(FirstStep::sound);
  press({tr("{}%", 40), "Suivant"});
  cut_and_expect(FirstStep::camera);
  press({"Jouer au doigt"});
  EXPECT_FALSE(fs::exists(state / "calibration.json"));
  cut_and_expect(FirstStep::camera);

  const config::Settings settings = saved();
  EXPECT_EQ(settings.language, Language::french);
  EXPECT_EQ(settings.name, "Léo");
  EXPECT_EQ(settings.pin, "2468");
  EXPECT_EQ(settings.sound.volume, 0.4);
  EXPECT_THAT(timedated.calls(), ElementsAre("SetTimezone Europe/Athens"));
}

TEST_F(NewKiosk, ATurnedPanelGetsThroughAndIsAlignedOnlyOnce) {
  power_on();
  const touch::PanelPoint next = key("Next");
  power_on_and_tap({{0.1, 0.14}});
  EXPECT_TRUE(find("Touch the middle of the target: 2 of 5"));
  power_on_and_tap({{0.1, 0.14}, {0.9, 0.14}, {0.9, 0.86}, {0.1, 0.86}, {0.5, 0.72}, next});
  ASSERT_TRUE(is_at(FirstStep::name));

  power_on_and_tap({key("Skip")});
  ASSERT_TRUE(is_at(FirstStep::pin));
  press({"Skip", "Next", "Next", "Next"});
  std::vector taps{key("Play by touch")};
  press({"Play by touch"});
  for (const char* label : {"8", "Next"}) taps.push_back(words(label));
  taps.insert(taps.end() - 1, taps[1]);
  power_on_and_tap(taps);
  EXPECT_TRUE(is_at(FirstStep::ready));
  const calibration::TableCalibration table = calibration::load_table_calibration(state / "calibration.json");
  EXPECT_NEAR(std::hypot(table.screen.width_mm, table.screen.height_mm), 88 * 25.4, 1);
  EXPECT_NEAR(table.panel.value()({0.25, 0.1})[0], 0.9, 0.01);
  EXPECT_FALSE(fs::exists(state / "first-start"));
  press({"Start playing"});
  EXPECT_TRUE(find("What shall we play?"));

  power_on();
  EXPECT_TRUE(find("A new PIN")) << "that alone is asked again, since it was skipped";
  EXPECT_FALSE(menu().in_first_start());
}

TEST_F(NewKiosk, BackKeepsWhatWasAnswered) {
  power_on();
  press({"Next", "B", "O", "Back", "Next", "Next"});
  for (const char* digit : {"1", "2"}) press({digit, digit, digit, digit, "Done"});
  EXPECT_TRUE(find("They differ"));
  EXPECT_EQ(saved().pin, "");
  for (int times = 0; times < 2; ++times) type_pin();
  press({"Back", "Back", "Next", "Next"});
  EXPECT_TRUE(is_at(FirstStep::network));
  EXPECT_EQ(saved().name, "Bo");
  EXPECT_EQ(saved().pin, "2468");
}

TEST_F(NewKiosk, LeftAloneItWaitsAndOnceItHasAPinItLocks) {
  power_on();
  press({"Next", "Menu"});
  wait(3600);
  ASSERT_TRUE(is_at(FirstStep::name));
  press({"Skip"});
  for (int times = 0; times < 2; ++times) type_pin();
  wait(9 * 60);
  EXPECT_TRUE(is_at(FirstStep::network));
  wait(2 * 60);
  menu().apply(ui::AsOwner{[] { ADD_FAILURE() << "a guest was let in"; }});
  press({"Back", "1", "1", "1", "1", "Done"});
  EXPECT_FALSE(menu().in_first_start());
  type_pin();
  EXPECT_TRUE(is_at(FirstStep::network));
}

TEST_F(NewKiosk, AGameThatIsPlayedMidwayDoesNotEndIt) {
  go_to_the_network();
  power_on();
  press({"Not now"});
  loop->host().start({"nine-ball"});
  wait(1);
  loop->host().cue({.stroke = vision::Stroke{.speed = 2}}, now);
  wait(30);
  power_on();
  ASSERT_NE(loop->host().tabletop().game(), nullptr);
  type_pin();
  EXPECT_TRUE(is_at(FirstStep::network));
}

TEST_F(NewKiosk, TheCamerasSetUpFollowsWithoutAskingTwice) {
  go_to_the_network();
  press({"Next", "Next", "Next", "Set up the camera"});
  EXPECT_TRUE(find("camera turned off"));
  wait(31 * 60);
  type_pin();
  EXPECT_TRUE(is_at(FirstStep::camera));
}

TEST_F(NewKiosk, ADamagedBookmarkStartsItAgainWithTheAnswersKept) {
  go_to_the_network();
  for (const char* file : {"first-start/step", "first-start/panel.json"}) state.write(file, "{\xff");
  power_on();
  type_pin();
  EXPECT_TRUE(is_at(FirstStep::language));
}

TEST_F(NewKiosk, IsNotATableOfTheFirstVersionNorADesktopNorANamedGame) {
  options.game = "practice";
  power_on();
  EXPECT_FALSE(menu().in_first_start());
  options.game.reset();
  options.places = {.config = state.write("desktop.json", "{}"), .state_folder = state.folder()};
  power_on();
  EXPECT_FALSE(menu().in_first_start());
  options.places = {.state_folder = state.folder(), .kiosk = true};
  fs::copy_file("tests/evening/saved/version-1/calibration.json", state / "calibration.json");
  state.write("settings.json", R"({"pin": "2468"})");
  power_on();
  EXPECT_TRUE(find("What shall we play?"));
  EXPECT_FALSE(offers("Done"));
}

TEST_F(NewKiosk, TheZoneIsFoundBySearchAndTheClockSetInIt) {
  go_to_the_time();
  press({"Time zone", "Search", "J", "A", "P", "Done"});
  EXPECT_TRUE(find("Tokyo, Japan"));
  press({"Set the clock", "Year", "2", "0", "2", "7", "Done", "Month", "1", "Done", "Day", "3", "1", "Done"});
  press({"Month +", "Hour", "0", "Done", "Hour −", "Minute", "5", "Done"});
  EXPECT_TRUE(find("Sunday 28 February 2027, 23:05"));
  press({"Done"});
  EXPECT_TRUE(find("The clock is set by hand."));
  // 2027-02-28 14:05 UTC.
  EXPECT_THAT(timedated.calls(), ElementsAre("SetTimezone Asia/Tokyo", "SetNTP false", "SetTime in minute 30063725"));
}

TEST_F(NewKiosk, ARestoreInItsPlaceBringsTheTimeZone) {
  const fs::path old = "tests/evening/saved/version-1";
  ::setenv("TZ", "Europe/Athens", 1);
  backup::make_backup({old, old / "settings.json", old / "calibration.json"}, panel / "table.zip");
  ::setenv("TZ", "UTC", 1);
  backup::StagedRestore(options.places.folders(), panel / "table.zip").commit();
  power_on();
  ::unsetenv("TZ");
  EXPECT_FALSE(menu().in_first_start());
  EXPECT_THAT(timedated.calls(), ElementsAre("SetTimezone Europe/Athens"));
}

TEST_F(NewKiosk, AZoneThatIsRefusedIsSaidSoAndHoldsNothingUp) {
  go_to_the_time();
  timedated.permits = false;
  press({"Time zone", "Europe", "Athens"});
  EXPECT_TRUE(find("baize may not change"));
  press({"Next"});
  EXPECT_TRUE(is_at(FirstStep::sound));
}

TEST_F(NewKiosk, WithNoLoginItTellsOfNoConsoleAndNoCommand) {
  options.no_login = true;
  fs::copy_file("data/demo/calibration.json", state / "calibration.json");
  power_on();
  press({"Not now", "Settings"});
  EXPECT_TRUE(find("off and on again"));
  EXPECT_FALSE(find("sudo"));
  power_on();
  for (int times = 0; times < 2; ++times) type_pin();
  press({"Menu", "Hold to switch off"});
  type_pin();
  EXPECT_TRUE(offers("Power off"));
  EXPECT_FALSE(offers("Quit to the console"));
  state.write("settings.json", "{");
  power_on();
  menu().apply(ui::AsOwner{});
  EXPECT_TRUE(find("restore a backup"));
  EXPECT_FALSE(find("sudo"));
}

}  // namespace first_start_test
}  // namespace baize::app
