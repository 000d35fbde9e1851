#include "backup/layout.hpp"

#include <algorithm>
#include <climits>
#include <string>

#include <fcntl.h>

#include "backup/disk.hpp"
#include "backup/zip_writer.hpp"
#include "config/locations.hpp"
#include "journal/game_folder.hpp"

namespace baize::backup {

bool stays_with_the_table(std::string_view name) {
  return name.starts_with('.') || name == kept_folder || name == "lost+found" || name == config::wifi_token_name ||
         name == config::hotspot_password_name;
}

bool is_temporary(std::string_view name) {
  if (name.starts_with(journal::index_name) || name == config::first_start_name || is_zip_draft(name)) return true;
  // NAME.PID.new, from write_atomically
  if (!name.ends_with(".new")) return false;
  name.remove_suffix(4);
  const std::size_t dot = name.find_last_not_of("0123456789");
  return dot != std::string_view::npos && dot + 1 < name.size() && name[dot] == '.';
}

bool is_member_name(std::string_view name) {
  if (name == settings_member || name == calibration_member) return true;
  if (!name.starts_with(std::string(state_member) + '/') || name.find('\0') != std::string_view::npos) return false;
  for (int depth = 2; depth <= deepest_member; ++depth) {
    name.remove_prefix(name.find('/') + 1);
    const std::string_view part = name.substr(0, name.find('/'));
    if (part.empty() || part == "." || part == ".." || part.size() > NAME_MAX || is_temporary(part)) return false;
    if (depth == 2 && stays_with_the_table(part)) return false;
    if (part.size() == name.size()) return true;
  }
  return false;
}

bool looks_like_backup(const std::filesystem::path& file) {
  // A zip starts with its first member's header (APPNOTE.TXT 4.3.7).
  constexpr std::size_t name_length_at = 26;
  constexpr std::size_t name_at = 30;
  const std::string_view name = manifest_member;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return false;
  const FileDescriptor opened(::open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  const std::string start = opened ? read_at(opened, file, 0, name_at + name.size()) : "";
  return start.size() == name_at + name.size() && start.starts_with("PK\3\4") && start.ends_with(name) &&
         start[name_length_at] == std::ssize(name);
}

}  // namespace baize::backup
