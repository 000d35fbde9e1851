#include "games/billiards/screens/shooting.hpp"

#include <cmath>
#include <utility>

#include "core/input_error.hpp"
#include "games/billiards/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

/// At the nearest ball that is on, so that a turn never starts with the line pointing at nothing.
double opening_aim(const TableState& state) {
  const Match& match = *state.record.match();
  const physics::Vec2 from = state.place_of(shooters_ball(match));
  physics::Vec2 nearest{1000, 0};
  for (const physics::BallId id : balls_on(match)) {
    const physics::Vec2 way = state.place_of(id) - from;
    if (glm::length(way) < glm::length(nearest)) nearest = way;
  }
  return std::atan2(nearest.y, nearest.x);
}

/// The name under which the shooter's preferences are kept, in any language.
std::string shooters_name(const TableState& state) {
  const std::string name = state.shooter().player.spelling();
  return name.empty() ? fmt::format("Player {}", state.record.position.player() + 1) : name;
}

}  // namespace

Shooting::Shooting(TableState& state) : state_(state), aim_(state.record.terms.parameters.tip_friction.has_value()) {
  read_preferences();
}

physics::Strike Shooting::at_own_ball(physics::Strike strike) const {
  strike.ball = state_.own_ball_id();
  return strike;
}

std::optional<Struck> Shooting::touch(const touch::Gesture& gesture, const touch::Gesture& on_cloth, bool on_button) {
  const ControlBoxes controls = state_.boxes();
  const double aimed_before = aim_.intended().azimuth;
  touch_cloth(on_cloth, on_button || aim_.covers(gesture.start, controls));
  if (on_button && gesture.kind == touch::Gesture::Kind::press) return std::nullopt;
  const std::optional<physics::Strike> strike = aim_.touch_controls(gesture, controls);
  if (aim_.intended().azimuth != aimed_before || (hint_.searching() && aim_.under_a_finger())) hint_.drop(calling_);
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
  aim_.touch_cloth(gesture, state_.own_ball(), free && !spent && !state_.is<Placing>());
}

std::optional<Struck> Shooting::cue(const vision::CueReading& reading, double now, bool may_move_controls) {
  if (reading.pose && reading.addressing && !aim_.cue_is_at_the_ball()) {
    undo_bridge_hand();
    if (may_move_controls && !aim_.under_a_finger()) follow_player(*reading.pose);
  }
  aim_.set_spin_from_cue(preferences_.spin_from_cue(shooters_name(state_)));
  const std::optional<physics::Strike> strike = aim_.cue(reading, state_.own_ball(), now);
  return strike ? std::optional(Struck{at_own_ball(*strike), Source::cue}) : std::nullopt;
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
  constexpr double stance_mm = 40;  // the controls stay where they are unless the cue has moved this far along the rail
  const ui::Edge edge = ui::edge_behind(state_.view.picture(), pose.tip, pose.azimuth);
  const double cue_mm = ui::Rail(state_.view.picture(), edge).crossing_mm(pose.tip, pose.azimuth);
  Seat& stance = state_.shooter().seat;
  if (edge == stance.edge && stance.cue_mm && std::abs(cue_mm - *stance.cue_mm) < stance_mm) return;
  stance = {edge, stance.left_handed, cue_mm};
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
  const bool moved = guide_.update(state_.view, state_.table, balls, strike,
                                   hint_.found() && !aim_.cue_is_at_the_ball() ? GuideLength::paths : chosen);
  if (moved && state_.record.match() != nullptr) calling_.infer(state_.table, *state_.record.match(), strike);
  // To pass the full guide by, on the way to another, is not to use it.
  const bool turned = std::exchange(guided_azimuth_, strike.azimuth) != strike.azimuth;
  if (turned && !state_.computers_turn() && chosen == GuideLength::paths) note_help();
  if (shows_contact()) contact_dial_.follow(state_.view, balls, strike);

  const bool hidden = placing() || carrying();  // phones hear of a carried ball only once it is put down
  if (std::exchange(aim_hidden_, hidden) != hidden || moved)
    aim_pacer_.offer(aim_message(hidden ? Sketch{} : guide_.sketch()));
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
  checkpoints_.clear();
  in_hand_.let_go();
  const bool in_match = state_.record.match() != nullptr;
  if (in_match && state_.awaits_stroke()) aim_.point(opening_aim(state_));
  if (!in_match && !state_.record.last) aim_.point(0);
  send_state();
}

