#include "games/billiards/screens/table_play.hpp"

#include <algorithm>
#include <cmath>

#include "core/language.hpp"
#include "games/billiards/wording.hpp"
#include "games/kit/scoreboard.hpp"
#include "games/kit/shot_replay.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

ui::Button guide_button(GuideLength& length) {
  constexpr std::array guides{phrase("Guide: none"), phrase("Guide: ghost ball"), phrase("Guide: full paths")};
  const auto guide = static_cast<std::size_t>(length);
  return ui::button(std::string(translated(guides.at(guide))),
                    [&length, next = (guide + 1) % guides.size()] { length = static_cast<GuideLength>(next); });
}

void add_seat_buttons(std::vector<ui::Button>& buttons, TableState& state) {
  constexpr double width_mm = 70;
  const ui::Edge taken = state.boxes().edge;
  for (const ui::Edge edge : ui::edges) {
    if (edge == taken) continue;
    const ui::Rail rail(state.view.picture(), edge);
    buttons.push_back({rail.at(rail.reach_mm() - ui::Rail::menu_mm - width_mm / 2, width_mm), tr("Play here"),
                       [&state, edge] { state.shooter().seat = {edge, state.seat().left_handed}; }});
  }
}

bool hints_allowed(const Record& record) {
  if (!record.terms.opponent_confirms || record.help.hints_agreed || record.match() == nullptr) return true;
  // The computer never objects.
  for (std::size_t index = other_side(record.match()->turn); index < record.players.size(); index += 2) {
    if (!record.players[index].player.is_computer()) return false;
  }
  return true;
}

void draw_foul(render::Layer& layer, const TableState& state) {
  const Record& record = state.record;
  const bool new_rack = record.match() != nullptr && record.match()->is_break && state.playback() == nullptr;
  if (!record.last || !record.last->fault || !record.last->fault->place || state.is<Rolling>() || new_rack) return;
  const GlassDisc contact = state.view.ball_disc({*record.last->fault->place, 0});
  for (const double radii : {1.5, 2.0}) {
    layer.emplace_back(render::ring({contact.centre, radii * contact.radius_mm}, 1.6, ui::warning));
  }
}

}  // namespace

TablePlay::TablePlay(TableState& state) : state_(state), shooting_(state) {
  state_.outbox.send(hello_message(record().game_name(), view(), record().terms.balls));
  settle(record());
}

void TablePlay::lay_out(GlassSize picture) {
  if (picture == view().picture()) return;
  state_.view.lay_out(picture);
  shooting_.lay_out();
}

bool TablePlay::covers(GlassPoint point, OwnButtons own) {
  const std::optional<Card> shown = card(own);
  if (ui::button_at(buttons(std::move(own)), point) != nullptr) return true;
  if (shown) return ui::reaches(shown->dialog.box(shown->rail), point);
  return !state_.is<Replaying>() && shooting_.aim().covers(point, boxes());
}

std::optional<GlassDisc> TablePlay::cue_target() const {
  return state_.awaits_stroke() && !state_.computers_turn() ? std::optional(state_.own_ball()) : std::nullopt;
}

Touched TablePlay::touch(const touch::Gesture& gesture, const Context& context, OwnButtons own) {
  state_.heed(context);
  if (context.covered && !gesture.ends()) return {};
  const std::vector<ui::Button> shown = buttons(std::move(own));
  const bool on_button = ui::button_at(shown, gesture.start) != nullptr;
  const bool awaited = state_.awaits_stroke();
  presses_.touch(gesture, shown);
  if (context.covered || state_.computers_turn()) return {};

  touch::Gesture on_cloth = gesture;
  if (context.viewpoint) {
    for (GlassPoint* point : {&on_cloth.start, &on_cloth.at}) *point = view().seen_at(*point, context.viewpoint->eye);
  }
  if (state_.is<Paused>()) return {.while_paused = on_cloth, .on_button = on_button};
  if (!awaited || !state_.awaits_stroke()) return {};
  return {.struck = shooting_.touch(gesture, on_cloth, on_button)};
}

std::optional<Struck> TablePlay::cue(const vision::CueReading& reading, const Context& context) {
  state_.heed(context);
  if (!cue_target() || context.covered) return std::nullopt;
  return shooting_.cue(reading, context.now, !presses_.pressed());
}

