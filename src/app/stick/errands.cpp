#include "app/stick/errands.hpp"

#include <algorithm>
#include <charconv>
#include <ctime>
#include <utility>

#include <fcntl.h>
#include <spdlog/spdlog.h>

#include "app/club/results.hpp"
#include "app/stick/stick_files.hpp"
#include "backup/backup.hpp"
#include "backup/disk.hpp"
#include "backup/restore.hpp"
#include "club/ratings/reports.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/sentence.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::app {
namespace fs = std::filesystem;
namespace {

std::string stick_is_read_only() { return tr("This stick is read-only. Unlock it, or use another."); }

ui::StickView::Stick stick_on_show(const stick::Stick& found) {
  using enum stick::Stick::Condition;
  ui::StickView::Stick shown{.id = found.id,
                             .name = found.name.empty() ? tr("USB stick") : found.name,
                             .size = backup::size_in_words(found.bytes),
                             .readable = found.condition != unformatted,
                             .writable = found.condition == writable};
  if (found.condition == read_only) shown.fault = stick_is_read_only();
  if (found.condition == unformatted)
    shown.fault = tr("This stick has no format that the table can use. On a computer, format it as exFAT or FAT32.");
  return shown;
}

std::string why_stick_refuses(int error) {
  if (error == ENOSPC || error == EDQUOT) return tr("The stick is full. Make room on it, or use another.");
  if (error == EFBIG) return tr("This is too large for a stick in FAT format. Use one in exFAT format.");
  if (error == EROFS) return stick_is_read_only();
  if (error == EACCES || error == EPERM)
    return tr("The table may not write on this stick. Use one in exFAT or FAT32 format.");
  return tr("The stick cannot be written. Use another.");
}

void sync_stick(const fs::path& folder) {
  const FileDescriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!opened || ::syncfs(opened.get()) != 0) backup::fail_writing(folder);
}

std::string words_at_parting(stick::Parting parting) {
  if (parting == stick::Parting::unmounted) return tr("You can pull the stick out.");
  if (parting == stick::Parting::left_mounted) return tr("Eject the stick on the computer before you pull it out.");
  return tr("The stick is still in use. Switch the table off before you pull it out.");
}

std::string why_own_disk_refuses(int error) {
  if (error == ENOSPC || error == EDQUOT)
    return tr("The table's own disk is too full. Delete old games, or what earlier restores have replaced.");
  return tr("The table's own disk cannot be written. Restart the table, and try again.");
}

/// A fault in writing on the stick is for the work to catch.
Errands::Outcome or_failure(const std::function<Errands::Outcome()>& work) {
  try {
    return work();
  } catch (const backup::WriteFault& fault) {
    spdlog::warn("{}", fault.what());
    return {.line = why_own_disk_refuses(fault.error)};
  } catch (const std::runtime_error& error) {  // InputError, Cancelled, and the file system's own
    return {.line = sentence(error.what())};
  }
}

Errands::Outcome keep_pin(backup::StagedRestore& staged, const std::string& pin) {
  if (staged.set_pin(pin, games::house_settings()))
    return {true, tr("The backup is sound, and the table is restarting.")};
  return {true, tr("The backup's settings are damaged, so the table is restarting without them.")};
}

std::string ratings_of_every_game(const journal::Results& results, char separator) {
  const club::Ratings ratings(results.games, results.season_starts, results.forgotten);
  std::vector<club::GameStandings> games;
  games.reserve(ratings.games().size());
  for (const std::string& game : ratings.games()) games.push_back({game, &ratings.all_time(game)});
  return club::ratings_as_csv(games, separator);
}

}  // namespace

/// The dot keeps it with this table through a restore.
fs::path Errands::last_backup_file() const { return table_.state / ".last-backup"; }

Errands::Survey Errands::survey(const std::stop_token& stop) {
  Survey found;
  try {
    for (const stick::Stick& each : sticks_->list(stop)) found.sticks.push_back(stick_on_show(each));
  } catch (const InputError& error) {
    found.fault = error.what();
  }
  or_failure([&] {  // a table whose own folder cannot be read has said so already
    for (const backup::Kept& kept : backup::kept_by_restores(table_))
      found.kept.push_back(backup_on_show(kept.folder, kept.description));
    const std::string text = is_there(last_backup_file()) ? read_file(last_backup_file(), 32) : "";
    if (std::int64_t time = 0; std::from_chars(text.data(), text.data() + text.size(), time).ec == std::errc())
      found.last_backup = time;
    return Outcome{};
  });
  return found;
}

