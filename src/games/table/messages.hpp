#pragma once

#include <nlohmann/json_fwd.hpp>

#include "games/table/table_view.hpp"

// The parts of a `hello` that tell phones of the table.
namespace baize::games {

nlohmann::json describe_table(const TableView& view);
/// One of its `looks`.
nlohmann::json describe_paint(const Paint& paint);

}  // namespace baize::games
