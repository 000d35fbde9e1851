#pragma once

#include <array>
#include <string_view>

namespace baize::render {

enum class Quality { low, normal, high };
constexpr std::array<std::string_view, 3> quality_names{"low", "normal", "high"};

/// What can be switched off.
struct Look {
  std::array<bool, 3> lamps{true, true, true};  ///< a venue's own, from -x to +x
  bool textures = true;
  bool lighting = true;  ///< without it, everything is evenly lit
  bool shadows = true;
  bool reflections = true;

  bool operator==(const Look&) const = default;
};

}  // namespace baize::render
