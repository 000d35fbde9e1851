#include "games/billiards/practice/offer_tiles.hpp"

#include <algorithm>
#include <iterator>

#include "games/billiards/lessons/pointers.hpp"
#include "games/billiards/practice/drill_picture.hpp"
#include "games/billiards/showcase/examples.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {

Diagram practice_tile() {
  Diagram diagram = laid_diagram(eight_ball, Diagram::Cloth::green,
                                 {{0, {0.80, 0.22}},
                                  {1, {0.93, 0.50}},
                                  {2, {0.99, 0.44}},
                                  {3, {1.05, 0.38}},
                                  {4, {1.11, 0.32}},
                                  {5, {1.17, 0.26}}});
  diagram.eye = {.focus = {0.98, 0.37, 0}, .azimuth = 0.75, .elevation = 0.5, .distance = 0.55};
  return diagram;
}

Diagram drills_tile() {
  Diagram diagram = laid_diagram(eight_ball, Diagram::Cloth::blue, {{0, {0.86, 0.225}}, {1, {1.06, 0.425}}});
  diagram.marks = [](render::Layer& layer, const TableView& view) {
    for (const double radius : {0.06, 0.11, 0.16})
      std::ranges::copy(marks_of({.rest = Goal::Zone{.centre = {0.86, 0.225}, .radius = radius}}, view),
                        std::back_inserter(layer));
  };
  diagram.eye = {.focus = {0.93, 0.29, 0}, .azimuth = 1.7, .elevation = 0.75, .distance = 0.6};
  return diagram;
}

Diagram touch_lesson_tile() {
  Diagram diagram = laid_diagram(eight_ball, Diagram::Cloth::green, {{0, {0.88, 0.36}}, {1, {1.12, 0.50}}});
  diagram.marks = [](render::Layer& layer, const TableView& view) {
    const GlassPoint target = view.to_glass({1.12, 0.50});
    layer.emplace_back(render::line(view.to_glass({0.88, 0.36}), target, 2, ui::ink));
    layer.emplace_back(render::ring({target, 24}, 3, ui::brass));
    draw_hand(layer, target + GlassPoint{3, -17}, 0, 1.7);
  };
  return diagram;
}

Diagram cue_lesson_tile() {
  Diagram diagram = laid_diagram(eight_ball, Diagram::Cloth::red, {{0, {0.70, 0.20}}, {1, {0.93, 0.37}}});
  diagram.strike = aimed_at(diagram, 1, {.speed = 1});
  diagram.paths = false;
  diagram.eye = {.focus = {0.70, 0.20, 0.02}, .azimuth = 1.15, .elevation = 0.4, .distance = 0.42};
  return diagram;
}

}  // namespace baize::games::billiards
