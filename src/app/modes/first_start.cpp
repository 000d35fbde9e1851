#include "app/modes/first_start.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <system_error>
#include <utility>

#include <spdlog/spdlog.h>

#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::app {
namespace {

// In the order of ui::FirstStep. The last step is never kept, since it follows the calibration.
constexpr std::array<std::string_view, 7> step_words{"language", "name", "pin", "network", "time", "sound", "camera"};
// Long enough to fetch the router's password or a tape measure. After it, whoever comes by may not be the owner.
constexpr double left_seconds = 10 * 60;

std::filesystem::path bookmark_folder(const Station& station) {
  return station.options.places.state() / config::first_start_name;
}

// A bookmark that cannot be read costs only some taps: the answers are still there as each step comes again.

ui::FirstStep marked_step(const std::filesystem::path& folder) try {
  constexpr std::size_t most_bytes = 64;
  const std::string word = read_file(folder / "step", most_bytes);
  const auto* found = std::ranges::find(step_words, word);
  return found == step_words.end() ? ui::FirstStep::language : static_cast<ui::FirstStep>(found - step_words.begin());
} catch (const InputError&) {
  return ui::FirstStep::language;
}

std::optional<calibration::PanelMap> marked_panel(const std::filesystem::path& folder) try {
  return calibration::load_table_calibration(folder / "panel.json").panel;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

bool FirstStart::is_due(Station& station) {
  const PlayOptions& options = station.options;
  if (!options.places.kiosk || options.only_set_up || options.game || options.cue_ball_at || options.demo) return false;
  // A damaged file may hold a PIN that cannot be read. And a damaged calibration is that of a table which was set up.
  if (station.files.settings_damaged || options.places.calibration_in_use()) return false;
  return station.host.tabletop().game() == nullptr || is_there(bookmark_folder(station));
}

FirstStart::FirstStart(Station& station)
    : station_(station), kept_{marked_step(bookmark_folder(station)), marked_panel(bookmark_folder(station))} {
  station_.calibration.panel = kept_.panel;
  menu_.go_on_with_first_start(kept_.step);
}

void FirstStart::advance(double now) {
  // No button can be trusted until the panel's axes are known. It may be plugged in late.
  if (menu_.in_first_start() && !finished_ && !station_.calibration.panel && station_.panel_works() &&
      !std::exchange(targets_shown_, true)) {
    menu_.apply(ui::AlignPanel{});
  }
  keep_bookmark();
  lock_if_left(now);
}

void FirstStart::finish() {
  finished_ = true;
  if (menu_.in_first_start()) menu_.apply(ui::TurnToStep{ui::FirstStep::ready});
  if (!is_there(station_.options.places.calibration_file())) return;
  writing_ = disk_.run([folder = bookmark_folder(station_)] {
    std::error_code ignored;  // beside a calibration it means nothing
    std::filesystem::remove_all(folder, ignored);
  });
}

void FirstStart::keep_bookmark() {
  if (is_ready(writing_)) writing_.get();
  const Bookmark reached{menu_.view().first_step, station_.calibration.panel};
  // It must not pass an answer that has yet to reach the disk.
  const bool answers_wait = station_.host.saving() || !menu_.view().save_fault.empty();
  if (finished_ || writing_.valid() || answers_wait || reached == kept_) return;
  const bool realigned = reached.panel != std::exchange(kept_, reached).panel;
  writing_ = disk_.run([folder = bookmark_folder(station_), reached, realigned] {
    try {
      if (realigned) calibration::save_table_calibration({.panel = reached.panel}, folder / "panel.json");
      write_atomically(folder / "step", step_words.at(static_cast<std::size_t>(reached.step)));
    } catch (const InputError& error) {
      spdlog::warn("{}", error.what());
    }
  });
}

void FirstStart::lock_if_left(double now) {
  const ui::FirstStep step = menu_.view().first_step;
  if (step != seen_step_ || menu_.page() != seen_page_.lock()) turned_at_ = now;
  seen_step_ = step;
  seen_page_ = menu_.page();
  if (!menu_.in_first_start() || now - turned_at_ < left_seconds) return;
  if (finished_) return menu_.apply(ui::Close{});
  if (!menu_.view().settings.pin.empty()) menu_.go_on_with_first_start(step);
}

}  // namespace baize::app