std::optional<double> TablePlay::advance(const Context& context) {
  state_.heed(context);
  if (state_.view.set_cloth(context.look.cloth)) {
    state_.outbox.send(hello_message(record().game_name(), view(), record().terms.balls));
    shooting_.send_state();
  }
  const double seconds = state_.clock.advance(context.now);
  if (auto* rolling = std::get_if<Rolling>(&state_.phase)) {
    if (rolling->unwritten_since == context.now) return std::nullopt;  // the picture of the ball leaving comes first
    write_out_shot();
    if (!rolling->shot.advance(context.now) || state_.outbox.unsaved()) return std::nullopt;
    Record outcome = std::move(rolling->outcome);
    state_.await();  // or `settle` would cut its last sounds short
    if (outcome.match() != nullptr) state_.outbox.send(ruling_message(outcome));
    settle(std::move(outcome));
  }
  if (state_.is<Replaying>() && state_.playback()->over(context.now)) resume();
  return state_.is<Replaying, Asking>() || context.covered ? std::nullopt : std::optional(seconds);
}

void TablePlay::follow_aim() {
  // A control must not wait for ever for a lift that it is not told of.
  if (state_.is<Paused>() || (state_.awaits_stroke() && state_.covered)) shooting_.let_go();
  if (state_.awaits_stroke()) shooting_.follow_aim();
}

void TablePlay::roll(Position next, Turn turn, std::optional<Source> struck_by) {
  if (struck_by) {
    if (struck_by != Source::computer && state_.shooter().guide == GuideLength::paths) state_.record.help.used = true;
    if (shooting_.carrying()) shooting_.send_state();  // phones have yet to hear where the ball was carried
    state_.outbox.send(strike_message(record().terms.balls.game, turn.strike, *struck_by));
  }
  // The room's cue has yet to get to the ball. From above, the very next picture shows it on its way.
  constexpr double head_start = 1.0 / 120;  // s; a real cue met the ball about this long before a camera saw it
  const double now = state_.clock.now();
  Playback playback(table(), turn.shot, turn.strike,
                    now + (state_.viewpoint ? CueStick::forward_seconds : -head_start));
  // The balls stay turned as they are last shown, though some would spin on.
  for (const physics::Ball& shown : playback.outcome()) {
    const auto ball = std::ranges::find(next.balls(), shown.id, &physics::Ball::id);
    if (ball != next.balls().end() && ball->pos == shown.pos) ball->orientation = shown.orientation;
  }
  state_.phase =
      Rolling{{std::move(playback), state_.outbox},
              {record().terms, record().players, std::move(next), std::move(turn), Record::Cause::shot, record().help},
              now};
  shooting_.end();
  more_open_ = false;
}

void TablePlay::write_out_shot() {
  auto* rolling = std::get_if<Rolling>(&state_.phase);
  if (rolling == nullptr || !std::exchange(rolling->unwritten_since, std::nullopt)) return;
  rolling->shot.stream(paths_of(record().terms.balls.game, rolling->outcome.last->shot, state_.playback()->timeline()));
  state_.save(rolling->outcome);  // it is solved already, so the disk has the whole of the balls' run to take it
}

void TablePlay::settle(Record next) {
  write_out_shot();
  if (state_.playback() != nullptr) state_.outbox.hush();
  state_.record = std::move(next);
  for (physics::Ball& ball : state_.record.position.balls()) ball = face_up(ball);
  const Match* match = record().match();
  state_.await(match != nullptr && match->in_hand && !match->is_break && !state_.computers_turn());
  // The computer needs no controls, so they stay with whoever may want to take a shot back.
  if (state_.computers_turn() && record().last)
    state_.shooter().seat = record().players.at(record().last->before.player()).seat;
  more_open_ = false;
  settled_ = true;
  shooting_.begin();
}

void TablePlay::go_on(Position next) {
  Record kept = state_.is<Rolling>() ? std::get<Rolling>(state_.phase).outcome : record();
  next.shots = kept.position.shots;
  kept.position = std::move(next);
  kept.cause = Record::Cause::choice;
  if (kept.match() == nullptr) kept.last.reset();
  settle(std::move(kept));
  if (record().position.shots > 0) state_.save(record());
}

void TablePlay::take_back() {
  const Turn turn = *record().last;
  settle({record().terms, record().players, turn.before, std::nullopt, Record::Cause::take_back, record().help});
  state_.save(record());
  state_.await();
  if (!turn.timed_out) shooting_.show_taken_back(turn.strike);
}

