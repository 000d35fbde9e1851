// One match of the running event, and what can be done about it.
#include <algorithm>

#include "core/language.hpp"
#include "ui/club/events/match_terms.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/events/parts.hpp"
#include "ui/club/events/wording.hpp"
#include "ui/club/handicap/panel.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

Widget opponent_line(const MenuView& view, const club::RunningEvent& event, const club::Match& match, std::size_t side,
                     double capital_mm) {
  const std::optional<int> entrant = match.sides.at(side).entrant;
  const TextStyle large = style::title.sized(capital_mm);
  std::vector parts{entrant ? entrant_tag(view, event.event().entrants.at(*entrant).name, large)
                            : label(side_label(event, match, side), style::note.sized(9)),
                    spacer()};
  const bool won = entrant && match.winner() == entrant;
  if (won) parts.push_back(icon(Icon::trophy, capital_mm));
  if (const std::optional score = event.score_of(match))
    parts.push_back(label(std::to_string(score->at(side)), large.in(won ? brass : ink)).unwrapped());
  return row(std::move(parts), 3).padded(6, 3).at_least(0, 26).on_panel(won ? raised_slate : slate, 6).grown();
}

bool has_withdrawal(const club::RunningEvent& event, const club::Match& match) {
  return std::ranges::any_of(match.sides, [&](const club::MatchSide& side) {
    return side.entrant && event.event().entrants.at(*side.entrant).withdrawn != 0;
  });
}

bool is_recorded(const club::RunningEvent& event, const club::Match& match) {
  return std::ranges::count(event.event().played, match.id, &club::Played::match) > 0;
}

std::string match_standing(const club::RunningEvent& event, const club::Match& match) {
  if (match.outcome && !is_recorded(event, match)) return tr("A walkover, since a player has withdrawn.");
  if (match.outcome) return match.outcome->walkover ? tr("A walkover.") : "";
  if (match.state == club::MatchState::under_way) return tr("It goes on from its last shot.");
  if (match.state == club::MatchState::ready) return "";
  return match.sides[0].entrant && match.sides[1].entrant ? tr("One of them has another match to finish first.")
                                                          : tr("It waits for an earlier match.");
}

std::vector<Button> match_actions(const MenuView& view, const club::RunningEvent& event, const club::Match& match,
                                  bool playable, Send send) {
  std::vector actions{back_button(send)};
  if (is_recorded(event, match) && !has_withdrawal(event, match)) {
    const EventQuestion afresh{tr("Play match {} again?", match.number),
                               tr("What has been played of it no longer counts for the event."), Guard::owner,
                               [id = match.id](club::RunningEvent& running) { running.clear(id); }, match.id};
    actions.push_back(with(Icon::again, button(tr("Play it again"), send(Open{event_question_page(afresh)}))));
  }
  if (match.sides[0].entrant && match.sides[1].entrant) {
    actions.push_back(with(Icon::pencil, button(match.outcome ? tr("Correct the result") : tr("Result or walkover"),
                                                send(Open{event_result_page(match.id)}))));
  }
  if (match.state == club::MatchState::ready || match.state == club::MatchState::under_way)
    actions.push_back(play_match_button(view, event, match, playable, send));
  return actions;
}

}  // namespace

Page event_match_page(int match) {
  return [id = match](const MenuView& view, Send send) {
    const club::RunningEvent* event = running_event(view);
    const club::Match* its = event == nullptr ? nullptr : event->draw().match(id);
    if (its == nullptr) return events_page(view, send);
    const auto [zoom, room] = fit(view.room());
    const std::optional<StartGame> game = its->outcome ? std::nullopt : game_for(view, *event, *its);

    const bool beside = room.width_mm > room.height_mm;
    const bool open_to_terms = game && event->terms().handicaps && its->state == club::MatchState::ready;
    const double capital_mm = beside && !open_to_terms ? 18 : 11;
    std::vector lines{opponent_line(view, *event, *its, 0, capital_mm),
                      opponent_line(view, *event, *its, 1, capital_mm)};
    if (const std::string standing = match_standing(*event, *its); !standing.empty()) lines.push_back(label(standing));
    std::optional<Widget> terms;
    const double terms_mm = beside ? 0.55 * room.width_mm : room.width_mm;
    if (game) {
      const GameOffer& offer = *view.offer(game->name);
      const auto agree = [send, id](const StartGame& agreed) {
        send.now(changing_event(
            [id, options = agreed.options](club::RunningEvent& running) { running.agree(id, options); }));
      };
      if (open_to_terms) terms = terms_panel(view, offer, *game, agree, terms_mm, send);
      lines.push_back(label(length_in_words(offer, *game), style::strong.in(brass)));
      lines.push_back(rating_line(view, offer, *game));
    }
    Widget body = column(std::move(lines), 3);
    if (terms) {
      body = beside ? row({std::move(body).grown(), std::move(*terms).sized(terms_mm, 0)}, 6)
                    : column({std::move(body), *std::move(terms)});
    }
    return Card{.title = tr("Match {}", its->number) + " · " + round_title(*event, *its),
                .body = std::move(body),
                .actions = match_actions(view, *event, *its, game.has_value(), send),
                .whole_screen = true,
                .zoom = zoom};
  };
}

}  // namespace baize::ui
