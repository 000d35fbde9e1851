#include "backup/backup.hpp"

#include <csignal>
#include <stop_token>
#include <tuple>

#include <spdlog/spdlog.h>
#include <unistd.h>

#include "app/commands/commands.hpp"
#include "backup/restore.hpp"
#include "core/input_error.hpp"
#include "core/local_time.hpp"
#include "core/text.hpp"

namespace baize::app {
namespace {

volatile std::sig_atomic_t told_to_stop = 0;

/// So that Ctrl+C leaves no half-written file.
backup::Watch watch_for_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, [](int) { told_to_stop = 1; });
  std::signal(SIGXFSZ, SIG_IGN);  // a limit on the size of files is then an ordinary failure
  std::stop_source source;
  return {source.get_token(), [source](double /*share*/) mutable {
            if (told_to_stop != 0) source.request_stop();
          }};
}

std::string in_words(const backup::Description& description) {
  return fmt::format("{} game{}{}, as of {}", description.games, description.games == 1 ? "" : "s",
                     description.table.empty() ? "" : " of " + quote(description.table), minute_of(description.made));
}

void say_what_is_kept(const backup::Folders& table, const std::filesystem::path& newest) {
  spdlog::info("what it replaced is kept in {}; to put that back, give it to baize restore", newest.string());
  const std::vector<backup::Kept> all = backup::kept_by_restores(table);
  std::uint64_t bytes = 0;
  for (const backup::Kept& kept : all) bytes += kept.description.bytes;
  if (all.size() < 2) return;
  spdlog::info("{} now holds {} such folders, {} in all; delete those that you no longer need",
               newest.parent_path().string(), all.size(), backup::size_in_words(bytes));
}

}  // namespace

void back_up(const Places& places, const std::filesystem::path& file) {
  const backup::Folders table = places.folders();
  // The usual one is not there until the table has been used.
  if (config::is_absent(table.state) && (places.state_folder || places.kiosk))
    throw InputError("{}: no such folder; give the table's state folder after --state-dir", table.state.string());
  std::ignore = ::nice(10);  // the table may be playing
  const backup::Made made = backup::make_backup(table, file, watch_for_signals());
  for (const std::string& line : made.left_out) spdlog::warn("{}", line);
  for (const auto& named : {places.config, places.calibration}) {
    if (named && config::is_absent(*named))
      spdlog::warn("{} is not there, and so is not in the backup", named->string());
  }
  const bool may_be_mistaken = made.description.bytes == 0 && !places.kiosk && !places.state_folder;
  spdlog::info("{} holds {}{}", file.string(), in_words(made.description),
               may_be_mistaken ? "; for a table in kiosk mode, add --kiosk" : "");
}

void restore(const Places& places, const std::filesystem::path& file) {
  const backup::Restored restored = backup::restore(places.folders(), file, watch_for_signals());
  spdlog::info("restored {}", in_words(restored.description));
  if (restored.kept) say_what_is_kept(places.folders(), *restored.kept);
}

}  // namespace baize::app
