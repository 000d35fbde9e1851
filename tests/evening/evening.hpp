#pragma once

#include <algorithm>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "evening/visitor/tactics.hpp"
#include "games/billiards/codec/saving.hpp"
#include "games/billiards/options.hpp"
#include "games/billiards/screens/match_screen.hpp"
#include "support/scratch.hpp"

namespace baize::test {

/// The bodies of all the messages of one type so far.
inline std::vector<nlohmann::json> told(const Visitor& visitor, std::string_view type) {
  std::vector<nlohmann::json> bodies;
  for (const broadcast::Message& message : visitor.heard.messages) {
    if (message.type() == type) bodies.push_back(nlohmann::json::parse(message.body()));
  }
  return bodies;
}

/// All that a take-back or a restart has to restore, less how the balls are turned.
inline nlohmann::json position_of(Visitor& visitor) {
  nlohmann::json position = nlohmann::json::parse(entry_of(visitor.table().record()).record)["position"];
  for (nlohmann::json& ball : position["game"]["balls"]) ball.erase("orientation");
  return position;
}

/// A table that has just been switched on for the first time.
class Evening : public testing::Test {
 protected:
  ~Evening() override { set_language(Language::english); }

  void start(const char* game, std::initializer_list<const char*> option_taps = {}) {
    visitor.tap(game);
    for (const char* option : option_taps) visitor.tap(option);
    visitor.tap("Start");
  }

  /// Ann against Bo, past the break, with just these balls: by id, at places in metres.
  void lay(std::string_view game, const std::map<physics::BallId, physics::Vec2>& balls,
           const std::function<void(games::billiards::Match&)>& change = {}, ui::Chosen options = {}) {
    using namespace games::billiards;
    Record record = opening_record(
        game,
        {.players = {{0, "Ann"}, {1, "Bo"}}, .house = visitor.host.settings().house, .options = std::move(options)});
    auto& match = std::get<Match>(record.position.game);
    match.is_break = false;
    match.in_hand.reset();
    match.balls.clear();
    for (const auto& [id, place] : balls)
      match.balls.push_back({.id = id, .pos = {place, record.terms.parameters.ball_radius}});
    if (change) change(match);
    visitor.host.tabletop().set_game(std::make_unique<MatchScreen>(std::move(record), visitor.host.setup()));
    visitor.wait(0.1);
  }

  GlassPoint on_glass(physics::Vec2 point) { return visitor.table().view().to_glass(point); }
  void shoot(double azimuth, double power) { shoot_by_touch(visitor, {azimuth, power}); }
  void play_one() { shoot_by_touch(visitor, plan_shot(visitor, random)); }
  void play_out() {
    for (int shots = 0; shots < 300 && get_ready(visitor); ++shots) play_one();
  }

  Scratch state;
  Visitor visitor{state.folder()};
  std::mt19937 random{11};
};

}  // namespace baize::test
