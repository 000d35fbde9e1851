#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace baize::games {

/// A command of `baize` that a family brings. It reads JSON Lines from a file, where `-` is standard input.
struct LineCommand {
  struct Flag {
    std::string name;
    std::string help;
  };
  using Flags = std::map<std::string, bool>;  ///< whether each was given, by name

  std::string name;
  std::string help;
  std::vector<Flag> flags;
  void (*run)(const std::filesystem::path& file, const Flags& flags);
};

}  // namespace baize::games
