// Past games.
#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "core/language.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

/// How much a row has room for across.
enum class Breadth {
  narrow,  ///< its buttons go under its words
  middling,
  broad,  ///< its buttons have labels
};

Breadth breadth_of(const MenuView& view) {
  if (view.room().width_mm < 400) return Breadth::narrow;
  return is_broad(view.room()) ? Breadth::broad : Breadth::middling;
}

std::string heading_of(const MenuView& view, const journal::Summary& game) {
  const GameOffer* offer = view.offer(game.game);
  const std::string& title = offer == nullptr ? game.game : offer->title;
  return game.assisted ? tr("{}, with help", title) : title;
}

std::string date_of(std::time_t time) {
  std::tm local{};
  ::localtime_r(&time, &local);
  return fmt::format("{:%F %R}", local);
}

/// Named for its subject, so that a finger that landed on one game never acts on another that has taken its place.
Widget row_button(Button button, Breadth breadth, const std::string& subject) {
  const std::string name = button.label + " " + subject;
  if (breadth != Breadth::broad) return rail_button(std::move(button), false).sized(22, 19).named(name);
  const double width_mm = button.needs_hold ? 84 : 74;
  return rail_button(std::move(button)).sized(width_mm, 22).named(name);
}

/// Every player of a crowd.
Page crowd_result_page(const journal::Summary& game) {
  return [game](const MenuView& view, Send send) {
    std::vector<Widget> lines;
    lines.reserve(game.score.size());
    for (const std::size_t side : sides_by_standing(game))
      lines.push_back(side_and_score(game, side, view.club.preferences.get()).padded(4, 6).on_panel(slate, 4));
    return full_page(view, heading_of(view, game), grid(std::move(lines), 115, 3), {back_button(send)});
  };
}

Widget past_game_row(const MenuView& view, const journal::Listed& game, Send send) {
  const Breadth breadth = breadth_of(view);
  const std::string id = std::to_string(game.id);
  Widget resume = row_button(with(Icon::play, button(tr("Resume"), send(ResumeGame{game.id}))), breadth, id);
  if (!game.resumable) resume = Widget{}.sized(resume.fixed.width_mm, 0);
  Widget buttons =
      row({std::move(resume), row_button(with(Icon::eye, button(tr("Replay"), send(ReplayGame{game.id}))), breadth, id),
           row_button(quiet(with(Icon::bin, held_button(tr("Hold to delete"), send.as_owner(DeleteGame{game.id})))),
                      breadth, id)},
          2)
          .unwrapped();
  Widget what = centred(
      column({label(heading_of(view, game.summary), style::strong), label(date_of(game.started), style::note)}, 0));
  Widget who = centred(sides_and_score(game.summary, view.club.preferences.get())).yielding();
  if (game.summary.score.size() > most_sides_named)
    who = std::move(who).named("players of " + id).tapped(send(Open{crowd_result_page(game.summary)}));
  Widget all = breadth == Breadth::narrow
                   ? column({row({std::move(what).grown(), std::move(buttons)}, 2).grown(), std::move(who)}, 0)
                   : row({game_picture(view.offer(game.summary.game), breadth == Breadth::broad ? 46 : 28, 0),
                          std::move(what).sized(breadth == Breadth::broad ? 135 : 105, 0), std::move(who).grown(),
                          std::move(buttons)},
                         5);
  return std::move(all).padded(3, 2).on_panel(slate, 6);
}

}  // namespace

Card history_page(const MenuView& view, Send send) {
  const auto make = [&view, send](std::size_t index) {
    const journal::History& history = view.history;
    const bool has_come = index >= history.first && index - history.first < history.games.size();
    return has_come ? past_game_row(view, history.games[index - history.first], send)
                    : Widget{}.on_panel(slate.faded(0.5), 6);
  };
  const Rows rows{.count = view.history.games_in_all,
                  .height_mm = breadth_of(view) == Breadth::narrow ? 55.0 : 34.0,
                  .make = make,
                  .scrolled_to = [send](std::size_t first) { send.now(ScrollHistory{first}); }};
  return {.title = tr("Past games"),
          .body = view.listed && rows.count == 0 ? nothing_yet(Icon::clock, tr("No game has been played yet."))
                                                 : long_list("games", rows),
          .actions = {back_button(send), people_button(send)},
          .whole_screen = true};
}

}  // namespace baize::ui
