#include "games/billiards/screens/shooting.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>

#include "games/api/preferences.hpp"
#include "games/billiards/match/first_contact.hpp"
#include "games/billiards/view/power_figure.hpp"
#include "games/billiards/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {

Shooting::Shooting(TableState& state) : state_(state), aim_(state.record.terms.parameters.tip_friction.has_value()) {}

physics::Strike Shooting::at_own_ball(physics::Strike strike) const {
  strike.ball = state_.own_ball_id();
  return strike;
}

std::optional<Struck> Shooting::touch(const touch::Gesture& gesture, bool on_control) {
  touch_cloth(gesture, on_control);
  const bool turned = aim_.take_turned();
  turned_by_finger_ = turned_by_finger_ || turned;
  if (turned || (hint_.searching() && aim_.under_a_finger())) hint_.drop(calling_);
  const std::optional<physics::Strike> strike = aim_.take_released();
  return strike ? std::optional(Struck{at_own_ball(*strike), Source::touch}) : std::nullopt;
}

void Shooting::touch_cloth(const touch::Gesture& gesture, bool on_control) {
  using Kind = touch::Gesture::Kind;
  const bool allowed = !on_control && !aim_.locked();
  if (allowed && gesture.kind == Kind::press) {
    forget_old_checkpoints();
    checkpoints_.push_back({state_.clock.now(), state_.record.position, state_.is<Placing>(), calling_});
  }
  const bool free = allowed && state_.view.on_cloth(gesture.start);
  const BallInHand::Did did = in_hand_.touch(gesture, free, state_);
  if (did == BallInHand::Did::carry && gesture.kind == Kind::drag && free) guide_.forget();
  if (did == BallInHand::Did::carry) return;
  if (did == BallInHand::Did::put_down) rearranged();
  const Match* match = state_.record.match();
  const bool spent =
      did == BallInHand::Did::put_down || (gesture.kind == Kind::tap && allowed && match != nullptr &&
                                           calling_.tap(gesture.start, state_.table, state_.view, *match));
  aim_.touch_cloth(gesture, cue_lie(), free && !spent && !state_.is<Placing>(), allowed && shows_cue());
}

CueLie Shooting::cue_lie() const {
  return {.ball = state_.own_ball(),
          .azimuth = aim_.intended().azimuth,
          .picture = state_.view.picture(),
          .length_mm = render::Cue::length * state_.view.look()->mm_per_metre,
          .carry_mm = BallInHand::reach_mm(state_)};
}

std::optional<Struck> Shooting::cue(const vision::CueReading& reading, double now, bool may_move_controls) {
  if (reading.pose && reading.addressing && !aim_.cue_is_at_the_ball()) {
    undo_bridge_hand();
    if (may_move_controls && !aim_.under_a_finger()) follow_player(*reading.pose);
  }
  aim_.set_spin_from_cue(habits_of(*state_.files, state_.shooter().player).spin_from_cue.value_or(false));
  const std::optional<physics::Strike> strike = aim_.cue(reading, state_.own_ball(), now);
  return strike ? std::optional(Struck{at_own_ball(*strike), Source::cue}) : std::nullopt;
}

bool Shooting::is_echo(const vision::CueReading& reading, double now) const {
  return reading.pose && !reading.stroke && !aim_.real_cue_in_use() && echo_.explains(*reading.pose, now);
}

void Shooting::forget_old_checkpoints() {
  constexpr double bridge_lead = 1.2;  // s; a bridge hand lands up to this long before the cue is seen at the ball
  std::erase_if(checkpoints_, [&](const Checkpoint& each) { return state_.clock.now() - each.t > bridge_lead; });
}

void Shooting::undo_bridge_hand() {
  forget_old_checkpoints();
  const GlassDisc ball = state_.own_ball();
  if (!checkpoints_.empty()) {
    state_.record.position = checkpoints_.front().position;
    state_.await(checkpoints_.front().placing);
    calling_ = checkpoints_.front().calling;
  }
  if (state_.own_ball() != ball || carrying()) rearranged();
  checkpoints_.clear();
  in_hand_.let_go();
}

void Shooting::follow_player(const vision::CuePose& pose) {
  const Seat before = state_.shooter().seat;
  const Seat after = clear_of_cue(state_.view.picture(), before, pose.tip, pose.azimuth);
  // For all who share them, or they would change places with the scoreboard at every turn.
  for (Participant& each : state_.record.players) {
    if (each.seat.edge == before.edge && each.seat.half() == before.half())
      each.seat = {after.edge, each.seat.left_handed, after.half()};
  }
}

