#pragma once

#include <algorithm>
#include <cstddef>

namespace baize::calibration {

/// The value that sorting would put at this index. Reorders the values.
auto nth_least(auto& values, std::size_t index) {
  std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(index));
  return values[index];
}

/// The greater of the middle two, if their number is even. Reorders the values.
auto median(auto& values) { return nth_least(values, values.size() / 2); }

}  // namespace baize::calibration
