#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "core/language.hpp"

namespace baize {

/// A fault in what the world gave us: a file, a line, a flag or a device. The message is one line that names the place
/// and the remedy, in the table's language if the phrase book has it. The program prints it and exits with status 1.
/// Our own mistakes are assertions.
class InputError : public std::runtime_error {
 public:
  template <typename... Args>
  explicit InputError(fmt::format_string<const Args&...> format, const Args&... args)
      : std::runtime_error(tr<Args...>(format, args...)) {}
};

}  // namespace baize
