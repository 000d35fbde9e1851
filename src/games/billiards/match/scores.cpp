#include "games/billiards/match/scores.hpp"

#include <algorithm>

#include "core/decimal.hpp"
#include "games/billiards/rules/referee/pool.hpp"
#include "games/billiards/wording.hpp"
#include "games/kit/lettering.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

std::vector<ui::Painter> tray_of(const Record& record, Side side) {
  const Match& match = *record.match();
  const Discipline& game = *match.rules.game;
  const BallPaints paints = paints_of(record.terms.balls);
  std::vector<ui::Painter> tray;
  const auto add = [&](physics::BallId id, bool down) {
    const Paint paint = paints(id);
    tray.push_back(tray_ball({.colour = paint.colour, .marking = paint.marking, .number = paint.number}, down));
  };
  const BallSet left = situation_in(match).on_table;
  if (game.own_balls) {
    add(side, false);
  } else if (match.groups) {
    const BallSet own = balls_of(match.groups->at(side));
    for (const physics::BallId id : ids_in(own)) add(id, !left[id]);
    if ((own & left).none()) add(black_ball, !left[black_ball]);
  } else if (game.groups || side != match.turn) {  // otherwise the balls are whoever's is at the table
    return tray;
  } else if (game.scoring == Scoring::frame) {
    std::vector<physics::BallId> on = balls_on(match);
    if (!match.frame.on_colour && on.size() > 1) on.resize(1);  // one red stands for them all
    for (const physics::BallId id : on) add(id, false);
  } else if (game.scoring == Scoring::none) {
    for (physics::BallId id = 1; id < game.ball_count; ++id) add(id, !left[id]);
  }
  return tray;
}

std::string detail_of(const Record& record, Side side) {
  const Match& match = *record.match();
  const Discipline& game = *match.rules.game;
  if (game.scoring == Scoring::frame) return frame_standing_of(match, side);
  if (game.groups) return !match.groups && side == match.turn ? tr("Table open") : "";
  if (match.fouls.at(side) > 0) return fouls_in_words(match.fouls.at(side));
  if (!game.scores_points()) return "";
  if (game.has_pockets() && side == match.turn && record.position.run > 0) return tr("Run {}", record.position.run);
  const auto& tallies = record.position.tallies;
  return tallies && tallies->at(side).innings > 0 ? tr("Avg {}", average_of(tallies->at(side))) : "";
}

/// The inning that is being played, or is about to be.
int inning_of(const Match& match, const std::vector<Tally>& tallies) {
  if (match.rack_outcome) return std::max(tallies[0].rack_innings, tallies[1].rack_innings);
  const Tally& shooters = tallies.at(match.turn);
  return shooters.rack_innings + (shooters.at_table ? 0 : 1);
}

std::string caption_of(const Record& record) {
  const Match& match = *record.match();
  if (match.lag) return situation_in_words(record);
  if (!match.rules.game->scores_points()) return race_in_words(match);
  if (match.rules.game->scoring == Scoring::frame)
    return dotted({match.rack_outcome ? "" : remaining_in_words(match), racks_in_words(match)});
  const auto& tallies = record.position.tallies;
  return dotted(
      {targets_in_words(match), tallies ? tr("Inning {}", inning_of(match, *tallies)) : "", racks_in_words(match)});
}

/// Those who are alive, in the order in which they come to the table.
Score queue_of(const Record& record, std::optional<int> seconds_left) {
  const Match& match = *record.match();
  const std::string clock = seconds_left ? tr("{} s", *seconds_left) : "";
  // The names change places, so a handicap is told of whoever is first.
  const Side first = match.rack_outcome ? match.rack_outcome->winner.value() : match.turn;
  Score score{.caption = dotted({match.rules.is_level_race() ? "" : race_standing_of(match, first), clock}),
              .is_queue = true};
  for (int step = 0; step < match.sides(); ++step) {
    const Side side = (first + step) % match.sides();
    if (match.score.at(side) == 0) continue;
    SideScore& shown = score.sides.emplace_back(SideScore{.name = name_of_side(record, side),
                                                          .colour = colour_of_side(record, side),
                                                          .to_play = step == 0 && !match.rack_outcome});
    const render::Colour colour = shown.to_play ? ink_on(shown.colour) : ui::ink;
    for (int life = 0; life < match.rules.lives; ++life)
      shown.tray.push_back(tray_life(colour, life >= match.score.at(side)));
  }
  return score;
}

