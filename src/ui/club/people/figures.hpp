#pragma once

#include <optional>
#include <string>
#include <vector>

#include "club/statistics/statistics.hpp"
#include "ui/pages/page.hpp"

// What a person has done in one game, as their page and the list of people show it.
namespace baize::ui {

/// "Won 3 of 5".
std::string matches_won(const club::WinsAndLosses& matches);
/// For all time: in brass, or dimmed and with a question mark while it is provisional. Nothing if they have none.
Widget rating_mark(const MenuView& view, const std::string& name, const std::string& game, bool on_brass = false);

struct Figure {
  std::string title;
  std::string value;
  std::string detail;
  std::optional<double> share;  ///< of 1, if it is a rate
};
/// Those that mean something in that game, in words. `game` may be null.
std::vector<Figure> figures_of(const GameOffer* game, const club::Statistics& statistics);

/// Their rating, form and figures, and head to head. It needs the view to have books.
Widget figures_in_game(const MenuView& view, const club::Person& person, const club::Statistics& statistics,
                       double width_mm, Send send);

}  // namespace baize::ui
