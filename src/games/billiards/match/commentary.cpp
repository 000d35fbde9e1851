#include "games/billiards/match/commentary.hpp"

#include <algorithm>
#include <optional>

#include "games/billiards/habits.hpp"
#include "games/billiards/match/ending.hpp"
#include "games/billiards/match/first_contact.hpp"
#include "games/billiards/match/last_shot.hpp"
#include "games/billiards/match/scores.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

/// Runs of 3, 5, 10, 15 and so on are worth a word.
bool passes_a_milestone(int before, int run) { return (before < 3 && run >= 3) || run / 5 > before / 5; }

/// In their colour, over their name.
Announcement for_shooter(const Record& record, std::string headline) {
  const Match& match = *record.match();
  return {std::move(headline), name_of_player(record, match.player()), colour_of_side(record, match.turn)};
}

std::vector<Announcement> new_rack(const Record& record) {
  const Match& match = *record.match();
  if (std::ranges::max(match.racks_won) == 0) return {};
  const bool decides = is_on_the_hill(match, 0) && is_on_the_hill(match, 1);
  std::vector<Announcement> all{{decides ? tr("The decider") : racks_in_words(match), opening_in_words(record),
                                 colour_of_side(record, match.turn)}};
  for (const Side side : {0, 1}) {
    if (!decides && is_on_the_hill(match, side))
      all.push_back({tr("On the hill"), name_of_side(record, side), colour_of_side(record, side)});
  }
  return all;
}

/// Before the first shot. A rematch, or a game that was started by flags, has had no page to say these.
std::vector<Announcement> terms_of_play(const Record& record) {
  const Match& match = *record.match();
  std::vector<Announcement> all;
  const auto handicap = [&](std::string headline, int first, int second) {
    all.push_back({std::move(headline),
                   tr("{} to {}, {} to {}", name_of_side(record, 0), first, name_of_side(record, 1), second)});
  };
  if (has_own_targets(match)) handicap(targets_in_words(match), match.rules.target[0], match.rules.target[1]);
  if (!match.rules.is_level_race()) handicap(race_in_words(match), match.rules.race_of(0), match.rules.race_of(1));
  const auto helped = std::ranges::find(record.players, GuideLength::paths, &Participant::guide);
  if (is_for_ratings(record) && helped != record.players.end())
    all.push_back({tr("Not rated"), tr("{} has the full guide.", helped->player.label()), ui::warning});
  return all;
}

/// It speaks to the shooter, unless that is the computer and a person is listening.
Announcement groups_settled(const Record& record, Side shooter) {
  const Match& match = *record.match();
  const bool for_opponent =
      record.player(record.last->before.player()).is_computer() && !record.player(other_side(shooter)).is_computer();
  const Side side = for_opponent ? other_side(shooter) : shooter;
  return {tr("You are {}", translated(match.rules.game->name_of(match.groups->at(side)))), name_of_side(record, side),
          colour_of_side(record, side)};
}

std::string progress_of(const Record& record, Side shooter) {
  const Match& match = *record.match();
  if (match.rules.game->scores_points())
    return counted(match.score.at(shooter), phrase("{} point of {}"), phrase("{} points of {}"),
                   match.rules.target.at(shooter));
  if (!match.rules.game->groups) return ball_on_in_words(record);
  const std::optional<int> left = balls_to_go(record);
  return !left ? tr("Table open") : *left > 0 ? tr("{} to go", *left) : "";
}

std::optional<Announcement> foul_called(const Record& record) {
  const Turn& turn = *record.last;
  if (turn.timed_out) return Announcement{tr("Out of time"), name_of_player(record, turn.before.player()), ui::warning};
  if (!turn.fault) return std::nullopt;
  const std::string brief = foul_in_brief(turn.fault->foul);
  const std::string penalty = penalty_in_words(record);
  return Announcement{turn.fault->miss ? tr("Foul and a miss") : tr("Foul"),
                      penalty.empty() ? brief : joined({brief + ".", penalty}), ui::warning};
}

/// A frame has too many pots for each to be announced.
std::optional<Announcement> frame_news(const Record& record) {
  const Match& match = *record.match();
  const Match& before = *record.last->before.match();
  const auto passes = [&](int points) { return before.frame.run < points && match.frame.run >= points; };
  const std::string run = tr("Break of {}.", match.frame.run);
  if (passes(century)) return Announcement{tr("Century!"), run};
  if (passes(half_century)) return Announcement{tr("Half-century"), run};
  for (const Side side : {0, 1}) {
    if (snookers_required(match, side) > 0 && snookers_required(before, side) == 0)
      return Announcement{tr("Snookers required"), name_of_side(record, side), colour_of_side(record, side)};
  }
  return std::nullopt;
}

std::optional<Announcement> what_happened(const Record& record) {
  const Match& match = *record.match();
  const Turn& turn = *record.last;
  const Match& before = *turn.before.match();
  if (std::optional<Announcement> foul = foul_called(record)) return foul;
  if (match.rules.game->scoring == Scoring::frame) return frame_news(record);
  if (match.groups && !before.groups) return groups_settled(record, before.turn);
  if (const auto ball = uncalled_pot(record)) {
    return Announcement{tr("Not called"), tr("That was not the call for {}.", ball_in_words(record.terms.balls, *ball)),
                        ui::warning};
  }

  const std::string progress = progress_of(record, before.turn);
  if (passes_a_milestone(turn.before.run, record.position.run) && !before.is_break)
    return Announcement{tr("{} in a row", record.position.run), progress};
  const int points = gained_in(record);
  if (points > 0 && !match.rules.game->has_pockets()) return Announcement{tr("Point"), progress};
  const int down = std::max(points, pots_of(record).own);
  return down > 0 ? std::optional(Announcement{down_in_words(down), progress}) : std::nullopt;
}

