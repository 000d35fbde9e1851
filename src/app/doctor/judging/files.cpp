#include "app/doctor/judge.hpp"

namespace baize::doctor {
namespace {

constexpr std::uintmax_t megabyte = 1'000'000;
// Room for the longest file that a game makes, 16 MiB.
constexpr std::uintmax_t least_free_bytes = 20 * megabyte;
// A few busy evenings, and the system's own logs.
constexpr std::uintmax_t ample_free_bytes = 200 * megabyte;

constexpr const char* make_room = "delete files or old games that you do not need, or run: sudo apt clean";

constexpr const char* mend_kiosk_settings =
    "correct the settings and restart the kiosk, or set them aside with: sudo -u baize baize reset-pin --kiosk";

/// Any other folder may hold more than the table's files, so the owner is never told to take it over.
bool is_ours(const FolderFacts& folder) { return folder.path.filename() == "baize"; }

/// What keeps `things` from being saved in a folder.
std::optional<Finding> judge_writing(const Facts& facts, const FolderFacts& folder, const char* things) {
  const auto unsaved = [&](const std::string& why) {
    return fmt::format("{} cannot be saved in {}: {}", things, folder.path.string(), why);
  };
  if (folder.write_fault == std::errc::read_only_file_system) {
    return wrong(
        unsaved("the disk is read-only"),
        "restart the computer; if it stays so, the disk or memory card is locked or worn out, and needs replacing");
  }
  if (folder.write_fault == std::errc::permission_denied && is_ours(folder)) {
    if (folder.present) return wrong(unsaved(facts.user.name + " has no permission"), give_to_user(facts, folder.path));
    if (facts.kiosk)
      return wrong(unsaved("the kiosk has yet to make it"), "turn kiosk mode on, and restart the computer");
  }
  if (folder.write_fault) {
    return wrong(unsaved(folder.write_fault.message()),
                 "name a place in your home folder, with --state-dir for games and --config for settings");
  }
  if (folder.free_bytes && *folder.free_bytes < least_free_bytes) {
    return wrong(unsaved(fmt::format("the disk is full ({} MB free)", *folder.free_bytes / megabyte)), make_room);
  }
  return std::nullopt;
}

}  // namespace

Finding judge_settings(const Facts& facts) {
  if (!facts.settings) return disk_is_silent();
  const auto& [file, folder] = *facts.settings;
  if (!file.fault.empty() && facts.kiosk) return wrong(file.fault, mend_kiosk_settings);
  if (!file.fault.empty()) {
    return wrong(file.fault,
                 "correct that, or delete the file to go back to the usual settings; until then baize will not start");
  }
  if (auto fault = judge_writing(facts, folder, "changes")) return *fault;
  return ok(file.present ? file.path.string() : fmt::format("the usual ones, as there is no {}", file.path.string()));
}

Finding judge_state(const Facts& facts) {
  if (!facts.state) return disk_is_silent();
  const StateFacts& state = *facts.state;
  if (auto fault = judge_writing(facts, state.folder, "games")) return *fault;
  if (state.foreign) {
    return wrong(fmt::format("{} belongs to another user, as after starting baize with sudo", state.foreign->string()),
                 give_to_user(facts, is_ours(state.folder) ? state.folder.path : *state.foreign));
  }
  const auto& free_bytes = state.folder.free_bytes;
  const std::string found =
      fmt::format("{} {}{}{}", state.folder.path.string(), state.folder.present ? "can be written" : "can be made",
                  free_bytes ? fmt::format(", with {} MB free", *free_bytes / megabyte) : "",
                  state.baize_running ? "; baize is running on it" : "");
  return free_bytes && *free_bytes < ample_free_bytes ? note(found + "; the disk is nearly full", make_room)
                                                      : ok(found);
}

Finding judge_pin(const Facts& facts) {
  if (!facts.settings) return note("not tested, since the settings are out of reach");
  const FileFacts<config::Settings>& file = facts.settings->file;
  if (!file.contents.pin.empty()) return ok("the owner's PIN is set");
  if (!file.fault.empty()) {
    return wrong("none can be read from the damaged settings, so all that is the owner's is locked",
                 mend_kiosk_settings);
  }
  return note("no PIN is set, so nobody can change the settings, quit or power off",
              "choose one on the table as it starts, after: sudo systemctl restart baize");
}

}  // namespace baize::doctor
