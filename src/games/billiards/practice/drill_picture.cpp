#include "games/billiards/practice/drill_picture.hpp"

#include <algorithm>
#include <cmath>

#include "games/billiards/practice/drill_plan.hpp"
#include "games/billiards/showcase/diagram.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

GlassDisc disc_of(const Goal::Zone& zone, const TableView& view) {
  return {view.to_glass(zone.centre), zone.radius * view.to_glass({1, 0}).x};
}

GlassDisc pocket_disc(int pocket, const TableView& view) {
  const physics::Pocket& hole = view.table().pockets()[static_cast<std::size_t>(pocket)];
  return disc_of({.centre = hole.centre, .radius = hole.radius}, view);
}

/// The straight parts of a drill: from the cue ball through the balls that it hits, and from one to its pocket.
std::vector<std::array<GlassPoint, 2>> ways_of(const Drill& drill, const TableView& view) {
  if (!drill.goal) return {};
  const Goal& goal = *drill.goal;
  const auto place = [&](physics::BallId id) { return view.ball_disc(physics::ball_of(drill.balls, id).pos).centre; };
  std::vector<std::array<GlassPoint, 2>> ways;
  GlassPoint from = place(physics::cue_ball);
  for (const physics::BallId id : goal.hit) {
    ways.push_back({from, place(id)});
    if (goal.cushions > 0) return ways;
    from = place(id);
  }
  if (goal.pot && goal.hit.empty()) ways.push_back({from, place(*goal.pot)});
  if (goal.pot && goal.pocket && goal.banks == 0)
    ways.push_back({place(*goal.pot), pocket_disc(*goal.pocket, view).centre});
  if (!ways.empty()) return ways;
  if (goal.rest && goal.cushions == 0) return {{from, view.to_glass(goal.rest->centre)}};
  const double end_mm = view.to_glass({view.table().length() / 2, 0}).x;
  return {{from, {std::copysign(end_mm, std::cos(opening_azimuth(drill))), from.y}}};
}

render::Box close_up_of(const KeepClear& room, GlassSize picture) {
  constexpr double least_share = 0.5;  // of the picture; any closer, and it would not look like a table
  constexpr double margin_share = 0.028;
  GlassPoint low = room.discs.front().centre;
  GlassPoint high = low;
  const auto take_in = [&](GlassPoint centre, double radius_mm) {
    const double reach_mm = radius_mm + margin_share * picture.width_mm;
    low = {std::min(low.x, centre.x - reach_mm), std::min(low.y, centre.y - reach_mm)};
    high = {std::max(high.x, centre.x + reach_mm), std::max(high.y, centre.y + reach_mm)};
  };
  for (const GlassDisc& disc : room.discs) take_in(disc.centre, disc.radius_mm);
  for (const auto& line : room.lines) take_in(line.back(), 0);
  const double width_mm = std::clamp(std::max(high.x - low.x, (high.y - low.y) * drill_picture_aspect),
                                     least_share * picture.width_mm, picture.width_mm);
  const double height_mm = width_mm / drill_picture_aspect;
  const GlassPoint play = GlassPoint{picture.width_mm - width_mm, picture.height_mm - height_mm} * 0.5;
  const GlassPoint middle = (low + high) * 0.5;
  return {{std::clamp(middle.x, -play.x, play.x), std::clamp(middle.y, -play.y, play.y)}, width_mm, height_mm};
}

/// Balls of their true size are lost in a picture of that share of the table. They grow until two of them touch.
double enlargement_of(const Drill& drill, double share) {
  const double diameter = 2 * physics::standard_parameters(drill.table).ball_radius;
  double scale = 0.6 + 1.8 * share;
  for (const physics::Ball& one : drill.balls) {
    for (const physics::Ball& other : drill.balls) {
      if (one.id < other.id) scale = std::min(scale, glm::distance(one.pos, other.pos) / diameter);
    }
  }
  return scale;
}

}  // namespace

render::Layer marks_of(const Goal& goal, const TableView& view) {
  const double line_mm = view.picture().width_mm / 400;
  render::Layer layer;
  if (goal.pocket) {
    const GlassDisc hole = view.look()->holes.at(*goal.pocket);
    layer.emplace_back(render::ring({hole.centre, hole.radius_mm + 2.5 * line_mm}, 1.5 * line_mm, ui::brass));
  }
  if (!goal.rest) return layer;
  layer.emplace_back(render::disc(disc_of(*goal.rest, view), ui::brass.faded(0.16)));
  layer.emplace_back(render::ring(disc_of(*goal.rest, view), line_mm, ui::brass));
  return layer;
}

KeepClear room_for(const Drill& drill, const TableView& view) {
  KeepClear room{.lines = ways_of(drill, view)};
  for (const physics::Ball& ball : drill.balls) room.discs.push_back(view.ball_disc(ball.pos));
  if (drill.goal && drill.goal->pocket) room.discs.push_back(pocket_disc(*drill.goal->pocket, view));
  if (drill.goal && drill.goal->rest) room.discs.push_back(disc_of(*drill.goal->rest, view));
  return room;
}

render::Thumbnail picture_of(const Drill& drill) {
  const KeepClear room = room_for(drill, TableView(physics::Table(drill.table), {}, paints_of(drill.style())));
  std::string key =
      fmt::format("{} {} {}", drill.goal ? "drill" : "layout", static_cast<int>(drill.table), drill.style().game->name);
  for (const physics::Ball& ball : drill.balls) key += fmt::format(" {}", ball.id);
  for (const auto& [centre, radius_mm] : room.discs)
    key += fmt::format(" {:.1f},{:.1f},{:.1f}", centre.x, centre.y, radius_mm);
  for (const auto& [from, to] : room.lines)
    key += fmt::format(" {:.0f},{:.0f}>{:.0f},{:.0f}", from.x, from.y, to.x, to.y);

  const render::Box part = drill.goal
                               ? close_up_of(room, {})
                               : render::Box{{}, GlassSize{}.width_mm, GlassSize{}.width_mm / drill_picture_aspect};
  const auto marks = [drill, part](render::Layer& layer, const TableView& view) {
    if (drill.goal) std::ranges::copy(marks_of(*drill.goal, view), std::back_inserter(layer));
    for (const auto& [from, to] : ways_of(drill, view)) {
      render::Shape way = render::line(from, to, part.width_mm / 160, ui::ink.faded(0.8));
      way.dash_mm = part.width_mm / 50;
      layer.emplace_back(way);
    }
  };
  const auto diagram = [drill, marks, part] {
    return Diagram{.table = drill.table,
                   .style = drill.style(),
                   .balls = drill.balls,
                   .marks = marks,
                   .ball_scale = enlargement_of(drill, part.width_mm / GlassSize{}.width_mm)};
  };
  render::Thumbnail picture = thumbnail_of(std::move(key), diagram);
  picture.part = part;
  return picture;
}

}  // namespace baize::games::billiards
