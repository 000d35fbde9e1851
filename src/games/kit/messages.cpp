#include "games/kit/messages.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/language.hpp"
#include "games/kit/saving.hpp"

namespace baize::games {

using nlohmann::json;

std::string_view name_of(Source source) {
  constexpr std::array names{"cue", "touch", "computer"};
  return names.at(static_cast<std::size_t>(source));
}

long whole_mm(double metres) { return std::lround(metres * 1000); }

json whole_mm(glm::dvec2 point) { return {whole_mm(point.x), whole_mm(point.y)}; }

double three_places(double value) { return std::round(value * 1000) / 1000; }

json run_of(std::span<const glm::dvec2> points) {
  json run = json::array();
  for (const glm::dvec2 point : points) run.insert(run.end(), {whole_mm(point.x), whole_mm(point.y)});
  return run;
}

std::string hex_of(render::Colour colour) { return fmt::format("#{:06x}", number_of(colour)); }

std::string joined(std::vector<std::string> sentences) {
  std::erase(sentences, "");
  return fmt::format("{}", fmt::join(sentences, " "));
}

json describe_players(std::span<const Player> players) {
  json described = json::array();
  for (const Player& player : players) {
    described.push_back({{"name", player.label()}});
    if (player.spelling().empty()) described.back()["named"] = false;
    if (player.is_computer()) put_words(described.back(), "label", [&] { return player.label(); });
  }
  return described;
}

broadcast::Message aim_message(std::span<const std::vector<glm::dvec2>> lines, const std::optional<glm::dvec2>& ghost) {
  json aim{{"lines", json::array()}};
  for (const std::vector<glm::dvec2>& line : lines) aim["lines"].push_back(run_of(line));
  if (ghost) aim["ghost"] = whole_mm(*ghost);
  return {"aim", broadcast::Delivery::newest, aim};
}

}  // namespace baize::games
