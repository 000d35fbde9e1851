// The page of an open queue: its next match, and who waits.
#include <algorithm>
#include <iterator>
#include <utility>

#include "club/queue/requests.hpp"
#include "core/language.hpp"
#include "ui/club/game_choice.hpp"
#include "ui/club/handicap/panel.hpp"
#include "ui/club/match_button.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/club/people/picker.hpp"
#include "ui/club/queue/next_match.hpp"
#include "ui/club/queue/pages.hpp"
#include "ui/club/queue/plates.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

using Asked = QueueCommand::Kind;

constexpr double queue_row_mm = 20;

/// Named for whom it acts on, so that a finger that landed on one person never acts on the one who moves up.
Widget row_button(Button made, bool labelled, const std::string& name) {
  Widget face = rail_button(std::move(made), labelled).named(name);
  face.least.width_mm = std::max(face.content_width_mm, least_target_mm + 1);
  return std::move(face).sized(0, least_target_mm + 1);
}

void add_skip_and_leave(std::vector<Widget>& parts, const club::Queue& queue, std::size_t place, Send send) {
  const std::string& name = queue.line().at(place).name;
  if (queue.can_skip(place)) {
    parts.push_back(row_button(button(tr("Skip"), send(QueueCommand{Asked::skip, name})), true, "skip " + name));
  }
  parts.push_back(row_button(with(Icon::close, button(tr("Leave the queue"), send(QueueCommand{Asked::leave, name}))),
                             false, "leave " + name));
}

/// The holder or the challenger.
Widget queue_seat(const MenuView& view, const club::Queue& queue, std::size_t place, Send send) {
  constexpr double height_mm = 30;
  if (place >= queue.line().size()) {
    return label(place == 0 ? tr("Nobody holds the table") : tr("Who will challenge?"), style::note.centred())
        .at_least(0, height_mm)
        .on_panel(night, 4)
        .named(fmt::format("empty place {}", place))
        .tapped(send(Open{queue_joining_page()}));
  }
  const std::string& name = queue.line()[place].name;
  Widget role = label(place == 0 ? tr("Holds the table") : tr("Challenger"), style::note);
  if (place == 0 && queue.streak() > 0) {
    role = row({icon(Icon::flame, 7, warning), label(streak_in_words(queue.streak()), style::strong.in(brass)).grown()},
               1.5);
  }
  std::vector parts{person_badge(view, name, 17),
                    centred(column({one_line(name, style::title.sized(10)), std::move(role)}, 0)).yielding().grown()};
  if (!queue.playing()) add_skip_and_leave(parts, queue, place, send);
  return row(std::move(parts), 3).padded(3, 1).at_least(0, height_mm).on_panel(night, 4);
}

Button play_button(const MenuView& view, const club::Queue& queue, Chosen agreed, Send send) {
  const QueueCommand play{.kind = Asked::play, .terms = {.options = std::move(agreed)}};
  Button made = button(queue.playing() ? tr("Go on with the match") : tr("Start the match"),
                       queue.challenger() != nullptr ? send(play) : nullptr, true);
  return held_if_interrupting(with(Icon::play, std::move(made)), view,
                              queue.playing() ? queue.state().last_match->occasion : std::string());
}

/// The next match's handicap and guides, which its players may change.
Page queue_match_page() {
  return [agreement = Agreement{}](const MenuView& view, Send send) mutable {
    const auto [zoom, room] = fit(view.room(), {340, 200});
    Card card{.title = tr("Next match"), .actions = {back_button(send)}, .whole_screen = true, .zoom = zoom};
    const club::Queue* queue = open_queue(view);
    const std::optional<StartGame> proposed = queue != nullptr ? next_match(view, *queue) : std::nullopt;
    if (!proposed) return card;
    const GameOffer& game = *view.offer(proposed->name);
    const StartGame start = agreement.applied_to(game, *proposed);
    const double width_mm = std::min(room.width_mm, 330.0);
    const auto keep = [&agreement](StartGame settled) { agreement.keep(std::move(settled)); };
    std::vector parts{rating_line(view, game, start)};
    if (std::optional<Widget> terms = terms_panel(view, game, start, keep, width_mm, send)) {
      parts.insert(parts.begin(), *std::move(terms));
    }
    card.body = centred(column(std::move(parts)).sized(width_mm, 0));
    card.actions.push_back(play_button(view, *queue, start.options, send));
    return card;
  };
}

