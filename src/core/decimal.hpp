#pragma once

#include <string>

#include "core/language.hpp"

namespace baize {

/// A figure that was written with a point, as the table's language writes it.
inline std::string with_decimal_mark(std::string figure) {
  if (const std::size_t point = figure.find('.'); point != std::string::npos) figure.replace(point, 1, tr("."));
  return figure;
}

/// With that many places, and the language's own mark.
inline std::string decimal(double value, int places) {
  return with_decimal_mark(fmt::format("{:.{}f}", value, places));
}

}  // namespace baize
