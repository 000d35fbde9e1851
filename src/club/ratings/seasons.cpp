#include "club/ratings/seasons.hpp"

#include <algorithm>

#include "core/language.hpp"
#include "core/local_time.hpp"

namespace baize::club {

std::string Season::key() const { return std::to_string(number > 0 ? number : year); }

std::string Season::title() const { return tr("Season {}", key()); }

Season season_at(std::int64_t time, std::span<const std::int64_t> starts) {
  const auto begun = static_cast<std::size_t>(std::ranges::upper_bound(starts, time) - starts.begin());
  if (begun == 0) return {.year = year_of(time)};
  return {.number = static_cast<int>(begun), .from = starts[begun - 1]};
}

}  // namespace baize::club
