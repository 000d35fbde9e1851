#include "ui/rail.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/angles.hpp"
#include "ui/theme.hpp"

namespace baize::ui {
namespace {

// Shares of the table's width on the glass, which hold for the widest cushions and pockets of any table.
constexpr double berth_depth = 0.034;
constexpr double side_berth_middle = 0.2275;  // from the middle pocket
constexpr double side_berth_length = 0.365;
constexpr double end_berth_length = 0.38;
constexpr double bezel_share = 0.0015;

constexpr double designed_table_mm = 950;

}  // namespace

Edge edge_behind(GlassSize picture, GlassPoint tip, double azimuth) {
  const GlassPoint back{-std::cos(azimuth), -std::sin(azimuth)};
  const double to_end = picture.width_mm / 2 - std::copysign(1.0, back.x) * tip.x;
  const double to_side = picture.height_mm / 2 - std::copysign(1.0, back.y) * tip.y;
  if (to_end * std::abs(back.y) < to_side * std::abs(back.x)) return back.x > 0 ? Edge::foot : Edge::head;
  return back.y > 0 ? Edge::far : Edge::near;
}

Rail::Rail(GlassSize picture, Edge edge)
    : whole_{{}, picture.width_mm, picture.height_mm, radians(90) * static_cast<int>(edge)},
      reach_mm_(is_long(edge) ? 0.4 * picture.width_mm : 0.32 * picture.height_mm),
      table_mm_(std::min(picture.width_mm, picture.height_mm * 16 / 9)),
      long_(is_long(edge)) {
  if (!is_long(edge)) std::swap(whole_.width_mm, whole_.height_mm);
}

double Rail::scale() const { return std::max(1.0, table_mm_ / designed_table_mm); }

int Rail::rows() const { return berth_depth * table_mm_ >= 2 * least_target_mm + spacing_mm ? 2 : 1; }

render::Box Rail::berth(Half half) const {
  const double x = long_ ? side_berth_middle * (half == Half::left ? -1 : 1) : 0;
  const double y = bezel_share + berth_depth / 2 - (long_ ? 9.0 / 32 : 0.5);
  return part_of(whole_, GlassPoint{x, y} * table_mm_, (long_ ? side_berth_length : end_berth_length) * table_mm_,
                 berth_depth * table_mm_);
}

render::Box Rail::menu_button() const {
  const render::Box all = berth(Half::right);
  return part_of(all, {(all.width_mm - all.height_mm) / 2, 0}, all.height_mm, all.height_mm);
}

render::Box Rail::free_berth(Half half) const {
  const render::Box all = berth(half);
  const double taken_mm = long_ && half == Half::left ? 0 : all.height_mm + spacing_mm * scale();
  return part_of(all, {-taken_mm / 2, 0}, all.width_mm - taken_mm, all.height_mm);
}

render::Box Rail::cloth() const {
  const double length_mm = 0.84 * table_mm_;
  const double breadth_mm = 0.41 * table_mm_;
  return part_of(whole_, {}, long_ ? length_mm : breadth_mm, long_ ? breadth_mm : length_mm);
}

render::Box Rail::at(double x_mm, double width_mm, int row) const {
  const double y_mm = control_inset_mm - whole_.height_mm / 2 + row * (control_height_mm + gap_mm);
  return part_of(whole_, {x_mm, y_mm}, width_mm, control_height_mm);
}

render::Box Rail::strip(double x_mm, double width_mm, int rows) const {
  constexpr double height_mm = 12.5;
  return part_of(at(x_mm, width_mm, rows - 1), {0, (control_height_mm + height_mm) / 2 + 1.5}, width_mm, height_mm);
}

render::Box Rail::across(const render::Box& box) const {
  const GlassPoint local = to_local(whole_, box.centre);
  return part_of(whole_, {local.x, -local.y}, box.width_mm, box.height_mm);
}

double Rail::crossing_mm(GlassPoint tip, double azimuth) const {
  const GlassPoint from = to_local(whole_, tip);
  return from.x - (from.y + whole_.height_mm / 2 - control_inset_mm) / std::tan(azimuth - whole_.angle);
}

}  // namespace baize::ui
