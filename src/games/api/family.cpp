#include "games/api/family.hpp"

#include <stdexcept>

namespace baize::games {

void refuse_table_and_rules(const Fixture& fixture) {
  if (fixture.table.empty() && fixture.rules.empty()) return;
  throw std::invalid_argument("--table and --rules are for billiards; leave them out for " + fixture.game);
}

std::size_t chosen_of(const ui::GameOption& option, const Setup& setup) {
  const auto given = setup.options.find(option.key);
  return given == setup.options.end() ? option.usual : given->second;
}

}  // namespace baize::games
