// The running event and the past ones, on a page of their own and on others.
#include "core/language.hpp"
#include "core/local_time.hpp"
#include "ui/club/events/next_up.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/events/parts.hpp"
#include "ui/club/events/wording.hpp"
#include "ui/club/game_choice.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

Widget past_event_row(const MenuView& view, const club::PastEvent& past, bool wide) {
  const std::string game = title_of_game(view, past.game);
  const std::string field = counted(past.entrants, phrase("{} entrant"), phrase("{} entrants"));
  std::string facts = day_of(past.started) + " · " + field;
  if (wide && !past.name.empty()) facts += " · " + game;
  Widget what = column({label(past.name.empty() ? game : past.name, style::strong), label(facts, style::note)}, 0);
  std::vector<Widget> others;
  for (const club::Medallist& each : std::span(past.podium).subspan(1)) {
    others.push_back(label(std::to_string(each.place), style::strong.in(quiet_ink)).at_least(6, 0));
    others.push_back(one_line(entrant_label(each.name), style::body));
    others.push_back(Widget{}.sized(2, 0));
  }
  others.push_back(spacer());
  Widget who =
      column({row({icon(Icon::crown, 9), entrant_tag(view, past.podium[0].name, style::title.sized(7)), spacer()}, 2),
              row(std::move(others), 2)},
             0);
  return (wide ? row({centred(std::move(what)).yielding().grown(1.1), centred(std::move(who)).yielding().grown()})
               : centred(column({std::move(what), std::move(who)}, 0)))
      .padded(5, 1)
      .on_panel(slate, 6);
}

/// Who is next, or who has won.
Widget event_news(const club::RunningEvent& event) {
  if (const std::optional<int> champion = event.draw().champion) {
    return row({label(tr("Won by"), style::note).unwrapped(),
                one_line(entrant_label(event.event().entrants.at(*champion).name)), spacer()},
               2);
  }
  const club::Match& next = *event.draw().next().front();
  return row({one_line(side_label(event, next, 0)), label(tr("v"), style::note).unwrapped(),
              one_line(side_label(event, next, 1)), spacer()},
             2);
}

}  // namespace

std::optional<Widget> event_banner(const MenuView& view, Send send) {
  const club::RunningEvent* event = running_event(view);
  if (event == nullptr) return std::nullopt;
  Widget sign = icon(event->draw().champion ? Icon::crown : Icon::bracket, 15, night).sized(24, 0).on_panel(brass, 4);
  Widget words = column({label(event_title(view, event->terms()), style::strong.in(brass)), event_news(*event)}, 0);
  return button_showing(row({std::move(sign), centred(std::move(words)).grown()}, 4).padded(2, 2).at_least(0, 26),
                        button(tr("The event"), send(Open{bracket_page()})));
}

std::vector<std::string> event_lines(const MenuView& view) {
  const club::RunningEvent* event = running_event(view);
  if (event == nullptr) return {};
  std::vector lines{event_title(view, event->terms())};
  if (const std::optional<int> champion = event->draw().champion) {
    lines.push_back(tr("{} wins", entrant_label(event->event().entrants.at(*champion).name)));
    return lines;
  }
  const std::vector<const club::Match*> coming = event->draw().next();
  lines.push_back(tr("Next: {}", pairing_words(*event, *coming.front())));
  if (const club::Match* after = on_deck(event->draw(), coming))
    lines.push_back(tr("On deck: {}", pairing_words(*event, *after)));
  return lines;
}

Button events_button(const MenuView& view, Send send) {
  const club::RunningEvent* event = running_event(view);
  const bool in_play = event != nullptr && !event->draw().champion;
  return with(Icon::bracket, button(tr("Events"), send(Open{in_play ? bracket_page() : Page(events_page)})));
}

Card events_page(const MenuView& view, Send send) {
  const auto [zoom, room] = fit(view.room());
  const club::RunningEvent* event = running_event(view);
  const bool in_play = event != nullptr && !event->draw().champion;
  std::vector<Widget> parts;
  if (std::optional<Widget> banner = event_banner(view, send))
    parts.push_back(std::move(*banner).tapped(showing_bracket(send)));
  if (view.club.events && !view.club.events->past().empty()) {
    const std::vector<club::PastEvent>& past = view.club.events->past();
    const bool wide = room.width_mm > 380;
    const auto make = [&view, &past, wide](std::size_t index) { return past_event_row(view, past[index], wide); };
    parts.push_back(long_list("past events", {past.size(), wide ? 26.0 : 56.0, make}).grown());
  } else {
    parts.push_back(
        nothing_yet(Icon::bracket, event != nullptr
                                       ? tr("Past events and their winners will be listed here.")
                                       : tr("A knockout, a double elimination or a round robin for 3 to 64 people. The "
                                            "table makes the draw, starts each match and keeps the results."))
            .grown());
  }
  if (in_play) parts.push_back(label(tr("Another can begin once this one has been won or abandoned."), style::note));
  const Action begin = [send] { send.now(Open{new_event_page()}); };
  return {.title = tr("Events"),
          .body = column(std::move(parts)),
          .actions = {back_button(send), with(Icon::plus, button(tr("New event"), in_play ? nullptr : begin, true))},
          .whole_screen = true,
          .zoom = zoom};
}

}  // namespace baize::ui
