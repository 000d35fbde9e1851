#include "games/curling/view/board.hpp"

#include <algorithm>

#include "games/curling/view/scores.hpp"
#include "games/curling/wording.hpp"
#include "ui/pane.hpp"

namespace baize::games::curling {
namespace {

constexpr double designed_height_mm = 20;  // of the board of distances
constexpr double chip_gap_mm = 1;

ui::Widget chip_of(const Measure& measure, const Colours& colours) {
  const render::Colour ink = measure.counts ? ui::night : (measure.in_house ? ui::ink : ui::quiet_ink);
  return ui::row({ui::canvas(8, 8, flat_stone(measure.stone.team, colours)),
                  ui::label(metres_in_words(measure.distance), ui::style::strong.in(ink).centred()).grown()},
                 1)
      .padded(1.5, 0)
      .on_panel(measure.counts ? ui::well : ui::raised_slate, 3);
}

/// Along the inner side of a berth, and as high as that share of it. Notices lie further in than `slim`.
render::Box above_berth(const ui::Rail& rail, ui::Half half, double share) {
  const render::Box berth = rail.berth(half);
  return ui::part_of(berth, {0, (0.55 + share / 2) * berth.height_mm}, berth.width_mm, share * berth.height_mm);
}
constexpr double slim = 0.74;

}  // namespace

void draw_overview(render::Layer& layer, const Record& record, Vec2 thrown, GlassSize picture, ui::Edge edge) {
  constexpr render::Colour white = render::rgb(0xe6eef5);
  constexpr render::Colour red = render::rgb(0xcf3a3e);
  constexpr double frame = 0.3;  // m
  const Sheet& sheet = record.match.sheet;
  const ui::Rail rail(picture, edge);
  // Over a rail of one row the scoreboard's trays need the rest of the walkway.
  const render::Box room = above_berth(rail, ui::Half::left, rail.rows() > 1 ? 1.6 : slim);
  const double mm_per_metre =
      std::min(room.width_mm / (sheet.length + 2 * frame), room.height_mm / (sheet.width + 2 * frame));
  // It runs the way that the sheet does on the glass, from whichever side it is seen.
  const double way = edge == ui::Edge::far ? -1 : 1;
  const auto place = [&](Vec2 point) {
    return ui::from_local(room, GlassPoint{point.x, point.y} * (way * mm_per_metre));
  };
  const auto patch = [&](double x, double length, double width) {
    return render::Box{place({x, 0}), length * mm_per_metre, width * mm_per_metre, room.angle};
  };

  ui::draw_panel(layer, patch(0, sheet.length + 2 * frame, sheet.width + 2 * frame), ui::slate, 0.6 * mm_per_metre);
  layer.emplace_back(render::Shape{patch(0, sheet.length, sheet.width), 0.3 * mm_per_metre, white});
  for (const double end : {-1.0, 1.0}) {
    const GlassPoint tee = place(end * sheet.tee());
    layer.emplace_back(render::disc({tee, Sheet::house_radius * mm_per_metre}, render::rgb(0x2d69b8)));
    layer.emplace_back(render::disc({tee, Sheet::eight_foot_radius * mm_per_metre}, white));
    layer.emplace_back(render::disc({tee, Sheet::four_foot_radius * mm_per_metre}, red));
    layer.emplace_back(render::Shape{patch(end * sheet.hog_line(), 0.2, sheet.width), 0, red});
  }
  const render::Colour own = record.colours.stones.at(record.match.turn());
  layer.emplace_back(render::line(place(sheet.hack()), place(thrown), 0.4 * mm_per_metre, own.faded(0.5)));
  const auto add_stone = [&](Vec2 at, double radius, render::Colour colour) {
    layer.emplace_back(render::disc({place(at), (radius + 0.1) * mm_per_metre}, ui::night));
    layer.emplace_back(render::disc({place(at), radius * mm_per_metre}, colour));
  };
  for (const Stone& stone : record.match.stones) add_stone(stone.pos, 0.24, record.colours.stones.at(stone.team));
  add_stone(thrown, 0.65, own);
}

void draw_distances(render::Layer& layer, const Record& record, GlassSize picture, ui::Edge edge) {
  constexpr double longest_name_mm = 58;
  const std::vector<Measure> measures = measure(record.match.sheet, record.match.stones);
  if (measures.empty()) return;
  const ui::Rail rail(picture, edge);
  const render::Box room = above_berth(rail, ui::Half::right, slim);
  const double scale = std::max(1.0, room.height_mm / designed_height_mm);

  std::vector<ui::Widget> parts;
  if (const std::optional<int> leader = leader_of(measures)) {
    ui::Widget name = ui::one_line(record.players.at(*leader).label());
    const double name_mm = std::min(ui::natural_width(name) + 0.5, longest_name_mm);
    parts = {std::move(name).sized(name_mm, 0), ui::label(lying_in_words(measures), ui::style::strong.in(ui::well))};
  } else {
    parts = {ui::label(lie_in_words(record), ui::style::note)};
  }
  parts = {ui::row(std::move(parts), 2).padded(3, 0)};
  double width_mm = ui::natural_width(parts.front()) + 1;
  for (const Measure& each : measures) {
    ui::Widget chip = chip_of(each, record.colours);
    const double more_mm = ui::natural_width(chip) + chip_gap_mm;
    if ((width_mm + more_mm) * scale > room.width_mm) break;
    width_mm += more_mm;
    parts.push_back(std::move(chip));
  }
  ui::draw(layer,
           {ui::row(std::move(parts), chip_gap_mm).padded(0.4, 0.4).on_panel(ui::slate, 3.5),
            ui::part_of(room, {}, width_mm * scale, std::min(room.height_mm, designed_height_mm * scale)), scale});
}

}  // namespace baize::games::curling
