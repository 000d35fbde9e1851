// Snooker on the table: its balls, its spots, and what its referee (referee/snooker.hpp) has to be told.

#include "games/billiards/rules/referee/snooker.hpp"

#include <algorithm>
#include <random>

#include "games/billiards/rules/match/escape.hpp"
#include "games/billiards/rules/match/layout.hpp"
#include "games/billiards/rules/match/sight.hpp"
#include "games/billiards/rules/referee/pool.hpp"
#include "physics/rack.hpp"

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::BallId;
using physics::Table;
using physics::Vec2;

constexpr std::array snooker_tables{TableOffer{physics::TableKind::snooker_8ft, phrase("8 ft, six reds")},
                                    TableOffer{physics::TableKind::snooker_12ft, phrase("12 ft")}};

/// A table shorter than this, m, has room for only six reds between the pink and the black.
constexpr double shortest_for_fifteen_reds = 3;
constexpr BallSet six_reds{0x7eULL};

/// The D is searched for a view of a ball on at points this far apart, m.
constexpr double d_search_step = 0.005;

Vec2 own_spot(const Table& table, BallId colour) {
  return table.snooker_marks().value().spots.at(colour - snooker_yellow);
}

std::vector<Ball> snooker_rack(const Table& table, const MatchRules& /*rules*/, Side /*breaker*/, std::uint64_t seed) {
  const BallSet reds = table.length() < shortest_for_fifteen_reds ? six_reds : snooker_reds;
  std::vector<Ball> balls =
      physics::rack(table, ids_in(reds), seed, physics::RackShape::behind_spot, physics::RackFit::tight);
  for (const BallId colour : ids_in(snooker_colours)) put_ball(table, balls, colour, own_spot(table, colour));
  return balls;
}

/// Its own spot; the highest that is free, and not that of a colour still to come; or as near its own as fits,
/// towards the top cushion and failing that away from it. It never touches a ball (3.7).
Vec2 snooker_spot(const Table& table, const Match& match, BallId id, BallSet to_follow) {
  const Vec2 own = own_spot(table, id);
  if (is_free(table, match.balls, own)) return own;
  for (BallId colour = snooker_black; colour >= snooker_yellow; --colour) {
    if (!to_follow[colour] && is_free(table, match.balls, own_spot(table, colour))) return own_spot(table, colour);
  }
  const Vec2 above = first_room(table, match.balls, own, 1, placing_gap);
  return above.x <= table.length() / 2 - table.ball_radius() ? above
                                                             : first_room(table, match.balls, own, -1, placing_gap);
}

bool is_snookered_from_all_the_d(const Table& table, std::span<const Ball> balls, BallSet on) {
  const physics::Circle d = table.snooker_marks().value().d;
  const int steps = static_cast<int>(d.radius / d_search_step);
  for (int back = 0; back <= steps; ++back) {
    for (int across = -steps; across <= steps; ++across) {
      const Vec2 point = d.centre + d.radius / steps * Vec2{-back, across};
      if (back * back + across * across > steps * steps || !is_free(table, balls, point)) continue;
      if (snookering_balls(table, balls, point, on).none()) return false;
    }
  }
  return true;
}

/// Whether a snooker is left, and whether he tried, matter only to some rulings. So the stroke is ruled on once without
/// them, which also says where the colours go.
void survey_snooker(const Table& table, const Match& match, const physics::Strike& strike, const physics::Shot& shot,
                    Situation& situation) {
  situation.lot = static_cast<Side>(std::mt19937_64(match.seed)() % 2);
  situation.easier_hit = true;
  const Ruling ruling = judge_snooker(situation);
  const bool may_be_a_miss = ruling.fault && ruling.fault->miss && situation.snookered;
  const BallSet could_be_on = on_in_snooker(situation) | nominable_in_snooker(situation);
  situation.easier_hit = may_be_a_miss && had_easier_hit(table, match.balls, could_be_on, strike);
  if (ruling.outcome || ruling.next == match.turn || !(ruling.fault || match.frame.free_ball)) return;

  const Match next = after_ruling(table, match, shot.balls, ruling);
  const BallSet on = on_in_snooker(situation_in(next));
  if (ruling.in_hand) {
    situation.leaves_snooker = is_snookered_from_all_the_d(table, next.balls, on);
    return;
  }
  const BallSet in_the_way = snookering_balls(table, next.balls, physics::flat(next.balls.front().pos), on);
  situation.leaves_snooker = in_the_way.any();
  if (in_the_way.count() == 1) situation.snookering_ball = ids_in(in_the_way).front();
}

/// A colour shows its value, for those who cannot tell it by its colour.
BallFace snooker_ball(BallId id, bool /*has_yellow*/) {
  constexpr std::array names{"cue", "r1",  "r2",  "r3",  "r4",  "r5",     "r6",    "r7",    "r8",   "r9",   "r10",
                             "r11", "r12", "r13", "r14", "r15", "yellow", "green", "brown", "blue", "pink", "black"};
  constexpr std::array words{phrase("a red"),    phrase("the yellow"), phrase("the green"), phrase("the brown"),
                             phrase("the blue"), phrase("the pink"),   phrase("the black")};
  constexpr std::array paints{0xc8141eU, 0xf7d117U, 0x12a150U, 0x8a4a1cU, 0x1747d6U, 0xff8fb0U, black_paint};
  if (id == physics::cue_ball) return numbered_ball(id);
  const int value = value_of(id);
  return {names.at(id), words.at(value - 1), paints.at(value - 1), BallFace::Marking::plain, value > 1 ? value : 0};
}

}  // namespace

constinit const Discipline snooker{
    .name = "snooker",
    .title = phrase("Snooker"),
    .words = {phrase("One frame"), phrase("{} frame decides the match."), phrase("The first to win {} frames."),
              phrase("Next frame"), phrase("Frame to {}")},
    .tables = snooker_tables,
    .usual_table = 0,
    .ball_count = snooker_black + 1,
    .face = snooker_ball,
    .last_ball = snooker_black,
    .rack = snooker_rack,
    .break_from = InHand::d,
    .spot = snooker_spot,
    .survey = survey_snooker,
    .judge = judge_snooker,
    .balls_on = on_in_snooker,
    .nominable = nominable_in_snooker,
    .scoring = Scoring::frame,
    .minds_snookers = true,
    .tactics = {.goal = Tactics::Goal::breaks, .clearances = clearance_in_any_order}};

}  // namespace baize::games::billiards
