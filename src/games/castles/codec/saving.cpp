#include "games/castles/codec/saving.hpp"

#include <nlohmann/json.hpp>

#include "games/kit/saving.hpp"

namespace baize::games::castles {
namespace {

using nlohmann::json;

const Format saved_format;
constexpr std::array<std::string_view, 4> call_names{"hit", "own-castle", "short", "over"};  // in the order of Call
constexpr double farthest = 30'000;  // m; beyond the end of any flight

json described(const Launch& launch) { return {{"angle", launch.angle}, {"speed", launch.speed}}; }

Launch launch_in(const JsonField& field) {
  return {field["angle"].number(-1, 2), field["speed"].number(0, greatest_speed)};
}

json described(const std::optional<Attempt>& attempt) {
  if (!attempt) return nullptr;
  json trail = json::array();
  for (const Vec2 point : attempt->trail) trail.push_back({point.x, point.y});
  return {{"launch", described(attempt->launch)}, {"wind", attempt->wind}, {"trail", std::move(trail)}};
}

std::optional<Attempt> attempt_in(const JsonField& field) {
  if (field.is_null()) return std::nullopt;
  constexpr auto gale = static_cast<int>(most_air.strongest_wind);
  Attempt attempt{launch_in(field["launch"]), field["wind"].integer(-gale, gale)};
  for (const JsonField& point : field["trail"].items(2, 100)) attempt.trail.push_back(point_in(point, farthest));
  return attempt;
}

std::array<int, Ground::places> heights_in(const JsonField& field, int least, int most) {
  std::array<int, Ground::places> heights{};
  std::ranges::transform(field.items(heights.size(), heights.size()), heights.begin(),
                         [&](const JsonField& height) { return height.integer(least, most); });
  return heights;
}

json described(const Duel& duel) {
  return {{"gravity", duel.air.gravity},
          {"drag", duel.air.drag},
          {"wind", duel.air.strongest_wind},
          {"seed", duel.seed},
          {"first", duel.first},
          {"shots", duel.shots},
          {"hills", duel.ground.hills_dm},
          {"dug", duel.ground.dug_dm},
          {"castles", {duel.castles[0].to_ulong(), duel.castles[1].to_ulong()}},
          {"attempts", json::array({described(duel.attempts[0]), described(duel.attempts[1])})}};
}

Duel duel_in(const JsonField& field) {
  Duel duel{.air = {field["gravity"].number(least_air.gravity, most_air.gravity),
                    field["drag"].number(least_air.drag, most_air.drag),
                    field["wind"].number(least_air.strongest_wind, most_air.strongest_wind)},
            .seed = field["seed"].integer(0, greatest_seed),
            .first = field["first"].integer(0, 1),
            .shots = field["shots"].integer(0, most_shots),
            .ground = {heights_in(field["hills"], Ground::lowest_dm, Ground::highest_dm),
                       heights_in(field["dug"], 0, Ground::deepest_dm)}};
  for (const std::size_t side : {0, 1}) {
    duel.castles.at(side) = Castle(field["castles"].items(2, 2)[side].integer(0, (1 << pieces_built) - 1));
    duel.attempts.at(side) = attempt_in(field["attempts"].items(2, 2)[side]);
  }
  return duel;
}

json described(const Shot& shot) {
  return {{"before", described(shot.before)},
          {"launch", described(shot.launch)},
          {"call", call_names.at(static_cast<std::size_t>(shot.call))},
          {"knocked_off", shot.knocked_off},
          {"burst", shot.burst},
          {"flight_seconds", shot.flight_seconds},
          {"paths", describe_paths(shot.paths)}};
}

Shot shot_in(const JsonField& field) {
  Shot shot{duel_in(field["before"]),
            launch_in(field["launch"]),
            static_cast<Call>(field["call"].choice(call_names)),
            field["knocked_off"].integer(0, pieces_built),
            field["burst"].boolean(),
            field["flight_seconds"].number(0, 10),
            paths_in(field["paths"])};
  if (shot.before.winner()) field["before"].refuse("is of a duel that was already over");
  return shot;
}

}  // namespace

std::string saved_text(const Record& record) {
  json saved{{"version", saved_format.version()},
             {"duel", described(record.duel)},
             {"last", record.last ? described(*record.last) : json()}};
  if (record.colours != usual_colours) saved["colours"] = {number_of(record.colours[0]), number_of(record.colours[1])};
  return record_text(saved);
}

Record record_in(const journal::Entry& entry) {
  const SavedRecord saved(entry, saved_format);
  const JsonField root = saved.root();
  Record record{two_players_in(entry.summary), duel_in(root["duel"])};
  if (!root["last"].is_null()) record.last = shot_in(root["last"]);
  if (const auto colours = root.find("colours")) record.colours = two_colours_in(*colours);
  return record;
}

}  // namespace baize::games::castles
