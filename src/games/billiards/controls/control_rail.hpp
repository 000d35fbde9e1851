#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/billiards/controls/control_boxes.hpp"
#include "ui/button.hpp"

// How the shooter's controls share a berth, at any size of screen.
namespace baize::games::billiards {

/// What a berth has room for.
struct RailRoom {
  RailRoom(GlassSize picture, const Seat& seat);

  double width_mm;   ///< before the rail's scale
  double slider_mm;  ///< the same: of a slider with its full travel, in one of two rows
  bool two_rows;
  bool stun_key;  ///< without it, a tap on the key that is lit gives stun
  bool spin_button;
};

/// A button that keeps its place while there is nothing for it to do.
struct KeptButton {
  ui::Button button;
  bool present = true;
  std::vector<std::string> labels;  ///< all that it may say, so that it is as wide for each
};

struct RailParts {
  ui::Widget slider;
  ui::Widget wheel;
  ui::Widget keys;
  ui::Widget spin;
  std::optional<ui::Button> more;
  std::optional<KeptButton> take_back;
  std::optional<KeptButton> replay;
  std::optional<KeptButton> move_ball;
  std::vector<ui::Button> own;  ///< the most important first
};

ui::Button more_button(ui::Action act, bool open = false);

/// Buttons that find no room are put in `left_out`.
ui::Placed place_controls(RailParts parts, GlassSize picture, const Seat& seat,
                          std::vector<ui::Button>* left_out = nullptr);

}  // namespace baize::games::billiards
