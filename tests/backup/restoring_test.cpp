#include <cstdlib>

#include <sys/stat.h>

#include "config/settings.hpp"
#include "core/folder_lock.hpp"
#include "journal/journal.hpp"
#include "tables.hpp"

namespace baize::backup {
namespace restoring_test {

class Restoring : public TwoTables {
 protected:
  Restoring() { make_backup(from, file); }
};

TEST_F(Restoring, KeepsWhatItReplacesWhichCanBePutBack) {
  const Tree before = to.stored();
  const Restored restored = restore(to, file);
  EXPECT_EQ(to.stored(), from.stored());
  EXPECT_EQ(restored.description, describe(file));
  ASSERT_TRUE(restored.kept);
  EXPECT_EQ(describe(*restored.kept).table, "Anchor");
  EXPECT_EQ(describe(*restored.kept).games, 2);

  restore(to, *restored.kept);
  EXPECT_EQ(to.stored(), before);
  const std::vector<Kept> kept = kept_by_restores(to);
  ASSERT_EQ(kept.size(), 2);
  EXPECT_EQ(kept[0].description.table, "Crown");
  EXPECT_EQ(kept[1].folder, restored.kept);
  discard(to, kept[1]);
  EXPECT_EQ(kept_by_restores(to).at(0).folder, kept[0].folder);
  discard(to, kept[0]);
  EXPECT_FALSE(fs::exists(to.state / "before-restore"));
  EXPECT_EQ(to.stored(), before);
}

TEST_F(Restoring, TheSampleOfTheFirstFormatOpensWhole) {
  const fs::path state = scratch / "kiosk";
  restore({state, state / "settings.json", state / "calibration.json"}, "tests/fuzz/seeds/backup/version-1.zip");
  EXPECT_EQ(tree_of(state), tree_of("tests/evening/saved/version-1"));
}

TEST_F(Restoring, AnEmptyTableHasNothingToKeep) {
  const Table empty(scratch / "empty");
  EXPECT_EQ(restore(empty, file).kept, std::nullopt);
  EXPECT_EQ(tree_of(empty.home), tree_of(from.home));
  EXPECT_EQ(fs::status(empty.settings).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Restoring, ATableKeepsItsOwnSecretsAndTheBackupsInItsFolder) {
  put(from.state / "wifi-token", "theirs");
  put(from.state / "hotspot-password", "theirs");
  make_backup(from, to.state / "backup.zip");
  put(to.state / "wifi-token", "ours");
  restore(to, to.state / "backup.zip");
  EXPECT_EQ(text_in(to.state / "wifi-token"), "ours");
  EXPECT_FALSE(fs::exists(to.state / "hotspot-password"));
  EXPECT_EQ(describe(to.state / "backup.zip").table, "Crown");
}

TEST_F(Restoring, SettingsAndCalibrationGoWhereEachTableKeepsThem) {
  const Folders kiosk{scratch / "kiosk/", scratch / "kiosk/settings.json", scratch / "elsewhere/camera.json"};
  restore(kiosk, file);
  EXPECT_EQ(text_in(kiosk.settings), text_in(from.settings));
  EXPECT_EQ(text_in(kiosk.calibration), text_in(from.calibration));
  make_backup(kiosk, file);
  restore(to, file);
  EXPECT_EQ(to.stored(), from.stored());
}

TEST_F(Restoring, ABackupWithNoSettingsLeavesNone) {
  fs::remove(from.settings);
  make_backup(from, file);
  const fs::path kept = restore(to, file).kept.value();
  EXPECT_EQ(to.stored(), from.stored());
  EXPECT_THAT(text_in(kept / "settings.json"), HasSubstr("Anchor"));
}

TEST_F(Restoring, NeverWritesThroughALink) {
  const Tree before = to.stored();
  const fs::path outside = scratch / "outside";
  fs::create_directory(outside);
  for (const fs::path& path : {to.state / "games", to.settings, to.calibration}) {
    fs::rename(path, outside / path.filename());
    fs::create_symlink("../../outside" / path.filename(), path);
  }
  fs::create_symlink(outside, to.state / ".restoring");
  fs::create_symlink(outside / "settings.json", to.settings.string() + ".0.new");
  const Tree theirs = tree_of(outside);
  const fs::path kept = restore(to, file).kept.value();
  EXPECT_EQ(to.stored(), from.stored());
  restore(to, kept);
  EXPECT_EQ(to.stored(), before);
  EXPECT_EQ(tree_of(outside), theirs);

  fs::remove_all(to.state / "before-restore");
  fs::create_symlink(outside, to.state / "before-restore");
  EXPECT_THAT(refusal([&] { restore(to, file); }), HasSubstr("in the way"));
}

TEST_F(Restoring, RefusesATableThatIsInUseAndAFolderThatIsShared) {
  const Tree before = to.stored();
  for (const fs::path& folder : {to.state, to.state / "games"}) {
    const auto lock = lock_folder(folder);
    EXPECT_THAT(refusal([&] { restore(to, file); }), HasSubstr("another baize"));
  }
  fs::permissions(to.state, fs::perms::sticky_bit, fs::perm_options::add);
  EXPECT_THAT(refusal([&] { restore(to, file); }), HasSubstr("own folder"));
  EXPECT_EQ(to.stored(), before);
}

TEST_F(Restoring, WhatRootWritesBelongsToTheFoldersOwner) {
  if (::geteuid() != 0) GTEST_SKIP() << "only root can give files away";
  constexpr uid_t kiosk = 4321;
  for (const fs::path& path : fs::recursive_directory_iterator(to.home))
    ASSERT_EQ(::chown(path.c_str(), kiosk, kiosk), 0);
  restore(to, file);
  for (const fs::path& path : fs::recursive_directory_iterator(to.home)) {
    struct stat status{};
    ::lstat(path.c_str(), &status);
    EXPECT_EQ(std::pair(status.st_uid, status.st_gid), std::pair(kiosk, kiosk)) << path;
  }
  const fs::path link = to.state / "club/link";
  fs::create_symlink(scratch.write("roots-own", "private"), link);
  ASSERT_EQ(::lchown(link.c_str(), kiosk, kiosk), 0);
  EXPECT_THAT(make_backup(to, file).left_out, ElementsAre(HasSubstr("club/link")));
}

TEST_F(Restoring, StagedWhileTheTableRunsItWaitsForTheNextStart) {
  const Tree before = to.stored();
  const auto running = lock_folder(to.state);
  {
    const StagedRestore staged(to, file);
    EXPECT_THAT(refusal([&] { StagedRestore(to, file).commit(); }), HasSubstr("another restore"));
  }
  EXPECT_EQ(to.stored(), before);
  EXPECT_FALSE(finish_restore(to));

  StagedRestore(to, file).commit();
  fs::remove(file);
  put(to.state / "club/last-minute", "played");
  settle(to);
  EXPECT_THAT(text_in(to.settings), HasSubstr("Anchor"));
  const Restored restored = finish_restore(to).value();
  EXPECT_EQ(to.stored(), from.stored());
  EXPECT_EQ(text_in(restored.kept.value() / "state/club/last-minute"), "played");
  EXPECT_FALSE(finish_restore(to));
}

TEST_F(Restoring, ThePresentPinCanBeKeptWhateverTheBackupsSettings) {
  const Folders kiosk{to.state, to.state / "settings.json", to.calibration};
  for (const Folders& table : {kiosk, static_cast<const Folders&>(to)}) {
    for (const std::string_view theirs :
         {R"({"name": "Crown", "PIN": "1234"})", R"({"name": "Crown"})", "{cut", "", R"({"pin": "1234", "cue": 7})"}) {
      put(from.settings, theirs);
      if (theirs.empty()) fs::remove(from.settings);
      make_backup(from, file);
      const bool named = theirs.starts_with(R"({"name)");
      const bool readable = named || theirs.empty();
      for (const std::string pin : {"9999", ""}) {
        StagedRestore staged(table, file);
        EXPECT_EQ(staged.set_pin(pin, {}), readable) << theirs;
        staged.commit();
        finish_restore(table);
        const config::Settings settings =
            fs::exists(table.settings) ? config::load_settings(table.settings, {}) : config::Settings{};
        EXPECT_EQ(settings.pin, pin) << theirs;
        EXPECT_EQ(settings.name, named ? "Crown" : "");
        EXPECT_EQ(fs::exists(table.state / "settings.json.damaged"), !readable);
      }
    }
  }
}

TEST_F(Restoring, OnlyAComputerOnUtcTakesTheBackupsTimeZone) {
  const auto taken = [&](const char* there, const char* here) {
    ::setenv("TZ", there, 1);
    make_backup(from, file);
    ::setenv("TZ", here, 1);
    const std::optional<std::string> zone = restore(to, file).missing_time_zone();
    ::unsetenv("TZ");
    return zone;
  };
  EXPECT_EQ(taken("Europe/Paris", "Etc/UTC"), "Europe/Paris");
  EXPECT_EQ(taken("America/Argentina/Buenos_Aires", "UTC"), "America/Argentina/Buenos_Aires");
  EXPECT_EQ(taken("Europe/Paris", "Asia/Tokyo"), std::nullopt);
  EXPECT_EQ(taken("Etc/UTC", "UTC"), std::nullopt);
  EXPECT_EQ(taken("CET-1", "UTC"), std::nullopt);
}

TEST_F(Restoring, StoppedWhileItUnpacksItChangesNothing) {
  const Tree before = tree_of(to.home);
  std::stop_source source;
  const auto progress = [&](double share) { std::ignore = share > 0.6 && source.request_stop(); };
  EXPECT_THROW(restore(to, file, {source.get_token(), progress}), Cancelled);
  EXPECT_EQ(tree_of(to.home), before);
}

}  // namespace restoring_test
}  // namespace baize::backup
