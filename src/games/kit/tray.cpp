#include "games/kit/tray.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/kit/lettering.hpp"

namespace baize::games {
namespace {

constexpr render::Colour tray_ivory = render::rgb(0xf6f1e2);
constexpr double numbered_ball_mm = 11.5;  // on a smaller ball, two figures of the least size do not fit

void draw_marking(render::Layer& layer, const render::Ball& ball, const render::Box& box) {
  using enum render::Ball::Marking;
  const double radius_mm = box.height_mm / 2;
  const bool on_ivory = ball.marking == dots || ball.marking == stripe;
  render::Shape body{.box = box, .corner_mm = radius_mm, .colour = on_ivory ? tray_ivory : ball.colour, .sheen = 0.3};
  layer.emplace_back(body);
  if (ball.marking == stripe) {
    body.colour = ball.colour;
    body.clip = ui::part_of(box, {}, box.width_mm, 0.6 * box.height_mm);
    layer.emplace_back(body);
  } else if (ball.marking != solid && ball.marking != plain) {
    layer.emplace_back(render::disc({box.centre, 0.28 * radius_mm}, on_ivory ? ball.colour : tray_ivory));
  }
}

}  // namespace

ui::Painter tray_ball(const render::Ball& ball, bool down) {
  return [ball, down](render::Layer& layer, const render::Box& square) {
    const GlassDisc area{square.centre, square.height_mm / 2};
    if (down) {
      layer.emplace_back(render::ring({area.centre, 0.6 * area.radius_mm}, 0.1 * area.radius_mm, ui::ink.faded(0.25)));
      return;
    }
    draw_marking(layer, ball, square);
    // A rim, without which a black ball would be lost on the tray.
    layer.emplace_back(render::Shape{square, area.radius_mm, ui::ink.faded(0.35), 0.07 * area.radius_mm});
    if (ball.number > 0 && square.height_mm >= numbered_ball_mm) {
      layer.emplace_back(
          ui::text_in({area.centre}, std::to_string(ball.number), ui::style::strong.in(ink_on(ball.colour)).centred()));
      return;
    }
    const GlassDisc highlight{area.centre + GlassPoint{-0.32, 0.4} * area.radius_mm, 0.17 * area.radius_mm};
    layer.emplace_back(render::disc(highlight, ui::ink.faded(0.6)));
  };
}

void draw_heart(render::Layer& layer, const render::Box& body, render::Colour colour) {
  const double side_mm = body.width_mm;
  const double lobe_mm = side_mm / (2 * std::numbers::sqrt2);
  layer.emplace_back(render::Shape{{body.centre, side_mm, side_mm, body.angle + std::numbers::pi / 4}, 0, colour});
  for (const double way : {-1, 1})
    layer.emplace_back(render::disc({ui::from_local(body, {way * lobe_mm, lobe_mm}), side_mm / 2}, colour));
}

ui::Painter tray_life(render::Colour colour, bool lost) {
  return [colour, lost](render::Layer& layer, const render::Box& square) {
    const double size_mm = square.height_mm;
    if (lost) {
      layer.emplace_back(render::disc({square.centre, 0.13 * size_mm}, colour.faded(0.45)));
      return;
    }
    draw_heart(layer, {square.centre + GlassPoint{0, -0.04 * size_mm}, 0.6 * size_mm}, colour);
  };
}

ui::Widget tray_widget(std::vector<ui::Painter> pieces, double height_mm, render::Align align) {
  return ui::canvas(0, height_mm, [pieces = std::move(pieces), align](render::Layer& layer, const render::Box& box) {
    constexpr double filled = 0.9;  // of each piece's place
    const auto count = static_cast<double>(pieces.size());
    const auto pitch_in = [&](double rows) {
      return std::min(box.height_mm / rows, box.width_mm / std::ceil(count / rows));
    };
    double rows = 1;
    for (int more = 2; more * more <= count; ++more) rows = pitch_in(more) > pitch_in(rows) ? more : rows;
    const double pitch_mm = pitch_in(rows);
    const double columns = std::ceil(count / rows);
    const double shift_mm = (static_cast<int>(align) - 1) * (box.width_mm - columns * pitch_mm) / 2;
    for (double index = 0; const ui::Painter& piece : pieces) {
      const GlassPoint place{std::fmod(index, columns) - (columns - 1) / 2,
                             (rows - 1) / 2 - std::floor(index / columns)};
      piece(layer, ui::part_of(box, place * pitch_mm + GlassPoint{shift_mm, 0}, filled * pitch_mm, filled * pitch_mm));
      ++index;
    }
  });
}

}  // namespace baize::games
