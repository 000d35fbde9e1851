#include "ui/pages/people.hpp"

#include <memory>

#include <glib.h>

#include "core/player.hpp"

namespace baize::ui {
namespace {

/// In small letters with no accents, and with a space before each word.
std::string plain_words(std::string_view text) {
  using Chars = std::unique_ptr<char, decltype(&g_free)>;
  const Chars valid(g_utf8_make_valid(std::string(text).c_str(), -1), g_free);
  const Chars small(g_utf8_casefold(valid.get(), -1), g_free);
  const Chars apart(g_utf8_normalize(small.get(), -1, G_NORMALIZE_NFKD), g_free);
  std::string plain = " ";
  for (const char* at = apart.get(); *at != 0; at = g_utf8_next_char(at)) {
    const gunichar letter = g_utf8_get_char(at);
    if (letter == '-') {
      plain += ' ';
    } else if (g_unichar_ismark(letter) == FALSE) {
      plain.append(at, g_utf8_next_char(at) - at);
    }
  }
  return plain;
}

}  // namespace

People::People(std::span<const journal::Career> careers) {
  for (const journal::Career& career : careers) {
    if (!Player::parse(0, career.name).is_computer()) people_.push_back({career.name, plain_words(career.name)});
  }
}

std::vector<const std::string*> People::matching(std::string_view typed) const {
  const std::string wanted = plain_words(typed);
  std::vector<const std::string*> names;
  for (const Person& person : people_) {
    if (person.plain.find(wanted) != std::string::npos) names.push_back(&person.name);
  }
  return names;
}

}  // namespace baize::ui
