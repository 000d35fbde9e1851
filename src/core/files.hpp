#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "core/file_descriptor.hpp"

namespace baize {

/// Opens a file for reading, or throws an InputError that says why it cannot be read.
std::ifstream open_for_reading(const std::filesystem::path& path);

/// The whole of a file. Throws InputError if it cannot be read or holds more than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces a file so that a power cut leaves the old one or the new one, whole. Makes its folder if need be. Throws
/// InputError, with the old file untouched.
void write_atomically(const std::filesystem::path& path, std::string_view contents);

/// Makes a file to write. Throws InputError, also if there is one of that name.
FileDescriptor create_new_file(const std::filesystem::path& path);

/// Where a damaged file is set aside: NAME.damaged, or NAME.damaged-2 and so on if that is taken.
std::filesystem::path name_to_set_aside(const std::filesystem::path& file);

/// False, with errno set, if only some or none could be written.
bool write_all(const FileDescriptor& file, std::string_view bytes);

/// False too if it cannot be reached: using it says why.
bool is_there(const std::filesystem::path& path);

/// Whether this names a device, plugged in or not, rather than a recording.
bool names_device(const std::filesystem::path& source);

}  // namespace baize
