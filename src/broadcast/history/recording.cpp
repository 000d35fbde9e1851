#include "broadcast/history/recording.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

namespace baize::broadcast {
namespace {

using nlohmann::json;

/// With its balls by id, which is half as long, and lets `difference` leave out those that stayed.
json compact_state(const Message& message) {
  json state = json::parse(message.body());
  json places = json::object();
  for (const json& ball : state["balls"]) places[ball.at("id").get<std::string>()] = ball.at("pos");
  state["balls"] = std::move(places);
  return state;
}

/// The merge patch (RFC 7396) that turns one object into another.
json difference(const json& from, const json& to) {  // NOLINT(misc-no-recursion): as deep as a state's objects
  json patch = json::object();
  for (const auto& [key, value] : from.items()) {
    if (!to.contains(key)) patch[key] = nullptr;
  }
  for (const auto& [key, value] : to.items()) {
    const auto old = from.find(key);
    if (old != from.end() && *old == value) continue;
    patch[key] = old != from.end() && old->is_object() && value.is_object() ? difference(*old, value) : value;
  }
  return patch;
}

std::string shot_line(const ShotName& name, json shot) {
  shot["game"] = name.game;
  shot["id"] = name.id;
  if (!name.follows.empty()) shot["follows"] = name.follows;
  return Message("shot", Delivery::always, shot).line();
}

}  // namespace

Recording::Recording(Message before, Message strike) : before_(std::move(before)), strike_(std::move(strike)) {}

void Recording::add(const Message& frame) {
  if (stretches_ > most_stretches) return;
  const json body = json::parse(frame.body());
  for (const auto& [member, bodies] : body.items()) {
    if (!bodies.is_object()) continue;
    for (const auto& [id, stretches] : bodies.items()) {
      for (const json& stretch : stretches) {
        if (motion_[member][id].insert_or_assign(stretch.at(0).get<int>(), stretch.get<std::vector<int>>()).second) {
          ++stretches_;
        }
      }
    }
  }
}

bool Recording::is_whole() const {
  const auto paths = motion_.find("paths");
  const auto ends = [](const auto& path) { return path.second.rbegin()->second.size() <= 3; };
  return stretches_ <= most_stretches && paths != motion_.end() && std::ranges::all_of(paths->second, ends);
}

std::string Recording::line(const ShotName& name, const Message& after) const {
  if (!is_whole()) return line_without_replay(name);
  json shot{{"strike", json::parse(strike_.body())}, {"after", compact_state(after)}};
  shot["strike"].erase("source");  // the journal does not keep it
  shot["before"] = difference(shot["after"], compact_state(before_));
  for (const auto& [member, bodies] : motion_) {
    for (const auto& [id, stretches] : bodies) {
      for (const auto& [start, numbers] : stretches) shot[member][id].push_back(numbers);
    }
  }
  return shot_line(name, std::move(shot));
}

std::string line_without_replay(const ShotName& name) { return shot_line(name, json::object()); }

}  // namespace baize::broadcast