void Shooting::end() {
  aim_.reset();
  hint_.drop(calling_);
  taken_back_.reset();
}

void Shooting::rearranged() {
  hint_.drop(calling_);
  if (state_.record.match() != nullptr) aim_.point(opening_aim(state_));
  send_state();
}

void Shooting::line_up(const physics::Strike& strike) {
  state_.await();
  taken_back_.reset();
  aim_.line_up(strike);
  send_state();
}

void Shooting::show_taken_back(const physics::Strike& strike) {
  taken_back_ = strike;
  aim_.point(strike.azimuth);
}

void Shooting::look_for_hint() {
  state_.await();
  hint_.drop(calling_);
  hint_.look_for(state_);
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

void Shooting::read_preferences() {
  try {
    if (!preferences_refused_) preferences_ = Preferences(*state_.files);
  } catch (const InputError& error) {
    state_.outbox.warn(error.what());
    preferences_ = {};
    preferences_refused_ = true;
  }
}

ui::Button Shooting::spin_from_cue_button() {
  const std::string name = shooters_name(state_);
  const bool wanted = preferences_.spin_from_cue(name);
  const auto change = [this, wanted, name] {
    read_preferences();  // a player may have been forgotten during this game
    preferences_.set_spin_from_cue(name, !wanted);
    if (!preferences_refused_) preferences_.keep(*state_.files);
  };
  return ui::button(tr("Spin from the cue"), change, wanted);
}

bool Shooting::shows_contact() const { return aim_.spin_from_cue() && aim_.cue_is_at_the_ball() && !state_.in_room(); }

std::string Shooting::notice(std::string said, const std::string& prompt) const {
  if (aim_.cue_is_lost(state_.clock.now())) return tr("The camera has lost sight of the cue.");
  if (state_.is<Paused>()) return prompt;
  if (taken_back_) said = joined({tr("Taken back."), strike_in_words(*taken_back_)});
  if (!state_.awaits_stroke()) return said;
  if (aim_.height_is_untold() && aim_.cue_is_at_the_ball())
    return joined({tr("Tip height unseen: set follow or draw on Spin."), prompt});
  if (hint_.wanted()) return joined({hint_.in_words(), prompt});
  return joined({said, placing() && said.empty() ? tr("Drag the cue ball, or tap a place for it.") : "", prompt});
}

void Shooting::draw(render::Scene& scene) const {
  if (const auto finger = aim_.aiming_finger(); finger && !state_.in_room())
    guide_.draw_magnified(scene.controls, state_.view, *finger);
  if (!state_.awaits_stroke()) return;
  render::Layer& layer = scene.on_cloth;
  if (taken_back_) {
    const GlassPoint ball = state_.own_ball().centre;
    const GlassPoint along{std::cos(taken_back_->azimuth), std::sin(taken_back_->azimuth)};
    render::Shape read = render::line(ball - along * 60, ball + along * 200, 2.4, ui::brass);
    read.dash_mm = 5;
    layer.emplace_back(read);
  }
  if (shows_contact()) contact_dial_.draw(layer, intended());
  hint_.draw(layer, aim_.intended().azimuth);
  if (!placing()) layer.insert(layer.end(), guide_.lines().begin(), guide_.lines().end());
  aim_.draw_cue_line(layer, state_.clock.now());

  if (!state_.viewpoint || placing() || carrying()) return;
  const CueStick cue(state_.table, state_.record.position.balls(), intended());
  scene.cue = aim_.pulled() || state_.computers_turn() ? cue.drawn() : cue.at_rest();
  if (const auto& ghost = guide_.sketch().ghost) {
    scene.balls.push_back({.disc = state_.view.ball_disc({*ghost, 0}), .colour = ui::ink.faded(0.3)});
  }
}

}  // namespace baize::games::billiards
