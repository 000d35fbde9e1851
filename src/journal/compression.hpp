#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Zstandard (RFC 8878), which `zstdcat` reads.
namespace baize::journal {

std::string compress(std::string_view text);

struct Decompressed {
  std::string text;    ///< as much as could be had
  bool whole = false;  ///< it ended as it should, with the right checksum and within the limit
};

Decompressed decompress(std::string_view bytes, std::size_t max_bytes);

}  // namespace baize::journal
