#include "games/billiards/controls/control_boxes.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "ui/power_slider.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

using ui::Rail;

// Nearer to the cue than this, a control would lie under the bridge arm.
constexpr double arm_mm = 150;
constexpr std::array widths_mm{ui::PowerSlider::width_mm, 66.0, 56.0, 46.0};
constexpr double own_button_mm = 88;

/// A free length of rail, which is filled from one end.
struct Stretch {
  double from;
  double to;
  double way;  ///< 1 to the right, or -1
  int row = 0;
};

std::optional<render::Box> take(std::vector<Stretch>& stretches, const Rail& rail, double width_mm) {
  for (Stretch& stretch : stretches) {
    if (stretch.way * (stretch.to - stretch.from) < width_mm) continue;
    const render::Box box = rail.at(stretch.from + stretch.way * width_mm / 2, width_mm, stretch.row);
    stretch.from += stretch.way * (width_mm + Rail::gap_mm);
    return box;
  }
  return std::nullopt;
}

/// The four controls, in the order of `widths_mm`, and then the buttons. Fewer than four if they do not fit.
std::vector<render::Box> fill(std::vector<Stretch> stretches, const Rail& rail, std::span<const int> order) {
  std::vector<render::Box> boxes(widths_mm.size());
  for (const int control : order) {
    const std::optional<render::Box> box = take(stretches, rail, widths_mm.at(control));
    if (!box) return {};
    boxes[control] = *box;
  }
  while (const std::optional<render::Box> box = take(stretches, rail, own_button_mm)) boxes.push_back(*box);
  return boxes;
}

/// From the end under the better hand.
std::vector<render::Box> from_the_end(const Rail& rail, const Seat& seat, int rows) {
  std::vector<Stretch> stretches;
  for (int row = 0; row < rows; ++row) {
    // A rail too short even for the slider lets the inner rows overhang it.
    const double reach_mm = row == 0 ? rail.reach_mm() : std::max(rail.reach_mm(), widths_mm[0] / 2);
    const double right = reach_mm - (row == 0 ? Rail::menu_mm : 0);
    stretches.push_back(seat.left_handed ? Stretch{-reach_mm, right, 1, row} : Stretch{right, -reach_mm, -1, row});
  }
  return fill(stretches, rail, std::array{0, 1, 2, 3});
}

std::vector<render::Box> beside_cue(const Rail& rail, const Seat& seat, int rows) {
  std::vector<Stretch> stretches;
  for (int row = 0; row < rows; ++row) {
    const double left = -rail.reach_mm();
    const double right = rail.reach_mm() - (row == 0 ? Rail::menu_mm : 0);
    const Stretch on_right{std::max(*seat.cue_mm + arm_mm, left), right, 1, row};
    const Stretch on_left{std::min(*seat.cue_mm - arm_mm, right), left, -1, row};
    stretches.insert(stretches.end(), {seat.left_handed ? on_left : on_right, seat.left_handed ? on_right : on_left});
  }
  return fill(stretches, rail, std::array{2, 3, 0, 1});  // spin first, which is all that a real cue needs
}

/// From the middle of an end of the table, the nearest room clear of the arm is on a long rail.
std::optional<Seat> round_the_corner(GlassSize picture, const Seat& seat) {
  constexpr double reach_mm = 350;
  const double preferred = seat.left_handed ? -1 : 1;
  for (const double way : {preferred, -preferred}) {
    const double apart_mm = picture.height_mm / 2 - ui::control_inset_mm - way * *seat.cue_mm;
    if (ui::is_long(seat.edge) || apart_mm < arm_mm || apart_mm > reach_mm) continue;
    const ui::Edge edge = ui::edges.at((static_cast<std::size_t>(seat.edge) + (way > 0 ? 1 : 3)) % ui::edges.size());
    return Seat{edge, seat.left_handed, -way * (Rail(picture, edge).reach_mm() + arm_mm)};
  }
  return std::nullopt;
}

}  // namespace

ControlBoxes::ControlBoxes(GlassSize picture, Seat seat) {
  std::vector<render::Box> boxes;
  const auto try_out = [&](auto arrange, const Seat& at, int row_count) {
    if (!boxes.empty()) return;
    edge = at.edge;
    rows = row_count;
    boxes = arrange(Rail(picture, edge), at, rows);
  };
  if (seat.cue_mm) {
    try_out(beside_cue, seat, 1);
    if (const std::optional<Seat> moved = round_the_corner(picture, seat)) try_out(beside_cue, *moved, 1);
    try_out(beside_cue, seat, 2);
  }
  for (int row_count = 1; boxes.empty(); ++row_count) try_out(from_the_end, seat, row_count);
  slider = boxes[0];
  wheel = boxes[1];
  spin = boxes[2];
  more = boxes[3];
  buttons.assign(boxes.begin() + widths_mm.size(), boxes.end());
}

}  // namespace baize::games::billiards
