#include "core/line_reader.hpp"

#include <iostream>

#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize {
namespace {

std::string_view trimmed(std::string_view line) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  constexpr std::string_view blanks = " \t\r";
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  const std::size_t first = line.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return line.substr(first, line.find_last_not_of(blanks) + 1 - first);
}

}  // namespace

LineReader::LineReader(const std::filesystem::path& path)
    : name_(path == "-" ? "standard input" : path.string()), buffer_(max_line_bytes + 1) {
  if (path != "-") file_ = open_for_reading(path);
}

std::optional<std::string_view> LineReader::next() {
  std::istream& input = file_ ? *file_ : std::cin;
  while (!input.eof()) {
    ++line_number_;
    input.getline(buffer_.data(), std::ssize(buffer_));
    if (input.bad()) throw InputError("{}: cannot be read; check the disk", place());
    if (input.fail() && !input.eof()) {
      throw InputError("{}: longer than the limit of {} bytes; put one record on each line", place(), max_line_bytes);
    }
    const auto length = static_cast<std::size_t>(input.gcount()) - (input.eof() ? 0 : 1);  // less the newline
    const std::string_view line = trimmed({buffer_.data(), length});
    // UTF-16 has a zero byte beside every ASCII character. A name or a comment in Latin-1 does no harm.
    if (line.find('\0') != std::string_view::npos || line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF")) {
      throw InputError("{}: not UTF-8; save it as UTF-8 text", place());
    }
    if (!line.empty() && !line.starts_with('#') && !line.starts_with("//")) return line;
  }
  return std::nullopt;
}

std::string LineReader::place() const { return fmt::format("{}, line {}", name_, line_number_); }

}  // namespace baize
