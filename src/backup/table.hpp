#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace baize::backup {

/// Where a table keeps what it stores. The two files may be in the state folder, or on another disk, or absent.
struct Folders {
  std::filesystem::path state;
  std::filesystem::path settings;
  std::filesystem::path calibration;
};

/// What a backup holds, or what a restore has replaced.
struct Description {
  std::string table;      ///< its name, fit to be shown; empty if it had none
  std::int64_t made = 0;  ///< Unix time
  int games = 0;
  std::uint64_t bytes = 0;  ///< unpacked
  std::string time_zone;    ///< its computer's, such as Europe/Paris; empty for UTC

  bool operator==(const Description&) const = default;
};

}  // namespace baize::backup
