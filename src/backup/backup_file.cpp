#include "backup/backup_file.hpp"

#include <memory>
#include <set>
#include <utility>

#include <archive.h>
#include <archive_entry.h>

#include "backup/disk.hpp"
#include "backup/escaping.hpp"
#include "backup/layout.hpp"
#include "backup/manifest.hpp"
#include "backup/seal.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace baize::backup {
namespace fs = std::filesystem;
namespace {

/// Games that were played on while it was made can take a backup beyond what its manifest says, but not by this much.
constexpr std::uint64_t most_growth_bytes = std::uint64_t{64} << 20;
/// For the folders, the plan of the restore, and the next shots.
constexpr std::uint64_t spare_room_bytes = std::uint64_t{1} << 20;

[[noreturn]] void refuse_member(const fs::path& file, std::string_view name) {
  throw InputError("{} holds {}, which no backup of a table would. Use another copy.", file.string(), quote(name));
}

/// A zip's members in turn, by its central directory.
class ZipMembers {
 public:
  ZipMembers(const FileDescriptor& file, fs::path path) : path_(std::move(path)) {
    if (::lseek(file.get(), 0, SEEK_SET) != 0) fail_reading(path_);
    check(archive_read_support_format_zip_seekable(zip_.get()));
    check(archive_read_open_fd(zip_.get(), file.get(), block_bytes));
  }

  /// Valid until the next.
  std::optional<Member> next() {
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(zip_.get(), &entry);
    if (result == ARCHIVE_EOF) return std::nullopt;
    check(result);
    const char* name = archive_entry_pathname(entry);
    if (name == nullptr || archive_entry_size(entry) < 0) refuse_as_damaged(path_);
    if (archive_entry_filetype(entry) != AE_IFREG) refuse_member(path_, unescaped(name));
    left_ = static_cast<std::uint64_t>(archive_entry_size(entry));
    return Member{unescaped(name), left_, archive_entry_mtime(entry), [this] { return read(); }};
  }

 private:
  /// libarchive checks the CRC as it reaches a member's end.
  std::string_view read() {
    const la_ssize_t result = archive_read_data(zip_.get(), block_.data(), block_.size());
    check(result);
    const auto got = static_cast<std::size_t>(result);
    if (got > left_ || (got == 0 && left_ > 0)) refuse_as_damaged(path_);
    left_ -= got;
    return {block_.data(), got};
  }

  void check(la_ssize_t result) const {
    if (result >= 0) return;
    if (const int error = archive_errno(zip_.get()); error == EIO || error == ENODEV) fail_reading(path_, error);
    refuse_as_damaged(path_);
  }

  fs::path path_;
  std::unique_ptr<archive, decltype(&archive_read_free)> zip_{archive_read_new(), archive_read_free};
  std::string block_ = std::string(block_bytes, '\0');
  std::uint64_t left_ = 0;  ///< of the present member
};

/// The names so far, of files and of the folders that they are in.
class TakenNames {
 public:
  /// False if it is taken, or leads through a file.
  bool take(const std::string& name) {
    for (std::size_t end = name.find('/'); end != std::string::npos; end = name.find('/', end + 1)) {
      if (files_.contains(name.substr(0, end))) return false;
      folders_.insert(name.substr(0, end));
    }
    return !folders_.contains(name) && files_.insert(name).second;
  }

 private:
  std::set<std::string> files_;
  std::set<std::string> folders_;
};

}  // namespace

BackupFile::BackupFile(fs::path file) : path_(std::move(file)), file_(open_if_there(path_)) {
  if (!file_) fail_reading(path_, ENOENT);
  if (!looks_like_backup(path_)) refuse_as_foreign(path_);
  ZipMembers members(file_, path_);
  const std::optional<Member> first = members.next();
  if (!first || first->name != manifest_member || first->bytes > most_manifest_bytes) refuse_as_damaged(path_);
  description_ = description_in(contents_of(*first), path_);
  if (!has_seal(file_, path_)) refuse_as_damaged(path_);
}

void BackupFile::check(const fs::path& destination, const Watch& watch) const {
  if (!is_as_sealed(file_, path_, watch.part(0, 0.7))) refuse_as_damaged(path_);
  need_room(destination, static_cast<std::uint64_t>(description_.games), description_.bytes + spare_room_bytes);
  std::uint64_t files = 0;
  std::uint64_t bytes = 0;
  const auto read_through = [&](const Member& member) {
    ++files;
    for (std::string_view piece = member.read(); !piece.empty(); piece = member.read()) bytes += piece.size();
  };
  hand_over(read_through, watch.part(0.7, 1));
  need_room(destination, files, bytes + spare_room_bytes);
}

void BackupFile::hand_over(const TakeMember& take, const Watch& watch) const {
  ZipMembers members(file_, path_);
  members.next();
  TakenNames names;
  std::uint64_t allowed = description_.bytes + most_growth_bytes;
  std::uint64_t done = 0;
  while (std::optional<Member> member = members.next()) {
    if (!is_member_name(member->name) || !names.take(member->name)) refuse_member(path_, member->name);
    if (member->bytes > allowed)
      throw InputError("{} unpacks to far more than it says. Use another copy.", path_.string());
    allowed -= member->bytes;
    take(watched(*std::move(member), watch, done, description_.bytes));
  }
}

}  // namespace baize::backup
