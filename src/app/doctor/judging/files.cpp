#include "app/doctor/judge.hpp"

namespace baize::doctor {
namespace {

constexpr std::uintmax_t megabyte = 1'000'000;
// Room for the longest file that a game makes, 16 MiB.
constexpr std::uintmax_t least_free_bytes = 20 * megabyte;
// A few busy evenings, and the system's own logs.
constexpr std::uintmax_t ample_free_bytes = 200 * megabyte;

Remedy make_room() {
  return typed(tr("delete files or old games that you do not need, or run: sudo apt clean"),
               tr("make a backup, and then delete old games that you do not need"), Shortcut::past_games);
}

Remedy remedy_for_kiosk_settings(const Facts& facts) {
  const bool locked = facts.in_force().pin.empty();
  return typed(
      tr("correct the settings and restart the kiosk, or set them aside with: sudo -u baize baize reset-pin --kiosk"),
      locked ? tr("write the image of baize to the computer's disk again, and restore your last backup")
             : tr("restore a backup from a USB stick"),
      locked ? Shortcut::none : Shortcut::backups);
}

/// Any other folder may hold more than the table's files, so the owner is never told to take it over.
bool is_ours(const FolderFacts& folder) { return folder.path.filename() == "baize"; }

/// What keeps things from being saved in a folder. `unsaved_in` says which, and where.
std::optional<Finding> judge_writing(const Facts& facts, const FolderFacts& folder, const std::string& unsaved_in) {
  const auto unsaved = [&](const std::string& why) { return tr("{}: {}", unsaved_in, why); };
  if (folder.write_fault == std::errc::read_only_file_system) {
    return wrong(unsaved(tr("the disk is read-only")), {tr("restart the computer; if it stays so, the disk or memory "
                                                           "card is locked or worn out, and needs replacing")});
  }
  if (folder.write_fault == std::errc::permission_denied && is_ours(folder)) {
    if (folder.present)
      return wrong(unsaved(tr("{} has no permission", facts.user.name)), give_to_user(facts, folder.path));
    if (facts.kiosk) {
      return wrong(unsaved(tr("the kiosk has yet to make it")),
                   typed(tr("turn kiosk mode on, and restart the computer"), renew_image()));
    }
  }
  if (folder.write_fault) {
    return wrong(unsaved(folder.write_fault.message()),
                 typed(tr("name a place in your home folder, with --state-dir for games and --config for settings"),
                       renew_image()));
  }
  if (folder.free_bytes && *folder.free_bytes < least_free_bytes) {
    return wrong(unsaved(tr("the disk is full ({} MB free)", *folder.free_bytes / megabyte)), make_room());
  }
  return std::nullopt;
}

}  // namespace

Finding judge_settings(const Facts& facts) {
  if (!facts.settings) return disk_is_silent();
  const auto& [file, folder] = *facts.settings;
  if (!file.fault.empty() && facts.kiosk) return wrong(file.fault, remedy_for_kiosk_settings(facts));
  if (!file.fault.empty()) {
    return wrong(
        file.fault,
        {tr("correct that, or delete the file to go back to the usual settings; until then baize will not start")});
  }
  if (auto fault = judge_writing(facts, folder, tr("changes cannot be saved in {}", folder.path.string())))
    return *fault;
  return ok(file.present ? file.path.string() : tr("the usual ones, as there is no {}", file.path.string()));
}

Finding judge_state(const Facts& facts) {
  if (!facts.state) return disk_is_silent();
  const StateFacts& state = *facts.state;
  const std::string path = state.folder.path.string();
  if (auto fault = judge_writing(facts, state.folder, tr("games cannot be saved in {}", path))) return *fault;
  if (state.foreign) {
    return wrong(tr("{} belongs to another user, as after starting baize with sudo", state.foreign->string()),
                 give_to_user(facts, is_ours(state.folder) ? state.folder.path : *state.foreign));
  }
  const auto& free_bytes = state.folder.free_bytes;
  std::string found = state.folder.present ? tr("{} can be written", path) : tr("{} can be made", path);
  if (free_bytes) found += tr(", with {} MB free", *free_bytes / megabyte);
  if (state.baize_running && !facts.at_table) found += tr("; baize is running on it");
  return free_bytes && *free_bytes < ample_free_bytes ? note(tr("{}; the disk is nearly full", found), make_room())
                                                      : ok(found);
}

Finding judge_pin(const Facts& facts) {
  if (!facts.settings) return note(tr("not tested, since the settings are out of reach"));
  const FileFacts<config::Settings>& file = facts.settings->file;
  if (!file.contents.pin.empty()) return ok(tr("the owner's PIN is set"));
  if (!file.fault.empty()) {
    return wrong(tr("none can be read from the damaged settings, so all that is the owner's is locked"),
                 remedy_for_kiosk_settings(facts));
  }
  return note(tr("no PIN is set, so nobody can change the settings, quit or power off"),
              typed(tr("choose one on the table as it starts, after: sudo systemctl restart baize"),
                    tr("switch the computer off and on with its own button, and choose one as the table starts")));
}

}  // namespace baize::doctor
