#pragma once

#include <string_view>
#include <vector>

#include "games/api/game.hpp"
#include "games/billiards/record.hpp"
#include "ui/pages/offer.hpp"

// What the lobby offers, and what its choices and the house's settings come to.
namespace baize::games::billiards {

/// How the owner has billiards played: the physics, the usual preset, the house's own rules and the shot clock.
std::span<const config::Setting> house_settings();

std::vector<ui::GameOffer> offers(const config::SettingValues& house);

/// One of those games, ready for its first shot.
Record opening_record(std::string_view name, const Setup& setup);

/// A standard table's constants, as the owner has it play.
physics::Parameters house_parameters(physics::TableKind kind, const config::SettingValues& house);

}  // namespace baize::games::billiards
