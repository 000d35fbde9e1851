#pragma once

#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "games/billiards/practice/gallery.hpp"
#include "games/billiards/practice/stored_drills.hpp"

namespace baize::games::billiards {

/// The page of saved layouts, and those that name one and delete one.
class LayoutGallery {
 public:
  explicit LayoutGallery(TableState& state) : state_(state) { browse(); }

  ui::Placed page(const std::function<void(const StoredDrill&)>& choose, ui::Action back);

 private:
  struct Browsing {};
  struct Naming {
    std::optional<std::string> file;  ///< none for the balls as they lie
    std::string title;
  };
  struct Deleting {
    StoredDrill layout;
  };
  using Doing = std::variant<Browsing, Naming, Deleting>;

  void turn_to(Doing next);
  /// Reads the files again. The one named comes first, where it is seen.
  void browse(const std::string& first = "");
  void keep(const Naming& naming);
  ui::Card gallery_card(const std::function<void(const StoredDrill&)>& choose, ui::Action back);
  ui::Card naming_card(Naming& naming);
  ui::Card deleting_card(const StoredDrill& layout);

  TableState& state_;
  std::vector<StoredDrill> layouts_;
  Doing doing_;
  double opened_at_ = 0;
};

}  // namespace baize::games::billiards
