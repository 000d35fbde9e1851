#include "games/table/messages.hpp"

#include <nlohmann/json.hpp>

#include "games/kit/messages.hpp"

namespace baize::games {

using nlohmann::json;

json describe_table(const TableView& view) {
  const physics::Table& table = view.table();
  json description{{"length", whole_mm(table.length())},
                   {"width", whole_mm(table.width())},
                   {"ball_radius", three_places(table.ball_radius() * 1000)},
                   {"cloth", hex_of(view.look()->cloth)},
                   {"cushion_width", whole_mm(physics::Table::cushion_width)},
                   {"pockets", json::array()},
                   {"spots", run_of(std::array{table.head_spot(), table.foot_spot()})},
                   {"sights", run_of(sights_of(table))}};
  for (const physics::Cushion& cushion : table.cushions())
    description["cushions"].push_back(run_of(outline_of(cushion)));
  for (const physics::Pocket& pocket : table.pockets()) {
    description["pockets"].push_back(
        {{"name", pocket.name}, {"pos", whole_mm(pocket.centre)}, {"radius", whole_mm(pocket.radius)}});
  }
  return description;
}

json describe_paint(const Paint& paint) {
  constexpr std::array markings{"dots", "solid", "stripe", "pips"};  // in the order of Marking
  json look = json::array({hex_of(paint.colour), markings.at(static_cast<std::size_t>(paint.marking))});
  if (paint.number > 0) look.push_back(paint.number);
  return look;
}

}  // namespace baize::games
