#include "app/club/results.hpp"

#include "club/events/events_file.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "games/catalogue/catalogue.hpp"
#include "journal/reading.hpp"

namespace baize::app {

journal::Results read_club_results(const std::filesystem::path& state_folder, std::vector<std::string>* notices) {
  constexpr std::size_t most_bytes = std::size_t{8} << 20;  // several times the largest that the table writes
  const std::filesystem::path file = state_folder / club::events_file_name;
  club::Events events;
  try {
    if (is_there(file)) events = club::events_in(read_file(file, most_bytes), file.string());
  } catch (const InputError& error) {
    if (notices != nullptr) notices->emplace_back(error.what());
  }
  return corrected(journal::read_results(state_folder, games::count_figures, notices), events.corrections());
}

}  // namespace baize::app
