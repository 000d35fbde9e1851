// The list of everyone who has played here.
#include <algorithm>
#include <utility>

#include "club/books.hpp"
#include "core/language.hpp"
#include "ui/club/game_choice.hpp"
#include "ui/club/people/figures.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/club/people/picker.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

/// A person's game then goes under their name.
bool is_narrow_list(double width_mm) { return width_mm < 270; }

Widget game_cell(std::string title, std::string record, Widget rating = {}) {
  Widget words = column({label(std::move(title), style::note), label(std::move(record), style::strong)}, 0);
  return row({centred(std::move(words)).grown(), std::move(rating)}, 2)
      .padded(4, 0)
      .on_panel(raised_slate.faded(0.6), 4);
}

/// The games of which they have played most, each with its own wins.
std::vector<Widget> game_cells(const MenuView& view, const club::Person& person, std::size_t most) {
  std::vector<Widget> cells;
  for (const club::Statistics& each : person.games) {
    if (cells.size() == most || each.matches.played() + each.racks.played() == 0) continue;
    cells.push_back(game_cell(title_of_game(view, each.game), matches_won(each.matches),
                              rating_mark(view, person.name, each.game)));
  }
  if (cells.size() < most && person.earlier.played() > 0)
    cells.push_back(game_cell(tr("Earlier games"), matches_won(person.earlier)));
  if (cells.empty()) cells.push_back(label(tr("No match yet"), style::note).padded(4, 0));
  cells.resize(most);
  return cells;
}

Widget person_row(const MenuView& view, const club::Person& person, double width_mm, Send send) {
  constexpr double cell_mm = 142;
  constexpr double narrowest_name_mm = 125;
  const auto most =
      static_cast<std::size_t>(std::max(1.0, (width_mm - narrowest_name_mm - least_target_mm) / (cell_mm + 3)));
  Widget who =
      row({person_badge(view, person.name, 14), one_line(person.name, style::heading.sized(7)).grown()}, 3).yielding();
  std::vector<Widget> parts{std::move(who).grown()};
  for (Widget& cell : game_cells(view, person, most)) parts.push_back(std::move(cell).sized(cell_mm, 0));
  const bool narrow = is_narrow_list(width_mm);
  if (narrow) parts.back().fixed.width_mm = 0;
  return (narrow ? column(std::move(parts), 1) : row(std::move(parts), 3))
      .padded(3, 2)
      .on_panel(slate, 6)
      .named(person.name)
      .tapped(send(Open{person_page(person.name)}));
}

Button search_button(Send send) {
  const OnePerson asked{.title = tr("Whom are you looking for?"),
                        .pick = [](const std::string& name, Send later) { later.now(Open{person_page(name)}); },
                        .only_known = true};
  return with(Icon::search, button(tr("Search"), [send, asked] { send.now(Open{person_picker(asked)}); }));
}

}  // namespace

Page people_page() {
  return [by_name = true](const MenuView& view, Send send) mutable {
    Card card{.title = tr("Players"), .actions = {back_button(send)}, .whole_screen = true};
    const club::Books* books = view.club.books.get();
    const std::string counting = tr("Older games are still being counted.");
    if (books == nullptr || books->people.empty()) {
      const bool counted_all = books != nullptr && !books->counting;
      card.body = nothing_yet(Icon::people,
                              counted_all ? tr("Players who give a name keep their wins and best runs.") : counting);
      return card;
    }

    const double width_mm = view.room().width_mm;
    const auto make = [&view, books, alphabetical = by_name, width_mm, send](std::size_t index) {
      return person_row(view, books->people.at(alphabetical ? books->directory.alphabetical().at(index) : index),
                        width_mm, send);
    };
    const Rows rows{.count = books->people.size(), .height_mm = is_narrow_list(width_mm) ? 48.0 : 29.0, .make = make};
    Widget order =
        choice({tr("A to Z"), tr("Recent")}, by_name ? 0 : 1, [&by_name](std::size_t index) { by_name = index == 0; });
    Widget heading = row({label(std::exchange(card.title, ""), style::title),
                          label(std::to_string(rows.count), style::title.in(brass)).grown()});
    std::vector<Widget> parts{wrapped({std::move(heading).grown(9), std::move(order).grown()})};
    if (books->counting) parts.push_back(label(counting, style::note));
    parts.push_back(long_list(by_name ? "people by name" : "recent people", rows).grown());
    card.body = column(std::move(parts), 5);
    card.actions.push_back(search_button(send));
    return card;
  };
}

Button people_button(Send send) { return with(Icon::people, button(tr("Players"), send(Open{people_page()}))); }

}  // namespace baize::ui
