#include "journal/carried.hpp"

#include <algorithm>
#include <functional>

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace baize::journal {
namespace fs = std::filesystem;

inline void to_json(nlohmann::json& json, const Career& career) {
  json = {{"name", career.name}, {"played", career.played}, {"won", career.won}, {"best_runs", career.bests}};
}

namespace {

using nlohmann::json;

constexpr const char* carried_name = "carried.json";

int game_in(const JsonField& field) { return field.integer(0, most_games); }

std::vector<JsonField> items_of(const std::optional<JsonField>& list) {
  return list ? list->items(0, most_games) : std::vector<JsonField>{};
}

std::vector<Career> careers_in(const JsonField& list) {
  std::vector<Career> careers;
  for (const JsonField& field : items_of(list)) {
    Career& career = careers.emplace_back(
        Career{field["name"].text(), field["played"].integer(0, most_counted), field["won"].integer(0, most_counted)});
    const JsonField runs = field["best_runs"];
    for (const auto& run : runs.value().items()) career.bests[run.key()] = runs[run.key()].integer(0, most_counted);
  }
  return careers;
}

Carried carried_in(const JsonField& root) {
  Carried carried;
  if (const auto ledger = root.find("ledger")) {
    carried.ledger = {game_in((*ledger)["through"]), careers_in((*ledger)["careers"])};
    for (const JsonField& game : items_of(ledger->find("resumed"))) carried.ledger->resumed.insert(game_in(game));
  }
  for (const JsonField& game : items_of(root.find("deleted"))) {
    const Header header{static_cast<std::int64_t>(game["started"].number(-1e12, 1e12)), game_in(game["continues"])};
    carried.deleted[game_in(game["game"])] = {header, summary_in(game["summary"])};
  }
  for (const JsonField& player : items_of(root.find("forgotten"))) {
    carried.forgotten[player["name"].text()] = game_in(player["through"]);
  }
  if (const auto resumed = root.find("resumed")) {
    carried.resumption = {game_in((*resumed)["game"]), game_in((*resumed)["newest"])};
  }
  return carried;
}

/// The ledger does not count its last game while that is open.
Carried with_ledger(Carried carried, const JsonField& root) {
  const int last_game = game_in(root["last_game"]);
  carried.ledger = {std::max(0, last_game - (root["open"].boolean() ? 1 : 0)), careers_in(root["careers"])};
  for (const auto& [name, through] : std::map(carried.forgotten)) carried.forget(name, through);
  for (const JsonField& name : items_of(root.find("left_out"))) carried.forgotten.try_emplace(name.text(), last_game);
  return carried;
}

/// Nothing if the file is absent or damaged.
std::optional<Carried> read(GameFolder& folder, const char* name,
                            const std::function<Carried(const JsonField&)>& contents_in) {
  constexpr std::size_t max_bytes = std::size_t{256} << 20;  // a million deleted games
  const fs::path file = folder.path() / name;
  if (!is_there(file)) return std::nullopt;
  const std::string text = read_file(file, max_bytes);
  try {
    const JsonDocument document(text, file.string(), Format{});
    return contents_in(document.root());
  } catch (const NewerFormat&) {
    throw;
  } catch (const InputError&) {
    folder.set_aside(file);
    return std::nullopt;
  }
}

}  // namespace

void Carried::forget(const std::string& name, int through) {
  if (ledger) std::erase_if(ledger->careers, [&](const Career& career) { return same_word(career.name, name); });
  forgotten[name] = through;
}

int Carried::newest() const {
  int last = std::max(ledger ? ledger->through : 0, deleted.empty() ? 0 : deleted.rbegin()->first);
  for (const auto& [name, through] : forgotten) last = std::max(last, through);
  return last;
}

Carried read_carried(GameFolder& folder) {
  Carried carried = read(folder, carried_name, carried_in).value_or(Carried{});
  if (carried.ledger) return carried;
  return read(folder, "ledger.json", [&](const JsonField& root) { return with_ledger(carried, root); })
      .value_or(carried);
}

void write_carried(const Carried& carried, const GameFolder& folder) {
  json root{{"version", Format{}.version()}};
  if (const auto& ledger = carried.ledger) {
    root["ledger"] = {{"through", ledger->through}, {"careers", ledger->careers}, {"resumed", ledger->resumed}};
  }
  for (const auto& [id, result] : carried.deleted) {
    root["deleted"].push_back({{"game", id},
                               {"started", result.header.started},
                               {"continues", result.header.continues},
                               {"summary", json::parse(text_of(result.summary))}});
  }
  for (const auto& [name, through] : carried.forgotten) {
    root["forgotten"].push_back({{"name", name}, {"through", through}});
  }
  if (const auto& resumed = carried.resumption)
    root["resumed"] = {{"game", resumed->game}, {"newest", resumed->newest}};
  write_atomically(folder.path() / carried_name, root.dump(-1, ' ', false, json::error_handler_t::replace) + '\n');
}

}  // namespace baize::journal