Widget queue_match_panel(const MenuView& view, const club::Queue& queue, Send send) {
  const GameOffer& game = *view.offer(queue.terms().game);
  std::vector parts{queue_seat(view, queue, 0, send).grown(), queue_seat(view, queue, 1, send).grown()};
  const std::optional<StartGame> start = queue.playing() ? std::nullopt : next_match(view, queue);
  if (start) {
    std::vector<Widget> words{rating_line(view, game, *start)};
    if (const std::string length = length_in_words(game, *start); !length.empty()) {
      words.insert(words.begin(), label(length, style::strong));
    }
    std::vector terms{column(std::move(words), 0).yielding().grown()};
    if (game.handicapped() != nullptr || game.usual_guide) {
      const Button change = button(tr("Handicap and guides"), send(Open{queue_match_page()}));
      terms.push_back(row_button(with(Icon::scales, change), false, change.label));
    }
    parts.push_back(row(std::move(terms), 3));
  }
  parts.push_back(widget_of(play_button(view, queue, {}, send), 22).grown(0.6));
  if (queue.playing()) {
    parts.push_back(widget_of(held_button(tr("Hold to call it off"), send(QueueCommand{Asked::call_off})), 16));
  }
  return column(std::move(parts), 3).padded(4, 4).on_panel(slate, 6);
}

Widget best_streak_line(const club::Streak& best) {
  return row({icon(Icon::crown, 8), label(tr("Best streak: {}", best.wins), style::strong.in(brass)),
              one_line(best.name).yielding().grown()},
             3)
      .padded(4, 2)
      .on_panel(slate, 6);
}

Widget request_row(const club::Requests::Request& request, Send send) {
  const Button accept = button(tr("Accept"), send(QueueCommand{Asked::accept, request.ticket}), true);
  const Button decline = with(Icon::close, button(tr("Decline"), send(QueueCommand{Asked::decline, request.ticket})));
  return row({icon(Icon::phone, 9).at_least(12, 0), one_line(request.name, style::strong.in(brass)).yielding().grown(),
              row_button(accept, true, "accept " + request.ticket),
              row_button(decline, false, "decline " + request.ticket)},
             3)
      .padded(3, 0)
      .painted(draw_request_ground);
}

Widget waiting_row(const club::Queue& queue, std::size_t place, Send send) {
  const club::Queuer& person = queue.line().at(place);
  std::vector parts{label(std::to_string(place - 1), style::strong.in(brass).centred()).sized(14, 0),
                    one_line(person.name, style::strong.sized(7).in(person.away ? quiet_ink : ink)).yielding().grown()};
  if (person.away) {
    parts.push_back(icon(Icon::clock, 7, quiet_ink));
  } else if (!person.ticket.empty()) {
    parts.push_back(icon(Icon::phone, 7, quiet_ink));
  }
  add_skip_and_leave(parts, queue, place, send);
  return row(std::move(parts), 3).padded(3, 0).on_panel(night, 4);
}

Widget beaten_row(const club::Queue& queue, Send send) {
  Button rejoin = rejoin_button(queue, send);
  rejoin.label = tr("Rejoin");
  const std::string& name = queue.beaten()->name;
  return row({column({one_line(name), label(tr("Just lost"), style::note)}, 0).yielding().grown(),
              row_button(std::move(rejoin), true, "rejoin " + name)},
             3)
      .padded(3, 0);
}

/// Phones' requests come first, since they want an answer.
Widget waiting_list(const MenuView& view, Send send) {
  const std::size_t asking = view.club.requests ? view.club.requests->waiting().size() : 0;
  const std::size_t waiting = std::max<std::size_t>(view.club.queue->line().size(), 2) - 2;
  if (asking + waiting == 0) return list("nobody", nothing_yet(Icon::queue, tr("Nobody is waiting.")));
  const auto make = [queue = view.club.queue, requests = view.club.requests, asking, send](std::size_t index) {
    return index < asking ? request_row(requests->waiting().at(index), send)
                          : waiting_row(*queue, index - asking + 2, send);
  };
  return long_list("line", {.count = asking + waiting, .height_mm = queue_row_mm, .make = make}, 2);
}

