#include "backup/seal.hpp"

#include <algorithm>

#include <glib.h>

#include "backup/disk.hpp"

namespace baize::backup {
namespace {

/// The comment's length, 77, and then its first words.
constexpr std::string_view seal_opening{"\x4d\0baize sha256 ", 15};
constexpr std::size_t sha256_digits = 64;
constexpr std::size_t ending_bytes = seal_opening.size() + sha256_digits;

/// Where the ending starts. 0 if the file is too short for one.
std::uint64_t sealed_bytes(const FileDescriptor& file, const std::filesystem::path& path) {
  struct stat status{};
  if (::fstat(file.get(), &status) != 0) fail_reading(path);
  return std::max<std::uint64_t>(static_cast<std::uint64_t>(status.st_size), ending_bytes) - ending_bytes;
}

}  // namespace

Seal::Seal()
    : checksum_(g_checksum_new(G_CHECKSUM_SHA256), [](void* sum) { g_checksum_free(static_cast<GChecksum*>(sum)); }) {}

void Seal::add(std::string_view bytes) {
  g_checksum_update(static_cast<GChecksum*>(checksum_.get()), reinterpret_cast<const guchar*>(bytes.data()),
                    static_cast<gssize>(bytes.size()));
}

std::string Seal::ending() const {
  return std::string(seal_opening) + g_checksum_get_string(static_cast<GChecksum*>(checksum_.get()));
}

bool has_seal(const FileDescriptor& file, const std::filesystem::path& path) {
  return read_at(file, path, sealed_bytes(file, path), seal_opening.size()) == seal_opening;
}

bool is_as_sealed(const FileDescriptor& file, const std::filesystem::path& path, const Watch& watch) {
  const std::uint64_t bytes = sealed_bytes(file, path);
  Seal seal;
  for (std::uint64_t done = 0; done < bytes; done += block_bytes) {
    watch.reach(done, bytes);
    seal.add(read_at(file, path, done, std::min<std::uint64_t>(block_bytes, bytes - done)));
  }
  seal.add(Seal::no_comment);
  return read_at(file, path, bytes, ending_bytes) == seal.ending();
}

}  // namespace baize::backup
