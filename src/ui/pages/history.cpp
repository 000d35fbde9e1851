// Past games, and the players who were named in them.
#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "core/language.hpp"
#include "ui/pages/desk.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t page_size = ListGames::page_size;

std::string title_of(const Desk& desk, const std::string& game) {
  const auto offer = std::ranges::find(desk.offers, game, &GameOffer::name);
  return offer == desk.offers.end() ? game : offer->title;
}

/// Such as "Ann 3 – 1 Bo", or with more sides "Ann 2 · Bo 0 · Cy 1".
std::string result_of(const journal::Summary& game) {
  const auto side = [&](std::size_t first, std::size_t sides) {
    std::vector<std::string> names;
    for (std::size_t index = first; index < game.players.size(); index += sides) {
      names.push_back(name_or_number(game.players[index].name, index));
    }
    return fmt::format("{}", fmt::join(names, " & "));
  };
  if (game.score.empty()) return tr("{}, shots: {}", side(0, 1), game.shots);
  if (game.score.size() == 1) return side(0, 1);
  if (game.score.size() > 2) {
    std::vector<std::string> each;
    for (const int points : game.score)
      each.push_back(fmt::format("{} {}", side(each.size(), game.score.size()), points));
    return fmt::format("{}", fmt::join(each, " · "));
  }
  const std::string score = fmt::format("{}  {} – {}  {}", side(0, 2), game.score[0], game.score[1], side(1, 2));
  return game.over ? score : tr("{} (unfinished)", score);
}

std::string heading_of(const Desk& desk, const journal::Summary& game) {
  return game.assisted ? tr("{}, with help", title_of(desk, game.game)) : title_of(desk, game.game);
}

std::string best_runs_of(const Desk& desk, const journal::Career& career) {
  std::vector<std::string> runs;
  for (const auto& [game, run] : career.best_runs) runs.push_back(fmt::format("{} ({})", run, title_of(desk, game)));
  return runs.empty() ? "" : tr("Best runs: {}", fmt::format("{}", fmt::join(runs, ", ")));
}

/// The last row of a list of `count` that is shown from `first`.
Dialog::Row paging_buttons(Desk& desk, std::size_t first, std::size_t count,
                           const std::function<void(std::size_t)>& turn) {
  return {desk.back_button(), first > 0 ? button(tr("Newer"), [=] { turn(first - page_size); }) : words(""),
          first + page_size < count ? button(tr("Older"), [=] { turn(first + page_size); }) : words("")};
}

Page players_page(Desk& desk) {
  return [&desk, first = std::size_t{0}]() mutable {
    const std::vector<journal::Career>& careers = desk.history.careers;
    Dialog dialog{.title = tr("Players"), .width_mm = 620};
    for (std::size_t index = first; index < std::min(careers.size(), first + page_size); ++index) {
      const journal::Career& career = careers[index];
      const auto forget = [&desk, name = career.name] {
        desk.as_owner([&desk, name] { desk.give(ForgetPlayer{name}); });
      };
      dialog.rows.push_back({words(name_or_number(career.name, 0), 0.8),
                             words(tr("Won {} of {}", career.won, career.played)),
                             words(best_runs_of(desk, career), 2.6), held_button(tr("Hold to forget"), forget)});
    }
    if (desk.history.counting) {
      dialog.rows.push_back({words(tr("Older games are still being counted."))});
    } else if (careers.empty()) {
      dialog.rows.push_back({words(tr("Players who give a name keep their wins and best runs."))});
    }
    dialog.rows.push_back(paging_buttons(desk, first, careers.size(), [&first](std::size_t to) { first = to; }));
    return dialog;
  };
}

}  // namespace

Page history_page(Desk& desk) {
  desk.give(ListGames{});
  return [&desk, first = std::size_t{0}]() mutable {
    if (first > 0 && first >= desk.history.games_in_all) desk.give(ListGames{first -= page_size});
    Dialog dialog{.title = tr("Past games"), .width_mm = 660};
    for (const journal::Listed& game : desk.history.games) {
      const auto remove = [&desk, id = game.id] { desk.as_owner([&desk, id] { desk.give(DeleteGame{id}); }); };
      Button replay = button(tr("Replay"), [&desk, id = game.id] { desk.give(ReplayGame{id}); });
      Button resume =
          game.resumable ? button(tr("Resume"), [&desk, id = game.id] { desk.give(ResumeGame{id}); }) : words("");
      replay.weight = resume.weight = 0.6;
      std::tm local{};
      const std::time_t started = game.started;
      ::localtime_r(&started, &local);
      dialog.rows.push_back({words(fmt::format("{:%F %R}", local)), words(heading_of(desk, game.summary), 1.2),
                             words(result_of(game.summary), 2), resume, replay,
                             held_button(tr("Hold to delete"), remove)});
    }
    if (desk.history.games_in_all == 0) dialog.rows.push_back({words(tr("No game has been played yet."))});
    dialog.rows.push_back(paging_buttons(desk, first, desk.history.games_in_all,
                                         [&](std::size_t to) { desk.give(ListGames{first = to}); }));
    dialog.rows.back().push_back(button(tr("Players"), [&desk] { desk.open(players_page(desk)); }));
    return dialog;
  };
}

}  // namespace baize::ui
