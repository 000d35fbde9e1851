#include "journal/carried.hpp"

#include <algorithm>
#include <functional>

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::journal {
namespace fs = std::filesystem;

inline void to_json(nlohmann::json& json, const Totals& totals) {
  json = {{"name", totals.name}, {"played", totals.played}, {"won", totals.won}, {"best_runs", totals.best_runs}};
}

namespace {

using nlohmann::json;

/// Version 1 could only forget, and kept its names in no order.
void forgotten_become_rules(json& root) {
  if (!root.contains("forgotten")) return;
  root["names"] = std::move(root["forgotten"]);
  root.erase("forgotten");
}

const Format carried_format{.migrations = {forgotten_become_rules}};

int game_in(const JsonField& field) { return field.integer(0, most_games); }

std::vector<JsonField> items_of(const std::optional<JsonField>& list) {
  return list ? list->items(0, most_games) : std::vector<JsonField>{};
}

std::vector<Totals> totals_in(const JsonField& list) {
  std::vector<Totals> all;
  for (const JsonField& field : items_of(list)) {
    Totals& totals = all.emplace_back(
        Totals{field["name"].text(), field["played"].integer(0, most_counted), field["won"].integer(0, most_counted)});
    const JsonField runs = field["best_runs"];
    for (const auto& run : runs.value().items()) totals.best_runs[run.key()] = runs[run.key()].integer(0, most_counted);
  }
  return all;
}

void put_in_order(std::vector<NameRule>& rules) { std::ranges::stable_sort(rules, {}, &NameRule::through); }

Carried carried_in(const JsonField& root) {
  Carried carried;
  if (const auto ledger = root.find("ledger")) {
    carried.ledger = {game_in((*ledger)["through"]), totals_in((*ledger)["careers"])};
    for (const JsonField& game : items_of(ledger->find("resumed"))) carried.ledger->resumed.insert(game_in(game));
  }
  for (const JsonField& game : items_of(root.find("deleted"))) {
    const int id = game_in(game["game"]);
    carried.deleted[id] = {id, header_in(game), summary_in(game["summary"])};
  }
  for (const JsonField& rule : items_of(root.find("names"))) {
    const std::optional<JsonField> to = rule.find("to");
    carried.names.push_back({rule["name"].text(), to ? to->text() : "", game_in(rule["through"])});
  }
  put_in_order(carried.names);
  if (const auto seasons = root.find("seasons")) {
    for (const JsonField& start : seasons->items(0, most_seasons)) carried.season_starts.push_back(time_in(start));
    std::ranges::sort(carried.season_starts);
  }
  if (const auto resumed = root.find("resumed")) {
    carried.resumption = {game_in((*resumed)["game"]), game_in((*resumed)["newest"])};
  }
  return carried;
}

/// The ledger does not count its last game while that is open.
Carried with_ledger(Carried carried, const JsonField& root) {
  const int last_game = game_in(root["last_game"]);
  carried.ledger = {std::max(0, last_game - (root["open"].boolean() ? 1 : 0)), totals_in(root["careers"])};
  for (const JsonField& name : items_of(root.find("left_out"))) carried.names.push_back({name.text(), "", last_game});
  put_in_order(carried.names);
  return carried;
}

/// Is told of a file that is damaged, while that error is being handled. If it returns, the file is done without.
using OnDamage = std::function<void(const fs::path&)>;

std::optional<Carried> read(const fs::path& file, const Format& format, const OnDamage& on_damage,
                            const std::function<Carried(const JsonField&)>& contents_in) {
  constexpr std::size_t max_bytes = std::size_t{256} << 20;  // half a million deleted games
  if (!is_there(file)) return std::nullopt;
  const std::string text = read_file(file, max_bytes);
  try {
    const JsonDocument document(text, file.string(), format);
    return contents_in(document.root());
  } catch (const NewerFormat&) {
    throw;
  } catch (const InputError&) {
    on_damage(file);
    return std::nullopt;
  }
}

Carried read_both(const fs::path& folder, const OnDamage& on_damage) {
  Carried carried = read(folder / carried_name, carried_format, on_damage, carried_in).value_or(Carried{});
  if (carried.ledger) return carried;
  const auto taken_in = [&](const JsonField& root) { return with_ledger(carried, root); };
  return read(folder / "ledger.json", Format{}, on_damage, taken_in).value_or(carried);
}

}  // namespace

int Carried::newest() const {
  return std::max({ledger ? ledger->through : 0, deleted.empty() ? 0 : deleted.rbegin()->first,
                   names.empty() ? 0 : names.back().through});
}

Carried read_carried(GameFolder& folder) {
  return read_both(folder.path(), [&](const fs::path& file) { folder.set_aside(file); });
}

Carried glimpse_carried(const GameFolder& folder) {
  return read_both(folder.path(), [](const fs::path& /*file*/) { throw; });
}

std::string text_of(const Carried& carried) {
  json root{{"version", carried_format.version()}};
  if (const auto& ledger = carried.ledger) {
    root["ledger"] = {{"through", ledger->through}, {"careers", ledger->totals}, {"resumed", ledger->resumed}};
  }
  for (const auto& [id, result] : carried.deleted) {
    json& game = root["deleted"].emplace_back(json::parse(text_of(result.header)));
    game["game"] = id;
    game["summary"] = json::parse(text_of(result.summary));
  }
  for (const NameRule& rule : carried.names) {
    json& written = root["names"].emplace_back(json{{"name", rule.from}, {"through", rule.through}});
    if (!rule.to.empty()) written["to"] = rule.to;
  }
  if (!carried.season_starts.empty()) root["seasons"] = carried.season_starts;
  if (const auto& resumed = carried.resumption)
    root["resumed"] = {{"game", resumed->game}, {"newest", resumed->newest}};
  return root.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

void write_carried(const Carried& carried, const GameFolder& folder) {
  write_atomically(folder.path() / carried_name, text_of(carried));
}

}  // namespace baize::journal