void TablePlay::interrupt(Phase phase) {
  state_.phase = std::move(phase);
  more_open_ = false;
  shooting_.let_go();
}

void TablePlay::resume() {
  const auto* replaying = std::get_if<Replaying>(&state_.phase);
  state_.await(replaying != nullptr ? replaying->was_placing : std::get<Asking>(state_.phase).was_placing);
}

ui::Button TablePlay::hint_button() {
  const auto want = [this] {
    if (!hints_allowed(record())) return interrupt(Asking{Asking::For::hints, state_.is<Placing>()});
    more_open_ = false;
    shooting_.look_for_hint();
  };
  return with(ui::Icon::lamp, ui::button(tr("Hint"), want, shooting_.hint().wanted()));
}

ui::Button TablePlay::replay_button() {
  const auto replay = [this] {
    constexpr double rate = 0.4;
    const Turn& turn = *record().last;
    Playback playback(table(), turn.shot, turn.strike, state_.clock.now() + ShotReplay::lead_seconds, rate);
    interrupt(Replaying{{std::move(playback), state_.outbox}, state_.is<Placing>()});
  };
  return with(ui::Icon::play, ui::button(record().last->fault ? tr("Why?") : tr("Replay"), replay));
}

bool TablePlay::may_take_back() const {
  return record().last && !record().player(record().last->before.player()).is_computer();
}

ui::Button TablePlay::take_back_button() {
  const auto want = [this] {
    if (!record().terms.opponent_confirms || std::ranges::any_of(record().roster(), &Player::is_computer))
      return take_back();
    interrupt(Asking{Asking::For::take_back, state_.is<Placing>()});
  };
  return with(ui::Icon::undo, ui::button(tr("Take back"), want));
}

std::optional<TablePlay::Card> TablePlay::card(const OwnButtons& own) {
  if (state_.playback() != nullptr || state_.covered) return std::nullopt;
  const ui::Rail own_rail(view().picture(), state_.seat().edge);
  if (!state_.is<Asking>()) return own.card ? std::optional(Card{*own.card, own_rail}) : std::nullopt;

  const bool for_hints = std::get<Asking>(state_.phase).request == Asking::For::hints;
  Match theirs = *(for_hints ? record().position : record().last->before).match();
  theirs.turn = other_side(theirs.turn);
  const std::string asked = name_of_side(record(), theirs.turn);
  const auto agree = [this, for_hints] {
    if (!for_hints) return take_back();
    state_.record.help.hints_agreed = true;
    shooting_.look_for_hint();
  };
  const auto shot = [&] {
    return record().last->timed_out ? tr("Time ran out.") : strike_in_words(record().last->strike);
  };
  return Card{{.title = for_hints ? tr("{}, may hints be used in this match?", asked)
                                  : tr("{}, may that shot be taken back?", asked),
               .rows = {{ui::words(for_hints ? tr("Both sides may then have them, and the record says so.") : shot())},
                        {ui::button(tr("No"), [this] { resume(); }), ui::button(tr("Yes"), agree)}},
               .width_mm = 320},
              state_.in_room() ? own_rail : ui::Rail(view().picture(), record().players.at(theirs.player()).seat.edge)};
}

std::vector<ui::Button> TablePlay::buttons(OwnButtons own) {
  if (state_.is<Replaying>()) {
    const auto stop = [this] {
      resume();
      state_.outbox.hush();
    };
    return {{boxes().more, tr("Stop"), stop, true}};
  }
  const std::optional<Card> shown = card(own);
  std::vector<ui::Button> all = shown ? shown->dialog.buttons(shown->rail) : control_buttons(std::move(own));
  const bool busy = shooting_.aim().cue_is_at_the_ball() || shooting_.aim().under_a_finger();
  if (!state_.is<Rolling>() && !state_.in_room() && !busy) add_seat_buttons(all, state_);
  return all;
}

std::vector<ui::Button> TablePlay::control_buttons(OwnButtons own) {
  std::vector<ui::Button> placed;
  if (state_.awaits_stroke()) {
    add_shooters_buttons(own, placed);
  } else {
    own.more.clear();
    if (!state_.is<Rolling>() && state_.computers_turn() && may_take_back()) own.rail.push_back(take_back_button());
  }
  const std::vector<render::Box> room = boxes().buttons;
  const std::size_t fitting = std::min(own.rail.size(), room.size());
  own.more.insert(own.more.begin(), own.rail.begin() + static_cast<std::ptrdiff_t>(fitting), own.rail.end());
  for (std::size_t index = 0; index < fitting; ++index)
    placed.emplace_back(std::move(own.rail[index])).box = room[index];
  if (more_open_ || state_.is<Paused>()) add_more_buttons(placed, std::move(own.more));
  return placed;
}

