#include "games/rally/codec/saving.hpp"

#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "games/kit/saving.hpp"
#include "games/rally/rules/race.hpp"

namespace baize::games::rally {
namespace {

constexpr int version = 1;
constexpr const char* best_lap_name = "progress/rally.json";
constexpr int longest_race_ms = 1000 * (most_laps * static_cast<int>(Race::most_lap_seconds) + 1);

}  // namespace

journal::Entry entry_of(const Record& record) {
  // A game with no shots is not among those that a player has won or lost.
  const bool is_won = record.cars() > 1 && record.winner();
  journal::Summary summary{
      .game = std::string(game_name), .score = points_of(record.splits), .shots = is_won ? 1 : 0, .over = record.over};
  nlohmann::json saved{{"version", version}, {"laps", record.laps}};
  for (int car = 0; car < record.cars(); ++car) {
    summary.players.push_back({record.players[car], is_won && record.winner() == car});
    saved["splits"].push_back(record.splits[car].ms);
  }
  return {summary, record_text(saved)};
}

Record record_in(const journal::Entry& entry) {
  const SavedRecord saved(entry, version);
  Record record{.laps = saved.root()["laps"].integer(1, most_laps), .over = true};
  for (const journal::Share& player : entry.summary.players) record.players.push_back(player.name);
  if (record.cars() < 1 || record.cars() > most_cars) {
    throw InputError("a saved race has {} players; delete it under Past games", record.cars());
  }
  const int gates = record.laps * gates_a_lap;
  for (const JsonField& car : saved.root()["splits"].items(record.cars(), record.cars())) {
    std::vector<int>& times = record.splits.emplace_back().ms;
    for (const JsonField& time : car.items(0, gates)) {
      times.push_back(time.integer(times.empty() ? 0 : times.back(), longest_race_ms));
    }
  }
  return record;
}

std::optional<int> best_lap_on(const GameFiles& files) {
  const auto file = files.by_name.find(best_lap_name);
  if (file == files.by_name.end()) return std::nullopt;
  const JsonDocument kept(file->second.text, file->second.place);
  const JsonField written_by = kept.root()["version"];
  if (written_by.integer(1, 1'000'000) > version) written_by.refuse("is a newer baize's; upgrade, or remove the file");
  return kept.root()["best_lap_ms"].integer(1, longest_race_ms);
}

void keep_best_lap(GameFiles& files, int ms) {
  files.put(best_lap_name, record_text({{"version", version}, {"best_lap_ms", ms}}) + "\n");
}

}  // namespace baize::games::rally
