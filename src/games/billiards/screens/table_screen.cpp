#include "games/billiards/screens/table_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/input_error.hpp"
#include "core/player.hpp"
#include "games/billiards/codec/saving.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

using Kind = touch::Gesture::Kind;

// A bridge hand lands up to this long before the cue is seen at the ball, s.
constexpr double bridge_lead = 1.2;
// The controls stay where they are unless the cue has moved this far along the rail.
constexpr double stance_mm = 40;

physics::Vec2 place_of(const Position& position, physics::BallId id) {
  return physics::flat(std::ranges::find(position.balls(), id, &physics::Ball::id)->pos);
}

/// At the nearest ball that is on, so that a turn never starts with the line pointing at nothing.
double opening_aim(const Position& position) {
  const Match& match = *position.match();
  const physics::Vec2 from = place_of(position, shooters_ball(match));
  const bool at_red = is_carom(match.rules.game) && match.is_break;
  physics::Vec2 nearest{1000, 0};
  for (const physics::BallId id : at_red ? std::vector{red_ball} : balls_on(match)) {
    const physics::Vec2 way = place_of(position, id) - from;
    if (glm::length(way) < glm::length(nearest)) nearest = way;
  }
  return std::atan2(nearest.y, nearest.x);
}

}  // namespace

TableScreen::TableScreen(Record record, GlassSize picture)
    : record_(std::move(record)),
      table_(record_.terms.table, record_.terms.parameters),
      view_(table_, picture, record_.terms.balls),
      aiming_(record_.terms.parameters.tip_friction.has_value()) {
  tell(hello_message(record_.game_name(), view_, table_));
}

void TableScreen::lay_out(GlassSize picture) {
  if (picture == view_.picture()) return;
  view_.lay_out(picture);
  hint_guide_.forget();
  guide_.forget();
}

void TableScreen::set_cloth(render::Cloth cloth) {
  if (!view_.set_cloth(cloth)) return;
  tell(hello_message(record_.game_name(), view_, table_));
  tell_state();
}

Seat TableScreen::seat() const {
  const Seat& own = record_.players.at(record_.position.player()).seat;
  return viewpoint() ? Seat{viewpoint()->edge, own.left_handed} : own;
}

physics::Strike TableScreen::intended() const {
  physics::Strike strike = aiming_.intended();
  strike.ball = own_ball_id();
  return strike;
}

bool TableScreen::covers(GlassPoint point) {
  const std::optional<ui::Dialog> dialog = shown_card();
  if (ui::button_at(buttons(), point) != nullptr) return true;
  return dialog ? ui::reaches(dialog->box(card_rail()), point) : !replaying() && aiming_.covers(point, boxes());
}

bool TableScreen::awaits_stroke() const {
  return !playback_ && !asking_ && !paused() && (record_.match() == nullptr || record_.match()->awaits_stroke());
}

physics::BallId TableScreen::own_ball_id() const {
  return record_.match() != nullptr ? shooters_ball(*record_.match()) : physics::cue_ball;
}

GlassDisc TableScreen::own_ball() const { return view_.ball_disc({place_of(record_.position, own_ball_id()), 0}); }

std::optional<GlassDisc> TableScreen::cue_target() const {
  return awaits_stroke() && !hands_off() ? std::optional(own_ball()) : std::nullopt;
}

void TableScreen::touch(const touch::Gesture& gesture, double now) {
  now_ = std::max(now_, now);
  unattended_turns_ = 0;
  if (covered() && !gesture.ends()) return;
  const std::vector<ui::Button> shown = buttons();
  const bool on_key = ui::button_at(shown, gesture.start) != nullptr;
  const bool was_aiming = awaits_stroke();
  buttons_.touch(gesture, shown);
  if (covered() || hands_off()) return;

  touch::Gesture on_cloth = gesture;
  if (viewpoint()) {
    for (GlassPoint* point : {&on_cloth.start, &on_cloth.at}) *point = view_.seen_at(*point, viewpoint()->eye);
  }
  if (paused()) return touch_while_paused(on_cloth, !on_key);
  if (!was_aiming || !awaits_stroke()) return;
  const ControlBoxes controls = boxes();
  const double aimed_before = aiming_.intended().azimuth;
  touch_cloth(on_cloth, on_key || aiming_.covers(gesture.start, controls));
  if (on_key && gesture.kind == Kind::press) return;
  const std::optional<physics::Strike> strike = aiming_.touch_controls(gesture, controls);
  if (aiming_.intended().azimuth != aimed_before || (hinting_ && aiming_.under_a_finger())) drop_hint();
  if (strike) shoot(*strike, Source::touch);
}

