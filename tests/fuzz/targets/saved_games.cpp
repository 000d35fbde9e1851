#include <sstream>

#include <zlib.h>

#include "broadcast/history/recording.hpp"
#include "club/books.hpp"
#include "core/input_error.hpp"
#include "fuzz/targets/playing.hpp"
#include "fuzz/targets/targets.hpp"
#include "games/catalogue/catalogue.hpp"
#include "journal/journal.hpp"
#include "support/scratch.hpp"
#include "ui/layout.hpp"
#include "ui/menu_model.hpp"

namespace baize::fuzz {
namespace {

/// With each line's checksum put right, or no changed entry would ever get past it.
std::string resealed(std::string_view bytes) {
  constexpr std::string_view key = R"({"crc":")";
  constexpr std::size_t seal_bytes = key.size() + std::string_view(R"(12345678",)").size();
  std::istringstream lines{std::string(bytes)};
  std::string text;
  for (std::string line; std::getline(lines, line); text += line + (lines.eof() ? "" : "\n")) {
    if (!line.starts_with(key) || line.size() < seal_bytes) continue;
    const auto crc = ::crc32_z(0, reinterpret_cast<const Bytef*>(line.data()) + seal_bytes, line.size() - seal_bytes);
    line.replace(key.size(), 8, fmt::format("{:08x}", crc));
  }
  return text;
}

/// A state folder with one of the journal's files in it.
class State {
 public:
  State(const std::string& name, std::string_view text) {
    std::filesystem::create_directory(scratch_ / "games");
    scratch_.write("games/" + name, text);
    entries = journal_.open_game();
  }

  /// Lists the past games, and saves two more so that all are counted. Throws what the journal has set aside.
  void go_on() {
    const journal::Entry won{{"carom", {{"Ann", true, 3}, {"Bo"}}, {3, 0}, 5, true}, "{}"};
    without_refusal([&] {
      ui::MenuModel menu;
      menu.set_history(journal_.history(0, ui::ListGames::page_size));
      ui::lay_out(ui::place(ui::history_page(menu.view(), ui::Send(menu)), {}, ui::Edge::near));
      journal_.begin_game(won);
      journal_.begin_game(won);
      while (journal_.catch_up()) continue;
      expect(journal_.open_game() == std::vector{won}, "the next game is saved");
      const club::Books books(results_in(journal_.archive().value()));
      for (const club::Person& person : books.people) expect(books.find(person.name) == &person, "everyone is found");
    });
    if (const auto notices = journal_.take_notices(); !notices.empty()) throw InputError("{}", notices.front());
  }

  std::vector<journal::Entry> entries;

 private:
  test::Scratch scratch_;
  journal::Journal journal_{scratch_.folder(), games::count_figures};
};

void tell_phones_of(const journal::Entry& entry) {
  const games::Reteller retell = games::reteller_of(entry.summary.game);
  const std::optional<broadcast::WholeShot> shot = retell != nullptr ? retell(entry) : std::nullopt;
  if (!shot) return;
  broadcast::Recording recording(shot->before, shot->strike);
  recording.add(shot->frame);
  expect_json_lines(recording.line({"game", "shot"}, shot->after));
}

}  // namespace

void game_file(std::string_view bytes) {
  constexpr std::string_view zstd_magic = "\x28\xb5\x2f\xfd";
  State state(bytes.starts_with(zstd_magic) ? "000001.jsonl.zst" : "000001.jsonl", resealed(bytes));
  state.go_on();
  expect(!state.entries.empty(), "a file with no entry is set aside");
  play_with(games::resume_game(state.entries.back(), {}), bytes);
  play_with(games::replay_game(state.entries, {}), bytes);
  tell_phones_of(state.entries.back());
}

// The settings of curling or of castles, or the rally's lap records.
void family_file(std::string_view bytes) {
  const auto has = [bytes](std::string_view word) { return bytes.find(word) != std::string_view::npos; };
  const std::string name = has("best_lap") ? "rally" : has("gravity") ? "castles" : "curling";
  const games::Setup setup;
  setup.files->put(name == "rally" ? "progress/rally.json" : "settings/" + name + ".json", std::string(bytes));
  std::unique_ptr<games::Game> game;
  without_refusal([&] { game = games::start_game(name, setup); });
  if (const auto warnings = game->outbox().take().warnings; !warnings.empty()) throw InputError("{}", warnings.front());
  play_with(std::move(game), bytes);
}

void ledger_file(std::string_view bytes) { State("ledger.json", bytes).go_on(); }

void carried_file(std::string_view bytes) { State("carried.json", bytes).go_on(); }

}  // namespace baize::fuzz
