#include "games/kit/scoreboard.hpp"

#include <algorithm>

#include "games/kit/keep_clear.hpp"
#include "games/kit/score_bar.hpp"
#include "ui/card.hpp"
#include "ui/pane.hpp"

namespace baize::games {
namespace {

constexpr GlassSize room_bar{350, 32};

/// As small as it can be within the width of `line`, on which it stands or from which it hangs.
ui::Placed against(ui::Widget widget, const render::Box& line, double scale, bool hangs, bool whole_width) {
  const double width_mm = whole_width ? line.width_mm : std::min(line.width_mm, scale * ui::natural_width(widget));
  const double height_mm = scale * ui::height_at(widget, width_mm / scale);
  return {std::move(widget), ui::part_of(line, {0, (hangs ? -height_mm : height_mm) / 2}, width_mm, height_mm), scale};
}

ui::Placed apron_against(ui::Widget apron, const render::Box& line, double scale, bool hangs) {
  const bool only_words = apron.text.has_value();
  return against(std::move(apron), line, scale, hangs, !only_words);
}

/// Just inside the cushion, along that berth.
render::Box cushion_line(const ui::Rail& rail, ui::Half half) {
  constexpr double margin_share = 0.36;  // of a berth's depth: most of what `Rail::cloth` leaves to the cushion
  const render::Box cloth = rail.cloth();
  const render::Box berth = rail.free_berth(half);
  const double y_mm = -cloth.height_mm / 2 - margin_share * berth.height_mm;
  return ui::part_of(cloth, {ui::to_local(cloth, berth.centre).x, y_mm}, berth.width_mm, 0);
}

/// Moved along `line` no further than it must be to lie under no ball, or else to where it is least hidden.
render::Box slid_clear(const render::Box& box, const render::Box& line, const std::vector<render::Ball>& balls) {
  constexpr double ball_gap_mm = 3;
  KeepClear wanted;
  wanted.discs.reserve(balls.size());
  for (const render::Ball& ball : balls) wanted.discs.push_back(ball.disc);
  const auto at = [&](double share) {
    return ui::part_of(box, {share * (line.width_mm - box.width_mm) / 2, 0}, box.width_mm, box.height_mm);
  };
  return at(std::ranges::min({0.0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1.0, 1.0}, {},
                             [&](double share) { return obstruction(at(share), wanted, ball_gap_mm); }));
}

/// The line under a box, and a little clear of it.
render::Box line_under(const render::Box& box, double width_mm) {
  constexpr double gap_mm = 2;
  return ui::part_of(box, {0, -box.height_mm / 2 - gap_mm}, width_mm, 0);
}

ui::Widget notice_of(const std::string& words, bool is_foul, const ui::Rail& rail) {
  const double capital_mm = rail.rows() == 1 ? ui::least_capital_mm : 7;
  const ui::TextStyle style = (is_foul ? ui::style::strong.in(ui::warning) : ui::style::body).sized(capital_mm);
  return ui::label(words, style.centred())
      .padded(5, 1)
      .painted([is_foul](render::Layer& layer, const render::Box& box) {
        constexpr double corner_mm = 4;
        layer.emplace_back(render::Shape{box, corner_mm, ui::night.faded(is_foul ? 0.85 : 0.62)});
        if (is_foul) layer.emplace_back(render::Shape{box, corner_mm, ui::warning, 0.6});
      });
}

}  // namespace

void draw_scoreboard(render::Scene& scene, const Score& score, ui::Edge edge, ui::Half half) {
  if (score.sides.empty()) return;
  const ui::Rail rail(scene.picture, edge);
  const render::Box berth = rail.free_berth(half);
  auto [bar, apron] = score_bar(score, {berth.width_mm / rail.scale(), berth.height_mm / rail.scale()});
  ui::draw(scene.controls, rail.place(std::move(bar), half));
  if (!apron) return;
  // Against the bar and over the cushion, where its balls are not taken for those in play.
  const render::Box line = ui::part_of(berth, {0, berth.height_mm / 2}, berth.width_mm, 0);
  ui::draw(scene.notices, apron_against(*std::move(apron), line, rail.scale(), false));
}

void draw_notice(render::Scene& scene, ui::Edge edge, const std::string& words, bool is_foul, ui::Half scoreboard) {
  if (words.empty()) return;
  const ui::Rail rail(scene.picture, edge);
  const render::Box line = cushion_line(rail, ui::other(scoreboard));
  ui::Placed notice = against(notice_of(words, is_foul, rail), line, rail.scale(), false, false);
  if (!scene.eye) notice.box = slid_clear(notice.box, line, scene.balls);
  ui::draw(scene.notices, notice);
}

render::Box top_line_in_room(GlassSize picture, ui::Edge edge) {
  const ui::Rail rail(picture, edge);
  const render::Box& whole = rail.whole();
  const double depth_mm = rail.berth(ui::Half::left).height_mm;
  // Along a short edge there is no room beside the menu's button.
  const double down_mm = (ui::is_long(edge) ? 0.15 : 1.2) * depth_mm;
  return ui::part_of(whole, {0, whole.height_mm / 2 - down_mm}, (ui::is_long(edge) ? 0.72 : 0.84) * whole.width_mm, 0);
}

void draw_scoreboard_in_room(render::Scene& scene, const Score& score, ui::Edge edge, const std::string& notice,
                             bool is_foul) {
  const ui::Rail rail(scene.picture, edge);
  const double scale = ui::page_scale(scene.picture);
  render::Box line = top_line_in_room(scene.picture, edge);
  line.width_mm = std::min(line.width_mm, scale * room_bar.width_mm);  // the room's buttons stand beside it
  if (!score.sides.empty()) {
    auto [bar, apron] = score_bar(score, {line.width_mm / scale, room_bar.height_mm});
    ui::Placed placed = against(std::move(bar).sized(0, room_bar.height_mm), line, scale, true, true);
    ui::draw(scene.controls, placed);
    if (apron) {
      placed = apron_against(*std::move(apron), line_under(placed.box, line.width_mm), scale, true);
      ui::draw(scene.controls, placed);
    }
    line = line_under(placed.box, line.width_mm);
  }
  if (!notice.empty()) ui::draw(scene.controls, against(notice_of(notice, is_foul, rail), line, scale, true, false));
}

}  // namespace baize::games
