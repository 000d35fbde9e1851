#include "games/billiards/match/ending.hpp"

#include <algorithm>
#include <functional>

#include "games/billiards/habits.hpp"
#include "games/billiards/match/last_shot.hpp"
#include "games/billiards/match/scores.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

/// The winner cleared all that there was to clear, in their first visit of the rack, and that was a real run.
bool is_run_out(const Record& record) {
  constexpr int least_run = 3;  // balls before the last
  const Match& before = *record.last->before.match();
  const auto& tallies = record.position.tallies;
  return tallies && record.last->ending == Ending::last_ball && tallies->at(before.turn).rack_innings == 1 &&
         !before.is_break && record.last->before.run >= least_run && is_on_the_last_ball(before, before.turn);
}

/// Every red of this table's rack with a black, and then the colours.
int highest_possible_break(const Record& record) {
  const physics::Table table = table_of(record.terms);
  return points_remaining(begin_match(table, {.game = record.match()->rules.game}, 0), 0);
}

std::string end_of_frame(const Record& record) {
  const Match& match = *record.match();
  const Side winner = match.rack_outcome->winner.value_or(0);
  const std::string score = score_in_words(match.score.at(winner), match.score.at(other_side(winner)));
  if (match.conceded) return tr("{} concedes at {}.", name_of_side(record, other_side(winner)), score);
  if (record.last->ending == Ending::out_of_reach) return tr("{}, with only the black left.", score);
  if (record.last->fault) return tr("{}, by a foul on the black.", score);
  return record.last->before.match()->frame.respotted_black ? tr("{}, on the re-spotted black.", score)
                                                            : tr("{} on points.", score);
}

/// Every side, from the winner down.
std::vector<Side> sides_by_place(const Match& match) {
  std::vector<Side> order{match.rack_outcome->winner.value()};
  order.insert(order.end(), match.out.rbegin(), match.out.rend());
  std::ranges::stable_sort(order, std::greater(), [&](Side side) { return match.racks_won.at(side); });
  return order;
}

/// For the sides in that order.
std::vector<Figure> figures_of(const Record& record, const std::vector<Side>& sides) {
  const Position& position = record.position;
  const Match& match = *record.match();
  const Discipline& game = *match.rules.game;
  const auto figure = [&](std::string label, const auto& value_for) {
    Figure made{std::move(label)};
    for (const Side side : sides) made.values.push_back(fmt::format("{}", value_for(side)));
    return made;
  };
  const Figure best_run = figure(game.scoring == Scoring::frame ? tr("Highest break") : tr("Best run"), [&](Side side) {
    return std::max(position.best_runs.at(side), match.rules.doubles ? position.best_runs.at(side + 2) : 0);
  });
  if (!position.tallies) return {best_run};
  const std::vector<Tally>& tallies = *position.tallies;
  const Figure fouls = figure(tr("Fouls"), [&](Side side) { return tallies[side].fouls; });
  const Figure made =
      figure(game.scores_points() ? tr("Points potted") : tr("Pots"), [&](Side side) { return tallies[side].made; });
  if (game.scoring == Scoring::none) return {made, fouls, best_run};
  if (game.scoring == Scoring::frame) return {best_run, made, fouls};
  if (game.scoring == Scoring::lives) return {made, fouls};
  return {figure(tr("Average"), [&](Side side) { return average_of(tallies[side]); }), best_run,
          figure(tr("Innings"), [&](Side side) { return tallies[side].innings; }), fouls};
}

/// What was played, to what, and whether help has kept it out of the ratings.
std::string terms_in_words(const Record& record) {
  const Match& match = *record.match();
  return dotted({match.rules.race_to > 1 ? race_in_words(match) : title_of(record.game_name()),
                 has_own_targets(match) ? targets_in_words(match) : "",
                 is_for_ratings(record) && record.help.used ? tr("Not rated") : ""});
}

}  // namespace

