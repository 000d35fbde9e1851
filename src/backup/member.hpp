#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "backup/watch.hpp"

namespace baize::backup {

/// One file on its way into or out of an archive.
struct Member {
  std::string name;  ///< with / between folders
  std::uint64_t bytes = 0;
  std::int64_t modified = 0;  ///< Unix time
  /// The next piece, valid until the next call. It is empty after `bytes` in all. Throws InputError.
  std::function<std::string_view()> read;
};

using TakeMember = std::function<void(const Member&)>;

/// The text has to outlive it.
Member member_of_text(std::string name, std::string_view text, std::int64_t modified);
/// As long as the file is now. Nothing if there is no such file. Throws InputError.
std::optional<Member> member_of_file(std::string name, const std::filesystem::path& file);

/// The same, but that reading it adds to `done`, and tells the watch what share of `all` that is. Both have to outlive
/// it.
Member watched(Member member, const Watch& watch, std::uint64_t& done, std::uint64_t all);

/// All that is left to read.
std::string contents_of(const Member& member);

}  // namespace baize::backup
