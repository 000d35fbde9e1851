#include "backup/disk.hpp"

#include <algorithm>
#include <cstdio>
#include <memory>
#include <system_error>
#include <tuple>

#include <dirent.h>
#include <fcntl.h>
#include <sys/statvfs.h>

#include "backup/backup.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::backup {
namespace fs = std::filesystem;
namespace {

fs::path parent_of(const fs::path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

/// Not every file system has owners.
void give_like(const fs::path& path, const struct stat& like) {
  if (::geteuid() == 0) std::ignore = ::lchown(path.c_str(), like.st_uid, like.st_gid);
}

void give_to_folders_owner(const fs::path& path) {
  if (struct stat folder{}; ::geteuid() == 0 && ::stat(parent_of(path).c_str(), &folder) == 0) give_like(path, folder);
}

/// Always the same, so that trying again clears away one that a power cut has left.
fs::path draft_beside(const fs::path& file) { return file.string() + ".0.new"; }

void replace_by_draft(const fs::path& file, bool is_written) {
  if (!is_written || std::rename(draft_beside(file).c_str(), file.c_str()) != 0) {
    const int error = errno;
    ::unlink(draft_beside(file).c_str());
    fail_writing(file, error);
  }
  sync_names(parent_of(file));
}

InputError words_for_writing(const fs::path& path, int error) {
  const std::string name = path.string();
  if (error == ENOSPC || error == EDQUOT) return InputError("The disk of {} is full. Make room on it.", name);
  if (error == EFBIG) return InputError("{} is too large for its disk’s format. Use a disk in exFAT format.", name);
  if (error == EACCES || error == EPERM || error == EROFS)
    return InputError("{} may not be written. Check its permissions, and that its disk is not read-only.", name);
  return InputError("{} cannot be written ({}). Check its disk.", name, std::generic_category().message(error));
}

}  // namespace

void fail_reading(const fs::path& path, int error) {
  if (error == ENOENT) throw InputError("{} is not there. Check the name.", path.string());
  if (error == EACCES) throw InputError("{} may not be read by this user. Check its permissions.", path.string());
  throw InputError("{} cannot be read ({}). Check its disk.", path.string(), std::generic_category().message(error));
}

void fail_writing(const fs::path& path, int error) { throw WriteFault(words_for_writing(path, error), error); }

std::optional<struct stat> status_of(const fs::path& path) {
  struct stat status{};
  if (::lstat(path.c_str(), &status) == 0) return status;
  if (errno != ENOENT && errno != ENOTDIR) fail_reading(path);
  return std::nullopt;
}

bool is_real_folder(const fs::path& path) {
  const auto status = status_of(path);
  return status && S_ISDIR(status->st_mode);
}

std::vector<std::string> names_in(const fs::path& folder) {
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), ::closedir);
  if (listing == nullptr && errno == ENOENT) return {};
  if (listing == nullptr) fail_reading(folder);
  std::vector<std::string> names;
  for (;;) {
    errno = 0;
    const dirent* entry = ::readdir(listing.get());
    if (entry == nullptr) break;
    if (const std::string_view name = entry->d_name; name != "." && name != "..") names.emplace_back(name);
  }
  if (errno != 0) fail_reading(folder);
  std::ranges::sort(names);
  return names;
}

FileDescriptor open_if_there(const fs::path& file) {
  FileDescriptor opened(::open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));  // a pipe would wait for a writer
  if (!opened && errno != ENOENT) fail_reading(file);
  return opened;
}

std::string read_at(const FileDescriptor& file, const fs::path& path, std::uint64_t offset, std::size_t bytes) {
  std::string text(bytes, '\0');
  std::size_t have = 0;
  while (have < bytes) {
    const ssize_t got = ::pread(file.get(), text.data() + have, bytes - have, static_cast<off_t>(offset + have));
    if (got == 0) break;
    if (got < 0 && errno != EINTR) fail_reading(path);
    if (got > 0) have += static_cast<std::size_t>(got);
  }
  text.resize(have);
  return text;
}

void make_folders(const fs::path& folder) {
  if (is_there(folder)) return;
  if (parent_of(folder) != folder) make_folders(parent_of(folder));
  if (::mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) fail_writing(folder);
  give_to_folders_owner(folder);
  sync_names(parent_of(folder));
}

FileDescriptor make_file(const fs::path& file) {
  ::unlink(file.c_str());
  FileDescriptor made(::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!made) fail_writing(file);
  give_to_folders_owner(file);
  return made;
}

void put_file(const fs::path& file, std::string_view contents) {
  const auto old = status_of(file);
  const FileDescriptor draft = make_file(draft_beside(file));
  if (old && S_ISREG(old->st_mode)) {
    give_like(draft_beside(file), *old);
    ::fchmod(draft.get(), old->st_mode & ACCESSPERMS);
  }
  replace_by_draft(file, write_all(draft, contents) && ::fsync(draft.get()) == 0);
}

void put_link(const fs::path& link, const fs::path& target, const struct stat& like) {
  ::unlink(draft_beside(link).c_str());
  if (::symlink(target.c_str(), draft_beside(link).c_str()) != 0) fail_writing(link);
  give_like(draft_beside(link), like);
  replace_by_draft(link, true);
}

void move_name(const fs::path& from, const fs::path& to) {
  if (std::rename(from.c_str(), to.c_str()) == 0) return;
  if (errno == EBUSY || errno == EXDEV)
    throw InputError("{} cannot be moved, since a disk is mounted there. Unmount it.", from.string());
  fail_writing(from);
}

void remove_tree(const fs::path& path) {
  if (std::remove(path.c_str()) == 0 || errno == ENOENT) return;
  if (errno != ENOTEMPTY && errno != EEXIST) fail_writing(path);
  for (const std::string& name : names_in(path)) remove_tree(path / name);
  if (::rmdir(path.c_str()) != 0) fail_writing(path);
}

void sync_names(const fs::path& folder) {
  const FileDescriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  // Some file systems cannot sync a folder.
  if (opened && ::fsync(opened.get()) != 0 && errno != EINVAL) fail_writing(folder);
}

void need_room(const fs::path& folder, std::uint64_t files, std::uint64_t bytes) {
  fs::path nearest = folder;
  while (!is_there(nearest) && parent_of(nearest) != nearest) nearest = parent_of(nearest);
  struct statvfs disk{};
  if (::statvfs(nearest.c_str(), &disk) != 0 || disk.f_blocks == 0) return;
  const bool lacks_inodes = disk.f_files > 0 && disk.f_favail < files;
  const std::uint64_t free = lacks_inodes ? 0 : std::uint64_t{disk.f_bavail} * disk.f_frsize;
  const std::uint64_t needed = bytes + files * file_overhead_bytes;
  if (needed <= free) return;
  throw WriteFault(InputError("{} needs {} of room, and its disk has {}. Make room on it.", folder.string(),
                              size_in_words(needed), size_in_words(free)),
                   ENOSPC);
}

}  // namespace baize::backup
