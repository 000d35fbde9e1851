#include "bluetooth/plugged_in.hpp"

#include <algorithm>
#include <filesystem>

#include "core/text.hpp"

namespace baize::bluetooth {

bool plugged_in(std::string_view adapter) {
  std::error_code missing;
  return std::ranges::any_of(
      std::filesystem::directory_iterator("/sys/class/bluetooth", missing),
      [&](const auto& each) { return adapter.empty() || same_word(adapter, each.path().filename().string()); });
}

}  // namespace baize::bluetooth
