#include "games/billiards/screens/match_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.hpp"
#include "games/billiards/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

/// The balls or points that count towards the shooter's run.
int made_by(const Match& before, const Played& played) {
  if (is_carom(before.rules.game)) return played.ruling.score.at(before.turn) - before.score.at(before.turn);
  const bool earns =
      played.ruling.outcome ? played.ruling.outcome->winner == before.turn : played.ruling.next == before.turn;
  if (played.ruling.fault || !earns) return 0;
  return static_cast<int>(std::ranges::count_if(played.shot.balls, [&](const physics::Ball& ball) {
    const bool theirs = before.groups && group_of(ball.id) == before.groups->at(other_side(before.turn));
    return ball.state == physics::BallState::pocketed && !theirs;
  }));
}

}  // namespace

MatchScreen::MatchScreen(Record record, GlassSize picture) : TableScreen(std::move(record), picture) {
  settle(record_);
}

std::pair<Position, Turn> MatchScreen::judged(const physics::Strike& strike, const Call& call) const {
  Played played = billiards::play(table_, match(), strike, call);
  Position next = record_.position;
  next.count(match().player(), made_by(match(), played), played.next.turn == match().turn && !played.ruling.outcome);
  next.game = std::move(played.next);
  return {std::move(next),
          Turn{record_.position, strike, std::move(played.shot), played.ruling.fault, played.ruling.ending}};
}

void MatchScreen::settled() {
  calling_ = {};
  thought_.reset();
  plan_.reset();
  chosen_.reset();
  // The computer needs no controls, so they stay with whoever may want to take a shot back.
  if (hands_off() && record_.last)
    record_.players.at(match().player()).seat = record_.players.at(record_.last->before.player()).seat;
  turn_seconds_ = 0;
  seconds_left_ = record_.terms.shot_clock_seconds;
}

void MatchScreen::waited(double seconds) {
  seconds_left_ -= seconds;
  if (!is_timed() || seconds_left_ > 0) return;
  // It is judged as a stroke that moved nothing: a foul in pool, and a miss in the carom games.
  auto [next, turn] = judged({.ball = shooters_ball(match())}, {});
  turn.timed_out = true;
  show_turn(std::move(next), std::move(turn));
}

std::function<void()> MatchScreen::checkpoint() {
  return [this, calling = calling_] { calling_ = calling; };
}

bool MatchScreen::place_cue_target(GlassPoint point) {
  constexpr double near_enough_mm = 0.1;
  if (!awaits_stroke()) return false;
  move_ball(view_.to_table(point));
  rearranged();
  return distance(own_ball().centre, point) < near_enough_mm;
}

void MatchScreen::go_on_to(Match next) {
  Position position = record_.position;
  if (next.turn != match().turn) position.run = 0;
  position.game = std::move(next);
  go_on(std::move(position));
}

void MatchScreen::rematch() {
  Record next{record_.terms, record_.players, {begin_match(table_, match().rules, match().seed + 1)}};
  change_sides(next.players);
  begin_anew(std::move(next));
}

void MatchScreen::winner_stays() {
  // The challenger breaks.
  Leaving leaving{std::string(record_.game_name()), std::vector<std::string>(record_.players.size())};
  for (std::size_t pair = 0; pair < record_.players.size(); pair += 2) {
    leaving.players[pair + 1] = record_.players.at(pair + *match().outcome->winner).name;
  }
  leave(std::move(leaving));
}

TableScreen::OwnButtons MatchScreen::own_buttons() {
  OwnButtons buttons;
  if (!awaits_stroke() || hands_off()) return buttons;
  buttons.more.push_back(hint_button());
  const auto declare = [&](std::string label, Call::Kind kind) {
    buttons.rail.push_back(
        ui::button(std::move(label), [this, kind] { calling_.toggle(kind); }, calling_.call(match()).kind == kind));
  };
  if (may_call_safety(match())) declare(tr("Safety"), Call::Kind::safety);
  if (may_push_out(match())) declare(tr("Push out"), Call::Kind::push_out);
  if (is_carom(match().rules.game) && match().is_break) {
    buttons.rail.push_back(ui::button(tr("Other side"), [this] {
      move_ball(view_.to_table(own_ball().centre) * physics::Vec2{1, -1});
      rearranged();
    }));
  }
  if (!is_carom(match().rules.game) && !match().is_break) {
    buttons.more.push_back(
        ui::held_button(tr("Hold for a stalemate"), [this] { go_on_to(restart_rack(table_, match())); }));
  }
  return buttons;
}

