#include "games/billiards/codec/messages.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>

#include "broadcast/frame_stream.hpp"
#include "broadcast/wire_leg.hpp"
#include "core/angles.hpp"
#include "games/billiards/codec/saving.hpp"
#include "games/billiards/match/scores.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

using broadcast::Delivery;
using nlohmann::json;
using physics::flat;

constexpr double least_hop_mm = 2 * broadcast::path_tolerance_mm;
// When more balls move than this, as in a break, their paths need all of the slowest link.
constexpr long most_balls_with_spin = 5;

json winner_of(const std::optional<Outcome>& outcome) {
  if (!outcome) return nullptr;
  return outcome->winner ? json(*outcome->winner) : json("draw");
}

/// Every ball of the set, on the table or not.
json describe_looks(BallStyle style) {
  const BallPaints paints = paints_of(style);
  json looks;
  for (physics::BallId id = 0; id < style.game->ball_count; ++id)
    looks[style.game->name_of(id)] = describe_paint(paints(id));
  return looks;
}

json describe_balls(const Discipline* game, std::span<const physics::Ball> balls) {
  json described = json::array();
  for (const physics::Ball& ball : balls)
    described.push_back({{"id", game->name_of(ball.id)}, {"pos", whole_mm(flat(ball.pos))}});
  return described;
}

json describe_side(const Record& record, Side side) {
  const Match& match = *record.match();
  const Discipline* game = match.rules.game;
  json described{{"players", json::array({side})}, {"racks", match.racks_won.at(side)}};
  if (match.rules.doubles) described["players"].push_back(side + 2);
  put_words(described, "standing", [&] { return standing_of(record, side); });
  if (record.players.at(side).colour) described["colour"] = hex_of(colour_of_side(record, side));
  if (match.rules.race_to > 1) described["race_to"] = match.rules.race_of(side);
  if (game->scoring == Scoring::to_target) described["target"] = match.rules.target.at(side);
  if (game->counts_fouls) described["fouls"] = match.fouls.at(side);
  if (game->scores_points()) described["points"] = match.score.at(side);
  if (game->scoring == Scoring::lives) described["lives"] = match.score.at(side);
  if (game->scoring == Scoring::frame) described["remaining"] = points_remaining(match, side);
  if (game->own_balls) described["balls"].push_back(game->name_of(side));
  if (match.groups) {
    described["group"] = game->name_of(match.groups->at(side));
    for (const physics::Ball& ball : match.balls) {
      if (group_of(ball.id) == match.groups->at(side)) described["balls"].push_back(game->name_of(ball.id));
    }
    if (!described.contains("balls") && !match.rack_outcome) described["balls"].push_back(game->name_of(black_ball));
  }
  return described;
}

/// Of balls that look alike, such as snooker's reds, the first stands for all.
json describe_balls_on(const Match& match) {
  json described = json::array();
  if (match.rack_outcome) return described;
  std::optional<BallFace> before;
  for (const physics::BallId id : balls_on(match)) {
    const BallFace face = match.rules.game->face(id, false);
    if (!before || face.colour != before->colour || face.number != before->number) described.push_back(face.name);
    before = face;
  }
  return described;
}

/// By side: whole millimetres from the head cushion, why it cannot win, or null until it is played.
json describe_lag(const Lag& lag) {
  json described = json::array();
  for (const std::optional<LagStroke>& stroke : lag.strokes) {
    if (!stroke) {
      described.push_back(nullptr);
    } else if (stroke->bad) {
      described.push_back(bad_lag_names.at(static_cast<std::size_t>(*stroke->bad)));
    } else {
      described.push_back(whole_mm(stroke->distance));
    }
  }
  return described;
}

json describe_choice(const Match& match, Choice choice) {
  json described{{"name", choice_names.at(static_cast<std::size_t>(choice))}};
  put_words(described, "words", [&] { return label_of(match, choice); });
  return described;
}

