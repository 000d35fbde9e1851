#include "games/curling/view/ice_view.hpp"

#include <algorithm>
#include <cmath>

namespace baize::games::curling {
namespace {

constexpr double metres_across = 13.5;
constexpr double behind_the_tee = 2.45;  // m on show
constexpr double run_up = 2.9;           // m; it leaves room on the glass for a bridge hand behind the stone
// Most of the run-up is squeezed evenly. The rest eases to the true scale, so that a path has no kink at the hog line.
constexpr double even_share = 0.8;

}  // namespace

double IceView::waiting_x() const { return sheet_.hog_line() - run_up; }

double IceView::fold() const { return (sheet_.hog_line() - sheet_.hack().x) / run_up; }

render::Overhead IceView::at_rest() const {
  return {{sheet_.tee().x + behind_the_tee - metres_across / 2, 0},
          std::min(picture_.width_mm, picture_.height_mm * 16 / 9) / metres_across};
}

render::Overhead IceView::following(double x) const {
  constexpr double lead = 2;  // m that the stone gains on the view, so that it is seen to leave the cue
  render::Overhead view = at_rest();
  const double gained = lead * (1 - std::exp((sheet_.hack().x - x) / lead));
  view.centre.x += std::min(0.0, x - gained - waiting_x());
  return view;
}

render::Eye IceView::eye_behind(Vec2 stone, ui::Edge edge) const {
  return {.focus = {std::min(stone.x + 1.6, sheet_.tee().x), 0.6 * stone.y, 0},
          .elevation = 0.42,
          .distance = 6.5,
          .roll = ui::Rail(picture_, edge).whole().angle};
}

Vec2 IceView::folded(Vec2 point) const {
  if (point.x >= sheet_.hog_line()) return point;
  const double share = std::max(0.0, (point.x - sheet_.hack().x) / (sheet_.hog_line() - sheet_.hack().x));
  const double power = (fold() - even_share) / (1 - even_share);
  return {waiting_x() + run_up * (even_share * share + (1 - even_share) * std::pow(share, power)), point.y};
}

double IceView::unfolded(double angle) const { return std::atan(std::tan(angle) * even_share / fold()); }

KeepClear IceView::line_of_play() const {
  const render::Overhead view = at_rest();
  const auto on_glass = [&](Vec2 point) {
    const Vec2 mm = (folded(point) - view.centre) * view.mm_per_metre;
    return GlassPoint{mm.x, mm.y};
  };
  const GlassPoint hack = on_glass(sheet_.hack());
  const GlassPoint tee = on_glass(sheet_.tee());
  KeepClear clear{
      .discs = {{tee, Sheet::house_radius * view.mm_per_metre}, {hack, 3 * sheet_.stone_radius * view.mm_per_metre}}};
  clear.lines.push_back({hack, tee});
  return clear;
}

void IceView::draw_run_up(render::Layer& on_the_ice) const {
  const double from = at_rest().centre.x - metres_across;
  const double to = sheet_.hog_line() - 0.35;
  const GlassPoint size = on_ice({to - from, sheet_.width});
  on_the_ice.emplace_back(render::Shape{.box = {on_ice({(from + to) / 2, 0}), size.x, size.y},
                                        .colour = render::rgb(0x2a5f8f).faded(0.22)});
  // Chevrons that crowd together show how much ice is folded in here.
  for (double x = sheet_.hack().x + 3; x < sheet_.hog_line() - 2; x += 3) {
    const Vec2 tip = folded({x, 0});
    for (const double side : {-1.0, 1.0}) {
      on_the_ice.emplace_back(render::line(on_ice(tip + Vec2{0.1, 0}), on_ice(tip + Vec2{0, 0.12 * side}), 22,
                                           render::rgb(0xffffff).faded(0.5)));
    }
  }
}

}  // namespace baize::games::curling
