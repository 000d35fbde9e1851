#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "journal/entry.hpp"

namespace baize::ui {

/// The names of those who have played, to pick from.
class People {
 public:
  People() = default;
  /// The computer is not among them.
  explicit People(std::span<const journal::Career> careers);

  /// Those with a word that begins so, whatever its case and accents, in their careers' order.
  std::vector<const std::string*> matching(std::string_view typed) const;

 private:
  struct Person {
    std::string name;
    std::string plain;
  };

  std::vector<Person> people_;
};

}  // namespace baize::ui
