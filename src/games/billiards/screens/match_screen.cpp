#include "games/billiards/screens/match_screen.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "games/billiards/wording.hpp"
#include "games/kit/result_card.hpp"
#include "games/kit/scoreboard.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

enum class Draw { thought, hand };

std::uint64_t seed_for(const Position& position, Draw draw) {
  std::seed_seq mixed{position.match()->seed, position.match()->seed >> 32, static_cast<std::uint64_t>(position.shots),
                      static_cast<std::uint64_t>(draw)};
  return std::mt19937_64(mixed)();
}

/// The balls or points that count towards the shooter's run.
int made_by(const Match& before, const Played& played) {
  if (before.rules.game->scores_points()) return played.ruling.score.at(before.turn) - before.score.at(before.turn);
  const bool earns =
      played.ruling.outcome ? played.ruling.outcome->winner == before.turn : played.ruling.next == before.turn;
  if (played.ruling.fault || !earns) return 0;
  return static_cast<int>(std::ranges::count_if(played.shot.balls, [&](const physics::Ball& ball) {
    const bool theirs = before.groups && group_of(ball.id) == before.groups->at(other_side(before.turn));
    return ball.state == physics::BallState::pocketed && !theirs;
  }));
}

void draw_scores(render::Layer& layer, const TableState& state) {
  const Record& record = state.record;
  const Match& match = *record.match();
  const auto plate = [&](Side side) {
    const bool to_play = side == match.turn && !match.rack_outcome;
    return ScorePlate{to_play ? name_of_player(record, match.player()) : name_of_side(record, side),
                      standing_of(record, side), to_play};
  };
  for (const render::Box& strip : state.strips(ui::Edge::near, -1))
    draw_score_plates(layer, strip, {plate(0), plate(1)});
  if (match.rack_outcome || state.in_room()) return;
  const ui::Rail rail(state.view.picture(), state.seat().edge);
  const render::Box lit = ui::part_of(rail.at(0, 0), {0, 1 - ui::control_inset_mm}, 2 * rail.reach_mm(), 3);
  layer.emplace_back(render::Shape{.box = lit, .corner_mm = 1.5, .colour = ui::brass, .blur_mm = 1});
}

/// The result is for everyone round the table.
void draw_result(render::Layer& layer, const TableState& state) {
  for (const ui::Edge edge : ui::edges) {
    if (edge == state.seat().edge) continue;
    constexpr double buttons_mm = 135;  // at the rail's right end
    const ui::Rail rail(state.view.picture(), edge);
    const double width_mm = std::min(200.0, 2 * rail.reach_mm() - buttons_mm);
    const render::Box box = rail.at(std::min(0.0, rail.reach_mm() - buttons_mm - width_mm / 2), width_mm);
    ui::draw_plate(layer, box);
    layer.emplace_back(
        render::Text{ui::part_of(box, {}, box.width_mm - 16, 0), result_in_words(state.record), 9, ui::brass});
  }
}

}  // namespace

MatchScreen::MatchScreen(Record record, const Setup& setup) : state_(std::move(record), setup, outbox()) {
  begin_turn();
}

bool MatchScreen::is_timed() const {
  return state_.record.terms.shot_clock_seconds > 0 && !match().is_break && !state_.computers_turn();
}

void MatchScreen::begin_turn() {
  if (!play_.take_settled()) return;
  computer_.reset();
  chosen_.reset();
  waited_seconds_ = 0;
  seconds_left_ = state_.record.terms.shot_clock_seconds;
}

void MatchScreen::touch(const touch::Gesture& gesture, const Context& context) {
  unattended_turns_ = 0;
  shoot(play_.touch(gesture, context, own_buttons()).struck);
  begin_turn();
}

void MatchScreen::shoot(const std::optional<Struck>& struck) {
  if (!struck) return;
  unattended_turns_ = 0;
  judge(struck->strike, calling().call(match()), struck->source);
}

void MatchScreen::judge(const physics::Strike& strike, const Call& call, std::optional<Source> struck_by) {
  Played played = billiards::play(state_.table, match(), strike, call);
  const Position& before = state_.record.position;
  Position next = before;
  next.count(match().player(), made_by(match(), played), played.next.turn == match().turn && !played.ruling.outcome);
  next.game = std::move(played.next);
  play_.roll(std::move(next),
             {before, strike, std::move(played.shot), played.ruling.fault, played.ruling.ending, !struck_by},
             struck_by);
}

