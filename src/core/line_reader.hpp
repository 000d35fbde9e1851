#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace baize {

/// Streams the lines of a text file as people save it: a byte order mark, CRLF, blank lines and lines that start with
/// `#` or `//` make no difference.
class LineReader {
 public:
  static constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

  /// `-` is standard input. Throws InputError if the file cannot be read.
  explicit LineReader(const std::filesystem::path& path);

  /// The next line that holds something, trimmed, and valid until the next call. Throws InputError on one too long,
  /// or in UTF-16.
  std::optional<std::string_view> next();

  /// Where that line stands, as an error begins: "shots.jsonl, line 3".
  std::string place() const;

 private:
  std::string name_;
  std::optional<std::ifstream> file_;
  std::vector<char> buffer_;
  std::size_t line_number_ = 0;
};

}  // namespace baize