bool is_on_the_last_ball(Match match, Side side) {
  const Discipline& game = *match.rules.game;
  match.turn = side;
  match.free_shot = false;
  return game.last_ball && balls_on(match) == std::vector{*game.last_ball};
}

std::string feat_of(const Record& record) {
  if (!record.last || record.match()->conceded) return "";
  const Match& before = *record.last->before.match();
  if (before.rules.game->scoring == Scoring::frame) {
    const int run = run_reached(record);
    if (record.last->fault) return "";
    if (run == highest_possible_break(record)) return tr("A maximum!");
    return run >= century ? tr("A break of {}!", run) : "";
  }
  if (record.last->ending == Ending::last_ball && before.is_break) return tr("Golden break!");
  if (!is_run_out(record)) return "";
  return record.position.tallies->at(other_side(before.turn)).rack_innings == 0 ? tr("Break and run!") : tr("Run-out!");
}

std::string how_it_ended(const Record& record) {
  const Match& match = *record.match();
  if (match.conceded) return end_of_frame(record);
  if (!record.last || !record.last->ending) return "";
  const Ending ending = *record.last->ending;
  const Side winner = match.rack_outcome->winner.value_or(0);
  if (ending == Ending::target) {
    const auto& tallies = record.position.tallies;
    if (!tallies) return "";
    return counted(tallies->at(winner).rack_innings, phrase("{1} in {0} inning."), phrase("{1} in {0} innings."),
                   score_in_words(match.score[0], match.score[1]));
  }
  if (ending == Ending::last_alive) return tr("The last alive, with {}.", lives_in_words(match.score.at(winner)));
  if (std::string feat = feat_of(record); !feat.empty()) return feat;
  if (ending == Ending::last_black || ending == Ending::out_of_reach) return end_of_frame(record);
  if (ending != Ending::last_ball) return ruling_in_words(record);
  return tr("Down goes {}.", ball_in_words(record.terms.balls, *match.rules.game->last_ball));
}

Result result_of(const Record& record) {
  const Match& match = *record.match();
  const bool is_crowd = match.sides() > 2;
  const bool is_race = match.rules.race_to > 1;
  const std::vector<Side> sides = is_crowd ? sides_by_place(match) : std::vector{0, 1};
  Result result{.headline = result_in_words(record),
                .detail = how_it_ended(record),
                .score = {.caption = terms_in_words(record)}};
  const bool by_racks = is_race || match.rules.game->scoring == Scoring::none;
  for (int place = 1; const Side side : sides) {
    if (side == match.rack_outcome->winner) result.winner = result.score.sides.size();
    const int figure = is_crowd ? place++ : match.score.at(side);
    result.score.sides.push_back({name_of_side(record, side), colour_of_side(record, side),
                                  figure_of(by_racks ? match.racks_won.at(side) : figure)});
  }
  if (match.outcome) {
    result.figures = figures_of(record, sides);
  } else if (!feat_of(record).empty()) {
    std::swap(result.headline, result.detail);
  }
  return result;
}

Record rematch_of(const physics::Table& table, const Record& record) {
  const Match& match = *record.match();
  const MatchRules rules = with_sides_changed(match.rules);
  Record next{record.terms, record.players, opening_position_of(begin_match(table, rules, match.seed + 1))};
  if (match.sides() == 2) {
    change_sides(next.players);
    return next;
  }
  std::ranges::rotate(next.players, next.players.begin() + 1);
  seat_in_order(next.players);
  return next;
}

std::optional<PlayAgain> winner_stays_in(const Record& record) {
  const Match& match = *record.match();
  const std::optional<Side> winner = match.outcome->winner;
  if (!winner) return std::nullopt;
  if (match.sides() == 2) return winner_stays(record.game_name(), record.roster(), *winner);
  std::vector<Player> next(record.players.size());
  next.back() = record.player(*winner);
  return PlayAgain{tr("Winner stays"), {std::string(record.game_name()), seated(next, next.size())}};
}

}  // namespace baize::games::billiards
