#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>
#include <nlohmann/json_fwd.hpp>

#include "broadcast/message.hpp"
#include "broadcast/words.hpp"
#include "core/player.hpp"
#include "render/scene.hpp"

// The parts that every family's messages are made of. docs/reference/protocol.md describes them.
namespace baize::games {

enum class Source { cue, touch, computer };
std::string_view name_of(Source source);

long whole_mm(double metres);
nlohmann::json whole_mm(glm::dvec2 point);
/// More digits would only cost time on the air.
double three_places(double value);
/// x, y, x, y and so on.
nlohmann::json run_of(std::span<const glm::dvec2> points);
std::string hex_of(render::Colour colour);

using broadcast::put_words;
/// Those that are not empty, with a space between.
std::string joined(std::vector<std::string> sentences);

/// As the table labels them, with a mark on one who gave no name.
nlohmann::json describe_players(std::span<const Player> players);

/// With no lines, it withdraws the last.
broadcast::Message aim_message(std::span<const std::vector<glm::dvec2>> lines, const std::optional<glm::dvec2>& ghost);

}  // namespace baize::games
