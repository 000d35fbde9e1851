#pragma once

#include "games/castles/record.hpp"
#include "games/kit/family_settings.hpp"

namespace baize::games::castles {

FamilySettings usual_settings();
Air air_of(const FamilySettings& settings);

}  // namespace baize::games::castles
