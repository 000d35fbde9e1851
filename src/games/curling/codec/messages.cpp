#include "games/curling/codec/messages.hpp"

#include <nlohmann/json.hpp>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/curling/view/scores.hpp"
#include "games/curling/wording.hpp"

namespace baize::games::curling {
namespace {

using nlohmann::json;

constexpr broadcast::Delivery always = broadcast::Delivery::always;

json board_of(const Record& record) {
  const std::vector<Measure> measures = measure(record.match.sheet, record.match.stones);
  const std::optional<int> leader = leader_of(measures);
  json board{{"colour", leader ? json(hex_of(record.colours.stones.at(*leader))) : json()}, {"rows", json::array()}};
  put_words(board, "title", [&] { return lie_in_words(record); });
  for (const Measure& each : measures) {
    json& row = board["rows"].emplace_back(json{{"id", id_of(each.stone)}, {"marked", each.counts}});
    put_words(row, "words", [&] { return metres_in_words(each.distance); });
  }
  return board;
}

}  // namespace

broadcast::Message hello_message(const Record& record) {
  const Sheet& sheet = record.match.sheet;
  json hello{{"table", {{"length", whole_mm(sheet.length)}, {"width", whole_mm(sheet.width)}}},
             {"sheet",
              {{"tee", whole_mm(sheet.tee().x)},
               {"hog", whole_mm(sheet.hog_line())},
               {"back", whole_mm(sheet.back_line())},
               {"hack", whole_mm(-sheet.hack().x)},
               {"rings",
                {whole_mm(Sheet::house_radius), whole_mm(Sheet::eight_foot_radius), whole_mm(Sheet::four_foot_radius),
                 whole_mm(Sheet::button_radius)}},
               {"stone_radius", three_places(1000 * sheet.stone_radius)}}}};
  for (int number = 0; number < 2 * record.match.rules.stones; ++number) {
    const int team = number % 2;
    hello["looks"][id_of({number, team})] =
        json::array({hex_of(record.colours.stones.at(team)), team == 0 ? "solid" : "dots"});
  }
  put_words(hello, "title", [] { return tr("Curling"); });
  return {broadcast::hello_type, always, hello};
}

broadcast::Message state_message(const Record& record) {
  json state = duel_state([&] { return standing_of(record); });
  const Match& match = record.match;
  std::vector<Stone> stones = match.stones;
  if (!match.end_is_over()) stones.push_back(next_stone(match));
  state["balls"] = json::array();
  for (const Stone& stone : stones) state["balls"].push_back({{"id", id_of(stone)}, {"pos", whole_mm(stone.pos)}});
  for (const int team : {0, 1}) {
    json& waiting = state["sides"][team]["balls"] = json::array();
    for (int own = match.rules.stones - match.stones_left(team); own < match.rules.stones; ++own) {
      waiting.push_back(id_of({2 * own, team}));
    }
  }
  state["board"] = board_of(record);
  if (record.last) state["last_speed"] = three_places(record.last->delivery.speed);
  if (record.last && record.last->call == Call::guard_zone) state["foul"] = true;
  return {broadcast::state_type, always, state};
}

broadcast::Message strike_message(const Stone& stone, const Delivery& delivery, Source source) {
  return {broadcast::strike_type,
          always,
          {{"source", name_of(source)},
           {"ball", id_of(stone)},
           {"speed", three_places(delivery.speed)},
           {"azimuth", three_places(degrees(delivery.azimuth))},
           {"handle", handle_names.at(static_cast<std::size_t>(delivery.handle))}}};
}

}  // namespace baize::games::curling