void TableScreen::touch_cloth(const touch::Gesture& gesture, bool on_control) {
  const bool allowed = !on_control && !aiming_.locked();
  if (allowed && gesture.kind == Kind::press) {
    std::erase_if(checkpoints_, [&](const Checkpoint& each) { return now_ - each.t > bridge_lead; });
    checkpoints_.push_back({now_, [this, position = record_.position, was_placing = placing_, rest = checkpoint()] {
                              record_.position = position;
                              placing_ = was_placing;
                              rest();
                            }});
  }
  const bool free = allowed && view_.on_cloth(gesture.start);
  if (carry_ball(gesture, free)) return;
  if (gesture.kind == Kind::tap && placing_ && free) {
    move_ball(view_.to_table(gesture.start));
    placing_ = false;
    rearranged();
  } else if (gesture.kind != Kind::tap || !allowed || !tap(gesture.start)) {
    aiming_.touch_cloth(gesture, own_ball(), free && !placing_);
    return;
  }
  aiming_.touch_cloth(gesture, own_ball(), false);  // only to let go of the finger
}

bool TableScreen::carry_ball(const touch::Gesture& gesture, bool free) {
  constexpr double least_grab_mm = 18;
  constexpr double ahead_of_finger_mm = 22;
  const bool on_ball = distance(gesture.at, own_ball().centre) <= std::max(least_grab_mm, 1.5 * own_ball().radius_mm);
  if (!carry_.follows(gesture, in_hand() && free && on_ball)) return false;

  if (gesture.kind == Kind::press) carried_from_ = place_of(record_.position, own_ball_id());
  if (gesture.kind == Kind::drag && free) {
    const render::Box facing = ui::Rail(view_.picture(), seat().edge).whole();
    move_ball(view_.to_table(gesture.at + ui::from_local(facing, {0, viewpoint() ? 0 : ahead_of_finger_mm})));
    guide_.forget();
  }
  if (gesture.kind == Kind::cancel) move_ball(carried_from_);  // it was no finger after all
  if (gesture.kind == Kind::release || gesture.kind == Kind::tap) placing_ = false;
  if (gesture.ends()) rearranged();
  return true;
}

void TableScreen::let_go() {
  aiming_.let_go();
  if (!carry_.held()) return;
  carry_.let_go();
  rearranged();
}

void TableScreen::line_up(const physics::Strike& strike) {
  placing_ = false;
  taken_back_.reset();
  aiming_.line_up(strike);
  tell_state();
}

bool TableScreen::may_take_back() const {
  return record_.last && !computer_level(record_.players.at(record_.last->before.player()).name);
}

void TableScreen::rearranged() {
  drop_hint();
  if (record_.match() != nullptr) aiming_.point(opening_aim(record_.position));
  tell_state();
}

void TableScreen::tell_state() {
  tell(state_message(record_));
  guide_.forget();
  told_aim_.forget();
}

void TableScreen::cue(const vision::CueReading& reading, double now) {
  now_ = std::max(now_, now);
  if (!awaits_stroke() || covered() || hands_off()) return;
  if (reading.pose && reading.addressing && !aiming_.cue_is_at_the_ball()) {
    undo_bridge_hand();
    follow_player(*reading.pose);
  }
  aiming_.set_spin_from_cue(preferences().spin_from_cue(shooters_name()));
  if (const auto strike = aiming_.cue(reading, own_ball(), now)) shoot(*strike, Source::cue);
}

