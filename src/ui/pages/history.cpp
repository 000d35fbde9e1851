// Past games, and the players who were named in them.
#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "core/language.hpp"
#include "ui/pages/page.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t page_size = ListGames::page_size;

std::string title_of(const MenuView& view, const std::string& game) {
  const GameOffer* offer = view.offer(game);
  return offer == nullptr ? game : offer->title;
}

/// Such as "Ann 3 – 1 Bo", or with more sides "Ann 2 · Bo 0 · Cy 1".
std::string result_of(const journal::Summary& game) {
  const auto side = [&](std::size_t first, std::size_t sides) {
    std::vector<std::string> names;
    for (std::size_t index = first; index < game.players.size(); index += sides) {
      names.push_back(Player::parse(static_cast<int>(index), game.players[index].name).label());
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

std::string heading_of(const MenuView& view, const journal::Summary& game) {
  return game.assisted ? tr("{}, with help", title_of(view, game.game)) : title_of(view, game.game);
}

/// Each family's, in its own words.
std::string bests_of(const MenuView& view, const journal::Career& career) {
  std::map<std::string_view, std::vector<std::string>> by_phrase;
  for (const auto& [game, best] : career.bests) {
    const GameOffer* offer = view.offer(game);
    if (offer == nullptr || offer->bests.empty()) continue;
    by_phrase[offer->bests].push_back(fmt::format("{} ({})", best, offer->title));
  }
  std::vector<std::string> lists;
  for (const auto& [wording, bests] : by_phrase) {
    lists.push_back(fmt::format(fmt::runtime(translated(wording)), fmt::format("{}", fmt::join(bests, ", "))));
  }
  return fmt::format("{}", fmt::join(lists, " · "));
}

/// The last row of a list of `count` that is shown from `first`.
Dialog::Row paging_buttons(Send send, std::size_t first, std::size_t count,
                           const std::function<void(std::size_t)>& turn) {
  return {back_button(send), first > 0 ? button(tr("Newer"), [=] { turn(first - page_size); }) : words(""),
          first + page_size < count ? button(tr("Older"), [=] { turn(first + page_size); }) : words("")};
}

Page players_page() {
  return [first = std::size_t{0}](const MenuView& view, Send send) mutable {
    const std::vector<journal::Career>& careers = view.history.careers;
    Dialog dialog{.title = tr("Players"), .width_mm = 620};
    for (std::size_t index = first; index < std::min(careers.size(), first + page_size); ++index) {
      const journal::Career& career = careers[index];
      dialog.rows.push_back({words(Player::parse(0, career.name).label(), 0.8),
                             words(tr("Won {} of {}", career.won, career.played)), words(bests_of(view, career), 2.6),
                             held_button(tr("Hold to forget"), send.as_owner(ForgetPlayer{career.name}))});
    }
    if (view.history.counting) {
      dialog.rows.push_back({words(tr("Older games are still being counted."))});
    } else if (careers.empty()) {
      dialog.rows.push_back({words(tr("Players who give a name keep their wins and best runs."))});
    }
    dialog.rows.push_back(paging_buttons(send, first, careers.size(), [&first](std::size_t to) { first = to; }));
    return dialog;
  };
}

}  // namespace

Dialog history_page(const MenuView& view, Send send) {
  Dialog dialog{.title = tr("Past games"), .width_mm = 660};
  for (const journal::Listed& game : view.history.games) {
    Button replay = button(tr("Replay"), send(ReplayGame{game.id}));
    Button resume = game.resumable ? button(tr("Resume"), send(ResumeGame{game.id})) : words("");
    replay.weight = resume.weight = 0.6;
    std::tm local{};
    const std::time_t started = game.started;
    ::localtime_r(&started, &local);
    dialog.rows.push_back({words(fmt::format("{:%F %R}", local)), words(heading_of(view, game.summary), 1.2),
                           words(result_of(game.summary), 2), resume, replay,
                           held_button(tr("Hold to delete"), send.as_owner(DeleteGame{game.id}))});
  }
  if (view.history.games_in_all == 0) dialog.rows.push_back({words(tr("No game has been played yet."))});
  dialog.rows.push_back(paging_buttons(send, view.history_from, view.history.games_in_all,
                                       [send](std::size_t to) { send.now(ListGames{to}); }));
  dialog.rows.back().push_back(button(tr("Players"), send(Open{players_page()})));
  return dialog;
}

}  // namespace baize::ui
