#pragma once

#include <filesystem>
#include <vector>

#include "games/api/command.hpp"

namespace baize::games::billiards {

struct SimulateOptions {
  std::filesystem::path shots;  ///< `-` is standard input
  bool brief = false;
  bool stats = false;
};

/// `baize simulate`: one shot a line in, one result a line out.
void simulate(const SimulateOptions& options);
/// `baize referee`: one situation a line in, one ruling a line out. `-` is standard input.
void referee(const std::filesystem::path& situations);

inline std::vector<LineCommand> line_commands() {
  using Flags = LineCommand::Flags;
  return {{"simulate",
           "Play out shots, one a line",
           {{"--brief", "Count the events and leave them out"},
            {"--stats", "End with the engine's time on standard error"}},
           [](const std::filesystem::path& file, const Flags& flags) {
             simulate({file, flags.at("--brief"), flags.at("--stats")});
           }},
          {"referee", "Rule on shots, one a line", {}, [](const std::filesystem::path& file, const Flags& /*flags*/) {
             referee(file);
           }}};
}

}  // namespace baize::games::billiards
