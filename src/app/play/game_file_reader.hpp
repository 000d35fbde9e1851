#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "games/api/game_files.hpp"

namespace baize::app {

constexpr std::size_t most_game_files = 500;  ///< in a folder
constexpr std::size_t most_game_file_bytes = std::size_t{1} << 20;

/// What baize comes with, and then what the state folder adds or replaces. What cannot be read adds a complaint.
games::GameFiles read_game_files(const std::filesystem::path& state_folder, std::vector<std::string>& complaints);

}  // namespace baize::app
