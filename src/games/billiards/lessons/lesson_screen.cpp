#include "games/billiards/lessons/lesson_screen.hpp"

#include <cmath>
#include <utility>

#include "core/angles.hpp"
#include "games/billiards/lessons/pointers.hpp"
#include "games/billiards/practice/attempt.hpp"
#include "games/billiards/practice/clear_place.hpp"
#include "games/billiards/practice/drill_picture.hpp"
#include "ui/pane.hpp"

namespace baize::games::billiards {

LessonScreen::LessonScreen(Source source, Record practice, const Setup& setup)
    : source_(source),
      steps_(lesson_by(source, setup.edge)),
      state_(std::move(practice), setup, outbox(), Purpose::drill) {
  state_.expects_real_cue = source == Source::cue;
  begin_step(0);
}

void LessonScreen::enter(Stage stage) {
  stage_ = stage;
  stage_seconds_ = 0;
  if (stage != Stage::preparing && stage != Stage::shooting) state_.phase = Paused{};
}

void LessonScreen::begin_step(std::size_t index) {
  miss_.clear();
  if (index == steps_.size()) {
    set_up(racked(state_.table, 0).balls, {});
    celebration_.begin(state_.clock.now(), ui::brass, index);
    return enter(Stage::finished);
  }
  index_ = index;
  state_.shooter().guide = step().guide;
  state_.ball_is_free = step().preparation == LessonStep::Preparation::ball_in_hand;
  set_up(step().drill.balls, {.azimuth = step().azimuth + step().error});
}

void LessonScreen::set_up(std::vector<physics::Ball> balls, const physics::Strike& opening) {
  play_.settle({state_.record.terms, state_.record.players, {Practice{std::move(balls)}}});
  play_.shooting().open_with(opening);
  enter(Stage::preparing);
  follow_preparation();
}

void LessonScreen::touch(const touch::Gesture& gesture, const Context& context) {
  if (const auto struck = play_.touch(gesture, context, own_buttons()).struck) shoot(*struck);
}

void LessonScreen::cue(const vision::CueReading& reading, const Context& context) {
  if (reading.pose || reading.stroke) cue_seen_at_ = context.now;
  if (const auto struck = play_.cue(reading, context)) shoot(*struck);
}

void LessonScreen::shoot(const Struck& struck) {
  struck_by_ = struck.source;
  miss_.clear();
  auto [left, turn] = attempt(state_, struck.strike);
  play_.roll(std::move(left), std::move(turn), struck.source);
}

void LessonScreen::follow_preparation() {
  constexpr double steady_seconds = 0.7;  // for a step without a shot: long enough to see that it is right
  Shooting& shooting = play_.shooting();
  const bool prepared = is_prepared(step(), state_.table,
                                    {.strike = shooting.intended(),
                                     .cue_ball = state_.place_of(physics::cue_ball),
                                     .adjusting = shooting.carrying() || shooting.aim().swinging_finger(),
                                     .addressed = shooting.aim().cue_is_at_the_ball()});
  if (prepared != (stage_ == Stage::shooting)) {
    enter(prepared ? Stage::shooting : Stage::preparing);
    // The first shot is to go in, however blunt the finger.
    if (prepared && step().preparation == LessonStep::Preparation::aim) shooting.open_with({.azimuth = step().azimuth});
  }
  if (prepared && step().shot == LessonStep::Shot::none && stage_seconds_ > steady_seconds) enter(Stage::passed);
}

void LessonScreen::judge() {
  miss_ = source_ == Source::cue && struck_by_ != Source::cue ? tr("That was by touch. Try it with the cue.")
                                                              : miss_of(step(), *state_.record.last).value_or("");
  enter(miss_.empty() ? Stage::passed : Stage::missed);
}

void LessonScreen::advance(const Context& context) {
  constexpr double pause_seconds = 1.4;  // to read the praise, or to see where the balls went
  stage_seconds_ += play_.advance(context).value_or(0);
  if (play_.take_settled() && state_.record.last) judge();
  if (stage_ == Stage::passed && stage_seconds_ > pause_seconds) begin_step(index_ + 1);
  if (stage_ == Stage::missed && stage_seconds_ > pause_seconds) {
    // What the player had got right is kept, so that only the shot is played again.
    const Turn turn = *state_.record.last;
    physics::Strike opening{.azimuth = step().azimuth + step().error};
    if (struck_by_ == Source::touch) opening = {.azimuth = turn.strike.azimuth, .height = turn.strike.height};
    set_up(turn.before.balls(), opening);
  }
  if (state_.awaits_stroke()) follow_preparation();
  play_.follow_aim();
}

void LessonScreen::start(std::string_view game, bool at_once) {
  outbox().leave({.again = std::string(game), .starts_again = at_once});
}

bool LessonScreen::lacks_cue() const {
  constexpr double patience_seconds = 2;  // a cue is lifted between strokes
  return source_ == Source::cue && state_.awaits_stroke() &&
         (!cue_seen_at_ ||
          (state_.clock.now() - *cue_seen_at_ > patience_seconds && stage_seconds_ > patience_seconds));
}

Instruction LessonScreen::instruction() const {
  std::string_view words = stage_ == Stage::preparing || step().shoot.empty() ? step().prepare : step().shoot;
  if (stage_ == Stage::passed) words = step().praise;
  Instruction said{index_, steps_.size(), std::string(translated(words)), stage_ == Stage::passed, miss_};
  if (lacks_cue() && (miss_.empty() || !cue_seen_at_)) {
    said.trouble = state_.camera == Camera::present ? tr("No cue is seen. Hold it low over the glass.")
                                                    : tr("No cue is seen: the table has no working camera.");
  }
  return said;
}

ui::Card LessonScreen::closing_card() {
  const bool by_cue = source_ == Source::cue;
  const auto other_lesson = [this, by_cue] { start(by_cue ? touch_lesson_name : cue_lesson_name, true); };
  return {
      .title = tr("You are ready to play"),
      .body = ui::label(by_cue ? tr("For follow and draw, tap the spin on the rail before you strike.")
                               : tr("The slider on the rail shoots too. A real cue works at any time.")),
      .actions = {with(ui::Icon::games, ui::button(tr("Other game"), [this] { outbox().leave(); })),
                  with(by_cue ? ui::Icon::finger : ui::Icon::cue,
                       ui::button(by_cue ? tr("Learn by touch") : tr("Learn with the cue"), other_lesson)),
                  with(ui::Icon::play, ui::button(
                                           tr("Play eight-ball"), [this] { start(eight_ball.name, false); }, true))},
      .width_mm = 380};
}

OwnButtons LessonScreen::own_buttons() {
  if (stage_ == Stage::finished) return {.question = closing_card(), .bare = true};
  ui::Button first = with(ui::Icon::again, ui::button(tr("Retry"), [this] { begin_step(index_); }));
  if (source_ == Source::cue && !cue_seen_at_)
    first = with(ui::Icon::finger, ui::button(tr("By touch"), [this] { start(touch_lesson_name, true); }));
  ui::Button skip = with(ui::Icon::next, ui::button(tr("Skip"), [this] { begin_step(index_ + 1); }));
  if (play_.shooting().aim().cue_is_at_the_ball()) first.act = skip.act = nullptr;  // an arm may lie on them
  // They have the scoreboard's place, where even a small screen has room for their labels.
  const ui::Edge edge = ui::is_long(state_.seat().edge) ? state_.seat().edge : ui::Edge::near;
  const auto key = [](ui::Button button) { return ui::rail_button(std::move(button)).at_least(68, 0).sized(0, 21); };
  ui::Widget buttons =
      ui::row({ui::spacer(), key(std::move(first)), key(std::move(skip)), ui::spacer()}, ui::Rail::spacing_mm);
  return {.panels = {ui::Rail(state_.view.picture(), edge).place(std::move(buttons), play_.free_half(edge))},
          .bare = true};
}

void LessonScreen::point(render::Scene& scene) {
  using enum LessonStep::Preparation;
  const Shooting& shooting = play_.shooting();
  const ui::Rail rail(state_.view.picture(), state_.seat().edge);
  const double facing = rail.whole().angle;
  const double scale = rail.scale();
  const GlassDisc white = state_.own_ball();
  if (source_ == Source::cue) {
    const GlassPoint ahead{std::cos(step().azimuth), std::sin(step().azimuth)};
    const GlassPoint aside = GlassPoint{ahead.y, -ahead.x} * (step().preparation == side ? 0.4 * white.radius_mm : 0);
    return draw_cue_outline(scene.on_cloth, white.centre + aside - ahead * (1.5 * white.radius_mm), step().azimuth,
                            0.2 * state_.view.picture().width_mm);
  }
  if (shooting.aim().power() > 0 || shooting.carrying()) return;
  const GlassDisc yellow = state_.view.ball_disc(step().drill.balls.back().pos);
  const ControlBoxes boxes = state_.boxes();
  if (stage_ == Stage::shooting) {
    if (step().preparation == ball_in_hand) return;  // this one they do alone
    const double power = step().shot == LessonStep::Shot::come_back ? 0.6 : 0.45;
    return draw_slide(scene.controls, shooting.pull_point(0), shooting.pull_point(power), facing, scale,
                      stage_seconds_);
  }
  if (step().preparation == aim) return draw_tap(scene.controls, yellow, facing, scale, stage_seconds_);
  if (step().preparation == ball_in_hand) {
    const GlassPoint ring = state_.view.to_glass(step().drill.goal->rest->centre);
    return draw_slide(scene.controls, white.centre, ring, facing, scale, stage_seconds_);
  }
  if (step().preparation != fine_aim) {
    const std::optional<render::Box> key = play_.box_of(step().preparation == follow ? tr("Follow") : tr("Draw"));
    return draw_frame(scene.controls, key.value_or(boxes.keys), scale, stage_seconds_);
  }
  // A slide to the right turns the aim clockwise.
  const double way = std::copysign(1.0, std::remainder(shooting.intended().azimuth - step().azimuth, radians(360)));
  // The hand comes from the cloth, since there is no screen on the wheel's other side.
  draw_slide(scene.controls, ui::from_local(boxes.wheel, {-10 * way * scale, 0}),
             ui::from_local(boxes.wheel, {20 * way * scale, 0}), facing + radians(180), scale, stage_seconds_);
}

void LessonScreen::draw(render::Scene& scene, const Context& context) {
  const bool finished = stage_ == Stage::finished;
  play_.draw_table(scene, context.now,
                   {.marks = finished ? render::Layer{} : marks_of(*step().drill.goal, state_.view), .said = ""});
  celebration_.draw_confetti(scene, context.now);
  if (!finished && !context.covered) {
    // Every step is played in one half of the table, and the words keep to the other.
    const ui::Rail rail(state_.view.picture(), state_.seat().edge);
    const GlassPoint busy{std::copysign(state_.view.picture().width_mm / 4, step().drill.balls.front().pos.x), 0};
    // The cue is counted where this stage expects it, so that the words keep still while it swings.
    const double azimuth = step().azimuth + (stage_ == Stage::preparing ? step().error : 0);
    const GlassPoint tip = state_.view.to_glass(step().drill.balls.front().pos);
    const double cue_mm = render::Cue::length * state_.view.look()->mm_per_metre;
    KeepClear wanted{.discs = {{busy, 0.9 * std::abs(busy.x)}}};
    wanted.lines.push_back({tip, tip - GlassPoint{std::cos(azimuth), std::sin(azimuth)} * cue_mm});
    const ui::Placed panel = place_clear_of(wanted, instruction_panel(instruction()), {260, 225, 190},
                                            ui::page_scale(state_.view.picture()), rail);
    ui::draw(scene.notices, panel);
  }
  play_.draw_controls(scene, context.now, own_buttons());
  if (state_.awaits_stroke() && !context.covered) point(scene);
}

}  // namespace baize::games::billiards
