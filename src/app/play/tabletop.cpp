#include "app/play/tabletop.hpp"

#include <algorithm>
#include <utility>

#include "app/play/attract.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::app {
namespace {

// Without a touch, until the idle show: between games, and in the middle of one. And until that is dimmed.
constexpr double idle_seconds = 3 * 60;
constexpr double abandoned_seconds = 10 * 60;
constexpr double dim_seconds = 30 * 60;

}  // namespace

bool any_down(const games::HeldKeys& keys) {
  return std::ranges::any_of(
      keys, [](const games::Cluster& each) { return each.up || each.left || each.down || each.right; });
}

Tabletop::Tabletop(ui::MenuModel& menu, const games::Setup& setup)
    : menu_(menu), setup_(setup), exhibition_(games::start_exhibition(setup)) {
  lay_out(setup.picture);
}

void Tabletop::set_game(std::shared_ptr<games::Game> game) {
  game_ = std::move(game);
  game_->lay_out(picture_);
  replay_.reset();
  menu_.set_in_game(true);
  menu_.apply(ui::Close{});
}

void Tabletop::set_replay(std::unique_ptr<games::Game> replay) {
  replay_ = std::move(replay);
  menu_.set_in_game(game_ || replay_);
  menu_.apply(ui::Close{});
  if (replay_) replay_->lay_out(picture_);
}

void Tabletop::lay_out(GlassSize picture) {
  picture_ = picture;
  for (games::Game* each : {game_.get(), replay_.get(), exhibition_.get()}) {
    if (each != nullptr) each->lay_out(picture);
  }
  overlay_.lay_out(picture);
}

games::Game& Tabletop::shown() const {
  if (rest_ != Rest::awake || (!game_ && !replay_)) return *exhibition_;
  return replay_ ? *replay_ : *game_;
}

games::Context Tabletop::context_of(const games::Game& game, double now) const {
  games::Context context{
      .now = now, .look = menu_.view().settings.picture, .covered = menu_.page() || &game != &shown()};
  if (menu_.view().in_room && !game.seen_from_above()) context.viewpoint = {room_.orbit().eye(), menu_.view().edge};
  return context;
}

void Tabletop::touch(const touch::Contact& contact, double now) {
  if (contact.phase == touch::Phase::down) {
    const GlassPoint at = touch::on_glass(contact.point, picture_);
    if (!contact.palm && !overlay_.covers(at, room_.showing()) && shown().takes_any_contact(at))
      unfiltered_.insert(contact.id);
  }
  if (unfiltered_.contains(contact.id)) {
    if (contact.phase != touch::Phase::down && contact.phase != touch::Phase::move) unfiltered_.erase(contact.id);
    touch::Contact finger = contact;
    finger.id = -(1 << 26) - (contact.id & 0x1ffffff);  // clear of the filter's ids, and of the mouse's
    return point(finger, now);
  }
  hands_.allow_pinch(room_.showing());
  for (const touch::Contact& finger : hands_.read(contact, picture_)) point(finger, now);
}

void Tabletop::point(const touch::Contact& contact, double now) {
  const std::optional<touch::Gesture> gesture = gestures_.read(contact, touch::on_glass(contact.point, picture_));
  if (!gesture) return;
  used_at_ = now;
  if (rest_ != Rest::awake) {
    waking_fingers_.insert(gesture->finger);
    rest_ = Rest::awake;
    setup_.picture = picture_;
    ++setup_.seed;
    exhibition_ = games::start_exhibition(setup_);
  }
  const bool was_hidden = &shown() != game_.get();
  if (!waking_fingers_.contains(gesture->finger)) hand_over(*gesture, now);
  if (!gesture->ends()) return;
  // The finger may have been holding a control since before the game was hidden.
  if ((waking_fingers_.erase(gesture->finger) > 0 || was_hidden) && game_) {
    game_->touch({touch::Gesture::Kind::cancel, gesture->finger, gesture->start, gesture->at, gesture->t},
                 context_of(*game_, now));
  }
}

