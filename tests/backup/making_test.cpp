#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>

#include "backup/zip_writer.hpp"
#include "journal/journal.hpp"
#include "journal/reading.hpp"
#include "tables.hpp"

namespace baize::backup {
namespace making_test {

class Making : public TwoTables {
 protected:
  Tree restored() {
    const Table empty(scratch / fmt::format("empty-{}", ++restores_));
    restore(empty, file);
    return empty.stored();
  }

 private:
  int restores_ = 0;
};

TEST_F(Making, HoldsWhateverIsStoredUnderAnyName) {
  for (const char* name : {"next-feature/deep/er.bin", "drills/Été 100%.json", "drills/a\\b:%41\n\xff", "drills/.mine",
                           "games/000003.jsonl.damaged", "games/ledger.json", "settings.json", "whats.new"}) {
    put(from.state / name, name);
  }
  put(from.state / "empty", "");
  const Made made = make_backup(from, file);
  EXPECT_EQ(restored(), from.stored());
  EXPECT_THAT(made.left_out, ElementsAre());
  EXPECT_EQ(describe(file), made.description);
  EXPECT_EQ(made.description.table, "Crown");
  EXPECT_EQ(made.description.games, 2);
  EXPECT_NEAR(made.description.made, std::time(nullptr), 600);
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Making, LeavesOutSecretsIndexDraftsAndBackups) {
  const Tree wanted = from.stored();
  for (const char* name :
       {"wifi-token", "hotspot-password", "games/index.sqlite", "games/index.sqlite-wal", "club/queue.json.412.new",
        ".cache/shaders", "first-start/step", "before-restore/x/replaced.json"}) {
    put(from.state / name, "no");
  }
  make_backup(from, from.state / "club/inner.zip");
  file = from.state / "own.zip";
  make_backup(from, file);
  make_backup(from, file);
  EXPECT_EQ(restored(), wanted);
}

TEST_F(Making, FollowsLinksAsTheTableDoesAndNamesWhatItLeavesOut) {
  Tree wanted = from.stored();
  fs::rename(from.state / "games", scratch / "other-disk");
  fs::create_symlink("../../other-disk", from.state / "games");
  fs::create_symlink(scratch.write("drill", "mine"), from.state / "club/linked.json");
  wanted["state/club/linked.json"] = "mine";
  fs::create_symlink("..", from.state / "club/loop");
  fs::create_symlink("nowhere", from.state / "dangling");
  ::mkfifo((from.state / "pipe").c_str(), 0600);
  EXPECT_THAT(make_backup(from, file).left_out,
              ElementsAre(HasSubstr("loop"), HasSubstr("dangling"), HasSubstr("pipe")));
  EXPECT_EQ(restored(), wanted);

  fs::remove_all(scratch / "other-disk");
  EXPECT_THAT(refusal([&] { make_backup(from, file); }), HasSubstr("games cannot be read"));
}

class OnAFailingDisk : public Making {
 protected:
  OnAFailingDisk() { put(from.state / "games/000003.jsonl", game_of("Newest")); }

