#include "ui/club/people/figures.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "club/books.hpp"
#include "core/decimal.hpp"
#include "core/language.hpp"
#include "ui/club/game_choice.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/club/standings/parts.hpp"
#include "ui/meter.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr double figure_gap_mm = 3;
constexpr double rival_row_mm = 21;
constexpr std::size_t rivals_shown = 7;

Widget figure_tile(const Figure& figure, render::Colour colour) {
  Widget value = label(figure.value, style::title.sized(figure.value.size() > 7 ? 9 : 12)).unwrapped();
  Widget line = row({std::move(value), label(figure.detail, style::note.aligned(render::Align::right)).grown()}, 2);
  Widget bar = figure.share ? meter(*figure.share, colour, raised_slate) : Widget{}.at_least(0, 3);
  return centred(column({label(figure.title, style::note), std::move(line), std::move(bar)}, 0))
      .padded(5, 3)
      .on_panel(slate, 5);
}

Widget rating_and_form(const MenuView& view, const std::string& name, const club::Statistics& statistics) {
  const club::Standings& standings = view.club.books->ratings.all_time(statistics.game);
  const club::Standing* standing = standings.find(name);
  std::vector<Widget> parts;
  if (standing != nullptr) {
    const bool provisional = standing->provisional();
    const std::string place = provisional ? tr("{} of {} racks", standing->racks, club::racks_to_be_established)
                                          : tr("No. {} of {}", standing->rank, standings.lines().size());
    Widget figure =
        label(std::to_string(standing->rating), style::display.in(provisional ? quiet_ink : brass)).unwrapped();
    Widget words = column(
        {label(provisional ? tr("Provisional rating") : tr("Rating"), style::strong), label(place, style::note)}, 0);
    parts.push_back(row({std::move(figure), centred(std::move(words)).grown()}, 6));
  } else if (const GameOffer* game = view.offer(statistics.game); game != nullptr && game->rated()) {
    parts.push_back(label(tr("No rating yet: it takes a game against one named person, with no help."), style::note));
  } else {
    parts.push_back(label(title_of_game(view, statistics.game), style::heading));
  }
  if (!statistics.form.empty())
    parts.push_back(
        row({label(tr("Form"), style::note), form_marks(statistics.form, statistics.form.size()), spacer()}));
  return column(std::move(parts), 0).padded(6, 4).on_panel(slate, 5);
}

/// By racks. It leads to the opponent's own page.
Widget rival_row(const MenuView& view, const std::string& name, const club::Rivalry& rivalry, Send send) {
  const std::string& opponent = view.club.books->people.at(rivalry.opponent).name;
  const club::WinsAndLosses& racks = rivalry.racks;
  Widget score =
      label(fmt::format("{}–{}", racks.won, racks.lost), style::strong.in(racks.won > racks.lost ? well : ink))
          .unwrapped();
  Widget line = row({person_badge(view, opponent, 6), one_line(opponent).grown(), std::move(score)}, 2.5);
  Widget share =
      meter(1.0 * racks.won / std::max(1, racks.won + racks.lost), colour_of_person(view, name), raised_slate);
  return centred(column({std::move(line), std::move(share)}, 0.5))
      .at_least(0, rival_row_mm)
      .named("rival " + opponent)
      .tapped(send(Open{person_page(opponent)}));
}

Page rivals_page(std::string name, std::string game) {
  return [name = std::move(name), game = std::move(game)](const MenuView& view, Send send) {
    const club::Statistics* statistics = view.club.books->statistics(name, game);
    const auto make = [&view, statistics, name, send](std::size_t index) {
      return rival_row(view, name, statistics->rivals.at(index), send).padded(6, 0).on_panel(slate, 5);
    };
    const Rows rows{.count = statistics == nullptr ? 0 : statistics->rivals.size(), .height_mm = 24, .make = make};
    Widget whose = row({person_badge(view, name), one_line(name, style::heading),
                        label(title_of_game(view, game), style::note).grown()});
    return full_page(view, tr("Head to head"), column({std::move(whose), long_list("rivals", rows).grown()}),
                     {back_button(send)});
  };
}

Widget head_to_head(const MenuView& view, const std::string& name, const club::Statistics& statistics, Send send) {
  std::vector<Widget> rows{label(tr("Head to head"), style::heading)};
  for (std::size_t index = 0; index < std::min(rivals_shown, statistics.rivals.size()); ++index)
    rows.push_back(rival_row(view, name, statistics.rivals[index], send));
  if (statistics.rivals.size() > rivals_shown) {
    const Button all =
        button(tr("All {} opponents", statistics.rivals.size()), send(Open{rivals_page(name, statistics.game)}));
    rows.push_back(spacer());
    rows.push_back(rail_button(all));
  }
  return column(std::move(rows), 1).padded(6, 4).on_panel(slate, 5);
}

}  // namespace

