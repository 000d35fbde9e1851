#include "games/curling/view/board.hpp"

#include <algorithm>

#include "games/curling/view/scores.hpp"
#include "games/curling/wording.hpp"

namespace baize::games::curling {
namespace {

constexpr double chip_width_mm = 47;
constexpr double chip_gap_mm = 1.5;

ui::Widget chip_of(const Measure& measure, const Colours& colours) {
  const render::Colour ink = measure.counts ? ui::night : (measure.in_house ? ui::ink : ui::quiet_ink);
  return ui::row({ui::canvas(8, 8, flat_stone(measure.stone.team, colours)),
                  ui::label(metres_in_words(measure.distance), ui::style::strong.in(ink).centred()).grown()},
                 1)
      .padded(1.5, 0.5)
      .on_panel(measure.counts ? ui::well : ui::raised_slate, 3);
}

}  // namespace

ui::Widget sheet_overview(const Record& record, Vec2 thrown, bool from_far_edge) {
  constexpr double height_mm = 15;
  std::vector<Stone> stones = record.match.stones;
  stones.push_back({record.match.thrown, record.match.turn(), thrown});
  const auto paint = [sheet = record.match.sheet, colours = record.colours, stones = std::move(stones),
                      way = from_far_edge ? -1.0 : 1.0](render::Layer& layer, const render::Box& box) {
    const double mm_per_metre = std::min(box.width_mm / sheet.length, box.height_mm / sheet.width);
    const auto place = [&](Vec2 point) { return box.centre + GlassPoint{point.x, point.y} * (way * mm_per_metre); };
    constexpr render::Colour white = render::rgb(0xe6eef5);
    constexpr render::Colour red = render::rgb(0xcf3a3e);
    layer.emplace_back(render::Shape{{box.centre, sheet.length * mm_per_metre, sheet.width * mm_per_metre}, 2, white});
    for (const double end : {-1.0, 1.0}) {
      const GlassPoint tee = place(end * sheet.tee());
      layer.emplace_back(render::disc({tee, Sheet::house_radius * mm_per_metre}, render::rgb(0x2d69b8)));
      layer.emplace_back(render::disc({tee, 1.219 * mm_per_metre}, white));
      layer.emplace_back(render::disc({tee, 0.61 * mm_per_metre}, red));
      layer.emplace_back(render::Shape{{place({end * sheet.hog_line(), 0}), 0.8, sheet.width * mm_per_metre}, 0, red});
    }
    for (const Stone& stone : stones) {
      const double radius_mm = &stone == &stones.back() ? 2.6 : 1;
      layer.emplace_back(render::disc({place(stone.pos), radius_mm + 0.5}, ui::night));
      layer.emplace_back(render::disc({place(stone.pos), radius_mm}, colours.stones.at(stone.team)));
    }
  };
  return ui::canvas(0, height_mm, paint);
}

ui::Widget distance_board(const Record& record, double width_mm, int rows) {
  const std::vector<Measure> measures = measure(record.match.sheet, record.match.stones);
  const auto columns = static_cast<std::size_t>((width_mm + chip_gap_mm) / (chip_width_mm + chip_gap_mm));
  const std::size_t listed = std::min(measures.size(), columns * static_cast<std::size_t>(rows));
  std::vector<ui::Widget> chips;
  chips.reserve(listed);
  for (const Measure& each : std::span(measures).first(listed)) chips.push_back(chip_of(each, record.colours));

  std::vector<ui::Widget> title;
  if (const std::optional<int> leader = leader_of(measures)) {
    title = {ui::canvas(9, 9, flat_stone(*leader, record.colours)), ui::one_line(record.players.at(*leader).label()),
             ui::label(lying_in_words(measures), ui::style::strong.in(ui::well))};
  } else {
    title = {ui::label(lie_in_words(record), ui::style::note)};
  }
  return ui::column({ui::row(std::move(title), 2.5), ui::grid(std::move(chips), chip_width_mm, chip_gap_mm)}, 1.5);
}

}  // namespace baize::games::curling
