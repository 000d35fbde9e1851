#include "config/locations.hpp"

#include <cstdlib>

namespace baize::config {
namespace fs = std::filesystem;
namespace {

/// The specification has a variable ignored when it is empty or relative.
fs::path base_folder(const char* variable, const char* below_home) {
  const fs::path named = environment(variable);
  return named.is_absolute() ? named : fs::path(environment("HOME")) / below_home;
}

}  // namespace

fs::path usual_settings_file() { return base_folder("XDG_CONFIG_HOME", ".config") / "baize" / "settings.json"; }

fs::path usual_state_folder() { return base_folder("XDG_STATE_HOME", ".local/state") / "baize"; }

fs::path data_folder() { return fs::canonical("/proc/self/exe").parent_path() / "data"; }

fs::path viewer_page() { return data_folder().parent_path() / "viewer" / "index.html"; }

bool is_absent(const fs::path& file) {
  std::error_code ignored;
  return fs::symlink_status(file, ignored).type() == fs::file_type::not_found;
}

std::string_view environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

}  // namespace baize::config
