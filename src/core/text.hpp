#pragma once

#include <string>
#include <string_view>

namespace baize {

/// Compares without regard to the case of ASCII letters.
bool same_word(std::string_view a, std::string_view b);

/// Whether this is well-formed UTF-8 with no zero byte, of which UTF-16 has one beside every ASCII character.
bool is_utf8_text(std::string_view bytes);

/// Someone else's text, made fit for a one-line message: quoted, escaped as in JSON, and cut short if it is long.
std::string quote(std::string_view text);

/// As one word of a shell command that the owner will type.
std::string shell_word(const std::string& text);

}  // namespace baize
