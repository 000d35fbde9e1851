#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/api/game_files.hpp"
#include "ui/button.hpp"

namespace baize::games {

/// One setting of a family's own.
struct FamilySetting {
  std::string_view key;
  double usual = 0;
  std::vector<double> stops;  ///< rising. A tap goes on to the next, and the file may hold any value between the ends
  std::function<std::string(double)> label;
  std::vector<std::string_view> words;  ///< if given, the stops are 0, 1 and so on, and the file holds these
};

/// A family's settings, which it keeps among the game's files in settings/NAME.json.
class FamilySettings {
 public:
  /// Each at its usual value.
  FamilySettings(std::string_view family, std::vector<FamilySetting> settings);

  /// Throws InputError, and then they stay as they were, and are not kept over the owner's file.
  void read(const GameFiles& files);
  double operator[](std::string_view key) const;

  /// A key for each. A tap changes it, keeps it among the game's files, and calls `changed`.
  std::vector<ui::Button> buttons(GameFiles& files, const std::function<void()>& changed);

 private:
  void keep(GameFiles& files, std::size_t index) const;

  std::string file_;
  std::vector<FamilySetting> settings_;
  std::vector<double> values_;
  bool refused_ = false;
};

}  // namespace baize::games
