// Setting an event up: its game, its terms, its entries, and a look at the seeding.
#include <algorithm>
#include <memory>

#include "core/language.hpp"
#include "core/text.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/events/parts.hpp"
#include "ui/club/events/wording.hpp"
#include "ui/club/game_choice.hpp"
#include "ui/club/people/picker.hpp"
#include "ui/keyboard.hpp"
#include "ui/layout.hpp"
#include "ui/pages/parts.hpp"
#include "ui/pages/typing.hpp"

namespace baize::ui {
namespace {

/// The pages share it, so that going back loses nothing.
struct EventDraft {
  std::string game;
  std::string name;
  club::EventFormat format = club::EventFormat::knockout;
  bool handicaps = false;
  std::vector<std::string> entries;
};
using SharedDraft = std::shared_ptr<EventDraft>;

constexpr std::array event_formats{club::EventFormat::knockout, club::EventFormat::double_elimination,
                                   club::EventFormat::round_robin};

std::string format_meaning(club::EventFormat format) {
  if (format == club::EventFormat::knockout) return tr("Lose once and you are out. Eight people play 7 matches.");
  if (format == club::EventFormat::round_robin) return tr("Everyone plays everyone. Eight people play 28 matches.");
  return tr("Lose twice and you are out. Eight people play 14 or 15 matches.");
}

std::string matches_in_words(club::EventFormat format, long entrants) {
  if (format == club::EventFormat::double_elimination)
    return tr("{} or {} matches", 2 * entrants - 2, 2 * entrants - 1);
  return tr("{} matches in all", format == club::EventFormat::knockout ? entrants - 1 : entrants * (entrants - 1) / 2);
}

Page event_name_page(const SharedDraft& draft) {
  return [draft, name = draft->name](const MenuView& view, Send send) mutable {
    constexpr std::size_t most_letters = 24;
    const auto done = [draft, &name, send] {
      draft->name = tidied(name);
      send.now(Back{});
    };
    return full_page(view, tr("What is the event called?"),
                     within_reach(keyboard(name, most_letters, done, club::longest_event_name), view.room()),
                     {back_button(send)});
  };
}

Widget seed_tile(const MenuView& view, const club::Entrant& entrant) {
  return row({label(std::to_string(entrant.seed + 1), style::strong.in(brass).centred()).sized(13, 0),
              entrant_tag(view, entrant.name).grown(),
              label(fmt::format("{:.0f}", entrant.rating), style::note.aligned(render::Align::right)).sized(26, 0)},
             2)
      .padded(3, 0)
      .on_panel(slate, 4);
}

Action entering(const SharedDraft& draft, Send send);

Card seeding_card(const MenuView& view, const SharedDraft& draft, Send send) {
  constexpr double seed_mm = 170;
  constexpr std::size_t most_in_one_column = 8;
  const auto [zoom, room] = fit(view.room(), {420, 215});
  std::vector<club::Entrant> entrants(draft->entries.size());
  std::ranges::transform(draft->entries, entrants.begin(),
                         [&](const std::string& name) { return rated_entrant(view, draft->game, name); });
  std::vector<club::Entrant> seeded = club::seeded_event(draft->format, entrants).entrants;
  std::ranges::sort(seeded, {}, &club::Entrant::seed);
  const std::size_t across = seeded.size() > most_in_one_column && room.width_mm > 2 * seed_mm ? 2 : 1;
  const std::size_t down = (seeded.size() + across - 1) / across;
  const auto make = [&view, seeded, across, down](std::size_t line) {
    std::vector<Widget> tiles;
    for (std::size_t index = line; tiles.size() < across; index += down)
      tiles.push_back((index < seeded.size() ? seed_tile(view, seeded[index]) : Widget{}).yielding().grown());
    return row(std::move(tiles), 3);
  };

  const GameOffer& game = *view.offer(draft->game);
  const club::EventTerms terms{draft->name, game.name, chosen_for_series(view, game), draft->handicaps};
  const ChangeEvents begin{[terms, format = draft->format, entrants](club::Events& events, std::int64_t unix_time) {
    club::EventTerms dated = terms;
    dated.started = unix_time;
    events.begin(std::move(dated), format, entrants);
  }};
  const auto count = static_cast<long>(entrants.size());
  const std::string outline =
      fmt::format("{} · {} · {}", format_title(draft->format),
                  counted(count, phrase("{} entrant"), phrase("{} entrants")), matches_in_words(draft->format, count));
  const auto start = [begin, send] {
    send.now(begin);
    showing_bracket(send)();
  };
  const auto change = [draft, send] {
    send.now(Back{});
    entering(draft, send)();
  };
  return {.title = tr("Seeded by rating"),
          .body = column({label(outline, style::strong.in(brass)), long_list("seeds", {down, 15, make}, 2).grown()}),
          .actions = {back_button(send), with(Icon::people, button(tr("Entries"), change)),
                      with(Icon::bracket, button(tr("Make the draw"), start, true))},
          .whole_screen = true,
          .zoom = zoom};
}

Action entering(const SharedDraft& draft, Send send) {
  return [draft, send] {
    const auto done = [draft](const std::vector<std::string>& names, Send then) {
      draft->entries = names;
      then.now(Open{[draft](const MenuView& view, Send its) { return seeding_card(view, draft, its); }});
    };
    send.now(Open{people_picker({.title = tr("Who enters?"),
                                 .chosen = draft->entries,
                                 .least = club::fewest_entrants,
                                 .most = club::most_entrants,
                                 .done = done})});
  };
}

Widget event_choices(const GameOffer& game, const SharedDraft& draft, double width_mm, Send send) {
  std::vector<Widget> parts;
  Widget meaning = column({label(format_meaning(draft->format)), spacer()}, 0).padded(2, 0);
  for (const club::EventFormat format : event_formats) {
    const auto choose = [draft, format] { draft->format = format; };
    parts.push_back(widget_of(button(format_title(format), choose, format == draft->format), 17).grown());
    // With room for the longest, so that a choice moves nothing.
    meaning.least.height_mm = std::max(meaning.least.height_mm, height_at(label(format_meaning(format)), width_mm - 4));
  }
  parts.push_back(std::move(meaning));
  if (game.handicapped() != nullptr)
    parts.push_back(toggle(tr("Handicaps"), draft->handicaps, [draft] { draft->handicaps ^= true; }));
  const std::string name = draft->name.empty() ? tr("Give it a name") : draft->name;
  parts.push_back(widget_of(with(Icon::pencil, button(name, send(Open{event_name_page(draft)})))));
  return column(std::move(parts), 2);
}

Card event_terms_card(const MenuView& view, const SharedDraft& draft, Send send) {
  const GameOffer& game = *view.offer(draft->game);
  const auto [zoom, room] = fit(view.room(), {520, 270});
  const bool beside = room.width_mm > room.height_mm;
  const double left_mm = beside ? std::max(125.0, 0.32 * room.width_mm) : room.width_mm;
  const double right_mm = beside ? room.width_mm - left_mm - 6 : room.width_mm;
  Widget choices = event_choices(game, draft, left_mm, send);
  Widget options = series_options(view, game, right_mm, send);
  return {.title = game.title,
          .body = beside ? row({list("terms", std::move(choices)).sized(left_mm, 0),
                                list("options", std::move(options)).grown()},
                               6)
                         : column({std::move(choices), std::move(options)}),
          .actions = {back_button(send), with(Icon::people, button(tr("Entries"), entering(draft, send), true))},
          .whole_screen = true,
          .zoom = zoom};
}

}  // namespace

Page new_event_page() {
  return [draft = std::make_shared<EventDraft>()](const MenuView& view, Send send) {
    const auto choose = [&](const GameOffer& game) -> Action {
      return [draft, send, name = game.name, takes_handicaps = game.handicapped() != nullptr] {
        draft->game = name;
        draft->handicaps = draft->handicaps && takes_handicaps;
        send.now(Open{[draft](const MenuView& now, Send its) { return event_terms_card(now, draft, its); }});
      };
    };
    return games_for_two(view, tr("Which game is the event?"), choose, send);
  };
}

}  // namespace baize::ui