void Tabletop::hand_over(const touch::Gesture& gesture, double now) {
  const bool lands = gesture.kind == touch::Gesture::Kind::press;
  if (lands && overlay_.covers(gesture.at, room_.showing())) overlay_fingers_.insert(gesture.finger);
  overlay_fingers_.contains(gesture.finger) ? overlay_.touch(gesture, room_.showing())
                                            : room_.touch(gesture, shown(), context_of(shown(), now));
  if (gesture.ends()) overlay_fingers_.erase(gesture.finger);
}

void Tabletop::steer(const ui::Steering& steering, double now) {
  if (!room_.showing() || steering == ui::Steering{}) return;
  if (rest_ == Rest::awake) used_at_ = now;
  room_.orbit().steer(steering);
}

bool Tabletop::hold(const games::HeldKeys& keys, double now) {
  const bool used = shown().hold(keys);
  if (used && any_down(keys)) used_at_ = now;
  return used;
}

void Tabletop::lift_all(double now) {
  hands_ = {};
  unfiltered_.clear();
  for (const int finger : gestures_.fingers()) point({now, finger, touch::Phase::cancel}, now);
  used_at_.reset();
}

std::optional<GlassDisc> Tabletop::cue_target() const {
  return game_ && !replay_ && rest_ == Rest::awake ? game_->cue_target() : std::nullopt;
}

void Tabletop::cue(const vision::CueReading& reading, double now) {
  // A cue that lies on the glass, pointing at the ball, keeps nobody's place.
  if (reading.stroke) used_at_ = now;
  overlay_.set_cue_at_ball(reading.addressing && cue_target());
  shown().cue(reading, context_of(shown(), now));
}

void Tabletop::advance(double now) {
  for (const touch::Contact& finger : hands_.advance(now)) point(finger, now);
  rest(now);
  overlay_.advance(now);
  if (rest_ == Rest::exhibition || &shown() != exhibition_.get()) shown().advance(context_of(shown(), now));
  // Behind a replay or the idle show a game waits, but phones still have to hear how its shot ends.
  if (game_ && &shown() != game_.get()) game_->advance(context_of(*game_, now));
}

void Tabletop::rest(double now) {
  if (!used_at_ || menu_.view().status.pairing || menu_.greeting_new_table()) {
    used_at_ = now;
    rest_ = Rest::awake;
  }
  const bool in_play = game_ && !game_->over();
  const double unused_seconds = now - *used_at_;
  if (unused_seconds < (in_play ? abandoned_seconds : idle_seconds)) return;
  if (rest_ == Rest::awake) {
    // Whoever comes next is offered the games, and the one that was left.
    set_replay(nullptr);
    menu_.apply(ui::ShowDiagnostics{false});
    room_.orbit().go_home();
    menu_.apply(ui::Open{ui::home_page});
  }
  rest_ = unused_seconds < dim_seconds ? Rest::exhibition : Rest::dimmed;
}

render::Scene Tabletop::scene(double now) {
  const config::PictureSettings& wanted = menu_.view().settings.picture;
  render::Scene scene{.picture = picture_,
                      .look = {wanted.lamps, wanted.textures, wanted.lighting, wanted.shadows, wanted.reflections}};
  shown().draw(scene, context_of(shown(), now));
  room_.follow(scene, shown().seen_from_above(), rest_ == Rest::awake, now);
  room_.draw(scene.controls, now);
  if (rest_ == Rest::awake) {
    overlay_.keep_clear_of(scene);
    overlay_.draw(scene.controls, room_.showing());
    return scene;
  }
  draw_attract(scene.controls, picture_, menu_.view(), dimmed() ? 0 : now);
  if (dimmed()) {
    const render::Box all{{}, 2 * picture_.width_mm, 2 * picture_.height_mm};
    scene.controls.emplace_back(render::Shape{.box = all, .colour = render::rgb(0).faded(0.85)});
  }
  return scene;
}

}  // namespace baize::app
