#include "games/rally/screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/input_error.hpp"
#include "core/player.hpp"
#include "games/rally/codec/saving.hpp"
#include "games/rally/view/sounds.hpp"
#include "render/lens.hpp"
#include "ui/theme.hpp"

namespace baize::games::rally {

Screen::Screen(Record record, const Setup& setup, Purpose purpose)
    : record_(std::move(record)),
      purpose_(purpose),
      picture_(setup.picture),
      edge_(setup.edge),
      seed_(setup.seed),
      view_(setup.picture) {
  line_up();
}

void Screen::line_up() {
  race_.emplace(record_.cars(), record_.laps, pole_);
  entrants_.clear();
  for (int car = 0; car < record_.cars(); ++car) {
    const std::optional<int> level = computer_level(record_.players[car]);
    entrants_.push_back({!level, Driver(car, level.value_or(2), seed_)});
  }
  seat_everyone();
  commentary_ = {};
  countdown_ = countdown_seconds;
  owed_seconds_ = purred_at_ = 0;
  best_lap_is_new_ = false;
}

void Screen::rematch() {
  record_ = {record_.players, record_.laps, std::vector<Splits>(record_.players.size())};
  pole_ = (pole_ + 1) % record_.cars();
  ++seed_;
  line_up();
  tell_all(commentary_.sum_up(*race_, record_));
}

void Screen::open() {
  if (purpose_ == Purpose::looking_back) return;
  try {
    best_lap_ = best_lap_on(files());
  } catch (const InputError& error) {
    warn(error.what());
    keeps_best_lap_ = false;
  }
  tell(hello_message(view_.table(), record_.cars()));
  tell_all(commentary_.sum_up(*race_, record_));
}

void Screen::tell_all(std::vector<broadcast::Message> messages) {
  for (broadcast::Message& message : messages) tell(std::move(message));
}

void Screen::lay_out(GlassSize picture) {
  picture_ = picture;
  view_.lay_out(picture);
  seat_everyone();
}

void Screen::set_cloth(render::Cloth cloth) {
  if (!view_.set_cloth(cloth) || !advanced_at_ || purpose_ == Purpose::looking_back) return;
  tell(hello_message(view_.table(), record_.cars()));
  tell_all(commentary_.sum_up(*race_, record_));
}

bool Screen::covers(GlassPoint point) {
  const std::optional<ui::Dialog> shown = card();
  return takes_any_contact(point) || ui::button_at(buttons(), point) != nullptr ||
         (shown && ui::reaches(shown->box(rail()), point));
}

bool Screen::takes_any_contact(GlassPoint point) {
  return !over() &&
         std::ranges::any_of(entrants_, [&](const Entrant& each) { return each.person && each.seat.on_pad(point); });
}

void Screen::touch(const touch::Gesture& gesture, double /*now*/) {
  for (Entrant& entrant : entrants_) entrant.seat.touch(gesture);
  buttons_.touch(gesture, buttons());
}

bool Screen::hold(const HeldKeys& keys) {
  const auto asks_reset = [](const Cluster& cluster) { return cluster.left && cluster.right && cluster.down; };
  std::size_t people = 0;
  for (int car = 0; car < record_.cars(); ++car) {
    if (!entrants_[car].person) continue;
    const Cluster before = std::exchange(entrants_[car].keys, keys.at(people++));
    if (asks_reset(entrants_[car].keys) && !asks_reset(before) && in_own_hands(car) && countdown_ <= 0) reset(car);
  }
  return people > 0 && !over() && !covered();
}

void Screen::reset(int car) {
  race_->reset(car);
  entrants_.at(car).helm = {};
}

void Screen::advance(double now) {
  constexpr double longest_turn = 0.5;  // s; a race that was put aside for longer was not being watched
  if (!advanced_at_) open();
  const double seconds = std::clamp(now - std::exchange(advanced_at_, now).value_or(now), 0.0, longest_turn);
  seat_everyone();
  if (over()) return;
  if (covered()) return pause();
  countdown_ > 0 ? count_down(seconds, now) : race_on(seconds, now);
}

void Screen::pause() {
  if (std::exchange(countdown_, countdown_seconds) <= 0) tell_all(commentary_.sum_up(*race_, record_));
}

void Screen::count_down(double seconds, double now) {
  const double before = std::exchange(countdown_, countdown_ - seconds);
  const bool begins = before == countdown_seconds && seconds > 0;
  if (begins || std::ceil(before) != std::ceil(countdown_)) make_sound({pip(now, countdown_ <= 0)});
  if (countdown_ <= 0 && race_->seconds() == 0) tell(strike_message(record_));
}

void Screen::race_on(double seconds, double now) {
  owed_seconds_ += seconds;
  while (owed_seconds_ >= step_seconds && !race_->over()) {
    step(now - owed_seconds_ + seconds);  // a turn late, so that sounds keep their spacing
    owed_seconds_ -= step_seconds;
  }
  record_.over = race_->over();
  if (!over()) return tell_all(commentary_.due(*race_, record_));
  tell_all(commentary_.sum_up(*race_, record_));
  keep({entry_of(record_), true});
}

void Screen::step(double now) {
  const bool purrs = race_->seconds() >= purred_at_;
  if (purrs) purred_at_ += purr_seconds;
  std::vector<Controls> controls;
  for (int car = 0; car < record_.cars(); ++car) {
    controls.push_back(controls_of(car));
    if (purrs) make_sound({purr(now + 0.003 * car, race_->cars()[car], controls.back().throttle)});
  }
  for (const Bump& bump : race_->step(controls)) make_sound({knock_of(now, bump)});
  note_laps(now);
  commentary_.see(*race_);
}

void Screen::note_laps(double now) {
  for (int car = 0; car < record_.cars(); ++car) {
    const Splits& splits = race_->splits()[car];
    const int laps_before = record_.splits[car].laps();
    record_.splits[car] = splits;
    if (splits.laps() == laps_before || !entrants_[car].person) continue;
    make_sound({pip(now, true)});
    const int lap = splits.lap_times().back();
    if (best_lap_ && *best_lap_ <= lap) continue;
    best_lap_ = lap;
    best_lap_is_new_ = true;
    if (keeps_best_lap_) keep_best_lap(files(), lap);
  }
}

Controls Screen::controls_of(int car) {
  constexpr double dead_share = 0.15;  // a finger this near the middle of the pad points nowhere
  constexpr double full_speed = 15;
  Entrant& entrant = entrants_[car];
  if (!in_own_hands(car)) return entrant.driver.drive(*race_);
  const Car& own = race_->cars()[car];
  const GlassPoint push = entrant.seat.push().value_or(GlassPoint{});
  if (const double share = distance(push, {}); share > dead_share) {
    return entrant.helm.towards(own, way_on_table(car, push), full_speed * share);
  }
  entrant.helm = {};
  const auto either = [](bool plus, bool minus) { return static_cast<int>(plus) - static_cast<int>(minus); };
  return by_hand(own, either(entrant.keys.left, entrant.keys.right), either(entrant.keys.up, entrant.keys.down));
}

/// The car is to be seen to go the way that the finger points, from whatever side the table is seen.
Vec2 Screen::way_on_table(int car, GlassPoint push) const {
  if (!viewpoint()) return {push.x, push.y};
  const render::Lens lens(picture_, viewpoint()->eye);
  const Vec2 place = Vec2(race_->cars()[car].motion().pos) / magnification;
  return lens.to_level(lens.to_glass({place, 0}) + push, 0).value_or(place) - place;
}

}  // namespace baize::games::rally
