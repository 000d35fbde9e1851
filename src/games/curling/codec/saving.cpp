#include "games/curling/codec/saving.hpp"

#include <nlohmann/json.hpp>

#include "games/kit/saving.hpp"

namespace baize::games::curling {
namespace {

using nlohmann::json;

/// Version 1 had no ice of the day, and remembered no weights.
void add_usual_ice(json& root) {
  const auto add_to = [](json& parent, const char* key) {
    if (parent.is_object() && parent.contains(key) && parent[key].is_object())
      parent[key]["ice"] = {{"friction", 1.0}, {"curl", 1.0}};
  };
  add_to(root, "match");
  if (root.contains("last")) add_to(root["last"], "before");
  root["weights"] = json::array({nullptr, nullptr});
}

const Format saved_format{.migrations = {add_usual_ice}};
constexpr double hardest_throw = 10;  // m/s
constexpr int most_ends = 1000;
constexpr double longest_throw = 600;  // s

json described(const Match& match) {
  json stones = json::array();
  for (const Stone& stone : match.stones) {
    stones.push_back({{"number", stone.number}, {"pos", {stone.pos.x, stone.pos.y}}, {"angle", stone.angle}});
  }
  const Sheet& sheet = match.sheet;
  return {
      {"sheet",
       {{"length", sheet.length},
        {"width", sheet.width},
        {"stone_radius", sheet.stone_radius},
        {"friction", sheet.friction},
        {"curl", sheet.curl}}},
      {"ice", {{"friction", match.ice.friction}, {"curl", match.ice.curl}}},
      {"rules",
       {{"stones", match.rules.stones}, {"ends", match.rules.ends}, {"free_guard_zone", match.rules.free_guard_zone}}},
      {"ends", match.ends},
      {"hammer", match.hammer},
      {"thrown", match.thrown},
      {"stones", std::move(stones)}};
}

Match match_in(const JsonField& field) {
  const JsonField sheet = field["sheet"];
  const JsonField rules = field["rules"];
  Match match{
      .sheet = {sheet["length"].number(28, 45.72), sheet["width"].number(4, 4.75),
                sheet["stone_radius"].number(0.11, 0.2), sheet["friction"].number(0.7, 1.5),
                sheet["curl"].number(0, 2)},
      .rules = {rules["stones"].integer(1, 8), rules["ends"].integer(1, most_ends), rules["free_guard_zone"].boolean()},
      .hammer = field["hammer"].integer(0, 1),
      .ice = {field["ice"]["friction"].number(0.9, 1.1), field["ice"]["curl"].number(0.5, 1.5)}};
  match.thrown = field["thrown"].integer(0, 2 * match.rules.stones);
  for (const JsonField& end : field["ends"].items(match.end_is_over() ? 1 : 0, 2 * std::size_t{most_ends})) {
    const std::vector<JsonField> points = end.items(2, 2);
    match.ends.push_back({points[0].integer(0, 8), points[1].integer(0, 8)});
  }
  for (const JsonField& stone : field["stones"].items(0, match.thrown)) {
    const int number = stone["number"].integer(0, match.thrown - 1);
    match.stones.push_back({number, number % 2 == 0 ? 1 - match.hammer : match.hammer, point_in(stone["pos"], 25),
                            stone["angle"].number(-1e6, 1e6)});
  }
  return match;
}

json described(const Throw& last) {
  json clacks = json::array();
  for (const Clack& clack : last.clacks) clacks.push_back({clack.t, clack.speed});
  return {{"before", described(last.before)},
          {"speed", last.delivery.speed},
          {"azimuth", last.delivery.azimuth},
          {"handle", handle_names.at(static_cast<std::size_t>(last.delivery.handle))},
          {"call", call_names.at(static_cast<std::size_t>(last.call))},
          {"taken_out", last.taken_out},
          {"seconds", last.seconds},
          {"paths", describe_paths(last.paths)},
          {"clacks", std::move(clacks)}};
}

Throw throw_in(const JsonField& field) {
  Throw last{.before = match_in(field["before"]),
             .delivery = {field["speed"].number(0, hardest_throw), field["azimuth"].number(-1, 1),
                          static_cast<Handle>(field["handle"].choice(handle_names))},
             .call = static_cast<Call>(field["call"].choice(call_names)),
             .taken_out = field["taken_out"].integer(0, 8),
             .seconds = field["seconds"].number(0, longest_throw),
             .paths = paths_in(field["paths"])};
  if (last.before.end_is_over()) field["before"].refuse("has no stone left to throw");
  for (const JsonField& clack : field["clacks"].items(0, 100'000)) {
    const Vec2 both = point_in(clack, longest_throw);
    last.clacks.push_back({both.x, both.y});
  }
  return last;
}

}  // namespace

std::string saved_text(const Record& record) {
  const auto& [stones, brooms] = record.colours;
  json weights = json::array();
  for (const std::optional<double>& weight : record.weights) weights.push_back(weight ? json(*weight) : json());
  return record_text({{"version", saved_format.version()},
                      {"stones", {number_of(stones[0]), number_of(stones[1])}},
                      {"brooms", {number_of(brooms[0]), number_of(brooms[1])}},
                      {"match", described(record.match)},
                      {"weights", std::move(weights)},
                      {"last", record.last ? described(*record.last) : json()}});
}

Record record_in(const journal::Entry& entry) {
  const SavedRecord saved(entry, saved_format);
  const JsonField root = saved.root();
  Record record{two_players_in(entry.summary),
                {two_colours_in(root["stones"]), two_colours_in(root["brooms"])},
                match_in(root["match"]),
                shots_in(entry.summary)};
  if (!root["last"].is_null()) record.last = throw_in(root["last"]);
  const std::vector<JsonField> weights = root["weights"].items(2, 2);
  for (const int team : {0, 1}) {
    if (!weights[team].is_null()) record.weights.at(team) = weights[team].number(0, hardest_throw);
  }
  return record;
}

}  // namespace baize::games::curling