std::string TableScreen::shooters_name() const {
  const std::string& name = record_.players.at(record_.position.player()).name;
  return name.empty() ? fmt::format("Player {}", record_.position.player() + 1) : name;
}

Preferences& TableScreen::preferences() {
  try {
    if (!preferences_) preferences_.emplace(files());
  } catch (const InputError& error) {
    warn(error.what());
    preferences_.emplace();
    preferences_refused_ = true;
  }
  return *preferences_;
}

bool TableScreen::shows_contact() const {
  return aiming_.spin_from_cue() && aiming_.cue_is_at_the_ball() && awaits_stroke() && !in_room();
}

void TableScreen::undo_bridge_hand() {
  const auto first =
      std::ranges::find_if(checkpoints_, [&](const Checkpoint& each) { return now_ - each.t <= bridge_lead; });
  const GlassDisc ball = own_ball();
  if (first != checkpoints_.end()) first->restore();
  if (own_ball() != ball || carry_.held()) rearranged();
  checkpoints_.clear();
  carry_.let_go();
}

void TableScreen::follow_player(const vision::CuePose& pose) {
  if (aiming_.under_a_finger() || buttons_.pressed()) return;
  const ui::Edge edge = ui::edge_behind(view_.picture(), pose.tip, pose.azimuth);
  const double cue_mm = ui::Rail(view_.picture(), edge).crossing_mm(pose.tip, pose.azimuth);
  Seat& stance = shooter().seat;
  if (edge == stance.edge && stance.cue_mm && std::abs(cue_mm - *stance.cue_mm) < stance_mm) return;
  stance = {edge, stance.left_handed, cue_mm};
}

void TableScreen::shoot(physics::Strike strike, Source source) {
  strike.ball = own_ball_id();
  if (source != Source::computer) unattended_turns_ = 0;
  if (source != Source::computer && shooter().guide == GuideLength::paths) record_.help.used = true;
  if (carry_.held()) tell(state_message(record_));  // phones have yet to hear where the ball was carried
  auto [next, turn] = play(strike);
  tell(strike_message(record_.terms.balls.game, strike, source));
  show_turn(std::move(next), std::move(turn));
}

void TableScreen::show_turn(Position next, Turn turn) {
  // The room's cue has yet to get to the ball. From above, the very next picture shows it on its way.
  constexpr double head_start = 1.0 / 120;  // s; a real cue met the ball about this long before a camera saw it
  playback_.emplace(table_, turn.shot, turn.strike, now_ + (viewpoint() ? CueStick::forward_seconds : -head_start));
  make_sound(playback_->knocks());
  // The balls stay turned as they are last shown, though some would spin on.
  for (const physics::Ball& shown : playback_->outcome()) {
    const auto ball = std::ranges::find(next.balls(), shown.id, &physics::Ball::id);
    if (ball != next.balls().end() && ball->pos == shown.pos) ball->orientation = shown.orientation;
  }
  if (turn.timed_out) ++unattended_turns_;
  coming_ = {record_.terms, record_.players, std::move(next), std::move(turn), Record::Cause::shot, record_.help};
  untold_since_ = now_;
  aiming_.reset();
  drop_hint();
  more_open_ = false;
  taken_back_.reset();
}

void TableScreen::write_out_shot() {
  if (!std::exchange(untold_since_, std::nullopt)) return;
  frames_ = broadcast::FrameStream(paths_of(record_.terms.balls.game, coming_->last->shot, playback_->timeline()));
  keep_record(*coming_);  // it is solved already, so the disk has the whole of the balls' run in which to take it
}

void TableScreen::keep_record(const Record& record) {
  if (is_kept()) keep({entry_of(record), std::exchange(begins_game_, false)});
}

void TableScreen::note_help() {
  if (std::exchange(record_.help.used, true)) return;
  if (record_.position.shots > 0 || record_.cause == Record::Cause::take_back) keep_record(record_);
}

