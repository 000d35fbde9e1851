#include "games/billiards/match/commentary.hpp"

#include <algorithm>
#include <optional>

#include "games/billiards/match/last_shot.hpp"
#include "games/billiards/match/scores.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

/// Runs of 3, 5, 10, 15 and so on are worth a word.
bool passes_a_milestone(int before, int run) { return (before < 3 && run >= 3) || run / 5 > before / 5; }

/// Only the ball that wins the rack is left for that side.
bool is_on_the_last_ball(Match match, Side side) {
  const Discipline& game = *match.rules.game;
  match.turn = side;
  match.free_shot = false;
  return game.last_ball && balls_on(match) == std::vector{*game.last_ball};
}

/// The winner cleared all that there was to clear, in their first visit of the rack, and that was a real run.
bool is_run_out(const Record& record) {
  constexpr int least_run = 3;  // balls before the last
  const Match& before = *record.last->before.match();
  const auto& tallies = record.position.tallies;
  return tallies && record.last->ending == Ending::last_ball && tallies->at(before.turn).rack_innings == 1 &&
         !before.is_break && record.last->before.run >= least_run && is_on_the_last_ball(before, before.turn);
}

std::optional<Announcement> new_rack(const Record& record) {
  const Match& match = *record.match();
  const auto [won, other_won] = match.racks_won;
  if (!match.is_break || won + other_won == 0) return std::nullopt;
  const bool decides = won == other_won && won + 1 == match.rules.race_to;
  const std::string name = name_of_player(record, match.player());
  return Announcement{decides ? tr("The decider") : tr("{}–{}, race to {}", won, other_won, match.rules.race_to),
                      match.rules.game->has_pockets() ? tr("{} to break.", name) : tr("{} to start.", name),
                      colour_of_side(match.turn)};
}

/// It speaks to the shooter, unless that is the computer and a person is listening.
Announcement groups_settled(const Record& record, Side shooter) {
  const Match& match = *record.match();
  const bool for_opponent =
      record.player(record.last->before.player()).is_computer() && !record.player(other_side(shooter)).is_computer();
  const Side side = for_opponent ? other_side(shooter) : shooter;
  return {tr("You are {}", translated(match.rules.game->name_of(match.groups->at(side)))), name_of_side(record, side),
          colour_of_side(side)};
}

std::string progress_of(const Record& record, Side shooter) {
  const Match& match = *record.match();
  if (match.rules.game->scores_points())
    return counted(match.score.at(shooter), phrase("{} point of {}"), phrase("{} points of {}"),
                   match.rules.target.at(shooter));
  if (const std::vector<physics::BallId> on = balls_on(match); !match.rules.game->groups && !on.empty())
    return capitalised(tr("on {}", ball_in_words(record.terms.balls, on.front())));
  const std::optional<int> left = balls_to_go(record);
  return !left ? tr("Table open") : *left > 0 ? tr("{} to go", *left) : "";
}

std::optional<Announcement> what_happened(const Record& record) {
  const Match& match = *record.match();
  const Turn& turn = *record.last;
  const Match& before = *turn.before.match();
  if (turn.timed_out) return Announcement{tr("Out of time"), name_of_player(record, before.player()), ui::warning};
  if (turn.fault) return Announcement{tr("Foul"), foul_in_brief(turn.fault->foul), ui::warning};
  if (match.groups && !before.groups) return groups_settled(record, before.turn);
  if (const auto ball = uncalled_pot(record)) {
    return Announcement{tr("Not called"), tr("That was not the call for {}.", ball_in_words(record.terms.balls, *ball)),
                        ui::warning};
  }

  const bool scored = match.score != before.score;
  const std::string progress = progress_of(record, before.turn);
  if (passes_a_milestone(turn.before.run, record.position.run) && !before.is_break)
    return Announcement{tr("{} in a row", record.position.run), progress};
  if (scored) return Announcement{tr("Point"), progress};
  const int down = pots_of(record).own;
  return down > 0 ? std::optional(Announcement{down_in_words(down), progress}) : std::nullopt;
}

std::optional<Announcement> what_comes_next(const Record& record) {
  const Match& match = *record.match();
  const Discipline& game = *match.rules.game;
  const auto for_shooter = [&](std::string headline) {
    return Announcement{std::move(headline), name_of_player(record, match.player()), colour_of_side(match.turn)};
  };
  if (!match.choices.empty()) return std::nullopt;
  if (is_equalising_inning(match)) return match.is_break ? std::optional(for_shooter(tr("Last inning"))) : std::nullopt;
  if (match.is_break) return for_shooter(game.has_pockets() ? tr("Re-rack") : tr("Back to the spots"));
  if (match.free_shot) return for_shooter(tr("Free shot"));
  if (match.in_hand) return for_shooter(tr("Ball in hand"));
  if (match.rules.options.three_fouls && match.fouls.at(match.turn) == 2) {
    return Announcement{tr("On two fouls"), tr("A third foul loses the rack."), ui::warning};
  }
  if (is_on_the_last_ball(match, match.turn))
    return for_shooter(capitalised(tr("on {}", ball_in_words(record.terms.balls, *game.last_ball))));
  const bool has_just_scored = match.score != record.last->before.match()->score;
  if (has_just_scored && match.score.at(match.turn) + 1 == match.rules.target.at(match.turn))
    return for_shooter(tr("One to go"));
  return std::nullopt;
}

}  // namespace

std::vector<Announcement> announcements_of(const Record& record) {
  const Match& match = *record.match();
  std::vector<Announcement> all;
  const auto add = [&](const std::optional<Announcement>& announcement) {
    if (announcement) all.push_back(*announcement);
  };
  if (!record.last || match.rack_outcome) return all;  // the result speaks for itself
  if (record.cause == Record::Cause::choice) {
    add(match.is_break ? new_rack(record) : what_comes_next(record));
  } else {
    add(what_happened(record));
    add(what_comes_next(record));
    // A player who has a shot to play may not wait for the second, which matters more than one more pot.
    const Match& before = *record.last->before.match();
    if (all.size() == 2 && match.turn == before.turn && match.groups == before.groups) all.erase(all.begin());
  }
  return all;
}

std::string feat_of(const Record& record) {
  if (!record.last) return "";
  const Match& before = *record.last->before.match();
  if (record.last->ending == Ending::last_ball && before.is_break) return tr("Golden break!");
  if (!is_run_out(record)) return "";
  return record.position.tallies->at(other_side(before.turn)).rack_innings == 0 ? tr("Break and run!") : tr("Run-out!");
}

std::string how_it_ended(const Record& record) {
  const Match& match = *record.match();
  if (!record.last || !record.last->ending) return "";
  if (record.last->ending == Ending::target) {
    const auto& tallies = record.position.tallies;
    if (!tallies) return "";
    const int innings = tallies->at(match.rack_outcome->winner.value_or(0)).rack_innings;
    return counted(innings, phrase("{1}–{2} in {0} inning."), phrase("{1}–{2} in {0} innings."), match.score[0],
                   match.score[1]);
  }
  if (record.last->ending != Ending::last_ball) return ruling_in_words(record);
  if (std::string feat = feat_of(record); !feat.empty()) return feat;
  return tr("Down goes {}.", ball_in_words(record.terms.balls, *match.rules.game->last_ball));
}

}  // namespace baize::games::billiards
