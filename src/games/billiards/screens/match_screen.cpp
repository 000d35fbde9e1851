#include "games/billiards/screens/match_screen.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "games/billiards/match/choice_card.hpp"
#include "games/billiards/match/commentary.hpp"
#include "games/billiards/match/scores.hpp"
#include "games/billiards/view/shot_replay.hpp"
#include "games/billiards/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

enum class Draw { thought, hand };

std::uint64_t seed_for(const Position& position, Draw draw) {
  std::seed_seq mixed{position.match()->seed, position.match()->seed >> 32, static_cast<std::uint64_t>(position.shots),
                      static_cast<std::uint64_t>(draw)};
  return std::mt19937_64(mixed)();
}

/// Time enough to line a shot up in haste.
constexpr int clock_warning_seconds = 10;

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
  said_until_ = 0;
  unsaid_ = announcements_of(state_.record);
  celebration_.end();
}

void MatchScreen::comment(const Context& context) {
  if (context.covered) return;
  if (!unsaid_.empty() && context.now >= said_until_) {
    play_.announce(unsaid_.front());
    said_until_ = context.now + Announcer::seconds;
    unsaid_.erase(unsaid_.begin());
  }
  if (!match().outcome || celebration_.begun()) return;
  const Record& record = state_.record;
  const std::optional<Side> winner = match().outcome->winner;
  const bool shot_to_show = record.last && !record.last->timed_out;
  celebration_.begin(context.now, winner ? colour_of_side(*winner) : ui::brass, match().seed,
                     shot_to_show ? replay_of(record) : nullptr);
}

void MatchScreen::touch(const touch::Gesture& gesture, const Context& context) {
  unattended_turns_ = 0;
  if (gesture.kind == touch::Gesture::Kind::press && state_.awaits_stroke() && !state_.computers_turn())
    unsaid_.clear();
  shoot(play_.touch(gesture, context, own_buttons()).struck);
  begin_turn();
}

void MatchScreen::cue(const vision::CueReading& reading, const Context& context) {
  if (reading.addressing && cue_target()) unsaid_.clear();
  shoot(play_.cue(reading, context));
}

void MatchScreen::shoot(const std::optional<Struck>& struck) {
  if (!struck) return;
  unattended_turns_ = 0;
  judge(struck->strike, calling().call(match()), struck->source);
}

void MatchScreen::judge(const physics::Strike& strike, const Call& call, std::optional<Source> struck_by) {
  unsaid_.clear();
  Played played = billiards::play(state_.table, match(), strike, call);
  const Position& before = state_.record.position;
  Position next = after_playing(before, played);
  play_.roll(std::move(next),
             {before, strike, std::move(played.shot), played.ruling.fault, played.ruling.ending, !struck_by},
             struck_by);
}

void MatchScreen::advance(const Context& context) {
  const std::optional<double> seconds = play_.advance(context);
  begin_turn();
  if (seconds) go_by(*seconds);
  play_.follow_aim();
  if (seconds) run_clock(*seconds);
  comment(context);
}

void MatchScreen::run_clock(double seconds) {
  constexpr int most_unattended_turns = 2;  // a clock must not play out a match that everyone has left
  if (!state_.awaits_stroke() || !is_timed() || unattended_turns_ >= most_unattended_turns) return;
  const bool had_time = seconds_left_ > clock_warning_seconds;
  seconds_left_ -= seconds;
  if (had_time && seconds_left_ <= clock_warning_seconds) {
    unsaid_ = {{counted(clock_warning_seconds, phrase("{} second"), phrase("{} seconds")),
                name_of_player(state_.record, match().player()), ui::warning}};
  }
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
  play_.go_on(gone_on_to(state_.record.position, std::move(next)));
  begin_turn();
}

void MatchScreen::rematch() {
  const Record& record = state_.record;
  Record next{record.terms, record.players,
              opening_position_of(begin_match(state_.table, match().rules, match().seed + 1))};
  change_sides(next.players);
  state_.begins_game = true;
  play_.settle(std::move(next));
}

OwnButtons MatchScreen::own_buttons() {
  if (match().rack_outcome) return {.panels = result_panels(), .panels_stop_play = true, .bare = over()};
  if (!match().choices.empty() && !state_.computers_turn()) {
    ui::Card card =
        choice_card(state_.record, [this](Choice choice) { go_on_to(choose(state_.table, match(), choice)); });
    card.actions = last_shot_buttons();
    return {.question = std::move(card)};
  }

  const Discipline& game = *match().rules.game;
  const bool may_act = state_.awaits_stroke() && !state_.computers_turn();
  OwnButtons buttons;
  const auto declare = [&](ui::Icon icon, std::string label, Call::Kind kind, bool allowed) {
    ui::Button& button = buttons.rail.emplace_back(with(icon, ui::button(std::move(label), {})));
    if (!may_act || !allowed) return;
    button.act = [this, kind] { calling().toggle(kind); };
    button.stands_out = calling().call(match()).kind == kind;
  };
  if (game.calls_shots) declare(ui::Icon::shield, tr("Safety"), Call::Kind::safety, may_call_safety(match()));
  if (game.counts_fouls) declare(ui::Icon::push, tr("Push out"), Call::Kind::push_out, may_push_out(match()));
  if (!game.break_from) {
    const ui::Action change_spot = [this] {
      state_.move_ball(state_.view.to_table(state_.own_ball().centre) * physics::Vec2{1, -1});
      play_.shooting().rearranged();
    };
    buttons.rail.push_back(
        with(ui::Icon::swap, ui::button(tr("Other side"), may_act && match().is_break ? change_spot : nullptr)));
  }
  if (!may_act) return buttons;
  buttons.more.push_back(play_.hint_button());
  if (game.has_pockets() && !match().is_break) {
    const auto rack_again = [this] { go_on_to(restart_rack(state_.table, match())); };
    buttons.more.push_back(with(ui::Icon::again, ui::held_button(tr("Hold for a stalemate"), rack_again)));
  }
  return buttons;
}

