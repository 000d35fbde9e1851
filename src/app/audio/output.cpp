#include "app/audio/output.hpp"

#include <algorithm>
#include <utility>

namespace baize::app {

std::vector<SoundOutput> in_order(std::vector<SoundOutput> outputs, const std::string& wanted) {
  std::ranges::stable_sort(outputs, {},
                           [&](const SoundOutput& each) { return std::pair(each.id != wanted, each.kind); });
  return outputs;
}

}  // namespace baize::app
