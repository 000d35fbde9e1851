#include "games/api/family.hpp"

#include <stdexcept>

namespace baize::games {

void refuse_table_and_rules(const Fixture& fixture) {
  if (fixture.table.empty() && fixture.rules.empty()) return;
  throw std::invalid_argument("--table and --rules are for billiards; leave them out for " + fixture.game);
}

}  // namespace baize::games