bool Shooting::update_guide(const physics::Strike& strike) {
  const Match* match = state_.record.match();
  const GuideLength length = hint_.found() && !aim_.cue_is_at_the_ball() ? GuideLength::paths : state_.shooter().guide;
  return guide_.update(
      state_.view, state_.table, state_.record.position.balls(), strike, length,
      match != nullptr ? balls_not_on(state_.table, *match, calling_.call(*match)) : std::vector<physics::BallId>());
}

KeepClear Shooting::next_shot() const {
  if (!state_.awaits_stroke()) return {};
  KeepClear clear{.discs = {state_.own_ball()}};
  if (const auto& contact = guide_.contact())
    clear.discs.push_back({contact->ghost.centre, 3 * contact->ghost.radius_mm});
  if (placing()) return clear;
  clear.lines.push_back({state_.own_ball().centre, pull_point(1)});
  for (const Sketch::Line& line : guide_.sketch().lines) {
    for (std::size_t index = 1; index < line.size(); ++index)
      clear.lines.push_back({state_.view.to_glass(line[index - 1]), state_.view.to_glass(line[index])});
  }
  return clear;
}

void Shooting::follow_aim() {
  if (const Plan* plan = hint_.collect()) {
    note_help();
    if (plan->place) state_.move_ball(*plan->place);
    line_up(plan->strike);
  }
  hint_.follow(state_, aim_, calling_);

  const physics::Strike strike = intended();
  const std::vector<physics::Ball>& balls = state_.record.position.balls();
  const GuideLength chosen = state_.shooter().guide;
  const bool moved = update_guide(strike);
  if (moved && state_.record.match() != nullptr) {
    calling_.infer(state_.table, *state_.record.match(), strike);
    update_guide(strike);  // the aim may have nominated another ball
  }
  // To pass the full guide by, on the way to another, is not to use it.
  const bool turned = std::exchange(guided_azimuth_, strike.azimuth) != strike.azimuth;
  if (turned && !state_.computers_turn() && chosen == GuideLength::paths) note_help();
  if (shows_contact()) contact_dial_.follow(state_.view, balls, strike);
  if (shows_lens())
    lens_.follow(state_.view, balls, state_.own_ball().centre, *guide_.contact(), aim_.swinging_finger());
  if (shows_cue() && aim_.touched() && !state_.in_room())
    echo_.note(state_.view.to_glass(physics::flat(drawn_cue().tip)), strike.azimuth, state_.clock.now());

  const bool hidden = placing() || carrying();  // phones hear of a carried ball only once it is put down
  if (std::exchange(aim_hidden_, hidden) != hidden || moved) {  // a new nomination changes the guide too
    const Match* match = state_.record.match();
    const Call call = match != nullptr && !hidden ? calling_.call(*match) : Call{};
    aim_pacer_.offer(aim_message(state_.record.terms.balls.game, hidden ? Sketch{} : guide_.sketch(), call));
  }
  if (auto aim = aim_pacer_.due(state_.clock.now())) state_.outbox.send(*std::move(aim));
}

void Shooting::note_help() {
  Record& record = state_.record;
  if (std::exchange(record.help.used, true)) return;
  if (record.position.shots > 0 || record.cause == Record::Cause::take_back) state_.save(record);
}

void Shooting::let_go() {
  aim_.let_go();
  if (!carrying()) return;
  in_hand_.let_go();
  rearranged();
}

void Shooting::begin() {
  end();
  calling_ = {};
  contact_dial_ = {};
  lens_ = {};
  turned_by_finger_ = false;
  checkpoints_.clear();
  in_hand_.let_go();
  const bool in_match = state_.record.match() != nullptr;
  if (in_match && state_.awaits_stroke()) aim_.point(opening_aim(state_.table, *state_.record.match()));
  if (!in_match && !state_.record.last) aim_.point(0);
  send_state();
}

void Shooting::end() {
  aim_.reset();
  lined_up_at_.reset();
  hint_.drop(calling_);
  taken_back_.reset();
}

void Shooting::rearranged() {
  hint_.drop(calling_);
  if (state_.record.match() != nullptr) aim_.point(opening_aim(state_.table, *state_.record.match()));
  send_state();
}

void Shooting::line_up(const physics::Strike& strike) {
  state_.await();
  taken_back_.reset();
  aim_.line_up(strike);
  lined_up_at_ = state_.clock.now();
  send_state();
}

void Shooting::open_with(const physics::Strike& strike) {
  state_.await();
  aim_.open_with(strike);
  send_state();
}

void Shooting::show_taken_back(const physics::Strike& strike) {
  taken_back_ = strike;
  aim_.point(strike.azimuth);
}

void Shooting::look_for_hint(Hint::Search search) {
  state_.await();
  hint_.drop(calling_);
  hint_.look_for(std::move(search));
}

void Shooting::send_state() {
  state_.outbox.send(state_message(state_.record));
  guide_.forget();
  aim_pacer_.forget();
}

