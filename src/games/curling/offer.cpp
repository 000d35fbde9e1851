#include "games/curling/offer.hpp"

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/curling/record.hpp"
#include "games/curling/view/ice_marks.hpp"
#include "ui/power_slider.hpp"
#include "ui/theme.hpp"

namespace baize::games::curling {
namespace {

constexpr std::array full_ends{1, 2, 4, 6, 8, most_full_ends};

ui::GameOption length_option() {
  ui::GameOption option{.key = "length",
                        .labels = {tr("Quick")},
                        .title = tr("Ends"),
                        .meanings = {tr("One end of five stones each: about five minutes.")}};
  for (const int ends : full_ends) {
    option.labels.push_back(counted(ends, phrase("{} end"), phrase("{} ends")));
    option.meanings.push_back(tr("Eight stones each in every end: about {} minutes.", 8 * ends));
  }
  return option;
}

ui::GameOption guards_option() {
  return {.key = "guards",
          .labels = {tr("Free guard zone"), tr("No free guard zone")},
          .title = tr("Guards"),
          .meanings = {tr("A stone in front of the house is safe for the first five throws."),
                       tr("Any stone may be taken out at any time.")}};
}

/// The far house, with stones at these places from its tee, of each team by turns.
render::Scene house_with(const Rink& rink, std::initializer_list<Vec2> places) {
  render::Scene scene{.venue = rink.venue()};
  int number = 0;
  for (const Vec2 place : places) {
    scene.props.push_back(rink.stone({number, number % 2, Sheet{}.tee() + place, 1.3 * number + 0.5}));
    ++number;
  }
  return scene;
}

/// From above, with that many metres across the picture.
void look_down(render::Scene& scene, Vec2 from_tee, double metres) {
  scene.overhead = {Sheet{}.tee() + from_tee, scene.picture.width_mm / metres};
}

render::Scene tile_scene() {
  render::Scene scene = house_with(Rink({}, {}), {{-1.15, 0.1}, {-0.75, -0.24}, {0.1, 0.2}, {0.6, -0.35}});
  scene.eye = {.focus = {Sheet{}.tee().x - 0.8, 0, 0.08}, .elevation = 0.33, .distance = 1.7};
  return scene;
}

render::Scene aiming_scene() {
  const Vec2 target = Sheet{}.tee() + Vec2{-0.2, 0.35};
  render::Scene scene = house_with(Rink({}, {}), {{-3.6, -0.75}, {0.6, -0.7}});
  look_down(scene, {-1.2, 0}, 9);
  std::vector<Vec2> guide;
  for (int step = 30; step > 4; --step)
    guide.push_back(target + Vec2{-0.1 * step, -0.062 * step + 0.00085 * step * step});
  draw_guide(scene.on_cloth, guide, 2);
  draw_skips_mark(scene.on_cloth, target, 0.42, ui::brass);
  return scene;
}

/// One stone short, one long and one right, over the slider.
render::Scene weight_scene() {
  render::Scene scene = house_with(Rink({}, {}), {{-2.2, 0.3}, {1.6, 0.5}, {-0.1, 0.1}});
  look_down(scene, {-0.3, -0.6}, 8.5);
  ui::PowerSlider slider;
  slider.mark(0.5);
  slider.draw(scene.controls, {{}, 140, 20}, true);
  render::move_to(scene.controls, 0, {{0, -220}}, 4.6);
  return scene;
}

render::Scene sweeping_scene() {
  const Rink rink({}, {});
  const Vec2 stone = Sheet{}.tee() + Vec2{-3.2, 0};
  render::Scene scene = house_with(rink, {{-3.2, 0}, {0.4, 0.5}});
  draw_swept_ice(scene.on_cloth, Sheet{}, stone, 1);
  scene.props.push_back(rink.broom(0, stone + Vec2{0.55, 0.05}, radians(80)));
  scene.props.push_back(rink.broom(0, stone + Vec2{1, -0.05}, radians(-80)));
  scene.eye = {.focus = {stone.x + 0.8, 0, 0.1}, .azimuth = 0.35, .elevation = 0.45, .distance = 2.9};
  return scene;
}

render::Scene scoring_scene() {
  render::Scene scene = house_with(Rink({}, {}), {{0.15, 0.1}, {0.95, -0.4}, {-0.5, -0.3}, {-1.1, 0.7}});
  look_down(scene, {0, 0}, 5.6);
  for (const Vec2 place : {Vec2{0.15, 0.1}, Vec2{-0.5, -0.3}})
    draw_counting_mark(scene.on_cloth, Sheet{}, Sheet{}.tee() + place);
  return scene;
}

}  // namespace

ui::GameOffer offer() {
  return {.name = std::string(game_name),
          .title = tr("Curling"),
          .options = {length_option(), guards_option()},
          .tagline = tr("Slide and sweep"),
          .picture = {"curling/tile", tile_scene},
          .how_to_play = {
              {{"curling/aim", aiming_scene},
               tr("Pick a spot"),
               tr("Tap the ice where the stone is to go. The arrow button changes the way it curls.")},
              {{fmt::format("curling/weight/{}", static_cast<int>(language())), weight_scene},
               tr("Find the weight"),
               tr("Pull the slider, flick the stone or strike it with the cue. The ice is different in every game.")},
              {{"curling/sweep", sweeping_scene},
               tr("Sweep"),
               tr("Rub the glass ahead of a slow stone to carry it farther and straighter.")},
              {{"curling/score", scoring_scene},
               tr("Lie nearest"),
               tr("Each stone in the rings that is nearer the middle than any of theirs scores a point.")}}};
}

Rules rules_of(const Setup& setup) {
  const std::size_t length = length_option().value(setup.options);
  Rules rules = length > 0 ? Rules{full_stones, full_ends.at(length - 1)} : Rules{};
  rules.free_guard_zone = guards_option().value(setup.options) == 0;
  return rules;
}

}  // namespace baize::games::curling
