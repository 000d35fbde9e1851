#include "ui/icon.hpp"

#include <cmath>
#include <vector>

#include "core/angles.hpp"
#include "ui/theme.hpp"

namespace baize::ui {
namespace {

/// A run of points on a grid from -10 to 10 each way.
using Stroke = std::vector<GlassPoint>;

struct Drawing {
  std::vector<Stroke> strokes;
  std::vector<GlassDisc> rings;
};

Stroke arc(GlassPoint centre, double radius, double from_deg, double to_deg) {
  constexpr int chords = 8;
  Stroke stroke;
  for (int index = 0; index <= chords; ++index) {
    const double angle = radians(std::lerp(from_deg, to_deg, 1.0 * index / chords));
    stroke.push_back(centre + GlassPoint{std::cos(angle), std::sin(angle)} * radius);
  }
  return stroke;
}

Stroke frame(double x, double y, GlassPoint centre = {}) {
  Stroke corners{{-x, -y}, {x, -y}, {x, y}, {-x, y}, {-x, -y}};
  for (GlassPoint& corner : corners) corner = corner + centre;
  return corners;
}

Drawing drawing_of(Icon icon) {
  const Stroke loudspeaker{{-9, -3}, {-5, -3}, {0, -7}, {0, 7}, {-5, 3}, {-9, 3}, {-9, -3}};
  switch (icon) {
    case Icon::none:
      break;
    case Icon::menu:
      return {{{{-8, 6}, {8, 6}}, {{-8, 0}, {8, 0}}, {{-8, -6}, {8, -6}}}};
    case Icon::back:
      return {{{{3, 7}, {-4, 0}, {3, -7}}}};
    case Icon::close:
      return {{{{-6, -6}, {6, 6}}, {{-6, 6}, {6, -6}}}};
    case Icon::play:
      return {{{{-5, -8}, {8, 0}, {-5, 8}, {-5, -8}},
               {{-3.3, -5}, {4.8, 0}, {-3.3, 5}, {-3.3, -5}},
               {{-1.6, -2}, {1.6, 0}, {-1.6, 2}, {-1.6, -2}}},
              {{{-0.5, 0}, 1.5}}};
    case Icon::undo:
      return {{{{-4, 8}, {-8, 4}, {-4, 0}}, {{-8, 4}, {2, 4}}, arc({2, -2}, 6, 90, -90), {{2, -8}, {-3, -8}}}};
    case Icon::phone:
      return {{frame(5.5, 9), {{-1, -5.5}, {1, -5.5}}}};
    case Icon::clock:
      return {{{{0, 5}, {0, 0}, {4, -2}}}, {{{}, 10}}};
    case Icon::sound:
      return {{loudspeaker, arc({1, 0}, 4, -40, 40), arc({1, 0}, 8.5, -45, 45)}};
    case Icon::muted:
      return {{loudspeaker, {{4, -3}, {10, 3}}, {{4, 3}, {10, -3}}}};
    case Icon::globe:
      return {{{{-9, 0}, {9, 0}}, arc({-8, 0}, 12, -48, 48), arc({8, 0}, 12, 132, 228)}, {{{}, 10}}};
    case Icon::plug:
      return {{{{-3, 9}, {-3, 4}},
               {{3, 9}, {3, 4}},
               {{-6, 0}, {-6, 4}, {6, 4}, {6, 0}},
               arc({}, 6, 180, 360),
               {{0, -6}, {0, -9}}}};
    case Icon::sliders:
      return {{{{-9, 5}, {0, 5}}, {{6, 5}, {9, 5}}, {{-9, -5}, {-6, -5}}, {{0, -5}, {9, -5}}},
              {{{3, 5}, 4}, {{-3, -5}, 4}}};
    case Icon::power:
      return {{arc({0, -1}, 8, 130, 410), {{0, 9}, {0, 1}}}};
    case Icon::lamp:
      return {{{{0, 10}, {0, 5}}, arc({0, -4}, 9, 0, 180), {{-9, -4}, {9, -4}}, arc({0, -5}, 3, 180, 360)}};
    case Icon::room:
      return {{{{0, 0}, {-8, 4.5}, {0, 9}, {8, 4.5}, {0, 0}, {0, -9}, {8, -4.5}, {8, 4.5}},
               {{0, -9}, {-8, -4.5}, {-8, 4.5}}}};
    case Icon::table:
      return {{frame(9.5, 6)}, {{{-4, -1}, 1.6}, {{4, 1}, 1.6}}};
    case Icon::cue:
      return {{{{-9, -9}, {0, 0}}}, {{{5, 5}, 5}}};
    case Icon::games:
      return {{}, {{{0, 4.5}, 5.2}, {{-5, -4}, 5.2}, {{5, -4}, 5.2}}};
    case Icon::next:
      return {{{{-3, 7}, {4, 0}, {-3, -7}}}};
    case Icon::first:
      return {{{{-7, 7}, {-7, -7}}, {{7, 7}, {-3, 0}, {7, -7}, {7, 7}}}};
    case Icon::last:
      return {{{{7, 7}, {7, -7}}, {{-7, 7}, {3, 0}, {-7, -7}, {-7, 7}}}};
    case Icon::pause:
      return {{{{-4, 7}, {-4, -7}}, {{4, 7}, {4, -7}}}};
    case Icon::again:
      return {{arc({}, 8, 30, 190), arc({}, 8, 190, 330), {{8, 9.5}, {7.5, 3.5}, {1.8, 3.5}}}};
    case Icon::more:
      return {{}, {{{-7, 0}, 2}, {{0, 0}, 2}, {{7, 0}, 2}}};
    case Icon::help:
      return {{arc({0, 4}, 5, 175, -55), {{2.9, -0.1}, {0, -2}, {0, -3.5}}}, {{{0, -8}, 1.5}}};
    case Icon::person:
      return {{arc({0, -10}, 8, 10, 170)}, {{{0, 5}, 5}}};
    case Icon::computer:
      return {{{{-8, -7}, {8, -7}, {8, 5}, {-8, 5}, {-8, -7}}, {{0, 5}, {0, 9}}},
              {{{-3.5, -1}, 1.8}, {{3.5, -1}, 1.8}}};
    case Icon::trophy:
      return {{{{-5, 3}, {-5, 8}, {5, 8}, {5, 3}},
               arc({0, 3}, 5, 180, 360),
               {{0, -2}, {0, -8}},
               {{-4, -8}, {4, -8}},
               arc({-5.5, 3}, 3.5, 90, 270),
               arc({5.5, 3}, 3.5, -90, 90)}};
    case Icon::tick:
      return {{{{-8, 0}, {-3, -6}, {8, 6}}}};
    case Icon::bin:
      return {{{{-8, 6}, {8, 6}}, {{-6, 6}, {-5, -9}, {5, -9}, {6, 6}}, {{-2.5, 9}, {2.5, 9}}, {{0, 2}, {0, -5}}}};
    case Icon::pencil:
      return {{{{-8, -8}, {-7, -3}, {4, 8}, {8, 4}, {-3, -7}, {-8, -8}}}};
    case Icon::plus:
      return {{{{-7, 0}, {7, 0}}, {{0, -7}, {0, 7}}}};
    case Icon::minus:
      return {{{{-7, 0}, {7, 0}}}};
    case Icon::shield:
      return {{{{0, 9}, {7.5, 6}, {7, -1}, {4, -6}, {0, -9}, {-4, -6}, {-7, -1}, {-7.5, 6}, {0, 9}}}};
    case Icon::push:
      return {{{{0, 0}, {9, 0}}, {{5, 4}, {9, 0}, {5, -4}}}, {{{-6, 0}, 4}}};
    case Icon::move:
      return {{{{-3, 6.5}, {0, 9.5}, {3, 6.5}},
               {{-3, -6.5}, {0, -9.5}, {3, -6.5}},
               {{6.5, 3}, {9.5, 0}, {6.5, -3}},
               {{-6.5, 3}, {-9.5, 0}, {-6.5, -3}}},
              {{{}, 4}}};
    case Icon::eye:
      return {{arc({0, -5}, 11, 28, 152), arc({0, 5}, 11, 208, 332)}, {{{}, 3}}};
    case Icon::swap:
      return {{{{-8, 4}, {8, 4}}, {{4, 8}, {8, 4}, {5, 1}}, {{8, -4}, {-8, -4}}, {{-5, -1}, {-8, -4}, {-4, -8}}}};
    case Icon::target:
      return {{}, {{{}, 10}, {{}, 5.8}, {{}, 1.8}}};
    case Icon::camera:
      return {{{{-9, -7}, {9, -7}, {9, 5}, {4, 5}, {3, 8}, {-3, 8}, {-4, 5}, {-9, 5}, {-9, -7}}}, {{{0, -1}, 4}}};
    case Icon::flag:
      return {{{{-6, -9}, {-6, 9}, {8, 4}, {-6, -1}}}};
    case Icon::save:
      return {{{{0, 9}, {0, -2}}, {{-4, 2}, {0, -2}, {4, 2}}, {{-8, -2}, {-8, -8}, {8, -8}, {8, -2}}}};
    case Icon::book:
      return {{{{0, 5}, {-9, 8}, {-9, -5}, {0, -8}, {9, -5}, {9, 8}, {0, 5}, {0, -8}}}};
    case Icon::lock:
      return {{{{-7, -9}, {7, -9}, {7, 2}, {-7, 2}, {-7, -9}}, arc({0, 4}, 4.5, -20, 200), {{0, -2}, {0, -5}}}};
    case Icon::backspace:
      return {
          {{{-9.5, 0}, {-4, 7}, {9, 7}, {9, -7}, {-4, -7}, {-9.5, 0}}, {{-1, -2.5}, {4, 2.5}}, {{-1, 2.5}, {4, -2.5}}}};
    case Icon::shift:
      return {{{{0, 9}, {8, 0}, {3.5, 0}, {3.5, -8}, {-3.5, -8}, {-3.5, 0}, {-8, 0}, {0, 9}}}};
    case Icon::speed:
      return {{arc({0, -3}, 9, -20, 200), {{0, -3}, {4, 2}}}};
    case Icon::pin:
      return {{arc({0, 3}, 6.5, -30, 210), {{-5.6, -0.3}, {0, -9}, {5.6, -0.3}}}, {{{0, 3}, 2}}};
    case Icon::alert:
      return {{{{0, 9}, {9.5, -8}, {-9.5, -8}, {0, 9}}, {{0, 2.5}, {0, -1.5}}}, {{{0, -4.7}, 1.2}}};
    case Icon::finger:
      return {{{{-3, -9}, {-8, -2}, {-3, -3}, {-3, 7}}, arc({-1, 7}, 2, 180, 0), {{1, 7}, {1, 1}, {7, -1}, {6, -9}}}};
    case Icon::bulb:
      return {{arc({0, 3}, 6.5, -55, 235), {{-3.7, -2.3}, {-3, -5}, {3, -5}, {3.7, -2.3}}, {{-2, -9}, {2, -9}}}};
    case Icon::heart:
      return {{arc({-4.3, 3.5}, 4.5, 15, 220), arc({4.3, 3.5}, 4.5, -40, 165), {{-7.7, 0.6}, {0, -8}, {7.7, 0.6}}}};
    case Icon::wifi:
      return {{arc({0, -7}, 14, 47, 133), arc({0, -7}, 9.5, 47, 133), arc({0, -7}, 5, 47, 133)}, {{{0, -7}, 1.5}}};
    case Icon::hotspot:
      return {{arc({}, 5, -45, 45), arc({}, 5, 135, 225), arc({}, 9.5, -50, 50), arc({}, 9.5, 130, 230)}, {{{}, 2}}};
    case Icon::code:
      return {{frame(3, 3, {-5.5, 5.5}),
               frame(3, 3, {5.5, 5.5}),
               frame(3, 3, {-5.5, -5.5}),
               {{2.5, -5}, {2.5, -2.5}, {5, -2.5}},
               {{8.5, -6}, {8.5, -8.5}, {6, -8.5}}},
              {{{8.5, -2.5}, 1.2}, {{2.5, -8.5}, 1.2}}};
    case Icon::bracket:
      return {{{{-9, 8}, {-3, 8}, {-3, 3}, {-9, 3}},
               {{-9, -8}, {-3, -8}, {-3, -3}, {-9, -3}},
               {{-3, 5.5}, {3, 5.5}, {3, -5.5}, {-3, -5.5}},
               {{3, 0}, {9, 0}}}};
    case Icon::queue:
      return {{{{-2, 6.5}, {9, 6.5}}, {{-2, 0}, {9, 0}}, {{-2, -6.5}, {9, -6.5}}},
              {{{-7, 6.5}, 2}, {{-7, 0}, 2}, {{-7, -6.5}, 2}}};
    case Icon::standings:
      return {{{{-3, -7}, {-3, 7}, {3, 7}, {3, -7}}, {{-3, 1}, {-9, 1}, {-9, -7}, {9, -7}, {9, -2}, {3, -2}}}};
    case Icon::merge:
      return {{{{-9, 7}, {-5, 7}, {0, 0}, {9, 0}}, {{-9, -7}, {-5, -7}, {0, 0}}, {{5, 4}, {9, 0}, {5, -4}}}};
    case Icon::crown:
      return {{{{-7, -7}, {-9, 5}, {-4, 0}, {0, 8}, {4, 0}, {9, 5}, {7, -7}, {-7, -7}}}};
    case Icon::people:
      return {{arc({-3, -9}, 6.5, 10, 170), arc({3.5, -9}, 6, 10, 70), arc({4, 4}, 3.2, -80, 80)}, {{{-3, 4}, 4.4}}};
    case Icon::search:
      return {{{{3, -3}, {8.5, -8.5}}}, {{{-2, 2}, 7.5}}};
    case Icon::scales:
      return {{{{0, 9}, {0, -8}},
               {{-4, -8}, {4, -8}},
               {{-9.5, -2}, {-6.5, 6}, {6.5, 6}, {9.5, -2}, {3.5, -2}, {6.5, 6}},
               {{-9.5, -2}, {-3.5, -2}, {-6.5, 6}}}};
    case Icon::flame:
      return {{arc({0, -2.5}, 6.5, 160, 380), {{-6.1, -0.3}, {-4, 4}, {-2, 1}, {1, 9}, {6.1, -0.3}}}};
    case Icon::chart:
      return {{{{-9, -6}, {-3, 1}, {1, -3}, {9, 6}}, {{3.5, 6}, {9, 6}, {9, 0.5}}}};
    case Icon::calendar:
      return {{frame(8, 7.5, {0, -1}), {{-8, 1.5}, {8, 1.5}}, {{-4, 9}, {-4, 6}}, {{4, 9}, {4, 6}}}};
    case Icon::star:
      return {{{{0, 9}, {2.6, 3}, {9, 2.5}, {4.1, -1.8}, {5.6, -8}, {0, -4.7}},
               {{0, 9}, {-2.6, 3}, {-9, 2.5}, {-4.1, -1.8}, {-5.6, -8}, {0, -4.7}}}};
    case Icon::up:
      return {{{{-7, -3}, {0, 4}, {7, -3}}}};
    case Icon::down:
      return {{{{-7, 3}, {0, -4}, {7, 3}}}};
  }
  return {};
}

}  // namespace

void draw_icon(render::Layer& layer, const render::Box& box, Icon icon, render::Colour colour) {
  const double unit_mm = box.height_mm / 20;
  const double weight_mm = 2 * unit_mm;
  const auto at = [&](GlassPoint point) { return from_local(box, point * unit_mm); };
  const Drawing drawing = drawing_of(icon);
  for (const Stroke& stroke : drawing.strokes) {
    for (std::size_t index = 1; index < stroke.size(); ++index) {
      layer.emplace_back(render::line(at(stroke[index - 1]), at(stroke[index]), weight_mm, colour));
    }
  }
  for (const GlassDisc& ring : drawing.rings)
    layer.emplace_back(render::ring({at(ring.centre), ring.radius_mm * unit_mm}, weight_mm, colour));
}

}  // namespace baize::ui
