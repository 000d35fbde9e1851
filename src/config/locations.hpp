#pragma once

#include <filesystem>
#include <string_view>

namespace baize::config {

// Where baize keeps its files unless a flag says otherwise, by the XDG Base Directory Specification.

/// $XDG_CONFIG_HOME/baize/settings.json
std::filesystem::path usual_settings_file();

/// $XDG_STATE_HOME/baize
std::filesystem::path usual_state_folder();

// In the state folder. They are one computer's own, so backups leave them out.
constexpr const char* wifi_token_name = "wifi-token";
constexpr const char* hotspot_password_name = "hotspot-password";
constexpr const char* first_start_name = "first-start";

/// What comes with the program, such as the demonstration: `data` beside the executable.
std::filesystem::path data_folder();

/// The phones' viewer, as one file.
std::filesystem::path viewer_page();

/// Whether there is surely no such file. One that cannot be reached, or a link that leads nowhere, is not absent:
/// reading it says what is wrong.
bool is_absent(const std::filesystem::path& file);

/// Empty if it is not set.
std::string_view environment(const char* variable);

}  // namespace baize::config
