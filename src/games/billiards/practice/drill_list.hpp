#pragma once

#include <functional>
#include <string>
#include <vector>

#include "games/billiards/practice/drill.hpp"
#include "games/billiards/screens/table_state.hpp"
#include "ui/dialog.hpp"

namespace baize::games::billiards {

/// The card of drills, or of saved layouts, a page at a time.
class DrillList {
 public:
  enum class Of { drills, layouts };
  struct Listed {
    std::string name;  ///< among the game's files
    Drill drill;
    std::optional<int> best;
  };
  using Choose = std::function<void(const Listed&)>;

  /// Warns of the files that are at fault, and leaves them out.
  DrillList(TableState& state, Of of, Choose choose) : state_(state), of_(of), choose_(std::move(choose)) { read(); }

  ui::Dialog card(std::function<void()> close);

 private:
  void read();
  void save_layout();

  TableState& state_;
  Of of_;
  Choose choose_;
  std::vector<Listed> list_;
  std::size_t first_listed_ = 0;
};

}  // namespace baize::games::billiards
