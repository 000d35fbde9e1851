#include "games/curling/view/scores.hpp"

#include <algorithm>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/curling/wording.hpp"

namespace baize::games::curling {
namespace {

void draw_hammer(render::Layer& layer, const render::Box& box) {
  const double size = std::min(box.width_mm, box.height_mm);
  const auto at = [&](double x, double y) { return ui::from_local(box, {x * size, y * size}); };
  layer.emplace_back(render::line(at(-0.36, -0.38), at(0.12, 0.1), 0.17 * size, ui::brass));
  layer.emplace_back(
      render::Shape{{at(0.16, 0.16), 0.72 * size, 0.34 * size, box.angle - radians(45)}, 0.06 * size, ui::brass});
}

}  // namespace

ui::Painter flat_stone(int team, const Colours& colours, bool gone) {
  return [team, gone, colour = colours.stones.at(team)](render::Layer& layer, const render::Box& box) {
    const double radius_mm = std::min(box.width_mm, box.height_mm) / 2;
    if (gone) {
      layer.emplace_back(render::disc({box.centre, 0.3 * radius_mm}, ui::quiet_ink.faded(0.35)));
      return;
    }
    layer.emplace_back(render::disc({box.centre, radius_mm}, render::rgb(0xb4bac0)));
    layer.emplace_back(render::disc({box.centre, 0.74 * radius_mm}, colour));
    if (team == 0) {
      layer.emplace_back(render::ring({box.centre, 0.4 * radius_mm}, 0.16 * radius_mm, ui::ink));
    } else {
      layer.emplace_back(render::Shape{ui::part_of(box, {}, 1.1 * radius_mm, 0.3 * radius_mm), 0, ui::night});
    }
  };
}

Standing standing_of(const Record& record) {
  const Match& match = record.match;
  return {.game = game_name,
          .players = record.players,
          .colours = record.colours.stones,
          .details = {team_in_words(match, 0), team_in_words(match, 1)},
          .score = match.score(),
          .turn = match.turn(),
          .shots = record.shots,
          .last_player = record.last ? std::optional(record.last->before.turn()) : std::nullopt,
          .winner = match.winner(),
          .said = ruling_in_words(record)};
}

Score score_of(const Record& record) {
  const Match& match = record.match;
  Score score = standing_of(record).scoreboard(which_end_in_words(match));
  if (match.end_is_over()) return score;
  for (const int team : {0, 1}) {
    SideScore& side = score.sides.at(team);
    for (int stone = 0; stone < match.rules.stones; ++stone)
      side.tray.push_back(flat_stone(team, record.colours, stone >= match.stones_left(team)));
    if (team == match.hammer) side.tray.emplace_back(draw_hammer);
  }
  return score;
}

std::optional<Announcement> announcement_of(const Record& record) {
  constexpr double button_metres = 0.3;  // a stone this near the tee covers part of the button
  if (!record.last || record.match.end_is_over()) return std::nullopt;
  const Throw& last = *record.last;
  const render::Colour colour = record.colours.stones.at(last.before.turn());
  if (last.taken_out > 0) return Announcement{takeouts_in_words(last.taken_out), "", colour};
  if (last.call != Call::none) {
    static constexpr std::array<std::string_view, 5> headlines{"", phrase("Too light"), phrase("Too heavy"),
                                                               phrase("Too wide"), phrase("Free guard zone")};
    return Announcement{std::string(translated(headlines.at(static_cast<std::size_t>(last.call)))), "", ui::warning};
  }
  const std::vector<Measure> measures = measure(record.match.sheet, record.match.stones);
  if (!leader_of(measures) || measures.front().stone.number != last.before.thrown) return std::nullopt;
  return Announcement{measures.front().distance < button_metres ? tr("On the button!") : tr("Shot stone"), "", colour};
}

Result result_of_end(const Record& record, ui::Action go_on) {
  const Match& match = record.match;
  const std::string next = std::ssize(match.ends) >= match.rules.ends ? tr("Extra end") : tr("Next end");
  Result result{.headline = tr("A blank end"),
                .detail = tr("{} has the hammer.", record.players.at(next_end(match).hammer).label()),
                .score = score_of(record),
                .buttons = {with(ui::Icon::next, ui::button(next, std::move(go_on), true))}};
  if (const auto [first, second] = match.ends.back(); first != second) {
    result.winner = first > second ? 0 : 1;
    result.headline = tr("{} scores {}", record.players.at(*result.winner).label(), std::max(first, second));
  }
  return result;
}

std::vector<Figure> figures_of(const Match& match) {
  Figure won{tr("Ends won")};
  Figure best{tr("Best end")};
  Figure housed{tr("In the house")};
  Figure nearest{tr("Nearest the tee")};
  const std::vector<Measure> measures = measure(match.sheet, match.stones);
  for (const int team : {0, 1}) {
    int ends = 0;
    int most = 0;
    for (const std::array<int, 2>& end : match.ends) {
      ends += end.at(team) > 0 ? 1 : 0;
      most = std::max(most, end.at(team));
    }
    const auto is_own = [team](const Measure& each) { return each.stone.team == team && each.in_house; };
    const auto first = std::ranges::find_if(measures, is_own);
    won.values.push_back(std::to_string(ends));
    best.values.push_back(std::to_string(most));
    housed.values.push_back(std::to_string(std::ranges::count_if(measures, is_own)));
    nearest.values.push_back(first == measures.end() ? "–" : metres_in_words(first->distance));
  }
  // After a single end, the first two would only repeat the score.
  return match.ends.size() > 1 ? std::vector{won, best, nearest, housed} : std::vector{nearest, housed};
}

}  // namespace baize::games::curling
