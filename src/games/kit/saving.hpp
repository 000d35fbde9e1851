#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "broadcast/path.hpp"
#include "core/json_reader.hpp"
#include "core/player.hpp"
#include "journal/entry.hpp"
#include "render/scene.hpp"

// The parts that records in the journal are made of. The readers throw InputError.
namespace baize::games {

/// As an entry's `record`. Text that is not UTF-8 is mended.
std::string record_text(const nlohmann::json& record);

/// Opens an entry's record, in the present version of its format. Throws NewerFormat for a later one.
class SavedRecord : public JsonDocument {
 public:
  explicit SavedRecord(const journal::Entry& entry, const Format& format = {});
};

/// Two numbers, neither further from 0 than `most`.
glm::dvec2 point_in(const JsonField& field, double most);
std::vector<Player> players_of(const journal::Summary& summary);
std::array<Player, 2> two_players_in(const journal::Summary& summary);
int shots_in(const journal::Summary& summary);

/// The entry of each shot that has not been taken back, in order. After a write that failed, or at the start of a file
/// that goes on from another, a choice or a take-back may stand for a shot.
std::vector<const journal::Entry*> standing_shots(std::span<const journal::Entry> entries);

/// 0xrrggbb.
long number_of(render::Colour colour);
/// Two such numbers.
std::array<render::Colour, 2> two_colours_in(const JsonField& field);

/// By the body's id, its legs as a frame has them.
nlohmann::json describe_paths(std::span<const broadcast::Path> paths);
std::vector<broadcast::Path> paths_in(const JsonField& field);

}  // namespace baize::games
