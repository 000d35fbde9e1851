#include "games/castles/gunnery.hpp"

#include <algorithm>
#include <cmath>

#include "core/angles.hpp"

namespace baize::games::castles {
namespace {

constexpr Vec2 other_castle{237, 0};
constexpr Vec2 well_beyond{280, 0};  // which full power reaches against the strongest wind
constexpr double gentlest_share = 0.25;

}  // namespace

Gunnery::Gunnery(const Air& air)
    : usual_speed_(std::min(speed_to(air, 0, radians(45), other_castle), 0.7 * greatest_speed)),
      full_speed_(std::max(1.3 * usual_speed_, speed_to(air, -air.strongest_wind, radians(45), well_beyond))) {}

std::optional<Launch> Gunnery::launch(int side, Vec2 way, double power) const {
  const double angle = std::atan2(way.y, forwards(side) * way.x);
  if (angle < radians(-15) || angle > radians(105)) return std::nullopt;
  const double beyond_usual = (std::min(power, 1.0) - usual_power) / (1 - usual_power);
  const double share = beyond_usual > 0 ? std::pow(full_speed_ / usual_speed_, beyond_usual)
                                        : std::lerp(gentlest_share, 1.0, std::max(power, 0.0) / usual_power);
  return Launch{angle, std::min(share * usual_speed_, greatest_speed)};
}

double Gunnery::power_for(double speed) const {
  const double share = speed / usual_speed_;
  if (share <= 1) return usual_power * (share - gentlest_share) / (1 - gentlest_share);
  return std::lerp(usual_power, 1.0, std::log(share) / std::log(full_speed_ / usual_speed_));
}

std::vector<Vec2> guide_for(const Duel& duel, const Launch& launch) {
  constexpr std::size_t steps_apart = 6;
  constexpr std::size_t most_steps = 54;
  const std::vector<Moment> flight = flight_of(duel, launch);
  std::vector<Vec2> guide;
  for (std::size_t step = 0; step < flight.size() && step <= most_steps; step += steps_apart) {
    guide.push_back(flight[step].pos);
  }
  return guide;
}

}  // namespace baize::games::castles