void describe_situation(json& state, const Record& record) {
  const Match& match = *record.match();
  const Discipline& game = *match.rules.game;
  put_words(state, "situation", [&] { return situation_in_words(record); });
  if (game.last_ball && !game.groups) state["on"] = describe_balls_on(match);  // the balls go down in an order
  if (game.scoring == Scoring::frame) state["break"] = match.frame.run;
  if (match.lag) state["lag"] = describe_lag(*match.lag);
  for (const Choice choice : match.choices) state["choices"].push_back(describe_choice(match, choice));
}

void describe_match(json& state, const Record& record) {
  const Match& match = *record.match();
  for (Side side = 0; side < match.sides(); ++side) state["sides"].push_back(describe_side(record, side));
  const Scoring scoring = match.rules.game->scoring;
  // These are followed shot by shot, however long the race.
  const bool shows_the_rack = scoring == Scoring::frame || scoring == Scoring::lives;
  state["score"] = shows_the_rack ? json(match.score) : json(summary_of(record).score);
  describe_situation(state, record);
  state["winner"] = winner_of(match.outcome);
  if (match.rack_outcome) put_words(state, "result", [&] { return result_in_words(record); });
  if (record.cause != Record::Cause::shot) return;
  put_words(state, "said", [&] { return ruling_in_words(record); });
  if (record.last->fault) state["foul"] = true;
}

/// A ball that is struck at all hard skips a little, and only what a phone could show is worth the air.
std::vector<broadcast::Hop> hops_of(std::span<const physics::Leg> legs, double radius) {
  std::vector<broadcast::Hop> hops;
  for (const physics::Leg& leg : legs) {
    const bool falls = leg.acc.z < 0;
    const double top_at = falls ? std::clamp(leg.start - leg.vel.z / leg.acc.z, leg.start, leg.end) : leg.start;
    if (1000 * (leg.pos_at(top_at).z - radius) < least_hop_mm) continue;
    hops.push_back({leg.start, leg.end, std::max(0.0, leg.pos.z - radius), leg.vel.z, falls});
  }
  return hops;
}

std::vector<broadcast::Spin> spins_of(const physics::Timeline& timeline, physics::BallId id, double radius) {
  // Less than this goes unseen: a ball at walking pace rolls at 35 rad/s.
  constexpr double least_spin = 3;
  constexpr double least_seconds = 0.06;
  const auto beyond_roll = [&](double t) {
    const physics::Ball ball = timeline.ball_at(id, t);
    return ball.spin - physics::Vec3(-ball.vel.y, ball.vel.x, 0) / radius;
  };
  std::vector<broadcast::Spin> spins;
  for (const physics::Leg& leg : timeline.legs(id)) {
    constexpr double instant = 1e-6;  // s, to be clear of the collision that ends the leg
    if (leg.end - leg.start < least_seconds) continue;
    const broadcast::Spin spin{leg.start, leg.end, beyond_roll(leg.start), beyond_roll(leg.end - instant)};
    if (glm::length(spin.first) >= least_spin) spins.push_back(spin);
  }
  return spins;
}

}  // namespace

broadcast::Message hello_message(std::string_view game_name, const TableView& view, BallStyle style) {
  json hello{{"table", describe_table(view)}, {"looks", describe_looks(style)}};
  put_words(hello, "title", [&] { return game_name.empty() ? "baize" : title_of(game_name); });
  return {broadcast::hello_type, Delivery::always, hello};
}

broadcast::Message state_message(const Record& record) {
  json state{{"game", record.game_name()},
             {"turn", record.position.player()},
             {"shots", record.position.shots},
             {"balls", describe_balls(record.terms.balls.game, record.position.balls())}};
  state["players"] = describe_players(record.roster());
  if (record.last && !record.last->timed_out) state["last_speed"] = three_places(record.last->strike.speed);
  if (record.match() != nullptr) describe_match(state, record);
  return {broadcast::state_type, Delivery::always, state};
}

