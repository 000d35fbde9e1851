#include "backup/backup.hpp"

#include "backup/restore.hpp"
#include "backup/seal.hpp"
#include "fuzz/targets/targets.hpp"
#include "games/catalogue/catalogue.hpp"
#include "support/scratch.hpp"

namespace baize::fuzz {
namespace {

/// No mutation would get past the seal, and anybody can make one.
std::string sealed_anew(std::string_view bytes) {
  backup::Seal seal;
  const std::size_t ending_bytes = backup::Seal().ending().size();
  if (bytes.size() < ending_bytes) return std::string(bytes);
  bytes.remove_suffix(ending_bytes);
  seal.add(bytes);
  seal.add(backup::Seal::no_comment);
  return std::string(bytes) + seal.ending();
}

}  // namespace

void backup_file(std::string_view bytes) {
  namespace fs = std::filesystem;
  const test::Scratch scratch;
  const fs::path file = scratch.write("backup.zip", sealed_anew(bytes));
  const fs::path state = scratch / "table/state";
  const backup::Folders table{state, state / "settings.json", state / "calibration.json"};
  const auto count = [](const fs::path& folder) { return std::distance(fs::directory_iterator(folder), {}); };
  fs::create_directories(state);
  std::optional<backup::StagedRestore> staged;
  try {
    staged.emplace(table, file);
  } catch (const std::runtime_error&) {
    expect(fs::is_empty(state), "a refusal leaves nothing");
    throw;
  }
  staged->set_pin("2468", games::house_settings());
  staged->commit();
  staged.reset();
  without_refusal(
      [&] { expect(backup::finish_restore(table)->failure.empty(), "what is staged can be put in place"); });
  without_refusal([&] {
    expect(config::load_settings(table.settings, games::house_settings()).pin == "2468", "the present PIN is kept");
  });
  expect(count(scratch.folder()) == 2 && count(scratch / "table") == 1, "it stays within the table's folder");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(state)) {
    expect(!entry.is_symlink() && (entry.is_directory() || entry.is_regular_file()), "it makes only ordinary files");
  }
}

}  // namespace baize::fuzz
