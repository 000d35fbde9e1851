#pragma once

#include "games/curling/record.hpp"
#include "journal/entry.hpp"

// A game of curling in the journal. docs/reference/files.md describes it.
namespace baize::games::curling {

/// An entry's `record`.
std::string saved_text(const Record& record);
/// Throws InputError.
Record record_in(const journal::Entry& entry);

}  // namespace baize::games::curling