void TableScreen::note_guided_aim(double azimuth) {
  // To pass the full guide by, on the way to another, is not to use it.
  const bool turned = std::exchange(guided_azimuth_, azimuth) != azimuth;
  if (turned && !hands_off() && shooter().guide == GuideLength::paths) note_help();
}

void TableScreen::advance(double now) {
  constexpr double longest_turn = 0.5;  // s; a game that was put aside for longer was not being waited on
  const double seconds = std::clamp(now - std::exchange(advanced_at_, now), 0.0, longest_turn);
  now_ = now;
  if (untold_since_ == now) return;  // the picture of the ball leaving comes first
  write_out_shot();
  if (coming_) {
    if (auto frame = frames_.due(playback_->shot_time(now))) tell(*std::move(frame));
    if (playback_->over(now) && !unsaved()) finish_shot();
  } else if (playback_ && playback_->over(now)) {
    playback_.reset();
  }
  if (!playback_ && !asking_ && !covered()) go_by(seconds);
  if (paused()) let_go();  // or a control would wait for ever for a lift that it is not told of
  if (!awaits_stroke()) return;
  if (covered()) let_go();
  follow_hint();
  const physics::Strike strike = intended();
  const bool moved = guide_.update(view_, table_, record_.position.balls(), strike,
                                   hint_ && !aiming_.cue_is_at_the_ball() ? GuideLength::paths : shooter().guide);
  if (moved) aimed(strike);
  note_guided_aim(strike.azimuth);
  if (shows_contact()) contact_dial_.follow(view_, record_.position.balls(), strike);
  tell_aim(moved, now);
  // A clock must not play out a match that everyone has left.
  constexpr int most_unattended_turns = 2;
  if (!covered() && unattended_turns_ < most_unattended_turns) waited(seconds);
}

void TableScreen::tell_aim(bool moved, double now) {
  // Phones hear of a carried ball only once it is put down.
  const bool hidden = placing() || carry_.held();
  if (std::exchange(aim_hidden_, hidden) != hidden || moved)
    told_aim_.offer(aim_message(hidden ? Sketch{} : guide_.sketch()));
  if (auto aim = told_aim_.due(now)) tell(*std::move(aim));
}

void TableScreen::finish_shot() {
  playback_.reset();
  if (coming_->match() != nullptr) tell(ruling_message(*coming_));
  settle(*std::move(coming_));
}

void TableScreen::settle(Record next) {
  write_out_shot();
  if (playback_) hush();
  drop_hint();
  record_ = std::move(next);
  for (physics::Ball& ball : record_.position.balls()) ball = face_up(ball);
  const Match* match = record_.match();
  coming_.reset();
  playback_.reset();
  aiming_.reset();
  contact_dial_ = {};
  if (match != nullptr && match->awaits_stroke()) aiming_.point(opening_aim(record_.position));
  if (match == nullptr && !record_.last) aiming_.point(0);
  placing_ = match != nullptr && match->in_hand && !match->is_break && !hands_off();
  asking_.reset();
  more_open_ = false;
  taken_back_.reset();
  checkpoints_.clear();
  carry_.let_go();
  settled();
  tell_state();
}

void TableScreen::go_on(Position next) {
  Record record = coming_.value_or(record_);
  next.shots = record.position.shots;
  record.position = std::move(next);
  record.cause = Record::Cause::choice;
  if (record.match() == nullptr) record.last.reset();
  settle(std::move(record));
  if (record_.position.shots > 0) keep_record(record_);
}

void TableScreen::begin_anew(Record next) {
  begins_game_ = true;
  settle(std::move(next));
}

void TableScreen::take_back() {
  const Turn turn = *record_.last;
  settle({record_.terms, record_.players, turn.before, std::nullopt, Record::Cause::take_back, record_.help});
  keep_record(record_);
  placing_ = false;
  if (turn.timed_out) return;
  taken_back_ = turn.strike;
  aiming_.point(turn.strike.azimuth);
}

}  // namespace baize::games::billiards
