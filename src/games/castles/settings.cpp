#include "games/castles/settings.hpp"

#include <cmath>

#include "core/language.hpp"
#include "games/kit/messages.hpp"

namespace baize::games::castles {

FamilySettings usual_settings() {
  constexpr Air usual;
  return {game_name,
          {{"gravity",
            usual.gravity,
            {least_air.gravity, 3.71, usual.gravity, 15, most_air.gravity},
            [](double gravity) { return tr("Gravity: {} m/s²", decimal(gravity, 2)); }},
           {"drag",
            usual.drag,
            {least_air.drag, 0.001, usual.drag, 0.005, most_air.drag},
            [](double drag) { return tr("Drag: {} per km", decimal(1000 * drag, 1)); }},
           {"wind",
            usual.strongest_wind,
            {least_air.strongest_wind, 5, usual.strongest_wind, 15, most_air.strongest_wind},
            [](double wind) { return tr("Wind: up to {} m/s", static_cast<int>(wind)); }}}};
}

Air air_of(const FamilySettings& settings) { return {settings["gravity"], settings["drag"], settings["wind"]}; }

}  // namespace baize::games::castles
