#include "games/curling/view/stones.hpp"

#include <cmath>
#include <utility>

#include "core/angles.hpp"
#include "games/curling/view/ice_marks.hpp"

namespace baize::games::curling {

void draw_lying_stones(render::Scene& scene, const Rink& rink, const Match& match) {
  for (const Stone& stone : match.stones) scene.props.push_back(rink.stone(stone));
  for (const Measure& each : measure(match.sheet, match.stones)) {
    if (each.counts) draw_counting_mark(scene.on_cloth, match.sheet, each.stone.pos);
  }
}

void draw_samples(render::Scene& scene, const Rink& rink, const Sheet& sheet) {
  for (const int team : {0, 1}) {
    const Vec2 place = sheet.tee() + Vec2{team == 0 ? -0.9 : 0.7, 0.6};
    scene.props.push_back(rink.stone({team, team, place, 0.6}));
    scene.props.push_back(rink.broom(team, place + Vec2{0, -1}, radians(-80)));
  }
}

void draw_throw(render::Scene& scene, const Rink& rink, const Match& match, const LiveThrow& live, int team,
                std::vector<Vec2> heads) {
  constexpr double fade_seconds = 0.6;
  const Slide& slide = live.slide();
  for (const Sliding& sliding : slide.stones()) scene.props.push_back(rink.stone(sliding.stone));
  for (const Removal& gone : slide.removals()) {
    const double left = 1 - (slide.time() - gone.t) / fade_seconds;
    if (left > 0) scene.props.push_back(rink.stone(gone.stone, static_cast<float>(left)));
  }

  if (live.swept_by_computer()) {
    const double stroke = 0.16 * std::sin(24 * live.seconds());
    heads = {live.thrown_at() + Vec2{0.5, stroke}, live.thrown_at() + Vec2{0.95, -stroke}};
    team = match.turn();
  }
  double side = 1;  // the sweepers face each other across the line
  for (const Vec2 head : heads) scene.props.push_back(rink.broom(team, head, radians(80) * std::exchange(side, -side)));
  if (const Sliding* swept = live.swept(); swept != nullptr && live.effort() > 0.05)
    draw_swept_ice(scene.on_cloth, match.sheet, swept->stone.pos, live.effort());
}

}  // namespace baize::games::curling