  /// Even root fails to read a folder. One takes each game's place while the newest game is being saved.
  Made back_up_losing(const std::vector<std::string>& names) {
    const auto spoil = [&](double share) {
      for (const std::string& name : names) {
        const fs::path game = from.state / "games" / name;
        if (share > 0.02 && fs::is_regular_file(game) && fs::remove(game)) put(game / "bad-sector", "");
      }
    };
    return make_backup(from, file, {.progress = spoil});
  }
};

TEST_F(OnAFailingDisk, TheOtherGamesAreSavedAndTheLossIsTold) {
  Tree wanted = from.stored();
  wanted.erase("state/games/000002.jsonl");
  const Made made = back_up_losing({"000002.jsonl"});
  EXPECT_EQ(made.description.games, 2);
  EXPECT_EQ(describe(file).games, 2);
  EXPECT_THAT(made.left_out, ElementsAre(HasSubstr("1 game cannot be read"), HasSubstr("000002.jsonl")));
  EXPECT_EQ(restored(), wanted);
}

TEST_F(OnAFailingDisk, ABackupThatLacksMostGamesIsRefused) {
  EXPECT_THAT(refusal([&] { back_up_losing({"000001.jsonl.zst", "000002.jsonl"}); }), HasSubstr("Check its disk"));
  EXPECT_FALSE(fs::exists(file));
}

TEST_F(OnAFailingDisk, AnEarlierBackupIsNotWrittenOver) {
  const Tree whole = from.stored();
  make_backup(from, file);
  EXPECT_THAT(refusal([&] { back_up_losing({"000002.jsonl"}); }), HasSubstr("000002.jsonl cannot be read"));
  EXPECT_EQ(restored(), whole);
}

TEST_F(Making, ReplacesOnlyABackupOrAnEmptyFile) {
  ZipWriter report(scratch / "report.zip");
  report.add_text("log.txt", "lines");
  report.finish();
  fs::create_symlink(scratch.write("letter", "Dear Ann"), scratch / "link");
  const Tree before = tree_of(scratch.folder());
  const auto refusal_at = [&](const fs::path& path) { return refusal([&] { make_backup(from, path); }); };
  for (const char* name : {"letter", "link", "report.zip"}) {
    EXPECT_THAT(refusal_at(scratch / name), HasSubstr("is there already"));
  }
  EXPECT_THAT(refusal_at(scratch / "to"), HasSubstr("Name a file"));
  EXPECT_THAT(refusal_at(scratch / "stick/backup.zip"), HasSubstr("stick is not there"));
  EXPECT_THAT(refusal_at(from.state / "games/000009.jsonl"), HasSubstr("own files"));
  EXPECT_THAT(refusal_at(from.state / "wifi-token"), HasSubstr("own files"));
  EXPECT_EQ(tree_of(scratch.folder()), before);

  put(file, "");
  make_backup(to, file);
  make_backup(from, file);
  EXPECT_EQ(describe(file).table, "Crown");
}

TEST_F(Making, StoppedAtAnyPointItLeavesTheOldBackup) {
  make_backup(to, file);
  const Tree before = tree_of(scratch.folder());
  std::vector<double> shares;
  make_backup(from, scratch / "whole.zip", {.progress = [&](double share) { shares.push_back(share); }});
  fs::remove(scratch / "whole.zip");
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.back(), 1);
  for (std::size_t stop_at = 1; stop_at + 2 <= shares.size(); ++stop_at) {
    std::stop_source source;
    std::size_t calls = 0;
    const auto progress = [&](double /*share*/) { std::ignore = ++calls == stop_at && source.request_stop(); };
    EXPECT_THROW(make_backup(from, file, {source.get_token(), progress}), Cancelled) << stop_at;
    ASSERT_EQ(tree_of(scratch.folder()), before) << stop_at;
  }
}

TEST_F(Making, AFileTooLargeForItsDiskLeavesNothing) {
  const Tree before = tree_of(scratch.folder());
  rlimit usual{};
  ::getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{600, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &small);
  const std::string line = refusal([&] { make_backup(from, file); });
  ::setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(line, HasSubstr("exFAT"));
  EXPECT_EQ(tree_of(scratch.folder()), before);
}

TEST_F(Making, ADiskThatKeepsOtherBytesIsFoundOut) {
  const auto spoil = [&](double share) {
    for (const fs::path& path : fs::directory_iterator(scratch.folder())) {
      if (share >= 0.75 && is_zip_draft(path.filename().native())) std::fstream(path).seekp(100) << "spoilt";
    }
  };
  EXPECT_THAT(refusal([&] { make_backup(from, file, {.progress = spoil}); }), HasSubstr("did not read back"));
  EXPECT_FALSE(fs::exists(file));
}

TEST_F(Making, ClearsAwayADraftThatAPowerCutLeft) {
  const fs::path left = scratch.write(".baize-AbCdEf.part", "PK");
  make_backup(from, file);
  EXPECT_FALSE(fs::exists(left));
}

/// The table does all that it can to its games, at each point of a backup in turn.
TEST(MakingDuringPlay, GamesThatArePlayedCompressedDeletedAndBegunMeanwhileStillCount) {
  bool acted = true;
  int point = 0;
  while (acted) {
    ++point;
    const test::Scratch scratch;
    const Table table(scratch / "table");
    put(table.state / "games/000001.jsonl.zst", journal::compress(game_of("Cy")));
    put(table.state / "games/000002.jsonl.zst", journal::compress(game_of("Di")));
    put(table.state / "games/000003.jsonl", game_of("Ed"));
    put(table.state / "games/000004.jsonl", game_of("Ann"));
    acted = false;
    int calls = 0;
    const auto play = [&](double /*share*/) {
      if (++calls != point) return;
      acted = true;
      journal::Journal journal(table.state);
      journal.append(shot(2));
      journal.begin_game(shot(1, "Flo"));
      journal.remove(1);
      while (journal.catch_up()) continue;
      journal.resume(2);
      journal.append(shot(2, "Di"));
    };
    make_backup(table, scratch / "backup.zip", {.progress = play});

    const Table copy(scratch / "copy");
    restore(copy, scratch / "backup.zip");
    std::vector<std::string> notices;
    std::string names;
    for (const journal::Listed& game : journal::read_results(copy.state, {}, &notices).games) {
      names += game.summary.players.at(0).name + ' ';
    }
    EXPECT_THAT(names, testing::AnyOf("Cy Di Ed Ann ", "Cy Di Ed Ann Flo ")) << point;
    EXPECT_THAT(notices, ElementsAre());
    journal::Journal journal(copy.state);
    const std::vector<journal::Entry> open = journal.open_game();
    ASSERT_FALSE(open.empty()) << point;
    if (names == "Cy Di Ed Ann " && point > 5) {
      EXPECT_THAT(open, ElementsAre(shot(1))) << point;
    }
    EXPECT_THAT(journal.take_notices(), ElementsAre());
  }
  EXPECT_GT(point, 12);
}

TEST_F(Making, AGameThatWasDeletedByHandStillCounts) {
  for (journal::Journal journal(from.state); journal.catch_up();) continue;
  fs::remove(from.state / "games/000001.jsonl.zst");
  make_backup(from, file);
  restore(to, file);
  EXPECT_EQ(journal::read_results(to.state, {}).games.size(), 2);
}

TEST_F(Making, ARestoreMeanwhileSpoilsItAndIsSaidTo) {
  make_backup(to, scratch / "other.zip");
  bool done = false;
  const auto meddle = [&](double share) {
    if (share > 0.1 && !std::exchange(done, true)) restore(from, scratch / "other.zip");
  };
  EXPECT_THAT(refusal([&] { make_backup(from, file, {.progress = meddle}); }), HasSubstr("Try again"));
  EXPECT_FALSE(fs::exists(file));
}

TEST(SizeInWords, IsRoundedUp) {
  EXPECT_EQ(size_in_words(1), "1 kB");
  EXPECT_EQ(size_in_words(999'001), "1 MB");
  EXPECT_EQ(size_in_words(4'200'000'000), "4200 MB");
  EXPECT_EQ(size_in_words(12'000'000'001), "13 GB");
}

}  // namespace making_test
}  // namespace baize::backup