void Shooting::lay_out() {
  hint_.lay_out();
  guide_.forget();
}

ui::Widget Shooting::spin_from_cue_toggle() {
  const Player& player = state_.shooter().player;
  const bool wanted = habits_of(*state_.files, player).spin_from_cue.value_or(false);
  const auto change = [this, wanted, player] {
    club::Habits habits = habits_of(*state_.files, player);
    habits.spin_from_cue = !wanted;
    keep_habits(*state_.files, player, habits);
  };
  return ui::toggle(tr("Spin from the cue"), wanted, change);
}

bool Shooting::shows_cue() const {
  if (placing() || carrying()) return false;
  if (state_.in_room() || state_.computers_turn()) return true;
  // From above it would lie under a real one, so with a camera it waits until a finger shows that it is wanted.
  const bool wanted = aim_.touched() || state_.camera == Camera::none;
  return wanted && !aim_.real_cue_in_use() && !state_.expects_real_cue;
}

std::string Shooting::notice(std::string said, const std::string& prompt) const {
  if (aim_.cue_is_lost(state_.clock.now())) return tr("The camera has lost sight of the cue.");
  if (state_.is<Paused>()) return prompt;
  if (taken_back_) said = joined({tr("Taken back."), strike_in_words(*taken_back_)});
  if (!state_.awaits_stroke()) return said;
  if (aim_.height_is_untold() && aim_.cue_is_at_the_ball())
    return joined({tr("Tip height unseen: set follow or draw on Spin."), prompt});
  if (aim_.height_is_cut()) return joined({tr("That much side leaves less follow or draw."), prompt});
  if (hint_.wanted()) return joined({hint_.in_words(), prompt});
  const bool aimed = !placing() && (turned_by_finger_ || aim_.cue_is_at_the_ball());
  if (const auto& contact = guide_.contact(); aimed && contact && !contact->is_on) {
    // That a foul has no call goes without saying.
    return joined({tr("Hitting {} first is a foul.", ball_in_words(state_.record.terms.balls, contact->ball)),
                   prompt == tr("No call.") ? "" : prompt});
  }
  return joined({said, placing() && said.empty() ? tr("Drag the cue ball, or tap a place for it.") : "", prompt});
}

void Shooting::draw(render::Scene& scene) const {
  if (!state_.awaits_stroke()) return;
  render::Layer& layer = scene.on_cloth;
  if (taken_back_) {
    const GlassPoint ball = state_.own_ball().centre;
    const GlassPoint along{std::cos(taken_back_->azimuth), std::sin(taken_back_->azimuth)};
    render::Shape read = render::line(ball - along * 60, ball + along * 200, 2.4, ui::brass);
    read.dash_mm = 5;
    layer.emplace_back(read);
  }
  if (shows_contact()) contact_dial_.draw(layer, aim_.shown_spin());
  hint_.draw(layer, aim_.intended().azimuth);
  if (!placing()) layer.insert(layer.end(), guide_.lines().begin(), guide_.lines().end());
  aim_.draw_cue_line(layer, state_.clock.now());
  // Among the notices it is under the balls, and so can hide none.
  if (shows_lens()) lens_.draw(scene.notices, state_.view, state_.record.position.balls(), *guide_.contact());
  if (!shows_cue()) return;
  draw_cue(scene);
  if (const auto& ghost = guide_.sketch().ghost; ghost && state_.in_room())
    scene.balls.push_back({.disc = state_.view.ball_disc({*ghost, 0}), .colour = ui::ink.faded(0.3)});
}

render::Cue Shooting::drawn_cue() const {
  // Seconds after the computer has shown its aim. It strikes a moment later.
  constexpr double draws_back_from = 0.45;
  constexpr double draws_back_until = 1.15;
  const CueStick cue(state_.table, state_.record.position.balls(), intended());
  if (!state_.computers_turn())
    return cue.pulled(aim_.power() * cue_lie().travel_mm() / state_.view.look()->mm_per_metre);
  const double seconds = lined_up_at_ ? state_.clock.now() - *lined_up_at_ : 0;
  return cue.drawn(glm::smoothstep(draws_back_from, draws_back_until, seconds));
}

void Shooting::draw_cue(render::Scene& scene) const {
  scene.cue = drawn_cue();
  if (state_.computers_turn()) return;
  const CueLie lie = cue_lie();
  if (aim_.power() > 0 || aim_.pulling_cue()) {
    if (!state_.in_room()) draw_power_figure(scene.controls, lie, aim_.power(), state_.seat().edge);
  } else if (!aim_.turning() && !aim_.cue_is_at_the_ball()) {
    draw_handle(scene.on_cloth, lie);
  }
}

}  // namespace baize::games::billiards