std::vector<ui::Button> MatchScreen::last_shot_buttons() {
  std::vector<ui::Button> buttons;
  if (state_.record.last) buttons.push_back(play_.replay_button());
  if (play_.may_take_back()) buttons.push_back(play_.take_back_button());
  for (ui::Button& button : buttons) button.quiet = true;
  return buttons;
}

std::vector<ui::Placed> MatchScreen::result_panels() {
  if (!state_.is<Deciding>() || state_.covered) return {};
  const Record& record = state_.record;
  Result result = result_of(record);
  if (match().outcome) {
    std::optional<PlayAgain> again;
    if (const auto winner = match().outcome->winner) again = winner_stays(record.game_name(), record.roster(), *winner);
    result.buttons = result_buttons(outbox(), [this] { rematch(); }, again);
  } else {
    const auto go_on = [this] { go_on_to(next_rack(state_.table, match())); };
    result.buttons = {
        with(ui::Icon::next, ui::button(std::string(translated(match().rules.game->words.next)), go_on, true))};
  }
  std::ranges::move(last_shot_buttons(), std::back_inserter(result.buttons));
  const GlassSize picture = state_.view.picture();
  const ui::Edge edge = state_.seat().edge;
  if (!match().outcome)
    return place_interval(std::move(result), picture, edge, state_.in_room(), ui::arrival(waited_seconds_));
  const double now = state_.clock.now();
  const bool in_room = state_.in_room() || celebration_.shows_shot(now);  // a second banner would hide the shot
  return place_result(std::move(result), picture, edge, in_room, celebration_.arrived(now));
}

std::string MatchScreen::prompt() {
  const Record& record = state_.record;
  const std::string shooter = name_of_player(record, match().player());
  const std::string chose =
      chosen_ ? tr("{} chose: {}.", name_of_player(record, chosen_->first), label_of(chosen_->second)) : "";
  if (state_.computers_turn() && !computer_.plan()) return joined({chose, tr("{} is thinking…", shooter)});
  const std::string opens =
      match().rules.game->has_pockets() ? tr("{} to break.", shooter) : tr("{} to start.", shooter);
  const bool on_two_fouls = match().rules.options.three_fouls && match().fouls.at(match().turn) == 2;
  return joined(
      {chose, match().is_break && record.cause != Record::Cause::shot ? opens : "",
       match().free_shot ? tr("Free shot.") : "", on_two_fouls ? tr("A third foul loses the rack.") : "",
       may_push_out(match()) && calling().call(match()).kind == Call::Kind::none ? tr("You may push out.") : "",
       play_.shooting().placing() ? "" : calling().in_words(match())});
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
  if (!play_.shooting().placing()) calling().draw(layer, view, match());
  return layer;
}

OwnDisplay MatchScreen::display() {
  std::optional<int> clock;
  if (state_.awaits_stroke() && is_timed()) clock = static_cast<int>(std::ceil(seconds_left_));
  const bool is_small = ui::Rail(state_.view.picture(), ui::Edge::near).rows() == 1 && !state_.in_room();
  OwnDisplay shown{.score = is_small ? brief_scoreboard_of(state_.record, clock) : scoreboard_of(state_.record, clock)};
  if (state_.awaits_stroke()) {
    shown.marks = marks();
    shown.prompt = prompt();
  } else if (!match().awaits_stroke() && !state_.computers_turn()) {
    shown.said = "";  // a card says it
  }
  return shown;
}

void MatchScreen::draw(render::Scene& scene, const Context& context) {
  const bool celebrating = celebration_.begun() && state_.is<Deciding>() && !context.covered;
  if (celebrating && celebration_.shows_shot(context.now)) {
    celebration_.draw_shot(scene, state_.seat().edge, context);
    constexpr double look_down = 0.09;  // rad: the balls then run in the part of the picture that the card leaves
    if (scene.eye) scene.eye->focus.z -= look_down * scene.eye->distance;
  } else {
    play_.draw_table(scene, context.now, display());
  }
  if (celebrating) celebration_.draw_confetti(scene, context.now);
  play_.draw_controls(scene, context.now, own_buttons());
}

}  // namespace baize::games::billiards
