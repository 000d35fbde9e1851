#include "bluetooth/status.hpp"
#include "core/language.hpp"

namespace baize::bluetooth {

std::string phone_name(std::string_view alias) {
  // Room for any name that a person chose, and none for instructions to whoever reads the table.
  constexpr int most_characters = 32;
  std::string name;
  int characters = 0;
  for (const char letter : alias) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continues_a_character = (byte & 0xc0) == 0x80;
    if (!continues_a_character && ++characters > most_characters) break;
    name += byte < ' ' || byte == 0x7f ? ' ' : letter;
  }
  return name.find_first_not_of(' ') == std::string::npos ? tr("A phone") : name;
}

}  // namespace baize::bluetooth
