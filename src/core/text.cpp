#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <memory>

#include <glib.h>
#include <nlohmann/json.hpp>

namespace baize {
namespace {

bool is_printable_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte >= ' ' && byte <= '~'; });
}

std::string taken(char* chars) { return std::unique_ptr<char, decltype(&g_free)>(chars, g_free).get(); }

/// With what `change` makes of each character, or without it where that is 0. Bad bytes become U+FFFD.
template <typename Change>
std::string with_each_changed(std::string_view text, Change change) {
  const std::string valid = taken(g_utf8_make_valid(std::string(text).c_str(), std::ssize(text)));
  std::string changed;
  for (const char* at = valid.c_str(); *at != 0; at = g_utf8_next_char(at)) {
    std::array<char, 6> bytes{};
    if (const gunichar letter = change(g_utf8_get_char(at)); letter != 0)
      changed.append(bytes.data(), g_unichar_to_utf8(letter, bytes.data()));
  }
  return changed;
}

std::string normalised(const std::string& text, GNormalizeMode mode) {
  return taken(g_utf8_normalize(text.c_str(), -1, mode));
}

std::string singly_spaced(std::string_view text) {
  std::string spaced;
  for (const char byte : text) {
    if (byte != ' ' || (!spaced.empty() && spaced.back() != ' ')) spaced += byte;
  }
  if (spaced.ends_with(' ')) spaced.pop_back();
  return spaced;
}

}  // namespace

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

std::string name_key(std::string_view name) {
  if (is_printable_ascii(name)) {
    std::string key = singly_spaced(name);
    std::ranges::transform(key, key.begin(), g_ascii_tolower);
    return key;
  }
  const auto seen = [](gunichar letter) -> gunichar {
    if (letter == U'’') return '\'';  // which a phone's keyboard puts in its place
    return g_unichar_type(letter) == G_UNICODE_FORMAT ? 0 : letter;
  };
  // Folding does not keep a text normalised, so that is done on both sides of it.
  const std::string apart = normalised(tidied(with_each_changed(name, seen)), G_NORMALIZE_NFD);
  return normalised(taken(g_utf8_casefold(apart.c_str(), -1)), G_NORMALIZE_NFC);
}

bool same_name(std::string_view a, std::string_view b) { return a == b || name_key(a) == name_key(b); }

std::uint32_t name_hash(std::string_view name) {
  std::uint32_t hash = 2166136261U;  // FNV-1a
  for (const unsigned char byte : name_key(name)) hash = (hash ^ byte) * 16777619U;
  return hash ^ (hash >> 16U);  // its low bits alone depend only on the letters' low bits
}

std::string plain_words(std::string_view text) {
  std::string plain = name_key(text);
  if (!is_printable_ascii(plain)) {
    plain = with_each_changed(normalised(plain, G_NORMALIZE_NFKD), [](gunichar letter) {
      return g_unichar_ismark(letter) == FALSE ? g_unichar_tolower(letter) : 0;
    });
  }
  std::ranges::replace(plain, '-', ' ');
  return ' ' + plain;
}

std::string tidied(std::string_view text) {
  const auto spaced = [](gunichar letter) -> gunichar { return g_unichar_isspace(letter) == FALSE ? letter : ' '; };
  return singly_spaced(with_each_changed(text, spaced));
}

bool is_utf8_text(std::string_view bytes) { return g_utf8_validate_len(bytes.data(), bytes.size(), nullptr) != FALSE; }

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  const nlohmann::json shown = std::string(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
  return shown.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string shell_word(const std::string& text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' || c == '_';
  };
  if (std::ranges::all_of(text, is_plain)) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

}  // namespace baize
