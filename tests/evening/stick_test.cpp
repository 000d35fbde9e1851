// Backups and reports by touch, with a folder for the stick.
#include <cstdio>

#include "app/appliance/log_file.hpp"
#include "backup/backup.hpp"
#include "backup/disk.hpp"
#include "backup/restore.hpp"
#include "core/files.hpp"
#include "evening.hpp"
#include "evening/visitor/past_results.hpp"
#include "evening/visitor/radios.hpp"
#include "evening/visitor/stick_owner.hpp"
#include "platter.hpp"

namespace baize::test {
namespace stick_test {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::MatchesRegex;
using testing::Not;

backup::Folders folders_at(const fs::path& state) {
  return {state, state / "settings.json", state / "calibration.json"};
}

class ByStick : public Evening {
 protected:
  void set_up(std::string name, std::string pin = "") {
    visitor.host.menu().apply(ui::ChangeSettings{[&](config::Settings& settings) {
      settings.name = name;
      settings.pin = pin;
    }});
    visitor.wait(0.1);
  }

  /// Of a table with two games, and the PIN 1111.
  void bring_backup(const fs::path& file) {
    const Scratch other;
    {
      Visitor there(other.folder());
      give_past(there, other.folder(),
                {past_match("eight-ball", {"Ann", "Bo"}, {3, 1}), past_match("snooker", {"Cy", "Di"}, {2, 0})});
    }
    other.write("settings.json", R"({"name": "The Crown", "pin": "1111"})");
    fs::create_directories(file.parent_path());
    backup::make_backup(folders_at(other.folder()), file);
  }

  std::vector<std::string> on_stick() const { return backup::names_in(club); }
  std::string text_of(std::size_t index) const { return read_file(club / on_stick().at(index), 1 << 20); }

  /// All of the stick's one zip, or a member, as another program reads it.
  std::string unzipped(const std::string& member = "") const {
    const std::string command = fmt::format("unzip -p {} {}", (club / on_stick().at(0)).string(), member);
    FILE* out = ::popen(command.c_str(), "r");  // NOLINT(cert-env33-c)
    std::string text;
    for (int byte = std::fgetc(out); byte != EOF; byte = std::fgetc(out)) text += static_cast<char>(byte);
    EXPECT_EQ(::pclose(out), 0) << command;
    return text;
  }

