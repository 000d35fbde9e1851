#pragma once

#include <span>
#include <string_view>

#include "config/setting.hpp"

namespace baize::games::billiards {

/// How the owner has billiards played: the physics, the usual preset, the house's own rules and the shot clock.
std::span<const config::Setting> house_settings();

inline double house_value(const config::SettingValues& house, std::string_view key) {
  return value_of(house_settings(), house, key);
}

}  // namespace baize::games::billiards
