#include "journal/game_file.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>
#include <zlib.h>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "journal/compression.hpp"

namespace baize::journal {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Share, name, won, best_run)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Summary, game, players, score, shots, over)

namespace {

using nlohmann::json;

constexpr std::size_t seal_bytes = std::string_view(R"({"crc":"12345678",)").size();
constexpr std::string_view summary_key = R"("summary":)";
// Quotes within a name are escaped, so this cannot come early.
constexpr std::string_view record_key = R"(,"record":)";

/// The start of a line, which vouches for the rest.
std::string seal_of(std::string_view rest) {
  return fmt::format(R"({{"crc":"{:08x}",)", ::crc32_z(0, reinterpret_cast<const Bytef*>(rest.data()), rest.size()));
}

/// The record is left as text: most are never looked at.
std::optional<Entry> entry_in(std::string_view line) try {
  if (line.size() < seal_bytes || !line.starts_with(seal_of(line.substr(seal_bytes)))) return std::nullopt;
  line.remove_prefix(seal_bytes);
  if (!line.starts_with(summary_key) || !line.ends_with('}')) return std::nullopt;
  line = line.substr(summary_key.size(), line.size() - summary_key.size() - 1);
  const std::size_t record = line.find(record_key);
  if (record == std::string_view::npos) return std::nullopt;
  const JsonDocument summary(line.substr(0, record), "");
  return Entry{summary_in(summary.root()), std::string(line.substr(record + record_key.size()))};
} catch (const InputError&) {
  return std::nullopt;
}

/// One that the calendar can show: within 30,000 years of 1970.
bool is_unix_time(const json& value) { return value.is_number_integer() && std::abs(value.get<double>()) < 1e12; }

}  // namespace

std::string text_of(const Summary& summary) {
  json object = summary;
  if (summary.assisted) object["assisted"] = true;
  return object.dump(-1, ' ', false, json::error_handler_t::replace);
}

Summary summary_in(const JsonField& field) {
  constexpr std::size_t most_players = 64;
  Summary summary{
      .game = field["game"].text(), .shots = field["shots"].integer(0, most_counted), .over = field["over"].boolean()};
  for (const JsonField& player : field["players"].items(0, most_players)) {
    summary.players.push_back(
        {player["name"].text(), player["won"].boolean(), player["best_run"].integer(0, most_counted)});
  }
  for (const JsonField& side : field["score"].items(0, most_players)) {
    summary.score.push_back(side.integer(-most_counted, most_counted));
  }
  if (const auto assisted = field.find("assisted")) summary.assisted = assisted->boolean();
  return summary;
}

std::string line_of(const Header& header) {
  const std::string sequel = header.continues > 0 ? fmt::format(R"(,"continues":{})", header.continues) : "";
  return fmt::format("{{\"version\":{},\"started\":{}{}}}\n", format_version, header.started, sequel);
}

std::string line_of(const Entry& entry) {
  const std::string rest = fmt::format("{}{}{}{}}}", summary_key, text_of(entry.summary), record_key, entry.record);
  return seal_of(rest) + rest + '\n';
}

std::string text_of(const GameFile& game) {
  std::string text = line_of(game.header);
  for (const Entry& entry : game.entries) text += line_of(entry);
  return text;
}

GameFile read_game(const std::filesystem::path& file) {
  constexpr std::size_t max_bytes = 2 * max_game_bytes;
  Decompressed contents{read_file(file, max_bytes), true};
  if (file.extension() == ".zst") contents = decompress(contents.text, max_bytes);
  const std::string& text = contents.text;
  GameFile game{.damaged = !contents.whole};
  for (std::size_t end = 0; (end = text.find('\n', game.whole_bytes)) != std::string::npos;
       game.whole_bytes = end + 1) {
    std::string_view line = std::string_view(text).substr(game.whole_bytes, end - game.whole_bytes);
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.empty()) continue;
    if (std::optional<Entry> entry = entry_in(line)) {
      game.entries.push_back(*std::move(entry));
      continue;
    }
    json header = game.whole_bytes == 0 ? json::parse(line, nullptr, /*allow_exceptions=*/false) : json();
    if (!header.is_object() || !header["version"].is_number() || !is_unix_time(header["started"])) {
      game.damaged = true;
    } else if (header["version"] > format_version) {
      throw InputError("{}: a newer baize wrote this file; upgrade baize", file.string());
    } else {
      game.header.started = header["started"];
      if (const json& first = header["continues"]; first.is_number_unsigned() && first <= most_games) {
        game.header.continues = first;
      }
    }
  }
  // Every file is made whole, with its first entry.
  game.damaged = game.damaged || game.entries.empty();
  return game;
}

}  // namespace baize::journal
