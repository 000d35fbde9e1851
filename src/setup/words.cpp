#include "setup/words.hpp"

#include <array>
#include <cctype>

#include "core/language.hpp"

namespace baize::setup {

std::string sentence(std::string message) {
  if (message.empty()) return message;
  // In UTF-8 the letters from à to þ share a first byte with their capitals, and the second is 0x20 more.
  if (message.starts_with('\xc3') && message.size() > 1) {
    message[1] = static_cast<char>(message[1] & ~0x20);
  } else {
    message[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(message[0])));
  }
  return message.ends_with('.') ? message : message + '.';
}

std::string with_decimal_mark(std::string figure) {
  if (const std::size_t point = figure.find('.'); point != std::string::npos) figure.replace(point, 1, tr("."));
  return figure;
}

std::string decimal(double value, int places) { return with_decimal_mark(fmt::format("{:.{}f}", value, places)); }

ui::Button language_button() {
  constexpr std::array own_names{"English", "Français"};
  static_assert(own_names.size() == language_codes.size());
  const std::size_t next = (static_cast<std::size_t>(language()) + 1) % own_names.size();
  return ui::with(ui::Icon::globe,
                  ui::button(own_names.at(next), [next] { set_language(static_cast<Language>(next)); }));
}

}  // namespace baize::setup