void MatchScreen::advance(const Context& context) {
  const std::optional<double> seconds = play_.advance(context);
  begin_turn();
  if (seconds) go_by(*seconds);
  play_.follow_aim();

  constexpr int most_unattended_turns = 2;  // a clock must not play out a match that everyone has left
  if (!seconds || !state_.awaits_stroke() || !is_timed() || unattended_turns_ >= most_unattended_turns) return;
  seconds_left_ -= *seconds;
  if (seconds_left_ > 0) return;
  ++unattended_turns_;
  // It is judged as a stroke that moved nothing: a foul in pool, and a miss in the carom games.
  judge({.ball = shooters_ball(match())}, {}, std::nullopt);
}

void MatchScreen::go_by(double seconds) {
  // Long enough to read the last ruling, and to take a misread stroke back.
  constexpr double least_thought_seconds = 1.5;
  constexpr double after_foul_seconds = 4;
  constexpr double between_racks_seconds = 4;
  Record& record = state_.record;
  waited_seconds_ += seconds;
  if (match().rack_outcome && !match().outcome && waited_seconds_ > between_racks_seconds &&
      std::ranges::all_of(record.roster(), &Player::is_computer)) {
    return go_on_to(next_rack(state_.table, match()));
  }
  if (!state_.computers_turn()) return;

  const int level = *state_.shooter().player.computer_level();
  const auto search = [&table = state_.table, match = match(), level, seed = seed_for(record.position, Draw::thought)](
                          int threads, const std::stop_token& stop) {
    return think(table, match, {level, seed, threads}, stop).value_or(Plan{});
  };
  const bool after_foul = record.cause == Record::Cause::shot && record.last->fault;
  const ComputerStep step = computer_.go_by(seconds, search, after_foul ? after_foul_seconds : least_thought_seconds);
  if (step == ComputerStep::wait) return;
  const Plan plan = *computer_.plan();
  if (plan.choice) {
    const int chooser = match().player();
    go_on_to(choose(state_.table, match(), *plan.choice));
    chosen_ = {chooser, *plan.choice};
  } else if (step == ComputerStep::aim) {
    record.position.game = with_ball_placed(state_.table, match(), plan);
    calling().declare(plan.call, plan.strike.azimuth);
    play_.shooting().line_up(plan.strike);
  } else {
    physics::Strike strike = as_played(plan.strike, level, seed_for(record.position, Draw::hand));
    strike.ball = shooters_ball(match());
    judge(strike, plan.call, Source::computer);
  }
}

bool MatchScreen::place_cue_target(GlassPoint point) {
  constexpr double near_enough_mm = 0.1;
  if (!state_.awaits_stroke()) return false;
  state_.move_ball(state_.view.to_table(point));
  play_.shooting().rearranged();
  return distance(state_.own_ball().centre, point) < near_enough_mm;
}

void MatchScreen::go_on_to(Match next) {
  Position position = state_.record.position;
  if (next.turn != match().turn) position.run = 0;
  position.game = std::move(next);
  play_.go_on(std::move(position));
  begin_turn();
}

OwnButtons MatchScreen::own_buttons() {
  if (state_.computers_turn()) return {};
  if (!match().awaits_stroke()) return {.card = card()};
  if (!state_.awaits_stroke()) return {};
  OwnButtons buttons{.more = {play_.hint_button()}};
  const auto declare = [&](std::string label, Call::Kind kind) {
    buttons.rail.push_back(
        ui::button(std::move(label), [this, kind] { calling().toggle(kind); }, calling().call(match()).kind == kind));
  };
  if (may_call_safety(match())) declare(tr("Safety"), Call::Kind::safety);
  if (may_push_out(match())) declare(tr("Push out"), Call::Kind::push_out);
  if (!match().rules.game->break_from && match().is_break) {
    buttons.rail.push_back(ui::button(tr("Other side"), [this] {
      state_.move_ball(state_.view.to_table(state_.own_ball().centre) * physics::Vec2{1, -1});
      play_.shooting().rearranged();
    }));
  }
  if (match().rules.game->has_pockets() && !match().is_break) {
    buttons.more.push_back(
        ui::held_button(tr("Hold for a stalemate"), [this] { go_on_to(restart_rack(state_.table, match())); }));
  }
  return buttons;
}

