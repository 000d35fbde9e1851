#include "app/play/game_file_reader.hpp"

#include "config/locations.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace baize::app {
namespace fs = std::filesystem;

games::GameFiles read_game_files(const fs::path& state_folder, std::vector<std::string>& complaints) {
  games::GameFiles files;
  for (const fs::path& folder : {config::data_folder() / "drills", state_folder / "drills", state_folder / "layouts",
                                 state_folder / "progress", state_folder / "settings"}) {
    std::error_code ignored;  // most are not there until they are needed
    std::size_t count = 0;
    for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
      if (!same_word(file.extension().string(), ".json") || file.filename().string().starts_with('.')) continue;
      if (++count > most_game_files) {
        complaints.push_back(fmt::format("{}: has over {} files; move some away", folder.string(), most_game_files));
        break;
      }
      try {
        files.by_name[folder.filename() / file.filename()] = {file, read_file(file, most_game_file_bytes)};
      } catch (const InputError& error) {
        complaints.emplace_back(error.what());
      }
    }
  }
  return files;
}

}  // namespace baize::app
