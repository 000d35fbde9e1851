#pragma once

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/stat.h>

#include "core/file_descriptor.hpp"
#include "core/input_error.hpp"

// Files and folders, with faults in words for the owner. Every function throws InputError. What root makes belongs to
// the owner of the folder that it is in, so that a kiosk can use it.
namespace baize::backup {

constexpr std::size_t block_bytes = std::size_t{1} << 16;
/// A shot's own sync may have to wait for whatever else is on its way to the same disk, so no more than this is.
constexpr std::uint64_t most_unsynced_bytes = std::uint64_t{4} << 20;
/// What a file costs beyond its length, in room and in time.
constexpr std::uint64_t file_overhead_bytes = 4096;

/// From `fail_writing` and `need_room`, for a caller who knows the disk by a better name than its path.
struct WriteFault : InputError {
  WriteFault(const InputError& said, int number) : InputError(said), error(number) {}
  int error;  ///< an errno
};

[[noreturn]] void fail_reading(const std::filesystem::path& path, int error = errno);
[[noreturn]] void fail_writing(const std::filesystem::path& path, int error = errno);

/// Of a link, and not of what it leads to. Nothing if there is no such name.
std::optional<struct stat> status_of(const std::filesystem::path& path);
bool is_real_folder(const std::filesystem::path& path);
/// Sorted. None if the folder is not there.
std::vector<std::string> names_in(const std::filesystem::path& folder);

/// Empty if it is not there.
FileDescriptor open_if_there(const std::filesystem::path& file);
/// Fewer bytes only at the end of the file.
std::string read_at(const FileDescriptor& file, const std::filesystem::path& path, std::uint64_t offset,
                    std::size_t bytes);

/// A private one, with any that lead to it. Each is synced into its parent.
void make_folders(const std::filesystem::path& folder);
/// A private one. Whatever had the name is removed first, so that no link is followed.
FileDescriptor make_file(const std::filesystem::path& file);
/// These replace what has the name in one step, follow no link, and sync.
void put_file(const std::filesystem::path& file, std::string_view contents);
void put_link(const std::filesystem::path& link, const std::filesystem::path& target, const struct stat& like);

void move_name(const std::filesystem::path& from, const std::filesystem::path& to);
/// Follows no link. It need not be there.
void remove_tree(const std::filesystem::path& path);
void sync_names(const std::filesystem::path& folder);

/// Refuses if that disk lacks the room for so many files and bytes.
void need_room(const std::filesystem::path& folder, std::uint64_t files, std::uint64_t bytes);

}  // namespace baize::backup
