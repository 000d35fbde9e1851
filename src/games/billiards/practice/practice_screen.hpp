#pragma once

#include <string>
#include <vector>

#include "games/billiards/practice/arranging.hpp"
#include "games/billiards/practice/drill.hpp"
#include "games/billiards/practice/solo_screen.hpp"

namespace baize::games::billiards {

/// Practice on the table: shoot freely at a rack or at any balls, and the way to drills and saved layouts, whose lists
/// are in practice_lists.cpp.
class PracticeScreen final : public SoloScreen {
 public:
  PracticeScreen(Record record, GlassSize picture);

  bool place_cue_target(GlassPoint point) override;

 private:
  enum class Doing { shooting, arranging, choosing_drill, choosing_layout };

  struct Listed {
    std::string name;  ///< among the game's files
    Drill drill;
    std::optional<int> best;
  };

  std::pair<Position, Turn> play(const physics::Strike& strike) const override;
  void move_ball(physics::Vec2 point) override;
  OwnKeys own_keys() override;
  std::optional<ui::Dialog> card() override;
  std::string prompt() const override;
  bool paused() const override { return doing_ != Doing::shooting; }
  void touch_while_paused(const touch::Gesture& gesture, bool free) override;

  void lay(std::vector<physics::Ball> balls);
  void open_list(Doing list);
  void save_layout();
  ui::Dialog drills_card();
  ui::Dialog layouts_card();
  /// Those of the list that are on show, once the keys to leave it and to turn it have been made.
  std::span<const Listed> page_of_list(std::size_t size, ui::Dialog::Row& keys);

  Doing doing_ = Doing::shooting;
  Arranging arranging_;
  std::vector<Listed> list_;
  std::size_t first_listed_ = 0;
};

}  // namespace baize::games::billiards
