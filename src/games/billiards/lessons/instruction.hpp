#pragma once

#include <cstddef>
#include <string>

#include "ui/widget.hpp"

namespace baize::games::billiards {

/// What a lesson says at one moment.
struct Instruction {
  std::size_t step = 0;  ///< from 0
  std::size_t steps = 0;
  std::string words;
  bool is_praise = false;
  std::string trouble;  ///< what went wrong, or is lacking; may be empty
};

ui::Widget instruction_panel(const Instruction& instruction);

}  // namespace baize::games::billiards
