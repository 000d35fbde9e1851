#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "backup/table.hpp"
#include "backup/watch.hpp"

// All that a table has stored, as one zip file. Every call waits for the disk, and any thread may make it. Each
// InputError is in whole sentences, in the table's language.
namespace baize::backup {

struct Made {
  Description description;
  std::vector<std::string> left_out;  ///< lines on games that cannot be read, broken links and so on, the worst first
};

/// Saves the table as it is when the call begins. It takes no lock, so play goes on. The file appears only once it is
/// on the disk and has been read back. It may replace a backup, and nothing else. Throws InputError or Cancelled.
Made make_backup(const Folders& table, const std::filesystem::path& file, const Watch& watch = {});

/// Of a backup, or of a folder that a restore has kept. It is quick, and so finds a file that is foreign, cut short or
/// newer (NewerFormat), but not every altered one. Throws InputError.
Description describe(const std::filesystem::path& source);

/// "12 MB", in the table's language.
std::string size_in_words(std::uint64_t bytes);

}  // namespace baize::backup
