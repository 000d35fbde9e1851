#include "ui/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "render/text.hpp"

namespace baize::ui {
namespace {

using Flow = Widget::Flow;
using Widgets = std::span<const Widget>;
using Sizes = std::vector<double>;

constexpr double slack_mm = 1e-6;
constexpr double lowest_list_mm = 25;
constexpr double screens_without_handle = 4;

Widgets children_of(const Widget& widget) { return widget.children ? Widgets(*widget.children) : Widgets(); }

double total(const Sizes& sizes, double gap_mm) {
  return sizes.empty() ? 0
                       : std::accumulate(sizes.begin(), sizes.end(), gap_mm * static_cast<double>(sizes.size() - 1));
}

/// The sizes at the highest level, from 0 to `top`, at which they fit the room. Each rises with the level.
template <typename SizeAt>
Sizes fitted_sizes(std::size_t count, double room_mm, double gap_mm, double top, SizeAt size_at) {
  Sizes sizes(count);
  const auto fits = [&](double level) {
    for (std::size_t index = 0; index < count; ++index) sizes[index] = size_at(index, level);
    return total(sizes, gap_mm) <= room_mm + slack_mm;
  };
  if (fits(top)) return sizes;
  double low = 0;
  for (double high = top; high - low > 1e-3;) (fits((low + high) / 2) ? low : high) = (low + high) / 2;
  fits(low);
  return sizes;
}

/// Those that grow come as near to their shares as their own sizes allow.
Sizes grown_sizes(Widgets widgets, const Sizes& natural, double room_mm, double gap_mm) {
  return fitted_sizes(widgets.size(), room_mm, gap_mm, 100 * room_mm, [&](std::size_t index, double level) {
    return std::max(natural[index], level * widgets[index].growth);
  });
}

Sizes widths_in_row(Widgets widgets, double room_mm, double gap_mm) {
  Sizes natural(widgets.size());
  std::ranges::transform(widgets, natural.begin(), natural_width);
  if (total(natural, gap_mm) <= room_mm + slack_mm) return grown_sizes(widgets, natural, room_mm, gap_mm);
  return fitted_sizes(widgets.size(), room_mm, gap_mm, room_mm, [&](std::size_t index, double widest_mm) {
    const Widget& widget = widgets[index];
    return std::max({std::min(natural[index], widest_mm), widget.fixed.width_mm, widget.least.width_mm});
  });
}

std::vector<Widgets> lines_within(Widgets widgets, double room_mm, double gap_mm) {
  std::vector<Widgets> lines;
  while (!widgets.empty()) {
    std::size_t count = 1;
    for (double used_mm = natural_width(widgets[0]); count < widgets.size(); ++count) {
      used_mm += gap_mm + natural_width(widgets[count]);
      if (used_mm > room_mm + slack_mm) break;
    }
    lines.push_back(widgets.first(count));
    widgets = widgets.subspan(count);
  }
  return lines;
}

/// Widgets side by side, with their widths.
struct Line {
  Widgets widgets;
  Sizes widths;

