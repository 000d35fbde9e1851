#pragma once

#include "games/api/game_files.hpp"
#include "games/rally/record.hpp"
#include "journal/entry.hpp"

// What is kept of rally. The readers throw InputError.
namespace baize::games::rally {

/// Of a race that is over.
journal::Entry entry_of(const Record& record);
Record record_in(const journal::Entry& entry);

/// The quickest that a person has driven on this table, in ms.
std::optional<int> best_lap_on(const GameFiles& files);
void keep_best_lap(GameFiles& files, int ms);

}  // namespace baize::games::rally
