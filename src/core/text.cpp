#include "core/text.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include <nlohmann/json.hpp>

namespace baize {

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

bool is_utf8_text(std::string_view bytes) {
  try {
    std::ignore = nlohmann::json(bytes).dump();
    return bytes.find('\0') == std::string_view::npos;
  } catch (const nlohmann::json::type_error&) {
    return false;
  }
}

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