  double height_mm() const {
    double highest_mm = 0;
    for (std::size_t index = 0; index < widgets.size(); ++index)
      highest_mm = std::max(highest_mm, height_at(widgets[index], widths[index]));
    return highest_mm;
  }
};

/// Every flow but a stack's is lines, one under another.
std::vector<Line> lines_of(const Widget& widget, double width_mm) {
  const Widgets all = children_of(widget);
  const double gap_mm = widget.gap_mm;
  std::vector<Line> lines;
  if (widget.flow == Flow::row) {
    lines.push_back({all, widths_in_row(all, width_mm, gap_mm)});
  } else if (widget.flow == Flow::wrap) {
    // The narrowest measure that needs no more lines makes them the most even.
    const std::size_t fewest = lines_within(all, width_mm, gap_mm).size();
    double measure_mm = width_mm;
    while (fewest > 1 && measure_mm > 10 && lines_within(all, 0.9 * measure_mm, gap_mm).size() == fewest)
      measure_mm *= 0.9;
    for (const Widgets line : lines_within(all, measure_mm, gap_mm))
      lines.push_back({line, widths_in_row(line, width_mm, gap_mm)});
  } else {
    const double across =
        widget.flow == Flow::grid ? std::max(1.0, std::floor((width_mm + gap_mm) / (widget.cell_mm + gap_mm))) : 1;
    const auto count = static_cast<std::size_t>(across);
    for (std::size_t first = 0; first < all.size(); first += count) {
      const Widgets line = all.subspan(first, std::min(count, all.size() - first));
      lines.push_back({line, Sizes(line.size(), (width_mm + gap_mm) / across - gap_mm)});
    }
  }
  return lines;
}

double content_height(const Widget& widget, double width_mm) {
  if (widget.text) {
    render::Text text = *widget.text;
    text.box.width_mm = widget.content_width_mm <= width_mm + slack_mm ? 0 : std::max(width_mm, 1.0);
    return render::measure(text).height_mm;
  }
  if (widget.rows) {
    const double pitch_mm = widget.rows->height_mm + widget.gap_mm;
    return std::max(0.0, static_cast<double>(widget.rows->count) * pitch_mm - widget.gap_mm);
  }
  Sizes heights;
  for (const Line& line : lines_of(widget, width_mm)) heights.push_back(line.height_mm());
  if (widget.flow == Flow::stack) return heights.empty() ? 0 : std::ranges::max(heights);
  return total(heights, widget.gap_mm);
}

Sizes heights_of(const Widget& widget, const std::vector<Line>& lines, double room_mm) {
  if (widget.flow == Flow::row || widget.flow == Flow::stack) return Sizes(lines.size(), room_mm);
  Sizes natural(lines.size());
  std::ranges::transform(lines, natural.begin(), &Line::height_mm);
  const double spare_mm = room_mm - total(natural, widget.gap_mm);
  if (widget.flow == Flow::scroll) return {std::max(natural[0], room_mm)};
  if (widget.flow != Flow::column) {
    if (spare_mm <= 0 || widget.growth == 0) return natural;
    for (double& height_mm : natural) height_mm += spare_mm / static_cast<double>(lines.size());
    return natural;
  }
  const Widgets all = children_of(widget);
  if (spare_mm >= -slack_mm) return grown_sizes(all, natural, room_mm, widget.gap_mm);
  std::vector<bool> gives_way;
  std::ranges::transform(all, std::back_inserter(gives_way), holds_list);
  return fitted_sizes(all.size(), room_mm, widget.gap_mm, room_mm, [&](std::size_t index, double highest_mm) {
    return gives_way[index] ? std::min(natural[index], std::max(highest_mm, lowest_list_mm)) : natural[index];
  });
}

double scrolled_by(const Cell& list, const ScrollPositions& scrolled) {
  const auto position = scrolled.find(list.widget->name);
  const double opening_mm = list.widget->opens_at_mm - list.box.height_mm / 2;
  return std::clamp(position == scrolled.end() ? opening_mm : position->second, 0.0, list.hidden_mm);
}

void add_cells(std::vector<Cell>& cells, Cell cell, const ScrollPositions& scrolled);

void add_long_list(std::vector<Cell>& cells, Cell list, const render::Box& inside, const ScrollPositions& scrolled) {
  const Rows& rows = *list.widget->rows;
  const double pitch_mm = rows.height_mm + list.widget->gap_mm;
  const double hidden_mm = content_height(*list.widget, inside.width_mm) - inside.height_mm;
  if (hidden_mm > 0.01) list.hidden_mm = hidden_mm;
  if (hidden_mm > screens_without_handle * inside.height_mm) list.handle_mm = least_target_mm;
  list.scrolled_mm = scrolled_by(list, scrolled);
  cells.push_back(list);

  for (auto index = static_cast<std::size_t>(list.scrolled_mm / pitch_mm); index < rows.count; ++index) {
    const double down_mm = static_cast<double>(index) * pitch_mm - list.scrolled_mm;
    if (down_mm >= inside.height_mm) break;
    const auto made = std::make_shared<const Widget>(rows.make(index));
    const GlassPoint centre{-list.handle_mm / 2, (inside.height_mm - rows.height_mm) / 2 - down_mm};
    add_cells(cells,
              {.widget = made.get(),
               .box = part_of(inside, centre, inside.width_mm - list.handle_mm, rows.height_mm),
               .window = list.hidden_mm > 0 ? list.box : list.window,
               .row = made},
              scrolled);
  }
}

void add_cells(std::vector<Cell>& cells, Cell cell, const ScrollPositions& scrolled) {
  const Widget& widget = *cell.widget;
  if (widget.fixed.width_mm > 0) cell.box.width_mm = std::min(cell.box.width_mm, widget.fixed.width_mm);
  if (widget.fixed.height_mm > 0) cell.box.height_mm = std::min(cell.box.height_mm, widget.fixed.height_mm);
  const render::Box& box = cell.box;
  if (cell.window && std::abs(box.centre.y - cell.window->centre.y) >= (box.height_mm + cell.window->height_mm) / 2)
    return;

  const render::Box inside{box.centre, box.width_mm - 2 * widget.padding_mm.x, box.height_mm - 2 * widget.padding_mm.y};
  if (widget.rows) return add_long_list(cells, cell, inside, scrolled);
  const std::vector<Line> lines = lines_of(widget, inside.width_mm);
  const Sizes heights = heights_of(widget, lines, inside.height_mm);
  std::optional<render::Box> window = cell.window;
  double top = inside.centre.y + inside.height_mm / 2;
  if (widget.flow == Flow::scroll && heights[0] > inside.height_mm + 0.01) {
    cell.hidden_mm = heights[0] - inside.height_mm;
    cell.scrolled_mm = scrolled_by(cell, scrolled);
    top += cell.scrolled_mm;
    window = box;
  }
  cells.push_back(cell);

  for (std::size_t down = 0; down < lines.size(); ++down) {
    const auto& [widgets, widths] = lines[down];
    double left = inside.centre.x - inside.width_mm / 2;
    for (std::size_t across = 0; across < widgets.size(); ++across) {
      const render::Box place{{left + widths[across] / 2, top - heights[down] / 2}, widths[across], heights[down]};
      add_cells(cells, {.widget = &widgets[across], .box = place, .window = window, .row = cell.row}, scrolled);
      left += widths[across] + widget.gap_mm;
    }
    if (widget.flow != Flow::stack) top -= heights[down] + widget.gap_mm;
  }
}

}  // namespace

double natural_width(const Widget& widget) {
  if (widget.fixed.width_mm > 0) return widget.fixed.width_mm;
  return std::max(widget.least.width_mm, widget.content_width_mm + 2 * widget.padding_mm.x);
}

bool holds_list(const Widget& widget) {
  return widget.fixed.height_mm == 0 &&
         (widget.flow == Flow::scroll || std::ranges::any_of(children_of(widget), holds_list));
}

double height_at(const Widget& widget, double width_mm) {
  if (widget.fixed.height_mm > 0) return widget.fixed.height_mm;
  if (widget.fixed.width_mm > 0) width_mm = std::min(width_mm, widget.fixed.width_mm);
  const double content_mm = content_height(widget, width_mm - 2 * widget.padding_mm.x);
  return std::max(widget.least.height_mm, content_mm + 2 * widget.padding_mm.y);
}

std::vector<Cell> lay_out(const Placed& placed, const ScrollPositions& scrolled) {
  std::vector<Cell> cells;
  add_cells(cells, {&placed.widget, {{}, placed.box.width_mm / placed.scale, placed.box.height_mm / placed.scale}},
            scrolled);
  return cells;
}

render::Box on_glass(const Placed& placed, const render::Box& cell) {
  return part_of(placed.box, cell.centre * placed.scale, cell.width_mm * placed.scale, cell.height_mm * placed.scale);
}

std::optional<render::Box> box_of(const Placed& placed, std::string_view name) {
  for (const Cell& cell : lay_out(placed)) {
    if (cell.widget->name == name) return on_glass(placed, cell.box);
  }
  return std::nullopt;
}

}  // namespace baize::ui
