#include "app/stick/report.hpp"

#include <ctime>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "app/appliance/log_file.hpp"
#include "backup/zip_writer.hpp"
#include "core/angles.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/json_reader.hpp"
#include "core/local_time.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::app {
namespace {

constexpr const char* what_a_report_holds = R"(
doctor.txt        what the table's checks found
log.txt           the latest runs; one with no "stopped" ended in a crash or a power cut
settings.json     without the PIN, the viewer's address and comments
calibration.json  if the table has one
camera.nut        what the camera saw, if strokes were filmed
touch.evemu       the panel's events meanwhile
strokes.jsonl     the strokes that the table read in them, each with its cue ball
)";

/// Written afresh, since a comment could hold anything. A damaged file gives the defaults, as it does to a kiosk.
std::string settings_without_secrets(const std::filesystem::path& file) {
  nlohmann::json kept{{"version", 1}};
  try {
    config::load_settings(file, games::house_settings());
    const JsonDocument document(read_file(file, JsonDocument::max_file_bytes), file.string());
    for (const auto& [key, value] : document.root().value().items()) {
      if (same_word(key, "pin") || same_word(key, "version")) continue;
      kept[key] = value;
      if (!same_word(key, "viewer") || !value.is_object()) continue;
      for (const auto& member : value.items()) {
        if (same_word(member.key(), "url")) kept[key].erase(member.key());
      }
    }
  } catch (const InputError&) {
    return "{\"version\": 1}\n";
  }
  return kept.dump(2) + "\n";
}

/// In the words of `baize track`.
std::string strike_lines(const Film& film) {
  std::string lines;
  for (const auto& [stroke, ball] : film.strikes) {
    lines += fmt::format(R"({{"t": {:.5f}, "ball": [{:.2f}, {:.2f}, {:.2f}], "speed": {:.4f}, "azimuth": {:.3f}, )"
                         R"("elevation": {:.2f}, "side": {:.3f}}})"
                         "\n",
                         stroke.t, ball.centre.x, ball.centre.y, ball.radius_mm, stroke.speed, degrees(stroke.azimuth),
                         degrees(stroke.elevation), stroke.side);
  }
  return lines;
}

std::string how_to_play_back(const Film& film) {
  try {
    const std::optional<GlassDisc> ball = film.strikes.empty() ? film.first_ball : film.strikes.front().ball;
    const std::vector<std::string> commands =
        film.folder.playback_commands({.from_within = true, .game = film.game, .ball = ball});
    if (commands.empty()) return "\nNeither a camera nor a panel gave anything to record.\n";
    return fmt::format("\nTo read the recording back, in this folder:\n{}\n", fmt::join(commands, "\n"));
  } catch (const InputError& error) {
    return fmt::format("\n{}\n", error.what());
  }
}

void add_if_there(backup::ZipWriter& zip, const char* name, const std::filesystem::path& file,
                  const backup::Watch& watch) {
  const std::optional<backup::Member> whole = backup::member_of_file(name, file);
  std::uint64_t done = 0;
  if (whole) zip.add(backup::watched(*whole, watch, done, whole->bytes));
}

}  // namespace

void write_report(const backup::Folders& table, const Report& report, const std::filesystem::path& file,
                  const backup::Watch& watch) {
  const Film* film = report.film ? &*report.film : nullptr;
  backup::ZipWriter zip(file);
  {
    const Speaking for_whoever_helps(Language::english);
    zip.add_text("README.txt", fmt::format("A report from a table that runs baize {}, made on {}.\n{}{}", version(),
                                           minute_of(std::time(nullptr)), what_a_report_holds,
                                           film != nullptr ? how_to_play_back(*film) : ""));
  }
  zip.add_text("doctor.txt", without_secrets(report.findings()));
  zip.add_text("log.txt", read_log(table.state));
  zip.add_text(RecordingFolder::settings_file,
               settings_without_secrets(film != nullptr ? film->folder.settings() : table.settings));
  add_if_there(zip, RecordingFolder::calibration_file, film != nullptr ? film->folder.calibration() : table.calibration,
               watch.part(0.05, 0.05));
  if (film != nullptr) {
    zip.add_text("strokes.jsonl", strike_lines(*film));
    add_if_there(zip, RecordingFolder::touch_file, film->folder.touch().path, watch.part(0.05, 0.05));
    add_if_there(zip, RecordingFolder::camera_file, film->folder.camera().path, watch.part(0.05, 0.75));
  }
  zip.finish(watch.part(0.75, 1));
}

}  // namespace baize::app
