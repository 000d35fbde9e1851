#include "ui/club/events/parts.hpp"

#include <utility>

#include "club/books.hpp"
#include "core/language.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/events/wording.hpp"
#include "ui/club/match_button.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

/// The figures of a line of the table, or their titles.
Widget placing_line(Widget place, Widget name, const std::vector<std::string>& figures, const TextStyle& style) {
  std::vector parts{std::move(place).sized(14, 0), std::move(name).grown()};
  parts.reserve(2 + figures.size());
  for (const std::string& figure : figures)
    parts.push_back(label(figure, style.centred()).sized(parts.size() < 4 ? 14 : 33, 0));
  return row(std::move(parts), 1).padded(2, 0);
}

Widget placing_row(const MenuView& view, const club::RunningEvent& event, const club::Placing& placing,
                   double capital_mm) {
  const club::Entrant& entrant = event.event().entrants.at(placing.entrant);
  std::vector figures{std::to_string(placing.won), std::to_string(placing.lost)};
  if (event.event().format == club::EventFormat::round_robin) {
    const int lead = placing.racks_for - placing.racks_against;
    figures.push_back(lead == 0 ? "0" : fmt::format("{}{}", lead < 0 ? "−" : "+", std::abs(lead)));
  }
  const bool leads = placing.place == 1 && placing.won > 0;
  return placing_line(
             label(std::to_string(placing.place), style::strong.in(leads ? brass : quiet_ink).centred()),
             entrant_tag(view, entrant.name, (entrant.withdrawn == 0 ? style::strong : style::note).sized(capital_mm)),
             figures, style::strong)
      .on_panel(leads ? raised_slate : slate, 4);
}

}  // namespace

const club::RunningEvent* running_event(const MenuView& view) {
  return view.club.events ? view.club.events->running() : nullptr;
}

club::Entrant rated_entrant(const MenuView& view, const std::string& game, const std::string& name) {
  const int rating = view.club.books ? view.club.books->ratings.all_time(game).rating_of(name) : club::middle_rating;
  return {name, static_cast<double>(rating)};
}

ChangeEvents changing_event(EventChange change) {
  return {[change = std::move(change)](club::Events& events, std::int64_t /*unix_time*/) {
    if (events.running() != nullptr) change(*events.running());
  }};
}

Button guarded_button(const MenuView& view, Guard guard, Action act, Send send) {
  if (guard == Guard::owner && (view.kiosk || !view.settings.pin.empty()))
    return with(Icon::lock, button(tr("Confirm with the PIN"), act ? send(AsOwner{std::move(act)}) : nullptr));
  return with(Icon::tick, held_button(tr("Hold to confirm"), std::move(act)));
}

Widget undone_panel(const club::RunningEvent& event, std::span<const club::Match* const> undone) {
  std::vector lines{row({icon(Icon::alert, 9, warning),
                         label(counted(static_cast<long>(undone.size()), phrase("This undoes {} later match:"),
                                       phrase("This undoes {} later matches:")),
                               style::strong.in(warning))
                             .grown()},
                        3)};
  lines.reserve(1 + undone.size());
  for (const club::Match* match : undone)
    lines.push_back(label(tr("Match {}: {}", match->number, pairing_words(event, *match))));
  return column(std::move(lines), 1).padded(6, 4).on_panel(slate, 6);
}

Widget consequence(std::string words) {
  Widget all = column({icon(Icon::alert, 20), label(std::move(words), style::body.sized(9).centred())}, 5);
  return centred(std::move(all)).padded(15, 6).on_panel(slate, 6).grown();
}

Card asking_card(const MenuView& view, std::string title, Widget body, Button answer, Send send) {
  return full_page(view, std::move(title), std::move(body), {back_button(send), std::move(answer)});
}

Page event_question_page(EventQuestion question) {
  // Working out what it undoes takes a whole draw, so that is kept until the event changes.
  return [question = std::move(question), asked_of = std::shared_ptr<const club::Events>(),
          undone = std::vector<const club::Match*>()](const MenuView& view, Send send) mutable {
    const club::RunningEvent* event = running_event(view);
    if (event == nullptr) return events_page(view, send);
    if (std::exchange(asked_of, view.club.events) != view.club.events) {
      club::RunningEvent after = *event;
      question.change(after);
      undone = undone_by(*event, after.event(), question.match);
    }
    std::vector parts{consequence(question.meaning)};
    if (!undone.empty()) parts.push_back(undone_panel(*event, undone));
    const Action act = send(changing_event(question.change), Back{});
    return asking_card(view, question.title, column(std::move(parts), 6),
                       guarded_button(view, question.guard, act, send), send);
  };
}

Widget entrant_tag(const MenuView& view, const std::string& name, const TextStyle& style) {
  const double badge_mm = 1.1 * style.capital_mm;
  return row({person_badge(view, name, badge_mm), one_line(entrant_label(name), style)}, 0.4 * style.capital_mm);
}

Widget placings_table(const MenuView& view, const club::RunningEvent& event, double height_mm) {
  constexpr double heads_mm = 10.5;
  constexpr double gap_mm = 1.5;
  const std::vector<club::Placing>& placings = event.draw().placings;
  const double row_mm = std::clamp((height_mm - heads_mm) / static_cast<double>(placings.size()) - gap_mm, 15.0, 26.0);
  const double capital_mm = row_mm > 19 ? 7.5 : least_capital_mm;
  std::vector titles{tr("W"), tr("L")};
  if (event.event().format == club::EventFormat::round_robin) titles.emplace_back("+/−");
  Widget heads = placing_line(Widget{}, label(tr("Places"), style::strong.in(quiet_ink)), titles, style::note);
  // Each row is a list of one, which is made only when it is in sight. One long list might grow a handle, which would
  // push the figures from under their titles.
  std::vector<Widget> rows;
  rows.reserve(placings.size());
  for (const club::Placing& placing : placings) {
    const auto make = [&view, &event, &placing, capital_mm](std::size_t /*only*/) {
      return placing_row(view, event, placing, capital_mm);
    };
    rows.push_back(long_list("", {1, row_mm, make}).sized(0, row_mm));
  }
  return column({std::move(heads), list("places", column(std::move(rows), gap_mm)).grown()}, 0);
}

Button play_match_button(const MenuView& view, const club::RunningEvent& event, const club::Match& match, bool playable,
                         Send send) {
  const bool goes_on = match.state == club::MatchState::under_way;
  const bool possible = playable && (goes_on || match.state == club::MatchState::ready);
  Button play = button(goes_on ? tr("Resume") : tr("Start"), possible ? send(PlayEventMatch{match.id}) : nullptr, true);
  const club::Bout* bout = event.bout(match.id);
  return held_if_interrupting(with(Icon::play, std::move(play)), view, bout == nullptr ? "" : event.occasion_of(*bout));
}

}  // namespace baize::ui
