#include "games/castles/codec/messages.hpp"

#include <nlohmann/json.hpp>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/castles/view/scores.hpp"

namespace baize::games::castles {
namespace {

using nlohmann::json;

constexpr broadcast::Delivery always = broadcast::Delivery::always;
static_assert(model_scale == 0.01, "the ground's decimetres are sent as the model's millimetres");

long model_mm(double metres) { return whole_mm(metres * model_scale); }
json model_mm(Vec2 point) { return whole_mm(point * model_scale); }

/// For each stretch that has been dug, its first place and then its depths.
json craters_of(const Ground& ground) {
  json craters = json::array();
  for (std::size_t place = 0; place < Ground::places; ++place) {
    if (ground.dug_dm.at(place) == 0) continue;
    if (place == 0 || ground.dug_dm.at(place - 1) == 0) craters.push_back(json::array({place}));
    craters.back().push_back(ground.dug_dm.at(place));
  }
  return craters;
}

json trail_of(const Attempt& attempt) {
  constexpr std::size_t stretches = 8;  // the phone rounds them off
  std::vector<Vec2> points;
  for (std::size_t stretch = 0; stretch <= stretches; ++stretch) {
    points.push_back(attempt.trail.at((attempt.trail.size() - 1) * stretch / stretches) * model_scale);
  }
  return run_of(points);
}

}  // namespace

broadcast::Message hello_message(const Record& record) {
  const Duel& duel = record.duel;
  json hello{{"table", {{"length", model_mm(2 * field_reach.x)}, {"width", model_mm(2 * field_reach.y)}}},
             {"field",
              {{"hills", duel.ground.hills_dm},
               {"guns", json::array({model_mm(gun_of(0, duel.ground)), model_mm(gun_of(1, duel.ground))})},
               {"piece", model_mm(piece_size)},
               {"stacks", stack_heights},
               {"colours", json::array({hex_of(record.colours[0]), hex_of(record.colours[1])})}}}};
  put_words(hello, "title", [] { return tr("Castles"); });
  return {broadcast::hello_type, always, hello};
}

broadcast::Message state_message(const Record& record) {
  json state = duel_state([&] { return standing_of(record, false); });
  const Duel& duel = record.duel;
  json& bodies = state["balls"] = json::array();
  if (!duel.winner()) bodies.push_back({{"id", shell_id}, {"pos", model_mm(duel.gun())}});
  for (const Piece& piece : duel.pieces()) bodies.push_back({{"id", id_of(piece)}, {"pos", model_mm(piece.pos)}});
  state["wind"] = duel.wind();
  state["craters"] = craters_of(duel.ground);
  if (const auto& attempt = duel.attempts.at(1 - duel.turn())) {
    state["trail"] = trail_of(*attempt);
    state["last_speed"] = three_places(attempt->launch.speed);
  }
  return {broadcast::state_type, always, state};
}

broadcast::Message guide_message(std::vector<Vec2> guide) {
  if (guide.empty()) return aim_message({}, std::nullopt);
  for (Vec2& point : guide) point *= model_scale;
  return aim_message({&guide, 1}, std::nullopt);
}

broadcast::Message strike_message(const Launch& launch, Source source) {
  return {broadcast::strike_type,
          always,
          {{"source", name_of(source)},
           {"ball", shell_id},
           {"speed", three_places(launch.speed)},
           {"angle", three_places(degrees(launch.angle))}}};
}

}  // namespace baize::games::castles