std::string matches_won(const club::WinsAndLosses& matches) {
  return tr("Won {} of {}", matches.won, matches.played());
}

Widget rating_mark(const MenuView& view, const std::string& name, const std::string& game, bool on_brass) {
  const club::Standing* standing = view.club.books->ratings.all_time(game).find(name);
  if (standing == nullptr) return {};
  const render::Colour colour = standing->provisional() ? quiet_ink : brass;
  return label(rating_in_figures(*standing), style::heading.sized(7).in(on_brass ? night : colour)).unwrapped();
}

std::vector<Figure> figures_of(const GameOffer* game, const club::Statistics& statistics) {
  const journal::Figures& counts = statistics.figures;
  const auto percent = [](double share) { return tr("{:.0f}%", 100 * share); };
  const auto out_of = [](int part, int whole) { return fmt::format("{}/{}", part, whole); };
  std::vector<Figure> all;
  const auto add_record = [&](std::string title, const club::WinsAndLosses& record) {
    if (record.played() == 0) return;
    const double share = 1.0 * record.won / record.played();
    all.push_back({std::move(title), out_of(record.won, record.played()), percent(share), share});
  };
  add_record(tr("Matches won"), statistics.matches);
  // In a game that has no racks, they only repeat the matches.
  const bool has_shots = counts.attempts + counts.fouls > 0;
  if (has_shots || statistics.racks.played() > statistics.matches.played())
    add_record(tr("Racks won"), statistics.racks);
  const std::optional<double> average = statistics.average();
  if (const auto rate = statistics.pot_rate())
    all.push_back({tr("Pot rate"), percent(*rate), tr("of {}", counts.attempts), rate});
  if (const auto rate = statistics.break_and_run_rate())
    all.push_back({tr("Break and run"), out_of(counts.break_and_runs, counts.breaks), percent(*rate), rate});
  if (average) all.push_back({tr("Average an inning"), decimal(*average, 3)});
  if (statistics.best_average > 0) all.push_back({tr("Best average"), decimal(statistics.best_average, 3)});
  if (const auto rate = statistics.fouls_a_rack(); rate && has_shots)
    all.push_back({tr("Fouls a rack"), decimal(*rate, 1), tr("{} in all", counts.fouls)});
  if (game != nullptr && !game->best_run_title.empty() && statistics.best > 0)
    all.push_back({std::string(translated(game->best_run_title)), std::to_string(statistics.best)});
  return all;
}

Widget figures_in_game(const MenuView& view, const club::Person& person, const club::Statistics& statistics,
                       double width_mm, Send send) {
  constexpr double narrowest_tile_mm = 105;
  constexpr double two_columns_mm = 370;
  const bool has_rivals = !statistics.rivals.empty();
  const bool beside = has_rivals && width_mm >= two_columns_mm;
  const double own_mm = beside ? 0.63 * width_mm : width_mm;
  const auto across = static_cast<std::size_t>(std::clamp(own_mm / narrowest_tile_mm, 1.0, 3.0));
  std::vector<Widget> tiles;
  std::ranges::transform(
      figures_of(view.offer(statistics.game), statistics), std::back_inserter(tiles),
      [&](const Figure& figure) { return figure_tile(figure, colour_of_person(view, person.name)); });
  const bool fills = tiles.size() > 2 * across;

  std::vector<Widget> own{rating_and_form(view, person.name, statistics)};
  if (!tiles.empty()) own.push_back(even_rows(std::move(tiles), across, own_mm, figure_gap_mm).grown(fills ? 1 : 0));
  if (!fills && (beside || !has_rivals)) own.push_back(game_picture(view.offer(statistics.game), 0, 24, 5).grown());
  if (has_rivals && !beside) own.push_back(head_to_head(view, person.name, statistics, send));
  Widget all = column(std::move(own), figure_gap_mm);
  if (!beside) return all;
  Widget rivals = head_to_head(view, person.name, statistics, send);
  return row({std::move(all).sized(own_mm, 0), std::move(rivals).sized(width_mm - own_mm - figure_gap_mm, 0)},
             figure_gap_mm);
}

}  // namespace baize::ui
