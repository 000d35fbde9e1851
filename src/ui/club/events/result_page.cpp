// Entering a result by hand, or correcting one.
#include <algorithm>
#include <memory>
#include <utility>

#include "core/language.hpp"
#include "ui/club/events/match_terms.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/events/parts.hpp"
#include "ui/club/events/wording.hpp"
#include "ui/pages/parts.hpp"
#include "ui/pages/typing.hpp"

namespace baize::ui {
namespace {

constexpr int highest_typed_score = 999;

/// What has been entered so far. The keypad's page shares it.
struct ResultDraft {
  std::optional<int> winner;
  std::array<int, 2> score{};
  bool walkover = false;
  bool scored = false;  ///< someone has set a figure, so none is filled in for them

  std::optional<club::Outcome> outcome() const {
    if (!winner) return std::nullopt;
    return club::Outcome{*winner, walkover ? std::array<int, 2>{} : score, walkover};
  }
};
using SharedResult = std::shared_ptr<ResultDraft>;

ResultDraft draft_of(const club::RunningEvent& event, const club::Match& match) {
  if (match.outcome) return {match.outcome->winner, match.outcome->score, match.outcome->walkover};
  const club::Bout* bout = event.bout(match.id);
  return {.score = bout == nullptr ? std::array<int, 2>{} : bout->score};
}

/// The score with which that side wins, as a game's summary would have it: its racks, or in a single one its points.
int winning_score(const MenuView& view, const club::RunningEvent& event, const club::Match& match, std::size_t side) {
  const std::optional<StartGame> game = game_for(view, event, match);
  if (!game) return 1;
  const auto needs = [&](Length measure, std::size_t whose) {
    const GameOption* option = view.offer(game->name)->length_in(measure);
    return option == nullptr ? 1 : static_cast<int>(option->value(game->options, whose));
  };
  const bool is_race = needs(Length::racks, 0) > 1 || needs(Length::racks, 1) > 1;
  return needs(is_race ? Length::racks : Length::points, side);
}

/// The commonest correction is that the score was the other way round.
void choose_winner(ResultDraft& draft, int side, int needs) {
  if (draft.winner == side) return;
  if (!draft.scored && draft.winner) std::swap(draft.score[0], draft.score[1]);
  if (!draft.scored) draft.score.at(side) = std::max(draft.score.at(side), needs);
  draft.winner = side;
}

Widget score_stepper(const SharedResult& draft, int side, const std::string& name, Send send) {
  const int score = draft->score.at(side);
  const auto enter = [draft, side](int figure) {
    draft->score.at(side) = figure;
    draft->scored = true;
  };
  const auto step = [&](Icon sign, std::string words, int to) {
    const bool possible = to >= 0 && to <= highest_typed_score;
    return rail_button(with(sign, button(std::move(words), possible ? Action([enter, to] { enter(to); }) : nullptr)),
                       false)
        .sized(24, 0);
  };
  const auto typed = [enter](std::size_t number, Send /*send*/) { enter(static_cast<int>(number)); };
  Widget figure = label(std::to_string(score), style::title.centred());
  return row({step(Icon::minus, tr("{}: less", name), score - 1),
              button_showing(
                  std::move(figure),
                  button(tr("{}: type it", name),
                         send(Open{keypad_page(tr("Score"), {.least = 0, .most = highest_typed_score}, typed)})))
                  .grown(),
              step(Icon::plus, tr("{}: more", name), score + 1)},
             2)
      .at_least(0, 22);
}

Widget contender_panel(const MenuView& view, const club::RunningEvent& event, const club::Match& match, int side,
                       const SharedResult& draft, Send send) {
  const std::string name = side_label(event, match, side);
  const bool wins = draft->winner == side;
  const auto choose = [draft, side, needs = winning_score(view, event, match, side)] {
    choose_winner(*draft, side, needs);
  };
  Widget face = row({spacer(), icon(Icon::trophy, 11, wins ? night : quiet_ink),
                     one_line(name, style::title.sized(9).in(wins ? night : ink)), spacer()},
                    3)
                    .at_least(0, 30);
  std::vector parts{button_showing(std::move(face), button(tr("{} wins", name), choose, wins))};
  if (!draft->walkover) parts.push_back(score_stepper(draft, side, name, send));
  return column(std::move(parts), 3);
}

/// Why it cannot be confirmed, if it cannot.
std::optional<std::string> fault_in_result(const ResultDraft& draft, const club::RunningEvent& event) {
  if (!draft.winner) return tr("Tap the winner.");
  const bool behind = draft.score.at(*draft.winner) < draft.score.at(1 - *draft.winner);
  if (behind && !draft.walkover && !event.terms().handicaps) return tr("The winner cannot have the lower score.");
  return std::nullopt;
}

/// Only another winner undoes anything, and nothing follows from a match of a round robin.
std::vector<const club::Match*> undone_by_result(const club::RunningEvent& event, const club::Match& match,
                                                 const club::Outcome& outcome) {
  if (!match.outcome || match.outcome->winner == outcome.winner || match.bracket == club::Bracket::round_robin)
    return {};
  const std::optional<club::Event> after = with_outcome(event.event(), match.id, outcome);
  return after ? undone_by(event, *after, match.id) : std::vector<const club::Match*>();
}

Card result_card(const MenuView& view, const club::RunningEvent& event, const club::Match& match,
                 const SharedResult& draft, Send send) {
  const GlassSize room = fit(view.room()).room;
  std::vector both{contender_panel(view, event, match, 0, draft, send),
                   contender_panel(view, event, match, 1, draft, send)};
  std::vector parts{
      even_rows(std::move(both), room.width_mm > room.height_mm ? 2 : 1, room.width_mm, 6),
      toggle(tr("Walkover: the other did not play"), draft->walkover, [draft] { draft->walkover ^= true; })};
  const std::optional<std::string> fault = fault_in_result(*draft, event);
  const std::optional<club::Outcome> outcome = draft->outcome();
  Action act;
  if (fault) parts.push_back(label(*fault, style::strong.in(draft->winner ? warning : brass).centred()));
  if (outcome && !fault && outcome != match.outcome) {
    const std::vector<const club::Match*> undone = undone_by_result(event, match, *outcome);
    if (!undone.empty()) parts.push_back(undone_panel(event, undone));
    act = [send, id = match.id, outcome = *outcome] {
      send.now(ChangeEvents{[id, outcome](club::Events& events, std::int64_t /*now*/) { events.decide(id, outcome); }});
      send.now(Back{});
      send.now(Back{});  // from the match's page too
    };
  }
  parts.push_back(label(event.was_played_out(match.id)
                            ? tr("This takes the place of the table's result, in the ratings too.")
                            : tr("This counts for the event alone. Ratings go by the racks that the table saw."),
                        style::note));
  // Deciding a match that is under way ends it for good.
  const Guard guard = match.outcome || match.state == club::MatchState::under_way ? Guard::owner : Guard::hold;
  return asking_card(view, tr("Who won match {}?", match.number), column(std::move(parts)),
                     guarded_button(view, guard, act, send), send);
}

}  // namespace

Page event_result_page(int match) {
  return [id = match, draft = SharedResult()](const MenuView& view, Send send) mutable {
    const club::RunningEvent* event = running_event(view);
    const club::Match* its = event == nullptr ? nullptr : event->draw().match(id);
    if (its == nullptr || !its->sides[0].entrant || !its->sides[1].entrant) return events_page(view, send);
    if (!draft) draft = std::make_shared<ResultDraft>(draft_of(*event, *its));
    return result_card(view, *event, *its, draft, send);
  };
}

}  // namespace baize::ui