Widget waiting_panel(const MenuView& view, const club::Queue& queue, Send send) {
  constexpr std::size_t few_requests = 2;
  const std::size_t waiting = std::max<std::size_t>(queue.line().size(), 2) - 2;
  const Action add = queue.full() ? nullptr : send(Open{queue_joining_page()});
  const Button adding = with(Icon::plus, button(tr("Add people"), add, queue.challenger() == nullptr));
  std::vector parts{row({label(tr("Waiting: {}", waiting), style::heading.sized(7)).yielding().grown().padded(2, 0),
                         row_button(adding, true, adding.label)}),
                    waiting_list(view, send).grown()};
  if (view.club.requests && view.club.requests->waiting().size() > few_requests) {
    parts.push_back(widget_of(held_button(tr("Hold to decline all"), send(QueueCommand{Asked::decline_all})), 16));
  }
  if (queue.beaten() != nullptr) parts.push_back(beaten_row(queue, send));
  return column(std::move(parts), 3).padded(4, 4).on_panel(slate, 6);
}

/// The page of the terms shows the menu's own options, so those become the queue's first.
Action change_terms(const MenuView& view, Send send) {
  return [&view, terms = view.club.queue->terms(), send] {
    const GameOffer& game = *view.offer(terms.game);
    choose_for_series(game, options_on_offer(game, terms.options), send);
    send.now(Open{queue_terms_page()});
  };
}

Card line_card(const MenuView& view, const club::Queue& queue, Send send) {
  constexpr double gap_mm = 5;
  const auto [zoom, room] = fit(view.room(), {440, 235});
  const bool across = room.width_mm > room.height_mm;
  std::vector table{queue_match_panel(view, queue, send).grown()};
  if (queue.best().wins > 1) table.push_back(best_streak_line(queue.best()));
  Widget match = column(std::move(table), 3);
  Widget line = waiting_panel(view, queue, send);
  const double half_mm = (room.width_mm - gap_mm) / 2;
  Widget halves =
      across ? row({list("match", std::move(match)).sized(half_mm, 0), std::move(line).sized(half_mm, 0)}, gap_mm)
             : column({list("match", std::move(match)), std::move(line).grown()}, gap_mm);
  Widget heading = wrapped({label(tr("Winner stays"), style::title), spacer(),
                            label(view.offer(queue.terms().game)->title, style::heading.in(brass))},
                           1);
  return {
      .body = column({std::move(heading), std::move(halves).grown()}, 4),
      .actions = {back_button(send), with(Icon::sliders, button(tr("Game and rules"), change_terms(view, send))),
                  with(Icon::bin, held_button(tr("Hold to end the queue"), send(QueueCommand{Asked::close}, Back{})))},
      .whole_screen = true,
      .zoom = zoom};
}

}  // namespace

Page queue_page() {
  return [opening = queue_terms_page()](const MenuView& view, Send send) {
    const club::Queue* queue = open_queue(view);
    return queue != nullptr ? line_card(view, *queue, send) : opening(view, send);
  };
}

Page queue_joining_page() {
  return [picker = Page()](const MenuView& view, Send send) mutable {
    if (!picker) {
      SeveralPeople asked{.title = tr("Who joins the queue?")};
      if (view.club.queue)
        std::ranges::transform(view.club.queue->line(), std::back_inserter(asked.taken), &club::Queuer::name);
      asked.most = club::Queue::most_people - std::min(asked.taken.size(), club::Queue::most_people - 1);
      asked.done = [](const std::vector<std::string>& names, Send later) {
        for (const std::string& name : names) later.now(QueueCommand{Asked::join, name});
      };
      picker = people_picker(std::move(asked));
    }
    return picker(view, send);
  };
}

}  // namespace baize::ui
