// A person's page.
#include <algorithm>
#include <optional>
#include <utility>

#include "club/books.hpp"
#include "core/language.hpp"
#include "core/local_time.hpp"
#include "ui/club/game_choice.hpp"
#include "ui/club/people/figures.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/club/people/personal.hpp"
#include "ui/layout.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

class PersonPage {
 public:
  explicit PersonPage(std::string name) : name_(std::move(name)) {}

  Card operator()(const MenuView& view, Send send) {
    const auto [zoom, room] = fit(view.room(), {560, 290});
    const club::Person* person = view.club.books ? view.club.books->find(name_) : nullptr;
    if (person != nullptr) {
      name_ = person->name;
      was_known_ = true;
    } else if (was_known_) {  // until the owner changed that, on a page that lay over this one
      return {.body = nothing_yet(Icon::person, tr("Nobody here has that name.")),
              .actions = {back_button(send)},
              .whole_screen = true};
    }
    Widget parts = choice({tr("Results"), tr("Training"), tr("Preferences")}, static_cast<std::size_t>(part_),
                          [this](std::size_t index) { part_ = static_cast<Part>(index); });
    const double parts_mm = natural_width(parts) + 12;
    Widget top = room.width_mm > room.height_mm
                     ? row({banner(view, person, room).grown(), centred(std::move(parts)).sized(parts_mm, 0)}, 5)
                     : column({banner(view, person, room), std::move(parts)}, 3);
    const Action manage = [send, name = name_] { send.as_owner(Open{manage_person_page(name)})(); };
    return {.body = column({std::move(top), body(view, person, room, send).grown()}, 4),
            .actions = {back_button(send), quiet(with(Icon::lock, button(tr("Rename or forget"), manage)))},
            .whole_screen = true,
            .zoom = zoom};
  }

 private:
  enum class Part { results, training, preferences };

  Widget banner(const MenuView& view, const club::Person* person, GlassSize room) const {
    const bool low = std::min(room.width_mm, room.height_mm) < 250;
    std::vector<Widget> lines{one_line(name_, style::title.sized(low ? 9 : 13).in(night))};
    if (person != nullptr && person->last_played != 0 && !low)
      lines.push_back(label(tr("Last played {}", day_of(person->last_played)), style::strong.in(night.faded(0.75))));
    return row({icon(Icon::person, low ? 11 : 20, night), centred(column(std::move(lines), 0)).grown()}, 5)
        .padded(7, low ? 2 : 3)
        .on_panel(colour_of_person(view, name_), 6)
        .yielding();
  }

  Widget body(const MenuView& view, const club::Person* person, GlassSize room, Send send) {
    if (part_ == Part::preferences) return list("habits", habit_choices(view, name_, room.width_mm, send));
    if (part_ == Part::training) {
      if (!progress_ && view.club.progress_of) progress_ = view.club.progress_of(name_);
      return list("progress",
                  progress_panels(progress_.value_or(club::Progress{}), colour_of_person(view, name_), room.width_mm));
    }
    if (person != nullptr && !person->games.empty()) return results(view, *person, room, send);
    const bool has_earlier = person != nullptr && person->earlier.played() > 0;
    return list("results",
                nothing_yet(Icon::trophy, has_earlier ? earlier_line(*person) : tr("No match yet")).on_panel(slate, 6));
  }

  static std::string earlier_line(const club::Person& person) {
    return tr("Earlier games: won {} of {}", person.earlier.won, person.earlier.played());
  }

  Widget results(const MenuView& view, const club::Person& person, GlassSize room, Send send) {
    const club::Statistics* chosen = person.in(game_);
    const club::Statistics& shown = chosen != nullptr ? *chosen : person.games.front();
    const bool beside = room.width_mm > room.height_mm;
    const double games_mm = std::max(122.0, 0.23 * room.width_mm);
    const double figures_mm = beside ? room.width_mm - games_mm - 5 : room.width_mm;
    std::vector<Widget> figures{figures_in_game(view, person, shown, figures_mm, send).grown()};
    if (person.earlier.played() > 0) figures.push_back(label(earlier_line(person), style::note));
    Widget scrolling = list("figures of " + shown.game, column(std::move(figures), 2));
    if (!beside) return column({game_stepper(view, person, shown), std::move(scrolling).grown()}, 3);
    return row({game_tabs(view, person, shown).sized(games_mm, 0), std::move(scrolling).sized(figures_mm, 0)}, 5);
  }

  Widget game_tabs(const MenuView& view, const club::Person& person, const club::Statistics& shown) {
    std::vector<Widget> tabs;
    tabs.reserve(person.games.size());
    for (const club::Statistics& each : person.games) {
      const bool lit = &each == &shown;
      tabs.push_back(row({label(title_of_game(view, each.game), style::strong.in(lit ? night : ink)).grown(),
                          rating_mark(view, name_, each.game, lit)},
                         2)
                         .padded(4, 1)
                         .at_least(0, 20)
                         .on_panel(lit ? brass : raised_slate, 4)
                         .named(each.game)
                         .tapped([this, game = each.game] { game_ = game; }));
    }
    return list("games", column(std::move(tabs), 2.5));
  }

  /// For a page too narrow for the tabs.
  Widget game_stepper(const MenuView& view, const club::Person& person, const club::Statistics& shown) {
    const std::size_t count = person.games.size();
    const auto place = static_cast<std::size_t>(&shown - person.games.data());
    const auto step = [&](Icon sign, std::string words, std::size_t by) {
      const Action go = [this, game = person.games[(place + by) % count].game] { game_ = game; };
      return rail_button(with(sign, button(std::move(words), count > 1 ? go : nullptr)), false).sized(26, 18);
    };
    return row({step(Icon::back, tr("The game before"), count - 1),
                label(title_of_game(view, shown.game), style::heading.centred()).grown(),
                step(Icon::next, tr("The game after"), 1)});
  }

  std::string name_;
  bool was_known_ = false;
  Part part_ = Part::results;
  std::string game_;
  std::optional<club::Progress> progress_;  ///< read once, when it is first looked at
};

}  // namespace

Page person_page(std::string name) { return PersonPage(std::move(name)); }

}  // namespace baize::ui