Errands::Outcome Errands::with_stick(const std::string& id, stick::Access access,
                                     const std::function<Outcome(const fs::path&)>& work) {
  std::optional<stick::Mount> mount;
  Outcome outcome = or_failure([&] {
    mount = sticks_->mount(id, access);
    if (access == stick::Access::read) return work(mount->folder);
    try {
      Outcome written = work(mount->folder);
      sync_stick(mount->folder);
      return written;
    } catch (const backup::WriteFault& fault) {
      spdlog::warn("{}", fault.what());
      return Outcome{.line = why_stick_refuses(fault.error)};
    }
  });
  if (!mount) return outcome;
  const stick::Parting parting = sticks_->release(*mount);
  if (!outcome.well && sticks_->was_pulled_out(id))
    return {.line = tr("The stick was pulled out too soon. Plug it in, and try again.")};
  outcome.line = without_folder(outcome.line, mount->folder) + " " + words_at_parting(parting);
  return outcome;
}

Errands::Listing Errands::list_backups(const Order& order) {
  Listing listing;
  const Outcome outcome = with_stick(order.stick, stick::Access::read, [&](const fs::path& folder) {
    listing.backups = backups_in(folder, order.watch);
    return Outcome{true};
  });
  if (!outcome.well) listing.fault = outcome.line;
  return listing;
}

Errands::Outcome Errands::back_up(const Order& order) {
  const std::int64_t began = std::time(nullptr);
  Outcome outcome = with_stick(order.stick, stick::Access::write, [&](const fs::path& folder) {
    const fs::path file = new_file_in(folder, "backup", order.table_name, began, ".zip");
    const backup::Made made = backup::make_backup(table_, file, order.watch);
    std::string line = counted(made.description.games, phrase("The backup is on the stick, with {} game."),
                               phrase("The backup is on the stick, with {} games."));
    if (!made.left_out.empty()) line += " " + without_folder(made.left_out.front(), table_.state);
    return Outcome{true, line, file.filename()};
  });
  if (!outcome.well) return outcome;
  or_failure([&] {  // the backup is none the worse if this fails
    write_atomically(last_backup_file(), fmt::format("{}\n", began));
    return Outcome{};
  });
  return outcome;
}

Errands::Outcome Errands::save_results(const Order& order) {
  return with_stick(order.stick, stick::Access::write, [&](const fs::path& folder) {
    const journal::Results results = read_club_results(table_.state);
    order.watch.reach(1, 2);
    const char separator = tr(".") == "," ? ';' : ',';  // as a spreadsheet with that decimal mark expects
    const std::int64_t now = std::time(nullptr);
    const fs::path file = new_file_in(folder, "results", order.table_name, now, ".csv");
    backup::put_file(file, club::results_as_csv(results.games, results.season_starts, separator));
    backup::put_file(new_file_in(folder, "ratings", order.table_name, now, ".csv"),
                     ratings_of_every_game(results, separator));
    return Outcome{true, tr("The results and the ratings are on the stick."), file.filename()};
  });
}

Errands::Outcome Errands::save_report(const Order& order, const Report& report) {
  return with_stick(order.stick, stick::Access::write, [&](const fs::path& folder) {
    const fs::path file = new_file_in(folder, "report", order.table_name, std::time(nullptr), ".zip");
    write_report(table_, report, file, order.watch);
    return Outcome{true, tr("The report is on the stick."), file.filename()};
  });
}

Errands::Outcome Errands::restore(const Order& order, const std::string& source, const std::string& pin) {
  std::optional<backup::StagedRestore> staged;
  const Outcome checked = with_stick(order.stick, stick::Access::read, [&](const fs::path& folder) {
    return keep_pin(staged.emplace(table_, folder / source, order.watch), pin);
  });
  return or_failure([&] {
    if (!checked.well) return Outcome(checked);
    order.watch.reach(1, 1);
    staged->commit();
    return Outcome(checked);
  });
}

Errands::Outcome Errands::put_back(const Order& order, const std::string& source, const std::string& pin) {
  return or_failure([&] {
    backup::StagedRestore staged(table_, source, order.watch);
    Outcome outcome = keep_pin(staged, pin);
    staged.commit();
    return outcome;
  });
}

Errands::Outcome Errands::discard(const std::string& source) {
  return or_failure([&] {
    for (const backup::Kept& kept : backup::kept_by_restores(table_)) {
      if (kept.folder == source) backup::discard(table_, kept);
    }
    return Outcome{true, tr("It has been deleted.")};
  });
}

}  // namespace baize::app
