// Who is in the running event: late entries, withdrawals, and abandoning it.
#include <algorithm>
#include <numeric>

#include "core/language.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/events/parts.hpp"
#include "ui/club/events/wording.hpp"
#include "ui/club/people/picker.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

/// Why nobody else can enter, if they cannot.
std::optional<std::string> bar_to_entry(const club::RunningEvent& event) {
  if (event.draw().champion) return tr("The event is over.");
  if (event.event().entrants.size() == club::most_entrants)
    return tr("An event has at most {} entrants.", club::most_entrants);
  constexpr const char* nobody = "computer:1";  // which no person can be called
  if (with_late_entry(event.event(), {nobody})) return std::nullopt;
  return tr("Everyone whom they could meet has begun to play, so the draw has no place left.");
}

/// It is settled when the page opens, as it takes many draws.
Page late_entry_page(const MenuView& view, const club::RunningEvent& event) {
  if (const std::optional<std::string> bar = bar_to_entry(event)) {
    return [bar = *bar](const MenuView& now, Send send) {
      return full_page(now, tr("Late entry"), nothing_yet(Icon::people, bar), {back_button(send)});
    };
  }
  std::vector<std::string> entered(event.event().entrants.size());
  std::ranges::transform(event.event().entrants, entered.begin(), &club::Entrant::name);
  const auto pick = [&view, game = event.terms().game, drawn = !event.event().played.empty()](const std::string& name,
                                                                                              Send send) {
    send.now(Open{event_question_page(
        {tr("Enter {}?", name),
         drawn ? tr("They take a free place in the draw, and no result changes.")
               : tr("Nobody has played yet, so the draw is made afresh."),
         Guard::hold,
         [entrant = rated_entrant(view, game, name)](club::RunningEvent& running) { running.enter(entrant); }})});
  };
  return person_picker({.title = tr("Who enters late?"), .taken = std::move(entered), .pick = pick});
}

/// What can be done about them: none for someone who is out, or has been forgotten.
std::optional<Button> entrant_button(const club::RunningEvent& event, const club::Placing& placing, Send send) {
  const int who = placing.entrant;
  const club::Entrant& entrant = event.event().entrants.at(who);
  const auto asks = [send](Icon sign, std::string words, EventQuestion question) {
    return with(sign, button(std::move(words), send(Open{event_question_page(std::move(question))})));
  };
  if (entrant.withdrawn != 0 && !entrant.name.empty()) {
    return asks(Icon::undo, tr("Bring back"),
                {tr("Bring {} back?", entrant.name), tr("The walkovers that they gave are to be played after all."),
                 Guard::owner, [who](club::RunningEvent& running) { running.reinstate(who); }});
  }
  if (!placing.in || entrant.withdrawn != 0) return std::nullopt;
  if (event.can_be_redrawn()) {
    return asks(Icon::close, tr("Withdraw"),
                {tr("Withdraw {}?", entrant.name), tr("Nobody has played yet, so the draw is made afresh."),
                 Guard::hold, [who](club::RunningEvent& running) { running.take_out(who); }});
  }
  const bool at_table = std::ranges::any_of(event.event().played, [who](const club::Played& played) {
    return !played.outcome && std::ranges::count(played.entrants, who) > 0;
  });
  return asks(Icon::close, tr("Withdraw"),
              {tr("Withdraw {}?", entrant.name), tr("They lose each match that is left to them by a walkover."),
               at_table ? Guard::owner : Guard::hold, [who](club::RunningEvent& running) { running.withdraw(who); }});
}

Widget entrant_row(const MenuView& view, const club::RunningEvent& event, int who, bool wide, Send send) {
  const club::Entrant& entrant = event.event().entrants.at(who);
  const club::Placing& placing = event.draw().placing_of(who);
  std::vector parts{entrant_tag(view, entrant.name, placing.in ? style::strong : style::note).grown()};
  if (wide) {
    parts.push_back(label(tr("{} won, {} lost", placing.won, placing.lost), style::note).sized(100, 0));
    parts.push_back(
        label(entrant.withdrawn != 0 ? tr("Withdrawn") : tr("Seed {}", entrant.seed + 1), style::note).sized(78, 0));
  }
  constexpr double button_mm = 74;
  const std::optional<Button> offered = entrant_button(event, placing, send);
  Widget last =
      offered ? rail_button(*offered).named(fmt::format("entrant {}", entrant.name))
              : label(placing.place == 0 ? tr("Withdrawn") : tr("Place {}", placing.place), style::note.centred());
  parts.push_back(std::move(last).sized(button_mm, 0));
  return row(std::move(parts), 2).padded(3, 2).on_panel(slate, 5);
}

Card abandoning_page(const MenuView& view, Send send) {
  const Action act = [send] {
    send.now(ChangeEvents{[](club::Events& events, std::int64_t /*unix_time*/) { events.close(); }});
    send.now(Close{});
    send.now(Open{home_page});
  };
  return asking_card(
      view, tr("Abandon the event?"),
      consequence(
          tr("It ends with no winner, and its draw is lost. The games that were played still count for the ratings.")),
      guarded_button(view, Guard::owner, act, send), send);
}

}  // namespace

Card entrants_page(const MenuView& view, Send send) {
  const club::RunningEvent* event = running_event(view);
  if (event == nullptr) return events_page(view, send);
  const auto [zoom, room] = fit(view.room());
  const std::vector<club::Entrant>& entrants = event->event().entrants;
  std::vector<int> by_seed(entrants.size());
  std::iota(by_seed.begin(), by_seed.end(), 0);
  std::ranges::sort(by_seed, {}, [&](int who) { return entrants[who].seed; });
  const auto make = [&view, event, by_seed, wide = room.width_mm > 380, send](std::size_t index) {
    return entrant_row(view, *event, by_seed[index], wide, send);
  };
  std::vector actions{back_button(send)};
  if (!event->draw().champion) {
    const auto enter_late = [&view, send] {
      if (const club::RunningEvent* running = running_event(view)) send.now(Open{late_entry_page(view, *running)});
    };
    actions.push_back(with(Icon::bin, button(tr("Abandon the event"), send(Open{abandoning_page}))));
    actions.push_back(with(Icon::plus, button(tr("Late entry"), enter_late)));
  }
  return {.title = tr("Entrants"),
          .body = long_list("entrants", {entrants.size(), 20, make}, 2),
          .actions = std::move(actions),
          .whole_screen = true,
          .zoom = zoom};
}

}  // namespace baize::ui