std::optional<ui::Dialog> MatchScreen::card() {
  if (match().awaits_stroke() || hands_off()) return std::nullopt;
  std::vector<ui::Button> buttons;
  if (match().outcome) {
    buttons.push_back(ui::button(tr("Rematch"), [this] { rematch(); }));
    if (match().outcome->winner) buttons.push_back(ui::button(tr("Winner stays"), [this] { winner_stays(); }));
    buttons.push_back(ui::button(tr("Other game"), [this] { leave(); }));
  } else if (match().rack_outcome) {
    buttons.push_back(ui::button(is_carom(match().rules.game) ? tr("Next game") : tr("Next rack"),
                                 [this] { go_on_to(next_rack(table_, match())); }));
  }
  for (const Choice choice : match().choices) {
    buttons.push_back(ui::button(label_of(choice), [this, choice] { go_on_to(choose(table_, match(), choice)); }));
  }
  buttons.front().stands_out = true;

  const bool asks = !match().rack_outcome;
  ui::Dialog dialog{
      .title = asks ? tr("{}, which will it be?", name_of_player(record_, match().player())) : result_in_words(record_),
      .row_mm = 26,
      .title_mm = asks ? 8.5 : 13};
  dialog.add(std::move(buttons), asks ? 2 : 3);
  if (record_.last) dialog.rows.push_back({replay_button(record_.last->fault ? tr("Why?") : tr("Replay"))});
  if (may_take_back()) dialog.rows.back().push_back(take_back_button());
  return dialog;
}

std::string MatchScreen::prompt() const {
  const std::string chose =
      chosen_ ? tr("{} chose: {}.", name_of_player(record_, chosen_->first), label_of(chosen_->second)) : "";
  if (hands_off() && !plan_) return joined({chose, tr("{} is thinking…", name_of_player(record_, match().player()))});
  const bool told = record_.cause == Record::Cause::shot;
  return joined({chose, match().is_break && !told ? tr("{} to break.", name_of_player(record_, match().player())) : "",
                 match().free_shot ? tr("Free shot.") : "", placing() ? "" : calling_.in_words(match()),
                 is_timed() ? tr("{} s", std::lround(std::ceil(seconds_left_))) : ""});
}

void MatchScreen::draw_marks(render::Layer& layer) const {
  if (const auto area = in_hand_area(table_, match())) {
    const GlassPoint size = view_.to_glass(area->most - area->least);
    const render::Box box{view_.to_glass((area->most + area->least) / 2.0), size.x, size.y};
    layer.emplace_back(render::Shape{.box = box, .colour = ui::ink.faded(0.07)});
    layer.emplace_back(render::Shape{.box = box, .colour = ui::ink.faded(0.35), .outline_mm = 1});
    layer.emplace_back(render::ring({own_ball().centre, 1.8 * own_ball().radius_mm}, 1.4, ui::brass));
  }
  const std::vector<physics::BallId> on = match().is_break ? std::vector<physics::BallId>{} : balls_on(match());
  for (const physics::Ball& ball : match().balls) {
    if (std::ranges::count(on, ball.id) == 0) continue;
    const GlassDisc disc = view_.ball_disc(ball.pos);
    layer.emplace_back(render::ring({disc.centre, disc.radius_mm + 3}, 1, ui::ink.faded(0.75)));
  }
  if (!placing()) calling_.draw(layer, view_, match());
}

void MatchScreen::draw_scores(render::Layer& layer) const {
  for (const ui::Edge edge : reading_edges(ui::Edge::near)) {
    const render::Box both = strip_at(edge, -1);
    for (const Side side : {0, 1}) {
      const render::Box box =
          ui::part_of(both, {(side - 0.5) * both.width_mm / 2, 0}, both.width_mm / 2 - 4, both.height_mm);
      const bool to_play = side == match().turn && !match().rack_outcome;
      const std::string standing = standing_of(record_, side);
      const std::string name = to_play ? "▶ " + name_of_player(record_, match().player()) : name_of_side(record_, side);
      ui::draw_plate(layer, box, to_play ? ui::ink : ui::slate);
      ui::draw_label(layer, box, standing.empty() ? name : name + " · " + standing, to_play ? ui::slate : ui::ink);
    }
  }
  if (match().rack_outcome || in_room()) return;
  const ui::Rail rail(view_.picture(), seat().edge);
  const render::Box lit = ui::part_of(rail.at(0, 0), {0, 1 - ui::control_inset_mm}, 2 * rail.reach_mm(), 3);
  layer.emplace_back(render::Shape{.box = lit, .corner_mm = 1.5, .colour = ui::brass, .blur_mm = 1});
}

void MatchScreen::draw(render::Scene& scene, double now) {
  TableScreen::draw(scene, now);
  if (!match().rack_outcome || shows_shot() || in_room()) return;
  // The result is for everyone round the table.
  for (const ui::Edge edge : ui::edges) {
    if (edge == seat().edge) continue;
    constexpr double buttons_mm = 135;  // at the rail's right end
    const ui::Rail rail(view_.picture(), edge);
    const double width_mm = std::min(200.0, 2 * rail.reach_mm() - buttons_mm);
    const render::Box box = rail.at(std::min(0.0, rail.reach_mm() - buttons_mm - width_mm / 2), width_mm);
    ui::draw_plate(scene.controls, box);
    scene.controls.emplace_back(
        render::Text{ui::part_of(box, {}, box.width_mm - 16, 0), result_in_words(record_), 9, ui::brass});
  }
}

}  // namespace baize::games::billiards
