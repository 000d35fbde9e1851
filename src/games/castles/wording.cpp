#include "games/castles/wording.hpp"

#include <cmath>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/kit/messages.hpp"

namespace baize::games::castles {
namespace {

std::string call_in_words(const Shot& shot) {
  if (shot.call == Call::fell_short) return tr("Too short.");
  if (shot.call == Call::went_over) return tr("Too far.");
  if (shot.call == Call::own_castle) return tr("That was the wrong castle!");
  return shot.knocked_off == 1 ? tr("A hit: one piece off.") : tr("A hit: {} pieces off!", shot.knocked_off);
}

}  // namespace

std::string ruling_in_words(const Record& record) {
  if (!record.last) return "";
  if (record.duel.winner()) return joined({call_in_words(*record.last), tr("A castle has fallen.")});
  const bool crumbles = record.duel.shots >= shots_before_crumbling;
  return joined({call_in_words(*record.last), crumbles ? tr("Each shot now shakes a piece off its own castle.") : ""});
}

std::string strength_in_words(const Castle& castle) {
  return strength_of(castle) == 0 ? tr("fallen") : tr("{}% standing", strength_of(castle));
}

std::string launch_in_words(const Launch& launch) {
  return tr("{}° at {} m/s", std::lround(degrees(launch.angle)), decimal(launch.speed, 1));
}

std::string wind_in_words(int wind) { return wind == 0 ? tr("No wind") : tr("Wind {} m/s", std::abs(wind)); }

}  // namespace baize::games::castles
