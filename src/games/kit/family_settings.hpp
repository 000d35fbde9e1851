#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "config/setting.hpp"
#include "games/api/game_files.hpp"
#include "games/api/outbox.hpp"
#include "ui/card.hpp"

namespace baize::games {

/// The settings that anyone may change during a family's game. It keeps them among its files, in settings/NAME.json.
class FamilySettings {
 public:
  /// A file that cannot be read is warned of and never written over, and then each has its usual value.
  FamilySettings(std::string_view family, std::vector<config::Setting> declared, std::shared_ptr<GameFiles> files,
                 Outbox& outbox);

  double operator[](std::string_view key) const { return value_of(declared_, values_, key); }

  /// Each with its values in view, and *Done*. A change is kept among the game's files, and then `changed` is called.
  ui::Card page(std::string title, const std::function<void()>& changed, std::function<void()> done);

 private:
  void set(const config::Setting& setting, double value);

  std::shared_ptr<GameFiles> files_;
  std::string file_;
  std::vector<config::Setting> declared_;
  config::SettingValues values_;
  bool refused_ = false;
};

}  // namespace baize::games
