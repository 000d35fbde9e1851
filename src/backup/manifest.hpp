#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "backup/table.hpp"

namespace baize::backup {

constexpr std::size_t most_manifest_bytes = 65536;

std::string manifest_of(const Description& description);

/// Throws InputError, or NewerFormat for that of a later release, whose games and settings this one might not read.
Description description_in(std::string_view manifest, const std::filesystem::path& source);
/// The same for one that has been unpacked.
Description description_at(const std::filesystem::path& manifest);

/// Empty if it has none, or the settings cannot be read.
std::string table_name_in(const std::filesystem::path& settings);

/// As `Description::time_zone`.
std::string local_time_zone();

[[noreturn]] void refuse_as_foreign(const std::filesystem::path& source);
[[noreturn]] void refuse_as_damaged(const std::filesystem::path& source);

}  // namespace baize::backup
