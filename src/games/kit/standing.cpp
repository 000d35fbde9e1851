#include "games/kit/standing.hpp"

#include <nlohmann/json.hpp>

#include "core/language.hpp"
#include "games/api/family.hpp"
#include "games/kit/messages.hpp"

namespace baize::games {

using nlohmann::json;

journal::Summary Standing::summary() const {
  return as_one_rack({.game = std::string(game),
                      .players = {{players[0].spelling(), winner == 0}, {players[1].spelling(), winner == 1}},
                      .score = {score[0], score[1]},
                      .shots = shots,
                      .over = winner.has_value()});
}

Score Standing::scoreboard(std::string caption) const {
  Score board{.caption = std::move(caption)};
  for (const int side : {0, 1}) {
    board.sides.push_back(
        {players.at(side).label(), colours.at(side), std::to_string(score.at(side)), side == turn && !winner});
  }
  return board;
}

std::string Standing::result() const { return winner ? tr("{} wins", players.at(*winner).label()) : ""; }

std::array<Player, 2> two_seated(std::vector<Player> players) {
  players = seated(std::move(players), 2);
  return {players[0], players[1]};
}

void rename_either(std::array<Player, 2>& players, std::string_view from, const std::string& to) {
  std::vector<Player> both(players.begin(), players.end());
  rename_among(both, from, to);
  players = two_seated(std::move(both));
}

json duel_state(const std::function<Standing()>& standing) {
  const Standing now = standing();
  json state{{"game", now.game},   {"players", describe_players(now.players)},
             {"turn", now.turn},   {"shots", now.shots},
             {"score", now.score}, {"winner", now.winner ? json(*now.winner) : json()}};
  for (const int side : {0, 1}) {
    json& described = state["sides"].emplace_back(json{{"players", {side}}});
    put_words(described, "standing", [&] { return standing().details.at(side); });
  }
  put_words(state, "said", [&] { return standing().said; });
  put_words(state, "result", [&] { return now.result(); });
  return state;
}

broadcast::Message duel_ruling(const std::function<Standing()>& standing, std::string_view foul) {
  const Standing now = standing();
  json ruling{{"foul", foul.empty() ? json() : json(foul)}, {"next", nullptr}, {"winner", nullptr}};
  ruling[now.winner ? "winner" : "next"] = now.winner.value_or(now.turn);
  put_words(ruling, "words", [&] { return standing().said; });
  return {"ruling", broadcast::Delivery::always, ruling};
}

}  // namespace baize::games
