#include "backup/zip_writer.hpp"

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <utility>

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/file.h>

#include "backup/disk.hpp"
#include "backup/escaping.hpp"
#include "backup/seal.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::backup {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view zip_draft_prefix = ".baize-";
constexpr std::string_view zip_draft_suffix = ".part";

/// Those that a power cut or a pulled stick has left. One that is being written is locked before it has any bytes.
void clear_zip_drafts(const fs::path& folder) {
  if (::access(folder.c_str(), R_OK) != 0) return;
  for (const std::string& name : names_in(folder)) {
    if (!is_zip_draft(name)) continue;
    const FileDescriptor file(::open((folder / name).c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status{};
    if (file && ::fstat(file.get(), &status) == 0 && status.st_size > 0 && ::flock(file.get(), LOCK_EX | LOCK_NB) == 0)
      ::unlink((folder / name).c_str());
  }
}

bool is_compressed_already(std::string_view name) {
  return name.ends_with(".zst") || name.ends_with(".nut") || name.ends_with(".png");
}

}  // namespace

struct ZipWriter::Draft {
  ~Draft() {
    if (error == 0) error = ECANCELED;  // libarchive writes its directory as it is freed
    archive_write_free(zip);
    if (file) ::unlink(name.c_str());
  }

  static la_ssize_t write(archive* /*zip*/, void* self, const void* data, std::size_t size) {
    Draft& draft = *static_cast<Draft*>(self);
    // libarchive leaks after a write that fails, so it is never told.
    if (draft.error == 0 && !draft.append({static_cast<const char*>(data), size})) draft.error = errno;
    return static_cast<la_ssize_t>(size);
  }

  bool append(std::string_view bytes) {
    seal.add(bytes);
    unsynced += bytes.size();
    if (!write_all(file, bytes)) return false;
    if (unsynced < most_unsynced_bytes) return true;
    unsynced = 0;
    return ::fdatasync(file.get()) == 0;
  }

  void check(la_ssize_t result) const {
    if (error != 0) fail_writing(target, error);
    if (result < 0) fail_writing(target, EIO);
  }

  fs::path target;
  std::string name;
  FileDescriptor file;
  Seal seal;
  std::uint64_t unsynced = 0;
  int error = 0;  ///< of the first write that failed
  archive* zip = archive_write_new();
};

ZipWriter::ZipWriter(const fs::path& file) : draft_(std::make_unique<Draft>()) {
  Draft& draft = *draft_;
  draft.target = fs::absolute(file);
  const fs::path folder = draft.target.parent_path();
  if (!is_there(folder)) fail_reading(folder, ENOENT);
  clear_zip_drafts(folder);
  draft.name = folder / fmt::format("{}XXXXXX{}", zip_draft_prefix, zip_draft_suffix);
  draft.file = FileDescriptor(::mkostemps(draft.name.data(), zip_draft_suffix.size(), O_CLOEXEC));
  if (!draft.file) fail_writing(file);
  ::flock(draft.file.get(), LOCK_EX);
  draft.check(archive_write_set_format_zip(draft.zip));
  draft.check(archive_write_set_bytes_per_block(draft.zip, block_bytes));
  draft.check(archive_write_set_bytes_in_last_block(draft.zip, 1));
  draft.check(archive_write_open(draft.zip, &draft, nullptr, Draft::write, nullptr));
}

ZipWriter::~ZipWriter() = default;

void ZipWriter::add(const Member& member) {
  archive* zip = draft_->zip;
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
  archive_entry_copy_pathname(entry.get(), escaped(member.name).c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | S_IRUSR | S_IWUSR);
  archive_entry_set_size(entry.get(), static_cast<la_int64_t>(member.bytes));
  archive_entry_set_mtime(entry.get(), member.modified, 0);
  draft_->check(is_compressed_already(member.name) ? archive_write_zip_set_compression_store(zip)
                                                   : archive_write_zip_set_compression_deflate(zip));
  draft_->check(archive_write_header(zip, entry.get()));
  for (std::string_view piece = member.read(); !piece.empty(); piece = member.read()) {
    draft_->check(archive_write_data(zip, piece.data(), piece.size()));
  }
  draft_->check(archive_write_finish_entry(zip));
}

void ZipWriter::add_text(std::string name, std::string_view text) {
  add(member_of_text(std::move(name), text, std::time(nullptr)));
}

void ZipWriter::finish(const Watch& watch) {
  Draft& draft = *draft_;
  draft.check(archive_write_close(draft.zip));
  const int fd = draft.file.get();
  if (::lseek(fd, -std::ssize(Seal::no_comment), SEEK_END) < 0 || !write_all(draft.file, draft.seal.ending()) ||
      ::fsync(fd) != 0) {
    fail_writing(draft.target);
  }
  ::posix_fadvise(fd, 0, 0, POSIX_FADV_DONTNEED);  // so that it is read from the disk, and not from memory
  if (!is_as_sealed(draft.file, draft.target, watch))
    throw InputError("{} did not read back as it was written. Use another disk.", draft.target.string());
  if (std::rename(draft.name.c_str(), draft.target.c_str()) != 0) fail_writing(draft.target);
  draft.file = FileDescriptor();
  sync_names(draft.target.parent_path());
}

bool is_zip_draft(std::string_view name) {
  return name.starts_with(zip_draft_prefix) && name.ends_with(zip_draft_suffix);
}

}  // namespace baize::backup
