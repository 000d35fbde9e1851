#pragma once

#include <functional>
#include <vector>

#include "games/billiards/practice/gallery.hpp"
#include "games/billiards/practice/shelf.hpp"

namespace baize::games::billiards {

/// The page of drills, each with its picture and the table's best.
class DrillGallery {
 public:
  explicit DrillGallery(TableState& state)
      : state_(state), drills_(drills_on(*state.files, state.outbox)), opened_at_(state.clock.now()) {}

  ui::Placed page(const std::function<void(const Shelved&)>& choose, ui::Action back) const;

 private:
  const TableState& state_;
  std::vector<Shelved> drills_;
  double opened_at_;
};

}  // namespace baize::games::billiards
