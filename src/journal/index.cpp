#include "journal/index.hpp"

#include <algorithm>

#include "core/input_error.hpp"

namespace baize::journal {
namespace {

// Raise it when the tables change, and an older index is built anew.
constexpr int schema_version = 1;

// With a log and one owner, a commit waits for no sync, and a power cut can lose the latest but spoils nothing.
constexpr const char* settings = R"(
  PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA temp_store = MEMORY;
  CREATE TEMP TABLE forgotten(name TEXT COLLATE NOCASE, through INTEGER, PRIMARY KEY(name, through));
  CREATE TEMP TABLE resumed(game_id INTEGER PRIMARY KEY);
)";

constexpr const char* schema = R"(
  CREATE TABLE games(id INTEGER PRIMARY KEY, first_id INTEGER, started INTEGER, game TEXT, shots INTEGER, over INTEGER,
                     summary TEXT, file_bytes INTEGER, file_modified_ns INTEGER);
  CREATE INDEX parts ON games(first_id, id);
  CREATE TABLE shares(game_id INTEGER, seat INTEGER, name TEXT COLLATE NOCASE, won INTEGER, best_run INTEGER,
                      PRIMARY KEY(game_id, seat)) WITHOUT ROWID;
)";

// A game in several files counts by its last.
constexpr const char* totals = R"(
  SELECT name, game, sum(over), sum(won), max(best_run), max(id * 100 + seat) AS latest
  FROM games JOIN shares ON game_id = id
  WHERE name <> '' AND shots > 0 AND (id > ? OR id IN resumed)
    AND NOT EXISTS (SELECT 1 FROM games AS later WHERE later.first_id = games.first_id AND later.id > games.id)
    AND NOT EXISTS (SELECT 1 FROM forgotten WHERE forgotten.name = shares.name AND first_id <= through)
  GROUP BY name, game ORDER BY latest DESC
)";

/// Adds up parts of careers, in the order in which each name first comes.
class CareerList {
 public:
  void add(const Career& part) {
    std::string key = part.name;
    std::ranges::transform(key, key.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    const auto [place, is_new] = places_.try_emplace(key, careers.size());
    Career& career = is_new ? careers.emplace_back(Career{part.name}) : careers[place->second];
    career.played += part.played;
    career.won += part.won;
    for (const auto& [game, best] : part.bests) {
      if (best > 0) career.bests[game] = std::max(career.bests[game], best);
    }
  }

  std::vector<Career> careers;

 private:
  std::map<std::string, std::size_t> places_;
};

}  // namespace

Index::Index(const std::string& file) : database_(file) {
  database_.run_script(settings);
  database_.run("PRAGMA quick_check(1)", {}, [](const Database::Row& row) {
    if (row.text(0) != "ok") throw DatabaseError(row.text(0).c_str(), true);
  });
  int version = 0;
  database_.run("PRAGMA user_version", {}, [&](const Database::Row& row) { version = row.integer(0); });
  if (version == schema_version) return;
  if (version != 0) throw DatabaseError("another version of the index", true);
  database_.run_script(fmt::format("BEGIN; {} PRAGMA user_version = {}; COMMIT", schema, schema_version).c_str());
}

void Index::put(std::span<const Game> games) {
  if (games.empty()) return;
  database_.run("BEGIN");
  for (const auto& [id, result, stamp] : games) {
    const auto& [header, summary] = result;
    database_.run("REPLACE INTO games VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  {id, header.continues > 0 ? header.continues : id, header.started, summary.game, summary.shots,
                   summary.over ? 1 : 0, text_of(summary), stamp ? Database::Value(stamp->bytes) : nullptr,
                   stamp ? Database::Value(stamp->modified_ns) : nullptr});
    database_.run("DELETE FROM shares WHERE game_id = ?", {id});
    for (int seat = 0; const Share& share : summary.players) {
      database_.run("INSERT INTO shares VALUES(?, ?, ?, ?, ?)",
                    {id, seat++, share.name, share.won ? 1 : 0, share.best});
    }
  }
  database_.run("COMMIT");
}

std::map<int, std::optional<FileStamp>> Index::stamps() {
  std::map<int, std::optional<FileStamp>> all;
  database_.run("SELECT id, file_bytes, file_modified_ns FROM games", {}, [&](const Database::Row& row) {
    auto& stamp = all[row.integer(0)];
    if (!row.is_null(1)) stamp = {row.long_integer(1), row.long_integer(2)};
  });
  return all;
}

std::optional<Result> Index::result_of(int id) try {
  std::optional<Result> result;
  database_.run("SELECT started, nullif(first_id, id), summary FROM games WHERE id = ?", {id},
                [&](const Database::Row& row) {
                  const JsonDocument summary(row.text(2), "");
                  result = {{row.long_integer(0), row.integer(1)}, summary_in(summary.root())};
                });
  return result;
} catch (const InputError& error) {
  throw DatabaseError(error.what(), true);
}

bool Index::is_continued(int id) {
  bool found = false;
  database_.run("SELECT 1 FROM games WHERE first_id = (SELECT first_id FROM games WHERE id = ?1) AND id > ?1 LIMIT 1",
                {id}, [&](const Database::Row& /*row*/) { found = true; });
  return found;
}

std::vector<Career> Index::careers(const Carried& carried) {
  const Carried::Ledger ledger = carried.ledger.value_or(Carried::Ledger{});
  database_.run_script("DELETE FROM forgotten; DELETE FROM resumed");
  for (const auto& [name, through] : carried.forgotten)
    database_.run("REPLACE INTO forgotten VALUES(?, ?)", {name, through});
  for (const int id : ledger.resumed) database_.run("INSERT INTO resumed VALUES(?)", {id});

  CareerList list;
  database_.run(totals, {ledger.through}, [&](const Database::Row& row) {
    list.add({row.text(0), row.integer(2), row.integer(3), {{row.text(1), row.integer(4)}}});
  });
  for (const Career& career : ledger.careers) list.add(career);
  return std::move(list.careers);
}

}  // namespace baize::journal
