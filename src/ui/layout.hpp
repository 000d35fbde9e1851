#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/widget.hpp"

// How large widgets are, and where each goes.
namespace baize::ui {

/// With nothing wrapped.
double natural_width(const Widget& widget);
/// With none of its lists scrolling.
double height_at(const Widget& widget, double width_mm);
/// Whether it can do with less height than that.
bool holds_list(const Widget& widget);

/// How far each list has been scrolled from its top, by its name.
using ScrollPositions = std::map<std::string, double, std::less<>>;

/// One widget in its place: upright, about the middle of the whole, and before its scale.
struct Cell {
  const Widget* widget = nullptr;
  render::Box box;
  std::optional<render::Box> window;  ///< of the list that it is in
  double hidden_mm = 0;               ///< of a list: how much of it does not fit
  double scrolled_mm = 0;             ///< and how much of that is above its top
  double handle_mm = 0;               ///< of a long list: the room at its right in which a finger drags its handle
  std::shared_ptr<const Widget> row;  ///< of a long list, which was made for this layout and holds the widget
};

/// Parents before their children, and none that is scrolled out of sight.
std::vector<Cell> lay_out(const Placed& placed, const ScrollPositions& scrolled = {});
render::Box on_glass(const Placed& placed, const render::Box& cell);
/// Where on the glass the widget of that name is, with no list scrolled.
std::optional<render::Box> box_of(const Placed& placed, std::string_view name);

}  // namespace baize::ui