bool is_shown_as_a_queue(const Match& match) { return match.rules.game->scoring == Scoring::lives && !match.lag; }

}  // namespace

render::Colour colour_of_side(const Record& record, Side side) {
  return ui::side_colours.at(record.players.at(side).colour.value_or(side));
}

std::string average_of(const Tally& tally) { return decimal(1.0 * tally.made / std::max(tally.innings, 1), 2); }

std::string race_in_words(const Match& match) {
  const MatchRules& rules = match.rules;
  if (!rules.is_level_race()) return tr("Race {} to {}", rules.race_of(0), rules.race_of(1));
  return rules.race_to > 1 ? tr("Race to {}", rules.race_to) : std::string(translated(rules.game->words.one));
}

std::string racks_in_words(const Match& match) {
  const MatchRules& rules = match.rules;
  const BySide& won = match.racks_won;
  if (!rules.is_level_race()) return tr("{}–{}, race {} to {}", won[0], won[1], rules.race_of(0), rules.race_of(1));
  return rules.race_to > 1 ? tr("{}–{}, race to {}", won[0], won[1], rules.race_to) : "";
}

std::string targets_in_words(const Match& match) {
  const auto [target, other_target] = match.rules.target;
  return target == other_target ? counted(target, phrase("To {} point"), phrase("To {}"))
                                : tr("To {} and {}", target, other_target);
}

bool has_own_targets(const Match& match) {
  return match.rules.game->scoring == Scoring::to_target && match.rules.target[0] != match.rules.target[1];
}

Score scoreboard_of(const Record& record, std::optional<int> seconds_left) {
  const Match& match = *record.match();
  if (is_shown_as_a_queue(match)) return queue_of(record, seconds_left);
  const BySide& points = match.rules.game->scores_points() ? match.score : match.racks_won;
  Score score{.caption = caption_of(record)};
  for (const Side side : {0, 1}) {
    const bool to_play = side == match.turn && !match.rack_outcome;
    score.sides.push_back({.name = to_play ? name_of_player(record, match.player()) : name_of_side(record, side),
                           .colour = colour_of_side(record, side),
                           .score = figure_of(points.at(side)),
                           .to_play = to_play,
                           .detail = match.lag ? capitalised(standing_of(record, side)) : detail_of(record, side),
                           .tray = match.lag ? std::vector<ui::Painter>() : tray_of(record, side)});
  }
  if (seconds_left) {
    std::string& detail = score.sides.at(match.turn).detail;
    detail = dotted({detail, tr("{} s", *seconds_left)});
  }
  return score;
}

Score brief_scoreboard_of(const Record& record, std::optional<int> seconds_left) {
  const Match& match = *record.match();
  if (is_shown_as_a_queue(match)) return queue_of(record, seconds_left);
  const Discipline& game = *match.rules.game;
  const bool under_a_card = !match.awaits_stroke();
  const bool is_frame = game.scoring == Scoring::frame;
  Score score = scoreboard_of(record);
  const bool has_frames_won = std::ranges::max(match.racks_won) > 0;
  if (is_frame)
    score.caption = dotted(
        {situation_in_words(record), has_frames_won || !match.rules.is_level_race() ? racks_in_words(match) : ""});
  if (under_a_card || (!game.scores_points() && match.rules.race_to == 1 && !match.lag)) score.caption.clear();
  for (SideScore& side : score.sides) {
    // A lone ball on the cloth would pass for a real one.
    if (under_a_card || game.own_balls || is_frame) side.tray.clear();
    if (under_a_card || game.groups || match.lag) side.detail.clear();
    if (side.to_play && seconds_left) side.detail = tr("{} s", *seconds_left);
  }
  return score;
}

}  // namespace baize::games::billiards