  Sockets sockets;
  fs::path club = sockets.plug("CLUB");
  StickOwner owner{visitor, sockets, state.folder()};
};

TEST_F(ByStick, ABackupIsMadeAndRemembered) {
  give_past(visitor, state.folder(), {past_match("eight-ball", {"Ann", "Bo"}, {3, 1})});
  set_up("Café: «Lion»/2?");
  owner.open_pages();
  EXPECT_TRUE(visitor.reads("never been backed up"));
  owner.tap("Back up now");
  EXPECT_TRUE(visitor.find("The backup is on the stick, with 1 game. You can pull the stick out."));
  EXPECT_EQ(sockets.mounted, 0);
  ASSERT_THAT(on_stick(), ElementsAre(MatchesRegex("baize-backup-cafe-lion-2-[0-9-]{15}\\.zip")));
  EXPECT_EQ(backup::describe(club / on_stick()[0]).games, 1);
  owner.tap("Done");
  EXPECT_TRUE(visitor.reads("The last backup to a stick was on 2"));
  owner.tap("Back up now");
  EXPECT_EQ(on_stick().size(), 2U);
}

TEST_F(ByStick, APageThatWasLeftOpenAsksForThePinAgain) {
  bring_backup(club / "b.zip");
  set_up("", "2468");
  visitor.tap_menu();
  visitor.tap("Settings");
  visitor.type("2468");
  owner.tap("Backups and reports");
  owner.wait(61);
  const auto expect_asked = [&] {
    EXPECT_TRUE(visitor.find("The owner's PIN"));
    owner.tap("Back");
  };
  for (const char* errand : {"Back up now", "Save the results"}) {
    owner.tap(errand);
    expect_asked();
  }
  owner.tap("Restore a backup");
  owner.tap("Restore");
  owner.hold("Hold to restore");
  expect_asked();
  EXPECT_THAT(on_stick(), ElementsAre("b.zip"));
  EXPECT_FALSE(backup::finish_restore(folders_at(state.folder())));
}

TEST_F(ByStick, PlayGoesOnDuringABackup) {
  visitor.start("practice");
  owner.open_pages();
  sockets.slow = true;
  owner.tap("Back up now");
  EXPECT_TRUE(visitor.find("Leave the stick in."));
  owner.tap("Keep playing");
  shoot(0, 0.3);
  EXPECT_EQ(told(visitor, "strike").size(), 1U);
  sockets.slow = false;
  owner.wait();
  EXPECT_TRUE(visitor.reads("You can pull the stick out."));
  EXPECT_EQ(on_stick().size(), 1U);
}

TEST_F(ByStick, ACancelledBackupLeavesNothing) {
  owner.open_pages();
  sockets.slow = true;
  owner.tap("Back up now");
  owner.tap("Cancel");
  sockets.slow = false;
  owner.wait();
  EXPECT_TRUE(visitor.find("It was stopped, and nothing has changed. You can pull the stick out."));
  EXPECT_THAT(on_stick(), IsEmpty());
  owner.tap("Done");
  EXPECT_TRUE(visitor.reads("never been backed up"));
  owner.tap("Back up now");
  EXPECT_EQ(on_stick().size(), 1U);
}

TEST_F(ByStick, EachFaultOfAStickHasItsLineAndLeavesNoFile) {
  owner.open_pages();
  Platter platter(club);
  for (const auto& [error, line] : {std::pair(ENOSPC, "The stick is full."),
                                    {EFBIG, "too large for a stick in FAT format"},
                                    {EROFS, "This stick is read-only."},
                                    {EACCES, "may not write on this stick"},
                                    {EIO, "The stick cannot be written."}}) {
    platter.fails_with = error;
    for (const char* errand : {"Back up now", "Save the results"}) {
      owner.tap(errand);
      EXPECT_TRUE(visitor.reads(line)) << errand << ": " << line;
      EXPECT_THAT(on_stick(), IsEmpty());
      EXPECT_EQ(sockets.mounted, 0);
      owner.tap("Done");
    }
  }
  sockets.slow = true;
  owner.tap("Back up now");
  sockets.pull("CLUB");
  sockets.slow = false;
  owner.wait();
  EXPECT_TRUE(visitor.find("The stick was pulled out too soon. Plug it in, and try again."));
  EXPECT_THAT(on_stick(), IsEmpty());
}

TEST_F(ByStick, OnlyAStickThatIsUnmountedMayBePulledOut) {
  owner.open_pages();
  for (const auto& [parting, line] :
       {std::pair(stick::Parting::left_mounted, "Eject the stick"), {stick::Parting::stuck, "still in use"}}) {
    sockets.parting = parting;
    owner.tap("Back up now");
    EXPECT_TRUE(visitor.reads(line));
    EXPECT_FALSE(visitor.reads("You can pull"));
    owner.tap("Done");
  }
}

TEST_F(ByStick, SticksAreNoticedAndChosenAmong) {
  sockets.pull("CLUB");
  owner.open_pages();
  EXPECT_TRUE(visitor.find("Plug in a USB stick."));
  sockets.plug("BLANK", stick::Stick::Condition::unformatted);
  owner.wait();
  EXPECT_TRUE(visitor.reads("has no format that the table can use"));
  sockets.plug("LOCKED", stick::Stick::Condition::read_only);
  owner.wait();
  EXPECT_TRUE(visitor.reads("This stick is read-only."));
  owner.tap("Back up now");
  EXPECT_FALSE(visitor.find("Done"));
  const fs::path first = sockets.plug("FIRST");
  sockets.plug("CLUB");
  owner.wait();
  owner.tap("CLUB");
  owner.tap("Back up now");
  EXPECT_EQ(on_stick().size(), 1U);
  EXPECT_TRUE(fs::is_empty(first));
}

TEST_F(ByStick, ARestoreTakesAHoldKeepsThePinAndCanBeUndone) {
  bring_backup(club / "Old ones" / "CROWN.ZIP");
  write_atomically(club / "holiday.zip", "PK");
  set_up("The Red Lion", "2468");
  visitor.tap_menu();
  visitor.tap("Settings");
  visitor.type("2468");
  for (const char* words : {"Backups and reports", "Restore a backup"}) owner.tap(words);
  EXPECT_TRUE(visitor.find("The Crown"));
  EXPECT_TRUE(visitor.reads("2 games"));
  EXPECT_FALSE(visitor.reads("holiday"));
  EXPECT_EQ(sockets.mounted, 0);
  owner.tap("Restore");
  owner.tap("Hold to restore");
  EXPECT_TRUE(visitor.find("Restore this backup?"));
  owner.hold("Hold to restore");
  EXPECT_TRUE(visitor.reads("the table is restarting. You can pull the stick out."));
  EXPECT_FALSE(owner.wants_restart());
  owner.wait(3);
  EXPECT_TRUE(owner.wants_restart());

  // Each later start has a visitor of its own.
  const auto restart = [&](const char* name, const char* button, const char* held) {
    ASSERT_TRUE(backup::finish_restore(folders_at(state.folder())));
    Visitor next(state.folder());
    StickOwner again(next, sockets, state.folder());
    EXPECT_EQ(next.host.settings().name, name);
    EXPECT_EQ(next.host.settings().pin, "2468");
    next.host.menu().apply(ui::StickCommand{ui::StickCommand::Kind::show_backups});
    again.wait();
    again.tap(button);
    again.hold(held);
    next.type("2468");
    again.wait();
  };
  restart("The Crown", "Put back", "Hold to restore");
  restart("The Red Lion", "Delete", "Hold to delete");
  EXPECT_EQ(backup::kept_by_restores(folders_at(state.folder())).size(), 1U);
}

TEST_F(ByStick, ACutOrAlteredBackupIsRefusedWithNothingChanged) {
  bring_backup(club / "altered.zip");
  std::string bytes = text_of(0);
  write_atomically(club / "cut.zip", bytes.substr(0, bytes.size() - 100));
  bytes[bytes.size() / 2] ^= 1;
  write_atomically(club / "altered.zip", bytes);
  owner.open_pages();
  owner.tap("Restore a backup");
  EXPECT_TRUE(visitor.find("cut.zip has been cut short or altered since it was made. Use another copy."));
  owner.tap("Restore");
  owner.hold("Hold to restore");
  EXPECT_TRUE(visitor.reads("altered.zip has been cut short or altered"));
  EXPECT_FALSE(visitor.reads(club.string()));
  owner.wait(10);
  EXPECT_FALSE(owner.wants_restart());
  EXPECT_FALSE(backup::finish_restore(folders_at(state.folder())));
}

TEST_F(ByStick, ARestoreThatTheTablesOwnDiskRefusesSaysWhichDisk) {
  bring_backup(club / "b.zip");
  owner.open_pages();
  owner.tap("Restore a backup");
  Platter platter(state.folder());
  for (const auto& [error, line] : {std::pair(ENOSPC, "own disk is too full"), {EIO, "own disk cannot be written"}}) {
    platter.fails_with = error;
    owner.tap("Restore");
    owner.hold("Hold to restore");
    EXPECT_TRUE(visitor.reads(line));
    owner.tap("Done");
  }
  platter.fails_with = 0;
  EXPECT_FALSE(backup::finish_restore(folders_at(state.folder())));
}

TEST_F(ByStick, AStickThatCannotBeReadIsCalledByThatName) {
  fs::remove(club);
  write_atomically(club, "no folder");
  owner.open_pages();
  owner.tap("Restore a backup");
  EXPECT_TRUE(visitor.reads("The stick cannot be read."));
}

TEST_F(ByStick, ABackupWithDamagedSettingsLeavesATableThatCanBeSetUp) {
  const Scratch other;
  other.write("settings.json", R"({"pin": "1111", "sound": {"volume": 7}})");
  backup::make_backup(folders_at(other.folder()), club / "b.zip");
  owner.open_pages();
  for (const char* words : {"Restore a backup", "Restore"}) owner.tap(words);
  owner.hold("Hold to restore");
  EXPECT_TRUE(visitor.reads("settings are damaged"));
  ASSERT_TRUE(backup::finish_restore(folders_at(state.folder())));
  EXPECT_EQ((app::Places{.state_folder = state.folder(), .kiosk = true}.read_settings().pin), "");
}

TEST_F(ByStick, ResultsAndRatingsSuitTheLanguagesSpreadsheets) {
  give_past(visitor, state.folder(),
            {past_match("eight-ball", {"Ann", "Bo"}, {3, 1}), past_match("snooker", {"Cy", "Di"}, {2, 0})});
  owner.open_pages();
  owner.tap("Save the results");
  ASSERT_THAT(on_stick(), ElementsAre(MatchesRegex("baize-ratings-.*csv"), MatchesRegex("baize-results-.*csv")));
  for (const std::size_t file : {0, 1}) EXPECT_THAT(text_of(file), testing::AllOf(HasSubstr("Ann,"), HasSubstr("Di,")));
  for (const std::string& name : on_stick()) fs::remove(club / name);
  visitor.host.menu().apply(ui::ChangeSettings{[](config::Settings& s) { s.language = Language::french; }});
  owner.wait();
  for (const char* words : {"Done", "Save the results"}) owner.tap(words);
  EXPECT_THAT(text_of(1), HasSubstr(";Ann;"));
}

TEST_F(ByStick, AReportHasTheEarlierRunsLogAndNoSecret) {
  const std::string password = "k7mp-x3fw-r9td";
  {
    app::LogFile earlier_run(state.folder());
    earlier_run.add(fmt::format("1920 x 1080, at {} with {}", hotspot_url, password));
    earlier_run.add("settings.json: the PIN 975310 is wrong");
  }
  owner.findings = std::string("WRONG phones: ") + venue_url;
  owner.open_pages();
  state.write("calibration.json", "{damaged");
  state.write("settings.json", R"({"PIN": "975310", /* it was 864200 */ "cue": {"gain": 2},
                                   "viewer": {"url": "https://ann:sesame@example.org/"}})");
  for (const char* words : {"Make a report", "Save the report"}) owner.tap(words);
  ASSERT_THAT(on_stick(), ElementsAre(MatchesRegex("baize-report-.*zip")));
  const std::string all = unzipped();
  for (const char* secret : {"975310", "864200", "sesame", "0123456789abcdef", password.c_str()})
    EXPECT_THAT(all, Not(HasSubstr(secret)));
  EXPECT_THAT(unzipped("log.txt"), HasSubstr("1920 x 1080, at http://10.42.0.1:8147/****/ with ****\n"));
  EXPECT_THAT(unzipped("doctor.txt"), HasSubstr("WRONG phones"));
  EXPECT_EQ(unzipped("calibration.json"), "{damaged");
  EXPECT_EQ(nlohmann::json::parse(unzipped("settings.json"))["cue"]["gain"], 2);
}

TEST_F(ByStick, FilmingHidesThePhonesCodeAndEndsBeforeAPinCanBeTyped) {
  const auto things_on_show = [&] {
    visitor.host.tabletop().overlay().show({.phones = on_network()});
    visitor.host.tabletop().overlay().keep_clear_of(visitor.scene());
    return visitor.host.tabletop().overlay().shown().size();
  };
  visitor.start("practice");
  visitor.wait(1);
  const std::size_t menu_buttons = ui::edges.size();
  EXPECT_GT(things_on_show(), menu_buttons);
  owner.open_pages();
  for (const char* words : {"Make a report", "Film some strokes"}) owner.tap(words);
  EXPECT_TRUE(owner.recording);
  EXPECT_TRUE(visitor.find("Recording touches: play a few shots"));
  EXPECT_EQ(things_on_show(), menu_buttons + 1);
  visitor.tap_menu();
  owner.wait();
  EXPECT_FALSE(owner.recording);
  EXPECT_TRUE(visitor.reads("only touches were recorded"));
}

TEST_F(ByStick, AFilmEndsAfterAMinuteAndIsKeptUntilItHasBeenSaved) {
  owner.open_pages();
  for (const char* words : {"Make a report", "Film some strokes"}) owner.tap(words);
  owner.wait(58);
  EXPECT_TRUE(owner.recording);
  owner.wait(2);
  EXPECT_FALSE(owner.recording);
  {
    Platter platter(club);
    platter.fails_with = ENOSPC;
    owner.tap("Save the report");
  }
  for (const char* words : {"Done", "Save the report"}) owner.tap(words);
  EXPECT_THAT(unzipped("README.txt"), HasSubstr("Neither a camera nor a panel"));
  owner.wait();
  EXPECT_FALSE(fs::exists(state / ".report"));
}

TEST(LogFile, KeepsTheNewestLinesWithinItsBound) {
  const Scratch state;
  for (int run = 0; run < 4; ++run) {
    app::LogFile log(state.folder());
    for (int line = 0; line < 100; ++line) log.add(fmt::format("run {} line {} {}", run, line, std::string(1900, '.')));
  }
  const std::string text = app::read_log(state.folder());
  EXPECT_LE(text.size(), app::LogFile::most_bytes);
  EXPECT_EQ(text.find("run 0 "), std::string::npos);
  EXPECT_LT(text.find("run 2 line 99 "), text.find("run 3 line 99 "));
  EXPECT_NE(text.find("run 3 line 99 "), std::string::npos);
}

}  // namespace stick_test
}  // namespace baize::test
