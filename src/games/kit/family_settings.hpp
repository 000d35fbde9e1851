#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "config/setting.hpp"
#include "games/api/game_files.hpp"
#include "ui/button.hpp"

namespace baize::games {

/// The settings that anyone may change during a family's game. It keeps them among its files, in settings/NAME.json.
class FamilySettings {
 public:
  /// Each at its usual value.
  FamilySettings(std::string_view family, std::vector<config::Setting> declared);

  /// Throws InputError, and then they stay as they were, and are not kept over the owner's file.
  void read(const GameFiles& files);
  double operator[](std::string_view key) const { return value_of(declared_, values_, key); }

  /// A button for each. A tap changes it, keeps it among the game's files, and calls `changed`.
  std::vector<ui::Button> buttons(GameFiles& files, const std::function<void()>& changed);

 private:
  void set(const config::Setting& setting, double value, GameFiles& files);

  std::string file_;
  std::vector<config::Setting> declared_;
  config::SettingValues values_;
  bool refused_ = false;
};

}  // namespace baize::games
