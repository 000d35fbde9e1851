#pragma once

#include <algorithm>
#include <fstream>
#include <ranges>

#include <gmock/gmock.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "journal/journal.hpp"
#include "support/scratch.hpp"

namespace baize::journal {

inline Entry shot(int number, bool wins = false) {
  return {{"carom", {{"Ann", wins, number}, {R"(B","record":"o)", false, 0}}, {number, 0}, number, wins},
          R"({"shot":)" + std::to_string(number) + "}"};
}

class JournalTest : public testing::Test {
 protected:
  /// As after a restart.
  Journal& reopened(Recount recount = {}) {
    journal.reset();
    return journal.emplace(state.folder(), std::move(recount));
  }
  void play(int shots, bool to_the_end = false) {
    journal->begin_game(shot(1));
    for (int number = 2; number <= shots; ++number) journal->append(shot(number, to_the_end && number == shots));
  }
  void catch_up() {
    while (journal->catch_up()) continue;
  }
  Results results() {
    catch_up();
    return results_in(journal->archive().value());
  }
  /// Of all games together, the most recent player and the last seat first.
  std::vector<Totals> careers() {
    std::vector<Totals> all;
    const auto add = [&](const Totals& part) {
      if (part.name.empty()) return;
      const auto known = std::ranges::find_if(all, [&](const Totals& each) { return same_name(each.name, part.name); });
      Totals& totals = known != all.end() ? *known : all.emplace_back(Totals{part.name});
      totals.played += part.played;
      totals.won += part.won;
      for (const auto& [game, best] : part.best_runs) {
        if (best > 0) totals.best_runs[game] = std::max(totals.best_runs[game], best);
      }
    };
    const Results counted = results();
    for (const Listed& game : counted.games | std::views::reverse) {
      for (const Share& share : game.summary.players | std::views::reverse) {
        add({share.name, game.summary.over ? 1 : 0, share.won ? 1 : 0, {{game.summary.game, share.best}}});
      }
    }
    std::ranges::for_each(counted.earlier, add);
    return all;
  }
  void remove_index() {
    journal.reset();
    std::filesystem::remove(state / "games/index.sqlite");
  }
  std::string text_of(std::string_view name) const { return read_file(state / "games" / name, 1 << 20); }
  void overwrite(std::string_view name, std::string_view text) const { std::ofstream(state / "games" / name) << text; }

  test::Scratch state;
  std::optional<Journal> journal{state.folder()};
};

}  // namespace baize::journal
