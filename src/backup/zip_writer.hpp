#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "backup/member.hpp"
#include "backup/watch.hpp"

namespace baize::backup {

/// Writes a zip file, private and sealed, that appears whole or not at all. It holds no member in memory. Every call
/// throws InputError, after which it can only be destroyed.
class ZipWriter {
 public:
  /// The file's folder has to be there.
  explicit ZipWriter(const std::filesystem::path& file);
  ZipWriter(const ZipWriter&) = delete;
  ZipWriter& operator=(const ZipWriter&) = delete;
  ~ZipWriter();

  void add(const Member& member);
  void add_text(std::string name, std::string_view text);

  /// Syncs it, reads it back from the disk, and gives it its name, in place of any file of that name. May also throw
  /// Cancelled.
  void finish(const Watch& watch = {});

 private:
  struct Draft;
  std::unique_ptr<Draft> draft_;
};

/// Whether a file of this name is one that a ZipWriter has yet to finish.
bool is_zip_draft(std::string_view name);

}  // namespace baize::backup
