#include "games/castles/wording.hpp"

#include <algorithm>
#include <cmath>

#include "core/angles.hpp"
#include "core/decimal.hpp"
#include "core/language.hpp"
#include "games/kit/messages.hpp"

namespace baize::games::castles {
namespace {

std::string call_in_words(const Record& record) {
  const Shot& shot = *record.last;
  const std::string gunner = record.players.at(shot.before.turn()).label();
  if (shot.call == Call::fell_short || shot.call == Call::went_over) return tr("{} missed.", gunner);
  if (shot.call == Call::own_castle) return tr("{} hit the wrong castle!", gunner);
  return counted(shot.knocked_off, phrase("{1} knocked {0} piece off."), phrase("{1} knocked {0} pieces off!"), gunner);
}

}  // namespace

std::string ruling_in_words(const Record& record) {
  if (!record.last) return "";
  if (record.duel.winner()) return joined({call_in_words(record), tr("A castle has fallen.")});
  return joined({call_in_words(record), crumbling_in_words(record.duel)});
}

std::string crumbling_in_words(const Duel& duel) {
  return duel.shots >= shots_before_crumbling ? tr("Each shot now shakes a piece off its own castle.") : "";
}

std::string advice_in_words(const Duel& duel) {
  const int side = duel.turn();
  const std::optional<Attempt>& last = duel.attempts.at(side);
  if (!last) return "";
  // Measured to the walls as they were built, so that a shot which knocked one down is still on target.
  const auto beyond = [&](const Piece& piece) { return forwards(side) * (last->trail.back().x - piece.pos.x); };
  const auto [last_wall, first_wall] =
      std::ranges::minmax(pieces_of(Castle().set(), 1 - side, duel.ground), {}, beyond);
  const std::string launch = launch_in_words(last->launch);
  if (beyond(first_wall) < -burst_radius)
    return tr("Your {} fell {} m short.", launch, std::lround(-beyond(first_wall) - piece_size / 2));
  if (beyond(last_wall) > burst_radius) return tr("Your {} went too far.", launch);
  return tr("Your {} had the range.", launch);
}

std::string strength_in_words(const Castle& castle) {
  return strength_of(castle) == 0 ? tr("fallen") : tr("{}% standing", strength_of(castle));
}

std::string launch_in_words(const Launch& launch) {
  return tr("{}° at {} m/s", std::lround(degrees(launch.angle)), decimal(launch.speed, 1));
}

std::string wind_in_words(int wind) { return wind == 0 ? tr("No wind") : tr("Wind {} m/s", std::abs(wind)); }

}  // namespace baize::games::castles
