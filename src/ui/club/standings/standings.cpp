// One game's standings, for a season or for all time.
#include <algorithm>
#include <memory>

#include "club/books.hpp"
#include "club/ratings/handicap.hpp"
#include "core/language.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/club/standings/pages.hpp"
#include "ui/club/standings/parts.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

/// Which standings are on show.
struct StandingsChoice {
  std::string game;                    ///< empty for the one most played
  std::optional<club::Season> season;  ///< none for the present one
  std::optional<bool> all_time;        ///< until someone says, it is so only if the season has no standings yet
};
using SharedChoice = std::shared_ptr<StandingsChoice>;

constexpr double game_list_mm = 128;
constexpr double narrowest_full_row_mm = 300;
constexpr double narrowest_row_with_bar_mm = 400;

/// Only an arrow, greyed out where there is nothing that way.
Widget step_button(Icon arrow, std::string name, Action act) {
  return rail_button(with(arrow, button(std::move(name), std::move(act))), false).sized(20, 0).at_least(20, 17);
}

Widget game_list(const std::vector<const GameOffer*>& games, const GameOffer& shown, const SharedChoice& choice) {
  std::vector<Widget> tabs;
  tabs.reserve(games.size());
  for (const GameOffer* game : games) {
    const bool lit = game == &shown;
    tabs.push_back(
        row({game_picture(game, 36, 21), centred(label(game->title, style::strong.in(lit ? night : ink))).grown()})
            .padded(2, 2)
            .on_panel(lit ? brass : raised_slate, 5)
            .named(game->title)
            .tapped([choice, name = game->name] { choice->game = name; }));
  }
  return list("games with standings", column(std::move(tabs), 3)).sized(game_list_mm, 0);
}

Widget game_stepper(const std::vector<const GameOffer*>& games, const GameOffer& shown, const SharedChoice& choice) {
  const auto place = static_cast<std::size_t>(std::ranges::find(games, &shown) - games.begin());
  const auto step = [&](std::size_t by) -> Action {
    if (games.size() == 1) return nullptr;
    return [choice, name = games[(place + by) % games.size()]->name] { choice->game = name; };
  };
  return row({step_button(Icon::back, tr("Previous game"), step(games.size() - 1)),
              centred(label(shown.title, style::heading.sized(7).centred())).padded(3, 0).grown(),
              step_button(Icon::next, tr("Following game"), step(1))},
             2);
}

Widget season_stepper(const std::vector<club::Season>& seasons, std::size_t place, bool all_time,
                      const SharedChoice& choice) {
  const auto go_to = [&](std::size_t other) -> Action {
    if (other >= seasons.size()) return nullptr;
    return [choice, season = seasons[other]] {
      choice->season = season;
      choice->all_time = false;
    };
  };
  std::vector<Widget> parts{widget_of(button(seasons[place].title(), go_to(place), !all_time), 17).grown()};
  if (seasons.size() > 1) {
    parts.insert(parts.begin(), step_button(Icon::back, tr("Earlier season"), place > 0 ? go_to(place - 1) : nullptr));
    parts.push_back(step_button(Icon::next, tr("Later season"), go_to(place + 1)));
  }
  parts.push_back(widget_of(button(tr("All time"), [choice] { choice->all_time = true; }, all_time), 17).grown());
  return row(std::move(parts), 2);
}

/// As long as their chance of a rack against the average player, who reaches the mark at its middle.
Widget strength_bar(const club::Standing& line, render::Colour colour, double width_mm) {
  const double share = std::max(0.04, club::rack_chance({1.0 * line.rating, club::middle_rating}));
  return canvas(width_mm, 0, [share, colour, faint = line.provisional()](render::Layer& layer, const render::Box& box) {
    constexpr double thick_mm = 4;
    const render::Box filled = part_of(box, {(share - 1) * box.width_mm / 2, 0}, share * box.width_mm, thick_mm);
    layer.emplace_back(render::Shape{part_of(box, {}, box.width_mm, thick_mm), thick_mm / 2, night});
    layer.emplace_back(render::Shape{filled, thick_mm / 2, colour.faded(faint ? 0.45 : 1)});
    layer.emplace_back(render::Shape{part_of(box, {}, 0.6, 2 * thick_mm), 0.3, quiet_ink});
  });
}

std::string record_in_words(const club::Standing& line, const GameOffer& game) {
  const GameOption* length = game.handicapped();
  return length != nullptr && length->length == Length::racks ? tr("Racks won: {} of {}", line.racks_won, line.racks)
                                                              : tr("{} won of {}", line.racks_won, line.racks);
}

