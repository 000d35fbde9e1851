#include "backup/member.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "backup/disk.hpp"
#include "core/input_error.hpp"

namespace baize::backup {

Member member_of_text(std::string name, std::string_view text, std::int64_t modified) {
  return {std::move(name), text.size(), modified, [text]() mutable { return std::exchange(text, {}); }};
}

std::optional<Member> member_of_file(std::string name, const std::filesystem::path& file) {
  const auto opened = std::make_shared<const FileDescriptor>(open_if_there(file));
  if (!*opened) return std::nullopt;
  struct stat status{};
  if (::fstat(opened->get(), &status) != 0) fail_reading(file);
  if (!S_ISREG(status.st_mode)) throw InputError("{} is not an ordinary file. Name a file.", file.string());
  const auto bytes = static_cast<std::uint64_t>(status.st_size);
  const auto read = [opened, file, bytes, done = std::uint64_t{0}, block = std::string()]() mutable {
    block = read_at(*opened, file, done, std::min<std::uint64_t>(block_bytes, bytes - done));
    if (block.empty() && done < bytes) throw InputError("{} changed while it was read. Try again.", file.string());
    done += block.size();
    return std::string_view(block);
  };
  return Member{std::move(name), bytes, status.st_mtime, read};
}

Member watched(Member member, const Watch& watch, std::uint64_t& done, std::uint64_t all) {
  member.read = [&watch, &done, all, read = std::move(member.read)] {
    watch.reach(done, all);
    const std::string_view piece = read();
    done += piece.size();
    return piece;
  };
  return member;
}

std::string contents_of(const Member& member) {
  std::string text;
  for (std::string_view piece = member.read(); !piece.empty(); piece = member.read()) text += piece;
  return text;
}

}  // namespace baize::backup
