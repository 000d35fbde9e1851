#include "ui/club/events/next_up.hpp"

#include <algorithm>

#include "core/language.hpp"
#include "ui/club/events/match_terms.hpp"
#include "ui/club/events/parts.hpp"
#include "ui/club/events/wording.hpp"
#include "ui/club/handicap/terms.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

Widget called_names(const MenuView& view, const club::RunningEvent& event, const club::Match& match) {
  const auto name = [&](std::size_t side) {
    return entrant_tag(view, event.event().entrants.at(match.sides.at(side).entrant.value_or(0)).name,
                       style::title.sized(9));
  };
  const std::optional score = event.score_of(match);
  Widget between = score ? label(fmt::format("{}–{}", score->at(0), score->at(1)), style::title.sized(9).in(well))
                         : label(tr("v"), style::note);
  return row({name(0), std::move(between).unwrapped(), name(1), spacer()}, 4);
}

Widget call_to_table(const MenuView& view, const club::RunningEvent& event, const club::Match& match,
                     const std::optional<StartGame>& game) {
  const bool goes_on = match.state == club::MatchState::under_way;
  std::string caption = goes_on ? tr("Under way: match {}", match.number) : tr("Next: match {}", match.number);
  std::optional<std::string> caution = tr("This baize cannot play that game. Enter the results by hand.");
  if (game) {
    const GameOffer& offer = *view.offer(game->name);
    if (const std::string length = length_in_words(offer, *game); !length.empty()) caption += " · " + length;
    caution = why_unrated(view, offer, *game);
  }
  std::vector lines{label(std::move(caption), style::strong.in(goes_on ? well : brass)),
                    called_names(view, event, match)};
  if (caution) lines.push_back(label(*caution, style::note));
  return centred(column(std::move(lines), 0));
}

Widget deck_call(const club::RunningEvent& event, const club::Match& match) {
  const auto name = [&](std::size_t side) {
    const std::string words = side_label(event, match, side);
    return match.sides.at(side).entrant ? one_line(words) : label(words, style::note).unwrapped();
  };
  Widget names = row({name(0), label(tr("v"), style::note).at_least(6, 0), name(1), spacer()}, 2);
  return centred(column({label(tr("On deck"), style::strong.in(quiet_ink)), std::move(names)}, 0));
}

}  // namespace

const club::Match* on_deck(const club::Draw& draw, std::span<const club::Match* const> coming) {
  if (coming.size() > 1) return coming[1];
  const auto found = std::ranges::find_if(
      draw.matches, [&](const club::Match& match) { return !match.outcome && &match != coming.front(); });
  return found == draw.matches.end() ? nullptr : &*found;
}

Widget next_up_bar(const MenuView& view, const club::RunningEvent& event, std::span<const club::Match* const> coming,
                   double width_mm, Send send) {
  constexpr double one_row_mm = 390;

  const club::Match& next = *coming.front();
  const club::Match* after = on_deck(event.draw(), coming);
  const std::optional<StartGame> game = game_for(view, event, next);
  Widget call = call_to_table(view, event, next, game);
  Button play = play_match_button(view, event, next, game.has_value(), send);
  const double go_mm = play.needs_hold ? 112 : 72;
  // By its match, so that a finger which came down for one does not start another.
  Widget go = widget_of(std::move(play), 22).named(fmt::format("play {}", next.id));

  const bool in_a_row = width_mm >= one_row_mm;
  std::vector parts{std::move(call).grown(), std::move(go).sized(in_a_row ? go_mm : 0, 0)};
  if (after != nullptr) parts.push_back(deck_call(event, *after).sized(in_a_row ? 0.4 * (width_mm - go_mm) : 0, 0));
  return (in_a_row ? row(std::move(parts), 6) : column(std::move(parts), 2)).padded(5, 2).on_panel(slate, 6);
}

}  // namespace baize::ui
