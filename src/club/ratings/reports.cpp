#include "club/ratings/reports.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "club/ratings/csv.hpp"
#include "core/local_time.hpp"

namespace baize::club {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

bool has_result(const journal::Listed& game) { return !game.summary.score.empty() && game.summary.shots > 0; }

int as_number(bool is_so) { return is_so ? 1 : 0; }

std::string opponents_of(const journal::Summary& game, std::size_t side) {
  std::string names;
  for (std::size_t seat = 0; seat < game.players.size(); ++seat) {
    const std::string& name = game.players[seat].name;
    if (seat % game.score.size() != side && !name.empty()) names += (names.empty() ? "" : " & ") + name;
  }
  return names;
}

Json result_of(const journal::Listed& listed, const Season& season) {
  const journal::Summary& game = listed.summary;
  Json line{{"id", listed.id},          {"started", minute_of(listed.started)},
            {"season", season.key()},   {"game", game.game},
            {"players", Json::array()}, {"racks", Json::array()},
            {"score", game.score},      {"winner", nullptr},
            {"over", game.over},        {"rated", rated(game).has_value()}};
  for (const journal::Share& share : game.players) line["players"].push_back(share.name);
  for (std::size_t side = 0; side < game.score.size(); ++side) {
    line["racks"].push_back(racks_won(game, side));
    if (side < game.players.size() && game.players[side].won) line["winner"] = side;
  }
  if (!game.targets.empty()) line["targets"] = game.targets;
  return line;
}

void add_players(Csv& csv, const journal::Listed& listed, const Season& season) {
  const journal::Summary& game = listed.summary;
  const std::size_t sides = game.score.size();
  const bool counts = rated(game).has_value();
  const bool has_winner = std::ranges::any_of(game.players, &journal::Share::won);
  const std::string started = minute_of(listed.started);
  for (std::size_t seat = 0; seat < game.players.size(); ++seat) {
    const journal::Share& share = game.players[seat];
    const std::size_t side = seat % sides;
    std::string result = share.won ? "won" : "lost";
    if (!has_winner) result = game.over ? "drawn" : "unfinished";
    const auto of_two = [&](auto figure) { return sides == 2 ? Csv::Cell(figure(1 - side)) : Csv::Cell(); };
    const auto figure = [&](int journal::Figures::* which) {
      return share.figures == journal::Figures{} ? Csv::Cell() : Csv::Cell(share.figures.*which);
    };
    csv.add({listed.id,
             started,
             season.key(),
             game.game,
             share.name,
             opponents_of(game, side),
             result,
             racks_won(game, side),
             of_two([&](std::size_t other) { return racks_won(game, other); }),
             game.score[side],
             of_two([&](std::size_t other) { return game.score[other]; }),
             side < game.targets.size() ? Csv::Cell(game.targets[side]) : Csv::Cell(),
             as_number(counts),
             share.best,
             figure(&journal::Figures::attempts),
             figure(&journal::Figures::pots),
             figure(&journal::Figures::fouls),
             figure(&journal::Figures::breaks),
             figure(&journal::Figures::break_and_runs),
             figure(&journal::Figures::points),
             figure(&journal::Figures::innings)});
  }
}

}  // namespace

std::string ratings_as_json(std::span<const GameStandings> games) {
  std::string text;
  for (const auto& [game, standings] : games) {
    for (const Standing& line : standings->lines()) {
      Json fields{{"name", line.name},           {"rating", line.rating}, {"racks", line.racks},
                  {"racks_won", line.racks_won}, {"rank", line.rank},     {"provisional", line.provisional()}};
      if (!game.empty()) fields["game"] = game;
      text += line_of(fields);
    }
  }
  return text;
}

std::string ratings_as_csv(std::span<const GameStandings> games, char separator) {
  Csv csv({"name", "rating", "racks", "racks_won", "rank", "provisional", "game"}, separator);
  for (const auto& [game, standings] : games) {
    for (const Standing& line : standings->lines())
      csv.add({line.name, line.rating, line.racks, line.racks_won, line.rank, as_number(line.provisional()), game});
  }
  return csv.text();
}

std::string results_as_json(std::span<const journal::Listed> games, std::span<const std::int64_t> season_starts) {
  std::string text;
  for (const journal::Listed& game : games) {
    if (has_result(game)) text += line_of(result_of(game, season_at(game.started, season_starts)));
  }
  return text;
}

std::string results_as_csv(std::span<const journal::Listed> games, std::span<const std::int64_t> season_starts,
                           char separator) {
  Csv csv({"id",        "started",    "season", "game",          "name",           "opponents", "result",
           "racks_won", "racks_lost", "score",  "score_against", "target",         "rated",     "best",
           "attempts",  "pots",       "fouls",  "breaks",        "break_and_runs", "points",    "innings"},
          separator);
  for (const journal::Listed& game : games) {
    if (has_result(game)) add_players(csv, game, season_at(game.started, season_starts));
  }
  return csv.text();
}

}  // namespace baize::club
