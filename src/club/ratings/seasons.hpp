#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>

namespace baize::club {

/// Seasons are calendar years until the owner starts one. From then on, each lasts until the owner starts the next.
struct Season {
  int number = 0;         ///< from 1 among those that the owner started; 0 for a calendar year
  int year = 0;           ///< of a calendar year
  std::int64_t from = 0;  ///< the Unix time at which the owner started it

  auto operator<=>(const Season&) const = default;

  /// As `--season` takes it: "2026", or the owner's "1", "2" and so on.
  std::string key() const;
  /// In the table's language: "Season 2026" or "Season 2".
  std::string title() const;
};

/// `starts` are the Unix times at which the owner started seasons, rising.
Season season_at(std::int64_t time, std::span<const std::int64_t> starts);

}  // namespace baize::club