broadcast::Message lobby_message(std::span<const physics::Ball> backdrop) {
  const json state{{"game", nullptr},
                   {"players", json::array()},
                   {"turn", 0},
                   {"shots", 0},
                   {"balls", describe_balls(BallStyle{}.game, backdrop)}};
  return {broadcast::state_type, Delivery::always, state};
}

broadcast::Message aim_message(const Discipline* game, const Sketch& sketch, const Call& call) {
  const broadcast::Message aim = games::aim_message(sketch.lines, sketch.ghost);
  return call.kind == Call::Kind::nominate ? aim.with({{"nominated", game->name_of(call.ball)}}) : aim;
}

broadcast::Message strike_message(const Discipline* game, const physics::Strike& strike, Source source) {
  const json body{{"source", name_of(source)},
                  {"ball", game->name_of(strike.ball)},
                  {"speed", three_places(strike.speed)},
                  {"azimuth", three_places(degrees(std::remainder(strike.azimuth, 2 * std::numbers::pi)))},
                  {"elevation", three_places(degrees(strike.elevation))},
                  {"side", three_places(strike.side)},
                  {"height", three_places(strike.height)}};
  return {broadcast::strike_type, Delivery::always, body};
}

broadcast::Message ruling_message(const Record& record) {
  const Match& match = *record.match();
  const std::optional<Fault>& fault = record.last->fault;
  json body{{"foul", fault ? json(foul_names.at(static_cast<std::size_t>(fault->foul))) : json()},
            {"next", match.rack_outcome ? json() : json(match.player())},
            {"ball_in_hand", match.in_hand ? json(in_hand_names.at(static_cast<std::size_t>(*match.in_hand))) : json()},
            {"winner", winner_of(match.rack_outcome)}};
  if (fault && fault->penalty > 0) body["penalty"] = fault->penalty;
  if (fault && fault->miss) body["miss"] = true;
  put_words(body, "words", [&] { return ruling_in_words(record); });
  return {"ruling", Delivery::always, body};
}

std::vector<broadcast::Path> paths_of(const Discipline* game, const physics::Shot& shot,
                                      const physics::Timeline& timeline) {
  const auto moves = [&](const physics::Ball& ball) { return !timeline.legs(ball.id).empty(); };
  const bool tells_spin = std::ranges::count_if(shot.balls, moves) <= most_balls_with_spin;
  std::vector<broadcast::Path> paths;
  for (const physics::Ball& ball : shot.balls) {
    const std::span<const physics::Leg> legs = timeline.legs(ball.id);
    if (legs.empty()) continue;
    broadcast::Path& path = paths.emplace_back(broadcast::Path{.id = std::string(game->name_of(ball.id))});
    for (std::size_t index = 0; index < legs.size(); ++index) {
      const physics::Leg& leg = legs[index];
      path.legs.push_back({leg.start, flat(leg.pos), flat(leg.vel), flat(leg.acc)});
      if (index + 1 == legs.size() || legs[index + 1].start > leg.end) {
        path.legs.push_back({.start = leg.end, .position = flat(leg.pos_at(leg.end))});
      }
    }
    path.legs.back().gone = ball.state != physics::BallState::on_table;
    const double radius = timeline.ball_at(ball.id, 0).pos.z;  // every ball begins on the cloth
    path.hops = hops_of(legs, radius);
    if (tells_spin) path.spins = spins_of(timeline, ball.id, radius);
  }
  return paths;
}

std::optional<broadcast::WholeShot> last_shot_of(const Record& record) {
  const std::optional<Turn>& turn = record.last;
  if (!turn || turn->timed_out || turn->before.shots + 1 != record.position.shots) return std::nullopt;
  const Discipline* game = record.terms.balls.game;
  const physics::Timeline timeline(table_of(record.terms), turn->shot);
  return broadcast::WholeShot{
      state_message({record.terms, record.players, turn->before}), strike_message(game, turn->strike, Source::touch),
      broadcast::FrameStream(paths_of(game, turn->shot, timeline)).all_at_once(), state_message(record)};
}

}  // namespace baize::games::billiards
