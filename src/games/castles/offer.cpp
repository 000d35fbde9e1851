#include "games/castles/offer.hpp"

#include "core/language.hpp"
#include "games/castles/gunnery.hpp"
#include "games/castles/rules/computer.hpp"
#include "games/castles/view/field_view.hpp"

namespace baize::games::castles {
namespace {

constexpr std::uint64_t pictured_seed = 1;

ui::GameOption first_option() {
  return {
      .key = "first",
      .labels = {tr("Red"), tr("Blue")},
      .title = tr("First to fire"),
      .meanings = {tr("The red castle, on the left, fires first."), tr("The blue castle, on the right, fires first.")}};
}

FieldProjection pictured_field() { return {GlassSize{}, ui::Edge::near}; }

/// A duel of the computer's, as far as the first shot that `wanted` takes, or else to its end.
Record played_until(const std::function<bool(const Record&)>& wanted) {
  Record record{.duel = new_duel(pictured_seed)};
  while (!record.duel.winner() && !(record.last && wanted(record)))
    record = after_firing(record, think(record.duel, record.duel.turn() == 0 ? 5 : 1, record.duel.shots));
  return record;
}

/// That long after the shell has landed.
render::Scene shot_scene(const Record& record, double seconds) {
  render::Scene scene;
  FieldView().draw_shot(scene.notices, pictured_field(), record, record.last->flight_seconds + seconds);
  return scene;
}

render::Scene hit_scene() {
  const auto red_hits = [](const Record& each) {
    return each.last->call == Call::hit && each.last->before.turn() == 0;
  };
  return shot_scene(played_until(red_hits), 0.28);
}

render::Scene aiming_scene() {
  const Duel duel = new_duel(pictured_seed);
  const Launch launch{0.8, 58};
  const FieldProjection field = pictured_field();
  const GlassDisc ball{field.to_glass(duel.gun()), field.ball_mm()};
  render::Scene scene;
  FieldView().draw_duel(scene.notices, field, duel, launch);
  draw_pull(scene.notices, ball.centre, ball.centre + GlassPoint{-68, -70}, true);
  draw_guide(scene.notices, field, guide_for(duel, launch));
  draw_cannonball(scene.notices, field, ball);
  return scene;
}

render::Scene ranging_scene() { return shot_scene(after_firing({.duel = new_duel(pictured_seed)}, {1.1, 40}), 0.3); }

render::Scene wind_scene() {
  Duel duel = new_duel(pictured_seed);
  while (duel.wind() < duel.air.strongest_wind - 1) ++duel.shots;
  render::Scene scene;
  FieldView().draw_duel(scene.notices, pictured_field(), duel, std::nullopt);
  draw_wind(scene.notices, pictured_field(), duel.wind(), 4, false);
  return scene;
}

render::Scene fall_scene() {
  return shot_scene(played_until([](const Record& /*each*/) { return false; }), 0.45);
}

/// That many metres of the field, about a place that is measured from that side's gun.
render::Box round_gun(int side, Vec2 from_gun, double metres) {
  static const Ground ground = new_duel(pictured_seed).ground;
  return pictured_field().box(gun_of(side, ground) + from_gun, {metres, metres * 9 / 16});
}

}  // namespace

ui::GameOffer offer() {
  return {.name = std::string(game_name),
          .title = tr("Castles"),
          .options = {first_option()},
          .tagline = tr("Knock theirs down first"),
          .picture = {"castles/tile", hit_scene, round_gun(1, {27, 16}, 125)},
          .how_to_play = {{{"castles/aim", aiming_scene, round_gun(0, {-2, 10}, 150)},
                           tr("Pull back, let go"),
                           tr("Pull the cannonball back like a catapult, or strike it with the cue.")},
                          {{"castles/range", ranging_scene, round_gun(0, {35, 14}, 260)},
                           tr("Find the range"),
                           tr("Your last trail stays, and the table says how far short you fell.")},
                          {{"castles/wind", wind_scene, pictured_field().box({0, 18}, {220, 124})},
                           tr("Mind the wind"),
                           tr("It changes with every shot. The sign and the flags show it.")},
                          {{"castles/fall", fall_scene, round_gun(1, {28, 15}, 125)},
                           tr("Bring it down"),
                           tr("Each hit knocks pieces off. The last castle standing wins.")}}};
}

int first_to_fire(const Setup& setup) { return static_cast<int>(first_option().value(setup.options)); }

}  // namespace baize::games::castles
