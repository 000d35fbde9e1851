#pragma once

#include "club/events/running_event.hpp"
#include "ui/club/events/sheet.hpp"
#include "ui/pages/page.hpp"

// A sheet as widgets: its matches, the lines between them, and the titles of its rounds.
namespace baize::ui {

constexpr double bracket_column_mm = 100;  ///< the least, with its gap
constexpr double bracket_gap_mm = 9;       ///< the least between columns, where lines join them
constexpr double bracket_row_mm = 22.5;    ///< the least: two names, and a gap
constexpr double bracket_heads_mm = 10;

/// The part of a half that is in sight, and the room that it has.
struct BracketWindow {
  DrawHalf half = DrawHalf::upper;
  int first = 0;
  int count = 1;
  double width_mm = 0;
  double row_mm = bracket_row_mm;
  bool crowned = false;  ///< a column for the winner follows those
};

struct BracketWidgets {
  Widget heads;
  Widget matches;      ///< a tap on one opens its page
  double next_mm = 0;  ///< how far down them the next match is, if it is among them
};
/// `next` stands out, unless it is null.
BracketWidgets bracket_of(const MenuView& view, const club::RunningEvent& event, const BracketWindow& window,
                          const club::Match* next, Send send);

}  // namespace baize::ui
