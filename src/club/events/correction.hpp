#pragma once

#include <span>
#include <string>

#include "club/events/event.hpp"
#include "journal/results.hpp"

namespace baize::club {

/// The result that the owner has put in place of the one that a finished game gave. The game's file stays as it is.
struct Correction {
  std::string occasion;  ///< of that game
  Outcome outcome;       ///< by the game's seats

  bool operator==(const Correction&) const = default;
};

/// Gives each of those games its corrected winner and score, and leaves out one that was a walkover after all. The
/// figures of its shots stay.
journal::Results corrected(journal::Results results, std::span<const Correction> corrections);

}  // namespace baize::club
