#include "games/billiards/match/scores.hpp"

#include <algorithm>

#include "games/billiards/match/commentary.hpp"
#include "games/billiards/rules/referee/pool.hpp"
#include "games/billiards/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

/// Points an inning, to two places.
std::string average_of(const Tally& tally) { return decimal(1.0 * tally.made / std::max(tally.innings, 1), 2); }

std::vector<ui::Painter> tray_of(const Record& record, Side side) {
  const Match& match = *record.match();
  const Discipline& game = *match.rules.game;
  const BallPaints paints = paints_of(record.terms.balls);
  std::vector<ui::Painter> tray;
  const auto add = [&](physics::BallId id, bool down) {
    const Paint paint = paints(id);
    tray.push_back(tray_ball({.colour = paint.colour, .marking = paint.marking, .number = paint.number}, down));
  };
  const BallSet left = standing_of(match).on_table;
  if (game.own_balls) {
    add(side, false);
  } else if (match.groups) {
    const BallSet own = balls_of(match.groups->at(side));
    for (const physics::BallId id : ids_in(own)) add(id, !left[id]);
    if ((own & left).none()) add(black_ball, !left[black_ball]);
  } else if (!game.groups && side == match.turn) {  // the balls are whoever's is at the table
    for (physics::BallId id = 1; id < game.ball_count; ++id) add(id, !left[id]);
  }
  return tray;
}

std::string detail_of(const Record& record, Side side) {
  const Match& match = *record.match();
  const Discipline& game = *match.rules.game;
  if (game.scores_points()) {
    const auto& tallies = record.position.tallies;
    return tallies && tallies->at(side).innings > 0 ? tr("Avg {}", average_of(tallies->at(side))) : "";
  }
  if (game.groups) return !match.groups && side == match.turn ? tr("Table open") : "";
  return match.fouls.at(side) > 0 ? fouls_in_words(match.fouls.at(side)) : "";
}

std::string race_in_words(const Match& match) {
  const int race = match.rules.race_to;
  return race > 1 ? tr("Race to {}", race) : std::string(translated(match.rules.game->words.one));
}

/// The inning that is being played, or is about to be.
int inning_of(const Match& match, const std::array<Tally, 2>& tallies) {
  if (match.rack_outcome) return std::max(tallies[0].rack_innings, tallies[1].rack_innings);
  const Tally& shooters = tallies.at(match.turn);
  return shooters.rack_innings + (shooters.at_table ? 0 : 1);
}

std::string caption_of(const Record& record) {
  const Match& match = *record.match();
  if (!match.rules.game->scores_points()) return race_in_words(match);
  const auto [target, other_target] = match.rules.target;
  std::string caption = target == other_target ? counted(target, phrase("To {} point"), phrase("To {}"))
                                               : tr("To {} and {}", target, other_target);
  if (const auto& tallies = record.position.tallies) caption += " · " + tr("Inning {}", inning_of(match, *tallies));
  if (match.rules.race_to > 1)
    caption += " · " + tr("{}–{}, race to {}", match.racks_won[0], match.racks_won[1], match.rules.race_to);
  return caption;
}

std::vector<Figure> figures_of(const Record& record) {
  const Position& position = record.position;
  const auto figure = [](std::string label, const auto& value_for) {
    return Figure{std::move(label), {fmt::format("{}", value_for(0)), fmt::format("{}", value_for(1))}};
  };
  const Figure best_run = figure(
      tr("Best run"), [&](Side side) { return std::max(position.best_runs[side], position.best_runs[side + 2]); });
  if (!position.tallies) return {best_run};
  const std::array<Tally, 2>& tallies = *position.tallies;
  const Figure fouls = figure(tr("Fouls"), [&](Side side) { return tallies[side].fouls; });
  if (!record.match()->rules.game->scores_points())
    return {figure(tr("Pots"), [&](Side side) { return tallies[side].made; }), fouls, best_run};
  return {figure(tr("Average"), [&](Side side) { return average_of(tallies[side]); }), best_run,
          figure(tr("Innings"), [&](Side side) { return tallies[side].innings; }), fouls};
}

}  // namespace

render::Colour colour_of_side(Side side) { return ui::side_colours.at(side); }

Score scoreboard_of(const Record& record, std::optional<int> seconds_left) {
  const Match& match = *record.match();
  const std::array<int, 2>& points = match.rules.game->scores_points() ? match.score : match.racks_won;
  Score score{.caption = caption_of(record)};
  for (const Side side : {0, 1}) {
    const bool to_play = side == match.turn && !match.rack_outcome;
    score.sides.push_back({.name = to_play ? name_of_player(record, match.player()) : name_of_side(record, side),
                           .colour = colour_of_side(side),
                           .score = std::to_string(points.at(side)),
                           .to_play = to_play,
                           .detail = detail_of(record, side),
                           .tray = tray_of(record, side)});
  }
  if (seconds_left) {
    std::string& detail = score.sides.at(match.turn).detail;
    detail += (detail.empty() ? "" : " · ") + tr("{} s", *seconds_left);
  }
  return score;
}

Score brief_scoreboard_of(const Record& record, std::optional<int> seconds_left) {
  const Match& match = *record.match();
  const Discipline& game = *match.rules.game;
  const bool under_a_card = !match.awaits_stroke();
  Score score = scoreboard_of(record);
  if (under_a_card || (!game.scores_points() && match.rules.race_to == 1)) score.caption.clear();
  for (SideScore& side : score.sides) {
    if (under_a_card || game.own_balls) side.tray.clear();  // a lone ball on the cloth would pass for a real one
    if (under_a_card || game.groups) side.detail.clear();
    if (side.to_play && seconds_left) side.detail = tr("{} s", *seconds_left);
  }
  return score;
}

Result result_of(const Record& record) {
  const Match& match = *record.match();
  Result result{.headline = result_in_words(record), .detail = how_it_ended(record), .score = scoreboard_of(record)};
  if (const std::optional<Side> winner = match.rack_outcome->winner) result.winner = static_cast<std::size_t>(*winner);
  if (match.rules.race_to > 1) {
    result.score.caption = race_in_words(match);
    for (const Side side : {0, 1}) result.score.sides.at(side).score = std::to_string(match.racks_won.at(side));
  } else {
    result.score.caption = title_of(record.game_name());
  }
  if (match.outcome) {
    result.figures = figures_of(record);
  } else if (!feat_of(record).empty()) {
    std::swap(result.headline, result.detail);
  }
  return result;
}

}  // namespace baize::games::billiards
