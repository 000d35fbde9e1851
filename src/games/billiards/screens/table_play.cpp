#include "games/billiards/screens/table_play.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>

#include "core/language.hpp"
#include "games/billiards/codec/saving.hpp"
#include "games/billiards/habits.hpp"
#include "games/billiards/screens/table_display.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

/// The next side after the shooter's that has a person in it. The computer never objects to anything.
std::optional<Side> side_to_ask(const Record& record, const Match& match) {
  for (Side side = side_after(match, match.turn); side != match.turn; side = side_after(match, side)) {
    if (!record.player(side).is_computer() || (match.rules.doubles && !record.player(side + 2).is_computer()))
      return side;
  }
  return std::nullopt;
}

bool hints_allowed(const Record& record) {
  return !record.terms.opponent_confirms || record.help.hints_agreed || record.match() == nullptr ||
         !side_to_ask(record, *record.match());
}

bool take_back_allowed(const Record& record) {
  if (!record.terms.opponent_confirms || record.match() == nullptr) return true;
  const Match& before = *record.last->before.match();
  return !side_to_ask(record, before) ||
         (before.rules.doubles && std::ranges::any_of(record.roster(), &Player::is_computer));
}

/// It has no buttons yet.
ui::Card card_asking_for(Asking::For request, const Record& record, const std::string& asked) {
  if (request == Asking::For::hints) {
    return {tr("{}, may hints be used in this match?", asked),
            ui::label(tr("Everyone may then have them, and the record says so."))};
  }
  if (request == Asking::For::stalemate)
    return {tr("{}, is this a stalemate?", asked), ui::label(tr("Play would start again from the break."))};
  return {tr("{}, may that shot be taken back?", asked),
          ui::label(record.last->timed_out ? tr("Time ran out.") : strike_in_words(record.last->strike))};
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

std::optional<render::Box> TablePlay::box_of(std::string_view name) const {
  for (const ui::Placed& each : drawn_ | std::views::reverse) {
    if (const std::optional<render::Box> box = ui::box_of(each, name)) return box;
  }
  return std::nullopt;
}

bool TablePlay::covers(GlassPoint point, OwnButtons own) { return pane_.covers(placed(std::move(own)), point); }

std::optional<GlassDisc> TablePlay::cue_target() const {
  return state_.awaits_stroke() && !state_.computers_turn() ? std::optional(state_.own_ball()) : std::nullopt;
}

Touched TablePlay::touch(const touch::Gesture& gesture, const Context& context, OwnButtons own) {
  state_.heed(context);
  if (context.covered) {
    pane_.let_go();
    return {};
  }
  const bool stopped = own.question || own.panels_stop_play;
  const std::vector<ui::Placed> shown = placed(std::move(own));
  if (gesture.kind == touch::Gesture::Kind::press) {
    announcer_.dismiss();
    control_fingers_.erase(gesture.finger);
    if (pane_.covers(shown, gesture.at) || controls_.card_is_open()) control_fingers_.insert(gesture.finger);
  }
  const bool on_control = control_fingers_.contains(gesture.finger);
  if (gesture.ends()) control_fingers_.erase(gesture.finger);
  // A finger beside a card closes it, and does nothing else.
  const bool meant = gesture.kind == touch::Gesture::Kind::tap || gesture.kind == touch::Gesture::Kind::drag;
  if (meant && controls_.card_is_open() && !pane_.covers(shown, gesture.start)) controls_.close();

  const bool awaited = state_.awaits_stroke();
  pane_.touch(shown, gesture);
  if (state_.computers_turn()) return {};

  touch::Gesture on_cloth = gesture;
  if (context.viewpoint) {
    for (GlassPoint* point : {&on_cloth.start, &on_cloth.at}) *point = view().seen_at(*point, context.viewpoint->eye);
  }
  if (state_.is<Paused>()) return {.while_paused = on_cloth, .on_button = on_control};
  if (!awaited || !state_.awaits_stroke()) return {};
  const Touched touched{.struck = shooting_.touch(on_cloth, on_control || stopped)};
  if (shooting_.aim().power() > 0) controls_.close();  // it would hide the shot
  return touched;
}

std::optional<Struck> TablePlay::cue(const vision::CueReading& reading, const Context& context) {
  state_.heed(context);
  state_.camera = Camera::present;
  if (!cue_target() || context.covered) return std::nullopt;
  if (shooting_.is_echo(reading, context.now)) return shooting_.cue({}, context.now, false);
  if (reading.addressing && !shooting_.aim().cue_is_at_the_ball()) {
    announcer_.dismiss();
    if (controls_.more_is_open() && !pane_.pressed()) controls_.close();  // a bridge hand may land on it
  }
  return shooting_.cue(reading, context.now, !pane_.pressed() && !controls_.card_is_open());
}

std::optional<double> TablePlay::advance(const Context& context) {
  state_.heed(context);
  if (state_.camera == Camera::unknown) state_.camera = Camera::none;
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
  return state_.is<Asking>() || context.covered ? std::nullopt : std::optional(seconds);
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
  // The room's cue and the computer's have yet to get to the ball. Otherwise the very next picture shows it on its way.
  constexpr double head_start = 1.0 / 120;  // s; a real cue met the ball about this long before a camera saw it
  const double now = state_.clock.now();
  const bool swings = state_.viewpoint || struck_by == Source::computer;
  Playback playback(table(), turn.shot, turn.strike, now + (swings ? CueStick::forward_seconds : -head_start));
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
  controls_.close();
  announcer_.dismiss();
  shows_swing_ = struck_by && (swings || struck_by == Source::touch);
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
  controls_.close();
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
  announcer_.dismiss();
  const Turn turn = *record().last;
  settle({record().terms, record().players, turn.before, std::nullopt, Record::Cause::take_back, record().help});
  state_.save(record());
  state_.await();
  if (!turn.timed_out) shooting_.show_taken_back(turn.strike);
}

void TablePlay::rename(std::string_view from, const std::string& to) {
  if (!rename_in(state_.record, from, to)) return;
  if (auto* rolling = std::get_if<Rolling>(&state_.phase)) {
    rename_in(rolling->outcome, from, to);  // of which phones hear when the balls stop
  } else {
    shooting_.send_state();
  }
}

void TablePlay::ask(Asking::For request) {
  state_.phase = Asking{request, state_.is<Placing>()};
  controls_.close();
  shooting_.let_go();
}

ui::Button TablePlay::hint_button() {
  const auto want = [this] {
    if (!hints_allowed(record())) return ask(Asking::For::hints);
    shooting_.look_for_hint();
  };
  return with(ui::Icon::bulb, ui::button(tr("Hint"), cue_target() ? want : ui::Action(), shooting_.hint().wanted()));
}

ui::Button TablePlay::replay_button() {
  const bool fouled = record().last && record().last->fault;
  const auto replay = [this] { state_.outbox.replay({entry_of(record()), state_.seat().edge}); };
  return with(fouled ? ui::Icon::help : ui::Icon::play, ui::button(fouled ? tr("Why?") : tr("Replay"), replay));
}

bool TablePlay::may_take_back() const {
  return record().last && !record().player(record().last->before.player()).is_computer();
}

ui::Button TablePlay::take_back_button() {
  const auto want = [this] {
    if (take_back_allowed(record())) return take_back();
    ask(Asking::For::take_back);
  };
  return with(ui::Icon::undo, ui::button(tr("Take back"), want));
}

ui::Button TablePlay::stalemate_button() {
  const auto want = [this] {
    const Match& match = *record().match();
    // With points at stake, it would be a way out for the side that is losing.
    const bool needs_consent =
        record().terms.opponent_confirms && match.rules.game->scores_points() && side_to_ask(record(), match);
    needs_consent ? ask(Asking::For::stalemate) : grant(Asking::For::stalemate);
  };
  return with(ui::Icon::again, ui::held_button(tr("Hold for a stalemate"), want));
}

void TablePlay::grant(Asking::For request) {
  if (request == Asking::For::take_back) return take_back();
  if (request == Asking::For::stalemate)
    return go_on(gone_on_to(record().position, restart_rack(table(), *record().match())));
  state_.record.help.hints_agreed = true;
  shooting_.look_for_hint();
}

ui::Placed TablePlay::request_card() {
  const Asking asking = std::get<Asking>(state_.phase);
  Match theirs = *(asking.request == Asking::For::take_back ? record().last->before : record().position).match();
  theirs.turn = side_to_ask(record(), theirs).value();
  ui::Card card = card_asking_for(asking.request, record(), name_of_side(record(), theirs.turn));
  card.actions = {with(ui::Icon::close, ui::button(tr("No"), [this, asking] { state_.await(asking.was_placing); })),
                  with(ui::Icon::tick, ui::button(tr("Yes"), [this, asking] { grant(asking.request); }))};
  const ui::Edge edge = state_.in_room() ? state_.seat().edge : record().players.at(theirs.player()).seat.edge;
  return eased_in(std::move(card), edge);
}

ui::Placed TablePlay::eased_in(ui::Card card, ui::Edge edge) {
  if (std::exchange(question_, card.title) != card.title) asked_at_ = state_.clock.now();
  ui::Placed made = ui::place(std::move(card), view().picture(), edge);
  made.arrived = ui::arrival(state_.clock.now() - asked_at_);
  return made;
}

ShotButtons TablePlay::shot_buttons(OwnButtons& own) {
  ShotButtons buttons{.rail = std::move(own.rail), .more = std::move(own.more), .has_more = !own.bare};
  if (own.bare) return buttons;
  const auto kept = [this](ui::Button button, bool present, std::vector<std::string> labels) {
    if (state_.is<Rolling, Paused>()) button.act = {};
    return KeptButton{std::move(button), present, std::move(labels)};
  };
  buttons.replay = kept(replay_button(), record().last.has_value(), {tr("Why?"), tr("Replay")});
  buttons.take_back = kept(take_back_button(), may_take_back(), {});
  if (state_.purpose != Purpose::game) buttons.replay.reset();      // a replay is made of what was saved
  if (state_.purpose == Purpose::drill) buttons.take_back.reset();  // it sets itself up again after each attempt
  return buttons;
}

std::vector<ui::Placed> TablePlay::placed(OwnButtons own) {
  if (state_.is<Asking>()) return state_.covered ? std::vector<ui::Placed>() : std::vector{request_card()};

  std::vector<ui::Placed> all;
  if (!own.bare && !state_.in_room()) all = controls_.seat_buttons();
  const bool stops = !state_.is<Rolling>() && (own.question || own.panels_stop_play);
  if (!stops) std::ranges::move(controls_.placed(shot_buttons(own)), std::back_inserter(all));
  if (!own.question) question_.clear();
  if (state_.covered) return all;
  if (stops && own.question) all.push_back(eased_in(*std::move(own.question), state_.seat().edge));
  // The screen's own lie under a card that has been opened over them.
  const auto place = !stops && controls_.card_is_open() ? all.begin() : all.end();
  if (stops || !own.panels_stop_play)
    all.insert(place, std::make_move_iterator(own.panels.begin()), std::make_move_iterator(own.panels.end()));
  return all;
}

void TablePlay::draw(render::Scene& scene, double now, OwnButtons own, const OwnDisplay& display) {
  draw_table(scene, now, display);
  draw_controls(scene, now, std::move(own));
}

void TablePlay::draw_table(render::Scene& scene, double now, const OwnDisplay& display) {
  scene.venue = view().venue();
  scene.on_cloth.insert(scene.on_cloth.end(), display.marks.begin(), display.marks.end());
  draw_rulings(scene.on_cloth, state_);
  std::string notice;
  if (const Playback* playback = state_.playback()) {
    playback->draw(scene, view(), now);
    if (!shows_swing_) scene.cue.reset();
  } else {
    for (const physics::Ball& ball : record().position.balls()) scene.balls.push_back(view().look_of(ball));
    const bool ruled = !display.said && record().cause == Record::Cause::shot;
    notice = shooting_.notice(ruled ? ruling_in_words(record()) : display.said.value_or(""), display.prompt);
  }
  if (controls_.card_is_open()) notice.clear();  // the card would cut it in two
  draw_score_and_notice(scene, state_, display.score, notice);
  shooting_.draw(scene);
  if (!announcer_.showing(now)) return;
  const bool has_card = state_.is<Deciding>() && !state_.computers_turn();
  announcer_.draw(scene, {.now = now, .viewpoint = state_.viewpoint, .covered = state_.covered}, next_shot(),
                  has_card ? std::optional(state_.seat().edge) : std::nullopt);
}

void TablePlay::draw_controls(render::Scene& scene, double now, OwnButtons own) {
  drawn_ = placed(std::move(own));
  pane_.draw(scene.controls, drawn_, now);
}

}  // namespace baize::games::billiards
