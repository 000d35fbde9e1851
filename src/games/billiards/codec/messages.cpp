#include "games/billiards/codec/messages.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/billiards/codec/saving.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

using broadcast::Delivery;
using nlohmann::json;
using physics::flat;

json winner_of(const std::optional<Outcome>& outcome) {
  if (!outcome) return nullptr;
  return outcome->winner ? json(*outcome->winner) : json("draw");
}

json describe_table(const physics::Table& table, render::Colour cloth) {
  json description{{"length", whole_mm(table.length())},
                   {"width", whole_mm(table.width())},
                   {"ball_radius", three_places(table.ball_radius() * 1000)},
                   {"cloth", hex_of(cloth)},
                   {"cushion_width", whole_mm(physics::Table::cushion_width)},
                   {"pockets", json::array()},
                   {"spots", run_of(std::array{table.head_spot(), table.foot_spot()})},
                   {"sights", run_of(sights_of(table))}};
  for (const physics::Cushion& cushion : table.cushions())
    description["cushions"].push_back(run_of(outline_of(cushion)));
  for (const physics::Pocket& pocket : table.pockets()) {
    description["pockets"].push_back(
        {{"name", pocket.name}, {"pos", whole_mm(pocket.centre)}, {"radius", whole_mm(pocket.radius)}});
  }
  return description;
}

/// Every ball of the set, on the table or not.
json describe_looks(BallStyle style) {
  constexpr std::array markings{"dots", "solid", "stripe", "pips"};  // in the order of Marking
  physics::BallId last = style.game == GameKind::nine_ball ? 9 : 15;
  if (is_carom(style.game)) last = red_ball;
  json looks;
  for (physics::BallId id = 0; id <= last; ++id) {
    const Paint paint = paint_of(style, id);
    json& look = looks[name_of(style.game, id)] =
        json::array({hex_of(paint.colour), markings.at(static_cast<std::size_t>(paint.marking))});
    if (paint.number > 0) look.push_back(paint.number);
  }
  return looks;
}

json describe_balls(GameKind game, std::span<const physics::Ball> balls) {
  json described = json::array();
  for (const physics::Ball& ball : balls)
    described.push_back({{"id", name_of(game, ball.id)}, {"pos", whole_mm(flat(ball.pos))}});
  return described;
}

json describe_side(const Record& record, Side side) {
  const Match& match = *record.match();
  const GameKind game = match.rules.game;
  json described{{"players", json::array({side})}, {"racks", match.racks_won.at(side)}};
  if (match.rules.doubles) described["players"].push_back(side + 2);
  put_words(described, "standing", [&] { return standing_of(record, side); });
  if (game == GameKind::nine_ball) described["fouls"] = match.fouls.at(side);
  if (is_carom(game)) {
    described["points"] = match.score.at(side);
    described["balls"].push_back(name_of(game, side));
  }
  if (match.groups) {
    described["group"] = name_of(game, match.groups->at(side));
    for (const physics::Ball& ball : match.balls) {
      if (group_of(ball.id) == match.groups->at(side)) described["balls"].push_back(name_of(game, ball.id));
    }
    if (!described.contains("balls") && !match.rack_outcome) described["balls"].push_back(name_of(game, black_ball));
  }
  return described;
}

void describe_match(json& state, const Record& record) {
  const Match& match = *record.match();
  state["sides"] = {describe_side(record, 0), describe_side(record, 1)};
  state["score"] = summary_of(record).score;
  state["winner"] = winner_of(match.outcome);
  if (match.rack_outcome) put_words(state, "result", [&] { return result_in_words(record); });
  if (record.cause != Record::Cause::shot) return;
  put_words(state, "said", [&] { return ruling_in_words(record); });
  if (record.last->fault) state["foul"] = true;
}

}  // namespace

broadcast::Message hello_message(std::string_view game_name, const TableView& view, const physics::Table& table) {
  json hello{{"table", describe_table(table, view.look()->cloth)}, {"looks", describe_looks(view.style())}};
  put_words(hello, "title", [&] { return game_name.empty() ? "baize" : title_of(game_name); });
  return {broadcast::hello_type, Delivery::always, hello};
}

broadcast::Message state_message(const Record& record) {
  json state{{"game", record.game_name()},
             {"turn", record.position.player()},
             {"shots", record.position.shots},
             {"balls", describe_balls(record.terms.balls.game, record.position.balls())}};
  std::vector<std::string> names;
  std::ranges::transform(record.players, std::back_inserter(names), &Player::name);
  state["players"] = describe_players(names);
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

broadcast::Message aim_message(const Sketch& sketch) { return games::aim_message(sketch.lines, sketch.ghost); }

broadcast::Message strike_message(GameKind game, const physics::Strike& strike, Source source) {
  const json body{{"source", name_of(source)},
                  {"ball", name_of(game, strike.ball)},
                  {"speed", three_places(strike.speed)},
                  {"azimuth", three_places(degrees(std::remainder(strike.azimuth, 2 * std::numbers::pi)))},
                  {"elevation", three_places(degrees(strike.elevation))},
                  {"side", three_places(strike.side)},
                  {"height", three_places(strike.height)}};
  return {"strike", Delivery::always, body};
}

broadcast::Message ruling_message(const Record& record) {
  const Match& match = *record.match();
  const std::optional<Fault>& fault = record.last->fault;
  json body{{"foul", fault ? json(foul_names.at(static_cast<std::size_t>(fault->foul))) : json()},
            {"next", match.rack_outcome ? json() : json(match.player())},
            {"ball_in_hand", match.in_hand ? json(in_hand_names.at(static_cast<std::size_t>(*match.in_hand))) : json()},
            {"winner", winner_of(match.rack_outcome)}};
  put_words(body, "words", [&] { return ruling_in_words(record); });
  return {"ruling", Delivery::always, body};
}

std::vector<broadcast::Path> paths_of(GameKind game, const physics::Shot& shot, const physics::Timeline& timeline) {
  std::vector<broadcast::Path> paths;
  for (const physics::Ball& ball : shot.balls) {
    const std::span<const physics::Leg> legs = timeline.legs(ball.id);
    if (legs.empty()) continue;
    broadcast::Path& path = paths.emplace_back(broadcast::Path{.id = std::string(name_of(game, ball.id))});
    for (std::size_t index = 0; index < legs.size(); ++index) {
      const physics::Leg& leg = legs[index];
      path.legs.push_back({leg.start, flat(leg.pos), flat(leg.vel), flat(leg.acc)});
      if (index + 1 == legs.size() || legs[index + 1].start > leg.end) {
        path.legs.push_back({.start = leg.end, .position = flat(leg.pos_at(leg.end))});
      }
    }
    path.legs.back().gone = ball.state != physics::BallState::on_table;
  }
  return paths;
}

}  // namespace baize::games::billiards