ui::Dialog MatchScreen::card() {
  const Record& record = state_.record;
  ui::Dialog dialog;
  if (match().outcome) {
    const auto rematch = [this, &record] {
      Record next{record.terms, record.players, {begin_match(state_.table, match().rules, match().seed + 1)}};
      change_sides(next.players);
      state_.begins_game = true;
      play_.settle(std::move(next));
    };
    std::optional<PlayAgain> again;
    if (const auto winner = match().outcome->winner) again = winner_stays(record.game_name(), record.roster(), *winner);
    dialog = result_card(result_in_words(record), result_buttons(outbox(), rematch, again));
  } else if (match().rack_outcome) {
    const std::string label(translated(match().rules.game->words.next));
    const auto go_on = [this] { go_on_to(next_rack(state_.table, match())); };
    dialog = result_card(result_in_words(record), {ui::button(label, go_on, true)});
  } else {
    std::vector<ui::Button> buttons;
    for (const Choice choice : match().choices) {
      const auto take = [this, choice] { go_on_to(choose(state_.table, match(), choice)); };
      buttons.push_back(ui::button(label_of(choice), take, buttons.empty()));
    }
    dialog = {.title = tr("{}, which will it be?", name_of_player(record, match().player())), .row_mm = 26};
    dialog.add(std::move(buttons), 2);
  }
  if (record.last) dialog.rows.push_back({play_.replay_button()});
  if (play_.may_take_back()) dialog.rows.back().push_back(play_.take_back_button());
  return dialog;
}

std::string MatchScreen::prompt() {
  const Record& record = state_.record;
  const std::string shooter = name_of_player(record, match().player());
  const std::string chose =
      chosen_ ? tr("{} chose: {}.", name_of_player(record, chosen_->first), label_of(chosen_->second)) : "";
  if (state_.computers_turn() && !computer_.plan()) return joined({chose, tr("{} is thinking…", shooter)});
  return joined({chose, match().is_break && record.cause != Record::Cause::shot ? tr("{} to break.", shooter) : "",
                 match().free_shot ? tr("Free shot.") : "",
                 play_.shooting().placing() ? "" : calling().in_words(match()),
                 is_timed() ? tr("{} s", std::lround(std::ceil(seconds_left_))) : ""});
}

render::Layer MatchScreen::marks() {
  const TableView& view = state_.view;
  render::Layer layer;
  if (const auto area = in_hand_area(state_.table, match())) {
    const GlassPoint size = view.to_glass(area->most - area->least);
    const render::Box box{view.to_glass((area->most + area->least) / 2.0), size.x, size.y};
    layer.emplace_back(render::Shape{.box = box, .colour = ui::ink.faded(0.07)});
    layer.emplace_back(render::Shape{.box = box, .colour = ui::ink.faded(0.35), .outline_mm = 1});
    layer.emplace_back(render::ring({state_.own_ball().centre, 1.8 * state_.own_ball().radius_mm}, 1.4, ui::brass));
  }
  const std::vector<physics::BallId> on = match().is_break ? std::vector<physics::BallId>{} : balls_on(match());
  for (const physics::Ball& ball : match().balls) {
    if (std::ranges::count(on, ball.id) == 0) continue;
    const GlassDisc disc = view.ball_disc(ball.pos);
    layer.emplace_back(render::ring({disc.centre, disc.radius_mm + 3}, 1, ui::ink.faded(0.75)));
  }
  if (!play_.shooting().placing()) calling().draw(layer, view, match());
  return layer;
}

void MatchScreen::draw(render::Scene& scene, const Context& context) {
  const bool awaits = state_.awaits_stroke();
  draw_scores(scene.notices, state_);
  play_.draw(scene, context.now, own_buttons(), awaits ? marks() : render::Layer{}, awaits ? prompt() : "");
  if (match().rack_outcome && !state_.in_room()) draw_result(scene.controls, state_);
}

}  // namespace baize::games::billiards
