#pragma once

#include <optional>
#include <vector>

#include "broadcast/message.hpp"
#include "broadcast/path.hpp"
#include "games/billiards/record.hpp"
#include "games/kit/messages.hpp"
#include "physics/timeline.hpp"

// Billiards as phones are told of it. docs/reference/protocol.md describes the messages. A discipline says what its
// balls are called; practice has those of eight-ball.
namespace baize::games::billiards {

/// The lobby has no game's name.
broadcast::Message hello_message(std::string_view game_name, const TableView& view, BallStyle style);
broadcast::Message state_message(const Record& record);
/// The state of a table that has no game.
broadcast::Message lobby_message(std::span<const physics::Ball> backdrop);
broadcast::Message aim_message(const Discipline* game, const Sketch& sketch, const Call& call);
broadcast::Message strike_message(const Discipline* game, const physics::Strike& strike, Source source);
/// Of a match's last shot.
broadcast::Message ruling_message(const Record& record);

/// The paths from which `frame` messages are made.
std::vector<broadcast::Path> paths_of(const Discipline* game, const physics::Shot& shot,
                                      const physics::Timeline& timeline);
/// None if nothing was struck.
std::optional<broadcast::WholeShot> last_shot_of(const Record& record);

}  // namespace baize::games::billiards