void TablePlay::add_shooters_buttons(OwnButtons& own, std::vector<ui::Button>& placed) {
  const ControlBoxes controls = boxes();
  if (record().match() != nullptr && state_.ball_in_hand() && !state_.computers_turn()) {
    const bool placing = state_.is<Placing>();
    const auto toggle = [this, placing] { state_.await(!placing); };
    own.rail.insert(own.rail.begin(), ui::button(placing ? tr("Now aim") : tr("Move the ball"), toggle, placing));
  }
  if (record().last) (record().last->fault ? own.rail : own.more).push_back(replay_button());
  if (may_take_back()) own.rail.push_back(take_back_button());
  own.more.push_back(guide_button(state_.shooter().guide));
  const auto change_hands = [this] { state_.shooter().seat.left_handed ^= true; };
  own.more.push_back(ui::button(tr("Left-handed"), change_hands, state_.seat().left_handed));
  if (!state_.computers_turn()) {
    own.more.push_back(shooting_.spin_from_cue_button());
    if (shooting_.aim().spin_is_open() && !more_open_)
      placed.emplace_back(own.more.back()).box = SpinDisc::button_box(controls.spin);
  }
  placed.push_back({controls.more, tr("More"), [this] { more_open_ = !more_open_; }, more_open_});
}

void TablePlay::add_more_buttons(std::vector<ui::Button>& placed, std::vector<ui::Button> more) {
  const ControlBoxes controls = boxes();
  const double width_mm = std::min(130.0, 0.85 * ui::Rail(view().picture(), controls.edge).reach_mm());
  constexpr std::size_t buttons_a_column = 6;
  const double inward = std::copysign(1.0, ui::to_local(controls.more, {}).x);
  for (std::size_t index = 0; index < more.size(); ++index) {
    const std::size_t column = index / buttons_a_column;
    const double x_mm =
        (width_mm - controls.more.width_mm) / 2 + (width_mm + ui::Rail::gap_mm) * static_cast<double>(column);
    const double y_mm = 40 + (ui::control_height_mm + ui::Rail::gap_mm) * static_cast<double>(index % buttons_a_column);
    ui::Button& button = placed.emplace_back(std::move(more[index]));
    button.box = ui::part_of(controls.more, {inward * x_mm, y_mm}, width_mm, ui::control_height_mm);
    button.act = [this, act = std::move(button.act)] {
      act();
      more_open_ = more_open_ && state_.awaits_stroke();
    };
  }
}

std::string TablePlay::notice(const std::string& prompt) const {
  if (state_.is<Rolling>()) return "";
  if (state_.is<Replaying>()) {
    const Turn& turn = *record().last;
    return turn.fault || turn.timed_out ? rule_behind(turn) : strike_in_words(turn.strike);
  }
  return shooting_.notice(record().cause == Record::Cause::shot ? ruling_in_words(record()) : "", prompt);
}

void TablePlay::draw(render::Scene& scene, double now, OwnButtons own, const render::Layer& marks,
                     const std::string& prompt) {
  scene.venue = view().venue();
  draw_foul(scene.on_cloth, state_);
  scene.on_cloth.insert(scene.on_cloth.end(), marks.begin(), marks.end());
  if (const Playback* playback = state_.playback()) {
    playback->draw(scene, view(), now);
    if (state_.is<Replaying>()) scene.eye = playback->eye(now, view().picture(), state_.seat().edge);
  } else {
    for (const physics::Ball& ball : record().position.balls()) scene.balls.push_back(view().look_of(ball));
  }
  shooting_.draw(scene);

  const std::string words = notice(prompt);
  const bool fouled = record().cause == Record::Cause::shot && record().last->fault;
  for (const render::Box& strip : state_.strips(state_.seat().edge, 1))
    draw_notice(scene.notices, strip, words, fouled);
  if (const std::optional<Card> shown = card(own)) {
    shown->dialog.draw(scene.controls, shown->rail);
  } else if (!state_.is<Replaying>()) {
    shooting_.aim().draw_controls(scene.controls, boxes(), cue_target().has_value());
  }
  presses_.draw(scene.controls, buttons(std::move(own)), now);
}

}  // namespace baize::games::billiards
