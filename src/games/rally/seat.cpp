#include "games/rally/seat.hpp"

#include <algorithm>
#include <utility>

#include "core/language.hpp"
#include "games/kit/messages.hpp"
#include "games/rally/look/toys.hpp"
#include "games/rally/view/course_view.hpp"
#include "games/rally/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::rally {
namespace {

constexpr double knob_share = 0.36;  // of the pad's radius
constexpr double travel_share = 0.8;

}  // namespace

void Seat::lay_out(GlassSize picture, ui::Edge edge, bool across_the_room) {
  const double inset_mm = across_the_room ? ui::control_height_mm + ui::Rail::gap_mm : 0;
  constexpr double margin_mm = 3;
  constexpr double plate_mm = 27;
  const ui::Rail rail(picture, edge);
  const auto at = [&](double x_mm, double width_mm, double height_mm) {
    const double y_mm = margin_mm + inset_mm + (height_mm - rail.whole().height_mm) / 2;
    return ui::part_of(rail.whole(), {x_mm, y_mm}, width_mm, height_mm);
  };
  const double radius_mm = std::clamp(0.027 * picture.width_mm, 22.0, 36.0);
  const double from_mm = radius_mm + ui::Rail::gap_mm;
  pad_ = {at(0, 2 * radius_mm, 2 * radius_mm).centre, radius_mm};
  const double button_mm = std::clamp(rail.reach_mm() - ui::Rail::menu_mm - from_mm, 30.0, 70.0);
  reset_box_ = at(from_mm + button_mm / 2, button_mm, ui::control_height_mm);
  const double width_mm = std::clamp(rail.reach_mm() + 30 - from_mm, 60.0, 200.0);
  plate_ = at(-from_mm - width_mm / 2, width_mm, plate_mm);
  if (across_the_room) plate_.angle = reset_box_.angle = ui::Rail(picture, ui::opposite(edge)).whole().angle;
}

bool Seat::on_pad(GlassPoint point) const { return distance(point, pad_.centre) < pad_.radius_mm + 3; }

void Seat::touch(const touch::Gesture& gesture) {
  if (!grip_.follows(gesture, on_pad(gesture.at))) return;
  const double full_mm = std::max(travel_share * pad_.radius_mm, distance(gesture.at, pad_.centre));
  push_ = gesture.ends() ? std::nullopt : std::optional((gesture.at - pad_.centre) * (1 / full_mm));
}

void Seat::draw_pad(render::Layer& layer, int car) const {
  layer.emplace_back(render::disc(pad_, ui::slate.faded(0.85)));
  layer.emplace_back(render::ring(pad_, push_ ? 2.2 : 1.2, car_colours.at(car)));
  for (const GlassPoint way : {GlassPoint{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
    const GlassPoint tip = pad_.centre + way * (0.8 * pad_.radius_mm);
    for (const double side : {-1.0, 1.0}) {
      const GlassPoint barb = tip + (GlassPoint{-way.y, way.x} * side - way) * (0.13 * pad_.radius_mm);
      layer.emplace_back(render::line(barb, tip, 1.1, ui::quiet_ink));
    }
  }
  const GlassPoint knob = pad_.centre + push_.value_or(GlassPoint{}) * ((1 - knob_share) * pad_.radius_mm);
  draw_badge(layer, {knob, knob_share * pad_.radius_mm}, plate_.angle, car);
}

void Seat::draw_standing(render::Layer& layer, const Record& record, int car, int ms) const {
  constexpr double badge_mm = 20;
  const Splits& splits = record.splits.at(car);
  const std::vector<int> order = running_order(record.splits);
  std::string who = record.players.at(car).label();
  if (record.cars() > 1 && splits.gates() > 0) {
    who = place_in_words(static_cast<int>(std::ranges::find(order, car) - order.begin())) + " · " + who;
  }
  std::string how = progress_of(record, car);
  if (splits.laps() > 0) how += " · " + tr("last {}", time_in_words(splits.lap_times().back()));
  if (splits.laps() < record.laps && !record.over) {
    for (const int lap : splits.lap_times()) ms -= lap;
    who += " · " + tr("{} s", std::max(ms, 0) / 1000);
  }

  ui::draw_plate(layer, plate_);
  draw_badge(layer, {ui::from_local(plate_, {(badge_mm + 2 - plate_.width_mm) / 2, 0}), 6.5}, plate_.angle, car);
  const auto line = [&](double y_mm) {
    return ui::part_of(plate_, {badge_mm / 2 - 2, y_mm}, plate_.width_mm - badge_mm + 4, 0);
  };
  ui::draw_label(layer, line(ui::line_pitch_mm / 2), who);
  ui::draw_label(layer, line(-ui::line_pitch_mm / 2), how, ui::quiet_ink);
}

bool Entrant::hold(const Cluster& held) {
  const auto asks_reset = [](const Cluster& cluster) { return cluster.left && cluster.right && cluster.down; };
  return !asks_reset(std::exchange(keys, held)) && asks_reset(held);
}

Controls Entrant::controls(const Car& own, const std::optional<render::Lens>& lens) {
  constexpr double dead_share = 0.15;  // a finger this near the middle of the pad points nowhere
  constexpr double full_speed = 15;
  const GlassPoint push = seat.push().value_or(GlassPoint{});
  if (const double share = distance(push, {}); share > dead_share) {
    // The car is to be seen to go the way that the finger points, from whatever side the table is seen.
    const Vec2 place = Vec2(own.motion().pos) / magnification;
    const Vec2 way =
        lens ? lens->to_level(lens->to_glass({place, 0}) + push, 0).value_or(place) - place : Vec2(push.x, push.y);
    return helm.towards(own, way, full_speed * share);
  }
  helm = {};
  const auto either = [](bool plus, bool minus) { return static_cast<int>(plus) - static_cast<int>(minus); };
  return by_hand(own, either(keys.left, keys.right), either(keys.up, keys.down));
}

void seat_all(std::vector<Entrant>& entrants, GlassSize picture, ui::Edge first,
              const std::optional<Viewpoint>& viewpoint) {
  constexpr std::array<std::size_t, most_cars> quarter_turns{0, 2, 3, 1};
  std::size_t taken = 0;
  for (const bool people : {true, false}) {
    for (Entrant& entrant : entrants) {
      if (entrant.person != people) continue;
      const ui::Edge edge =
          ui::edges.at((static_cast<std::size_t>(first) + quarter_turns.at(taken++)) % ui::edges.size());
      entrant.seat.lay_out(picture, edge, viewpoint && edge == ui::opposite(viewpoint->edge));
    }
  }
}

}  // namespace baize::games::rally