Widget standing_row(const MenuView& view, const club::Standing& line, const GameOffer& game, double width_mm,
                    Send send) {
  Widget name = row({person_badge(view, line.name, 8), one_line(line.name, style::heading.sized(7))}, 3);
  Widget rating = label(rating_in_figures(line),
                        style::title.sized(8).in(line.provisional() ? quiet_ink : brass).aligned(render::Align::right));
  rating.fixed.width_mm = std::max(rating.content_width_mm, 32.0);
  std::vector<Widget> parts{rank_medal(line.rank, 15)};
  if (width_mm < narrowest_full_row_mm) {
    Widget record = label(tr("{} won of {}", line.racks_won, line.racks), style::note);
    parts.push_back(centred(column({row({std::move(name).grown(), std::move(rating)}),
                                    row({std::move(record).grown(), form_marks(line.form, 4)}, 2)},
                                   0))
                        .grown());
  } else {
    std::string record = record_in_words(line, game);
    if (line.provisional() && width_mm >= narrowest_row_with_bar_mm) record = tr("{} · provisional", record);
    Widget who = centred(column({std::move(name), label(std::move(record), style::note)}, 0)).yielding();
    parts.push_back(std::move(who).grown());
    parts.push_back(form_marks(line.form));
    if (width_mm >= narrowest_row_with_bar_mm)
      parts.push_back(strength_bar(line, colour_of_person(view, line.name), 0.6 * (width_mm - 330)));
    parts.push_back(std::move(rating));
  }
  return row(std::move(parts), width_mm < narrowest_full_row_mm ? 4 : 7)
      .padded(5, 0)
      .on_panel(line.rank == 1 ? raised_slate : slate, 6)
      .named("standing of " + line.name)
      .tapped(send(Open{person_page(line.name)}));
}

/// It is named for what it lists, so that each keeps its own place.
Widget standings_list(const MenuView& view, const club::Standings& standings, const GameOffer& game,
                      const std::string& period, double width_mm, Send send) {
  if (standings.lines().empty()) return nothing_yet(Icon::standings, tr("Nobody has a rating in this season."));
  // The books are held, since the rows are made later.
  const auto make = [&view, books = view.club.books, &standings, &game, width_mm, send](std::size_t place) {
    return standing_row(view, standings.lines().at(place), game, width_mm, send);
  };
  return long_list(
      fmt::format("standings {} {}", game.name, period),
      {.count = standings.lines().size(), .height_mm = width_mm < narrowest_full_row_mm ? 28.0 : 25.0, .make = make},
      2);
}

Widget standings_body(const MenuView& view, const SharedChoice& choice, Send send) {
  std::vector<const GameOffer*> games = games_with_standings(view);
  if (games.empty()) {
    const bool counting = !view.club.books || view.club.books->counting;
    return nothing_yet(Icon::standings, counting ? tr("Older games are still being counted.")
                                                 : tr("Two people who play under their names, with no hints and no "
                                                      "full guides, each get a rating."));
  }
  const GameOffer* asked = view.offer(choice->game);
  const GameOffer& game = asked != nullptr ? *asked : *games.front();
  if (std::ranges::count(games, &game) == 0) games.push_back(&game);

  const club::Ratings& ratings = view.club.books->ratings;
  const std::vector<club::Season>& seasons = ratings.seasons();
  const auto found = choice->season ? std::ranges::find(seasons, *choice->season) : seasons.end();
  const auto place = std::min(static_cast<std::size_t>(found - seasons.begin()), seasons.size() - 1);
  const club::Standings& in_season = ratings.in_season(game.name, seasons[place]);
  const bool all_time =
      choice->all_time.value_or(in_season.lines().empty() && !ratings.all_time(game.name).lines().empty());

  const GlassSize room = view.room();
  const double width_mm = room.width_mm - (is_broad(room) ? game_list_mm + 6 : 0);
  Widget lines = standings_list(view, all_time ? ratings.all_time(game.name) : in_season, game,
                                all_time ? "" : seasons[place].key(), width_mm, send);
  Widget periods = season_stepper(seasons, place, all_time, choice);
  if (is_broad(room)) {
    return row({game_list(games, game, choice), column({std::move(periods), std::move(lines).grown()}).grown()}, 6);
  }
  return column(
      {wrapped({game_stepper(games, game, choice).grown(), std::move(periods).grown()}, 4), std::move(lines).grown()});
}

Card ratings_explained_page(const MenuView& /*view*/, Send send) {
  const auto point = [](Icon sign, std::string words) { return row({icon(sign, 9), label(std::move(words)).grown()}); };
  return {
      .title = tr("How ratings work"),
      .body = column(
          {point(Icon::scales, tr("The average player has 500. With 100 points more than your opponent, you win two "
                                  "racks for each that you lose.")),
           point(Icon::chart,
                 tr("Every rack counts, and so does how good your opponent is. A handicap is allowed for.")),
           point(Icon::help,
                 tr("A question mark means provisional: fewer than {} racks so far.", club::racks_to_be_established)),
           point(Icon::computer, tr("Games with hints, full guides, the computer, partners or a nameless player do "
                                    "not count.")),
           point(Icon::calendar, tr("A season starts afresh. Handicaps and seeding go by all time."))}),
      .actions = {back_button(send)},
      .width_mm = 380};
}

}  // namespace

Page standings_page(std::string game) {
  return [choice = std::make_shared<StandingsChoice>(StandingsChoice{std::move(game)})](const MenuView& view,
                                                                                        Send send) {
    return Card{.title = tr("Standings"),
                .body = standings_body(view, choice, send),
                .actions = {back_button(send),
                            quiet(with(Icon::help, button(tr("How ratings work"), send(Open{ratings_explained_page})))),
                            quiet(with(Icon::calendar, button(tr("Seasons"), send.as_owner(Open{seasons_page}))))},
                .whole_screen = true};
  };
}

Button standings_button(Send send) {
  return with(Icon::standings, button(tr("Standings"), send(Open{standings_page()})));
}

}  // namespace baize::ui
