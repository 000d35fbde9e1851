#include "games/kit/saving.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "broadcast/wire_leg.hpp"
#include "core/input_error.hpp"

namespace baize::games {
namespace {

using nlohmann::json;

broadcast::Leg leg_in(const JsonField& field) {
  constexpr int most = 10'000'000;  // in ms or mm: hours, and kilometres
  std::array<int, 7> numbers{};
  const std::vector<JsonField> given = field.items(1, numbers.size());
  for (std::size_t index = 0; index < given.size(); ++index) numbers.at(index) = given[index].integer(-most, most);
  const auto [start, x, y, vx, vy, ax, ay] = numbers;
  return broadcast::exact({start, {x, y}, {vx, vy}, {ax, ay}, given.size() == 1});
}

}  // namespace

std::string record_text(const json& record) { return record.dump(-1, ' ', false, json::error_handler_t::replace); }

SavedRecord::SavedRecord(const journal::Entry& entry, const Format& format) try
    : JsonDocument(entry.record, "a saved game (delete it under Past games)", format) {
} catch (const NewerFormat&) {
  throw NewerFormat("a newer baize saved that game; upgrade baize to open it");  // and not to delete it
}

glm::dvec2 point_in(const JsonField& field, double most) {
  const std::vector<JsonField> parts = field.items(2, 2);
  return {parts[0].number(-most, most), parts[1].number(-most, most)};
}

std::vector<Player> players_of(const journal::Summary& summary) {
  std::vector<Player> players;
  players.reserve(summary.players.size());
  for (const journal::Share& share : summary.players) players.push_back(Player::parse(0, share.name));
  return seated(std::move(players), summary.players.size());
}

std::array<Player, 2> two_players_in(const journal::Summary& summary) {
  if (summary.players.size() != 2) throw InputError("a saved game lacks its two players; delete it under Past games");
  const std::vector<Player> players = players_of(summary);
  return {players[0], players[1]};
}

int shots_in(const journal::Summary& summary) { return std::clamp(summary.shots, 0, 1'000'000); }

std::vector<const journal::Entry*> standing_shots(std::span<const journal::Entry> entries) {
  // The count of shots tells a shot from a choice or a take-back, with no need to read the records.
  std::vector<const journal::Entry*> shots;
  for (const journal::Entry& entry : entries) {
    while (!shots.empty() && shots.back()->summary.shots > entry.summary.shots) shots.pop_back();
    if (shots.empty() || entry.summary.shots > shots.back()->summary.shots) shots.push_back(&entry);
  }
  return shots;
}

long number_of(render::Colour colour) {
  const auto byte = [](float share) { return std::lround(255 * share); };
  return byte(colour.red) << 16 | byte(colour.green) << 8 | byte(colour.blue);
}

std::array<render::Colour, 2> two_colours_in(const JsonField& field) {
  const std::vector<JsonField> both = field.items(2, 2);
  return {render::rgb(both[0].integer(0, 0xffffff)), render::rgb(both[1].integer(0, 0xffffff))};
}

json describe_paths(std::span<const broadcast::Path> paths) {
  json described = json::array();
  for (const broadcast::Path& path : paths) {
    json legs = json::array();
    for (const broadcast::Leg& leg : path.legs) legs.push_back(numbers_of(broadcast::rounded(leg)));
    described.push_back({{"id", path.id}, {"legs", std::move(legs)}});
  }
  return described;
}

std::vector<broadcast::Path> paths_in(const JsonField& field) {
  std::vector<broadcast::Path> paths;
  for (const JsonField& item : field.items(0, 100)) {
    broadcast::Path& path = paths.emplace_back(broadcast::Path{.id = item["id"].text()});
    for (const JsonField& leg : item["legs"].items(1, 100'000)) {
      const broadcast::Leg read = leg_in(leg);
      if (!path.legs.empty() && read.start < path.legs.back().start) leg.refuse("starts before the one before it");
      path.legs.push_back(read);
    }
  }
  return paths;
}

}  // namespace baize::games
