#include "core/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/input_error.hpp"

namespace baize {
namespace fs = std::filesystem;
namespace {

std::string last_error() { return std::generic_category().message(errno); }

bool write_draft(const fs::path& draft, const fs::path& target, std::string_view contents) {
  const FileDescriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  // A file stays as private as it was, and its owner's when root changes it. Not every file system can do either.
  if (struct stat old{}; file && ::stat(target.c_str(), &old) == 0) {
    std::ignore = ::fchown(file.get(), old.st_uid, old.st_gid);
    ::fchmod(file.get(), old.st_mode & ACCESSPERMS);
  }
  return file && write_all(file, contents) && ::fsync(file.get()) == 0;
}

void sync_folder(const fs::path& path) {
  const FileDescriptor folder(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (folder) ::fsync(folder.get());
}

/// A new folder outlives a power cut only once the one that holds it has been synced. One that cannot be made shows
/// later, as a file that cannot be written.
void make_folders(const fs::path& path) {
  fs::path folder;
  for (const fs::path& part : path) {
    std::error_code ignored;
    folder /= part;
    if (!is_there(folder) && fs::create_directory(folder, ignored)) sync_folder(folder.parent_path());
  }
}

}  // namespace

std::ifstream open_for_reading(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError("{}: {}; check the name and its permissions", path.string(), last_error());
  if (fs::is_directory(path)) throw InputError("{}: this is a folder; name a file", path.string());
  return file;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  std::ifstream file = open_for_reading(path);
  std::string contents;
  std::array<char, 16384> block{};
  while (file.read(block.data(), block.size()).gcount() > 0) {
    contents.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (contents.size() > max_bytes) {
      throw InputError("{}: larger than the limit of {} bytes; check that it is the right file", path.string(),
                       max_bytes);
    }
  }
  if (file.bad()) throw InputError("{}: {}; check the disk", path.string(), last_error());
  return contents;
}

void write_atomically(const fs::path& path, std::string_view contents) {
  // Renaming onto a link or a device would replace it, and not what it stands for.
  std::error_code ignored;
  const fs::path target = is_there(path) ? fs::canonical(path, ignored) : fs::absolute(path, ignored);
  if (is_there(path) && !fs::is_regular_file(target, ignored)) {
    throw InputError("{}: not an ordinary file; name a file to write", path.string());
  }
  make_folders(target.parent_path());

  const fs::path draft = fmt::format("{}.{}.new", target.string(), ::getpid());
  if (!write_draft(draft, target, contents) || std::rename(draft.c_str(), target.c_str()) != 0) {
    const std::string reason = last_error();
    fs::remove(draft, ignored);
    throw InputError("{}: {}; choose a folder that can be written and has room", path.string(), reason);
  }
  sync_folder(target.parent_path());
}

FileDescriptor create_new_file(const fs::path& path) {
  FileDescriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) throw InputError("{}: {}; choose a new folder that can be written", path.string(), last_error());
  return file;
}

fs::path name_to_set_aside(const fs::path& file) {
  std::error_code ignored;
  fs::path aside = file.string() + ".damaged";
  for (int copy = 2; exists(fs::symlink_status(aside, ignored)); ++copy) {
    aside = fmt::format("{}.damaged-{}", file.string(), copy);
  }
  return aside;
}

bool write_all(const FileDescriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.get(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return exists(path, ignored);
}

bool names_device(const fs::path& source) {
  std::error_code ignored;  // opening it says why
  const auto file = fs::status(source, ignored);
  return exists(file) ? is_character_file(file) : source.string().starts_with("/dev/");
}

}  // namespace baize
