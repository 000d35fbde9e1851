#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "journal/results.hpp"

namespace baize::app {

/// As `journal::read_results`, with the corrections that were made in events. If the events' file cannot be read, that
/// adds a line to `notices` and there are none, as on the table.
journal::Results read_club_results(const std::filesystem::path& state_folder,
                                   std::vector<std::string>* notices = nullptr);

}  // namespace baize::app