/// What the player at the table must know before they shoot.
std::optional<Announcement> word_to_the_shooter(const Record& record) {
  const Match& match = *record.match();
  const std::string warning = warning_in_words(match);
  if (is_warned(match)) return Announcement{tr("Warning"), warning, ui::warning};
  if (match.frame.free_ball) return for_shooter(record, tr("Free ball"));
  if (match.free_shot) return for_shooter(record, tr("Free shot"));
  if (match.in_hand) return for_shooter(record, tr("Ball in hand"));
  if (!balls_to_play_away_from(table_of(record.terms), match).empty()) return for_shooter(record, tr("Touching ball"));
  if (!warning.empty()) return Announcement{tr("On two fouls"), warning, ui::warning};
  return std::nullopt;
}

std::optional<Announcement> what_comes_next(const Record& record) {
  const Match& match = *record.match();
  const Discipline& game = *match.rules.game;
  const bool after_a_shot = record.cause == Record::Cause::shot;
  if (match.frame.respotted_black && !match.choices.empty())
    return Announcement{tr("Re-spotted black"), score_in_words(match.score[0], match.score[1])};
  if (!match.choices.empty()) return std::nullopt;
  if (is_equalising_inning(match))
    return match.is_break ? std::optional(for_shooter(record, tr("Last inning"))) : std::nullopt;
  if (match.is_break) return for_shooter(record, game.has_pockets() ? tr("Re-rack") : tr("Back to the spots"));
  if (after_a_shot && record.last->reracked) return Announcement{tr("Re-rack"), progress_of(record, match.turn)};
  if (std::optional<Announcement> word = word_to_the_shooter(record)) return word;
  if (is_on_the_last_ball(match, match.turn)) return for_shooter(record, ball_on_in_words(record));
  const bool has_just_scored = after_a_shot && game.scoring == Scoring::to_target && gained_in(record) > 0;
  if (has_just_scored && match.score.at(match.turn) + 1 == match.rules.target.at(match.turn))
    return for_shooter(record, tr("One to go"));
  return std::nullopt;
}

std::vector<Announcement> lag_news(const Record& record) {
  const Match& match = *record.match();
  if (record.cause != Record::Cause::shot) return {};
  if (!match.choices.empty()) return {for_shooter(record, tr("The lag is won"))};
  const std::optional<LagStroke>& first = match.lag->strokes[0];
  if (!first) return {{tr("Lag again"), tr("Neither lag wins.")}};
  if (first->bad) return {{foul_in_brief(Foul::bad_lag), capitalised(lag_in_words(*first)), ui::warning}};
  return {{lag_in_words(*first), tr("The mark to beat"), colour_of_side(record, 0)}};
}

/// What the shot cost, and then a call to the next player, who may be anywhere in the room.
std::vector<Announcement> news_of_lives(const Record& record) {
  const Match& match = *record.match();
  std::vector<Announcement> all;
  if (record.cause == Record::Cause::shot && gained_in(record) < 0) {
    const Side shooter = record.last->before.match()->turn;
    const std::string name = name_of_side(record, shooter);
    const int left = match.score.at(shooter);
    all.push_back(left == 0
                      ? Announcement{tr("Out!"), name, ui::warning}
                      : Announcement{tr("A life lost"), tr("{}: {} left", name, lives_in_words(left)), ui::warning});
  }
  const std::string task = match.is_break ? tr("Your break") : match.in_hand ? tr("Ball in hand") : tr("Your shot");
  all.push_back({name_of_side(record, match.turn),
                 dotted({task, match.score.at(match.turn) == 1 ? tr("Last life") : ""}),
                 colour_of_side(record, match.turn)});
  return all;
}

}  // namespace

std::vector<Announcement> announcements_of(const Record& record) {
  const Match& match = *record.match();
  std::vector<Announcement> all;
  const auto add = [&](const std::optional<Announcement>& announcement) {
    if (announcement) all.push_back(*announcement);
  };
  if (record.position.shots == 0 && record.cause == Record::Cause::choice && !match.rack_outcome)
    return terms_of_play(record);
  if (!record.last || match.rack_outcome) return all;  // the result speaks for itself
  if (match.lag) return lag_news(record);
  if (match.rules.game->scoring == Scoring::lives) return news_of_lives(record);
  if (record.cause == Record::Cause::choice) {
    if (match.is_break && !is_warned(match)) return new_rack(record);
    add(what_comes_next(record));
  } else {
    add(what_happened(record));
    add(what_comes_next(record));
    // A player who has a shot to play may not wait for the second, which matters more than one more pot.
    const Match& before = *record.last->before.match();
    const bool is_one_more_pot = match.turn == before.turn && match.groups == before.groups && !record.last->fault &&
                                 match.rules.game->scoring != Scoring::frame;
    if (all.size() == 2 && is_one_more_pot) all.erase(all.begin());
  }
  return all;
}

}  // namespace baize::games::billiards
