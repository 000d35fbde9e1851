#include "games/rally/screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/input_error.hpp"
#include "core/language.hpp"
#include "games/kit/result_card.hpp"
#include "games/rally/view/sounds.hpp"
#include "games/rally/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::rally {
namespace {

/// The cars in their order, with no buttons yet.
ui::Dialog result_table(const Record& record) {
  ui::Dialog dialog{.title = headline_of(record), .width_mm = 520, .title_mm = 13};
  for (const int car : running_order(record.splits)) {
    dialog.rows.push_back({ui::words(place_in_words(static_cast<int>(dialog.rows.size())), 0.35),
                           ui::words(tr("Car {}", car + 1), 0.7), ui::words(record.players[car].label(), 1.2),
                           ui::words(progress_of(record, car)), ui::words(best_lap_of(record.splits[car]), 1.4)});
  }
  return dialog;
}

/// On the infield, which no car needs: the whole seconds that are left, or *Go!* once there are none.
void draw_countdown(render::Layer& layer, GlassSize picture, ui::Edge edge, double seconds) {
  const double size_mm = 0.075 * picture.height_mm;
  const bool counts = seconds > 0;
  layer.emplace_back(render::disc({{}, size_mm}, counts ? ui::slate.faded(0.9) : ui::well));
  layer.emplace_back(render::ring({{}, size_mm}, 2, counts ? ui::warning : ui::ink));
  layer.emplace_back(render::Text{ui::part_of(ui::Rail(picture, edge).whole(), {}, 1.5 * size_mm, 0),
                                  counts ? std::to_string(std::lround(std::ceil(seconds))) : tr("Go!"), size_mm,
                                  counts ? ui::ink : ui::slate});
}

/// Twice, for the two long edges; or once, for the edge that the room faces.
void draw_infield_notice(render::Layer& layer, GlassSize picture, std::optional<ui::Edge> facing,
                         const std::string& words) {
  if (words.empty()) return;
  const auto draw = [&](const render::Box& box) {
    ui::draw_plate(layer, ui::fitted(box, words), ui::slate.faded(0.75));
    ui::draw_label(layer, ui::fitted(box, words), words);
  };
  const double width_mm = 0.27 * picture.width_mm;
  if (facing) return draw(ui::Rail(picture, *facing).strip(0, 2 * width_mm, 3));
  for (const double side : {-1.0, 1.0}) {
    const double angle = ui::Rail(picture, side < 0 ? ui::Edge::near : ui::Edge::far).whole().angle;
    draw({{side * 0.15 * picture.width_mm, -0.1 * picture.height_mm}, width_mm, 14, angle});
  }
}

}  // namespace

Screen::Screen(Record record, const Setup& setup, Purpose purpose)
    : record_(std::move(record)),
      purpose_(purpose),
      picture_(setup.picture),
      edge_(setup.edge),
      seed_(setup.seed),
      view_(setup.picture),
      lap_record_(setup.files) {
  line_up();
  try {
    if (purpose == Purpose::playing) lap_record_.read();
  } catch (const InputError& error) {
    outbox().warn(error.what());
  }
}

void Screen::line_up() {
  race_.emplace(record_.cars(), record_.laps, pole_);
  entrants_.clear();
  for (int car = 0; car < record_.cars(); ++car) {
    const std::optional<int> level = record_.players[car].computer_level();
    entrants_.push_back({!level, Driver(car, level.value_or(2), seed_)});
  }
  seat_all(entrants_, picture_, edge_, context_.viewpoint);
  commentary_ = {};
  countdown_ = countdown_seconds;
  owed_seconds_ = purred_at_ = 0;
  lap_record_is_new_ = false;
}

void Screen::rematch() {
  record_ = {record_.players, record_.laps, std::vector<Splits>(record_.players.size())};
  pole_ = (pole_ + 1) % record_.cars();
  ++seed_;
  line_up();
  send(commentary_.sum_up(*race_, record_));
}

void Screen::see(const Context& context) {
  context_ = context;
  if (view_.set_cloth(context.look.cloth) && introduced_) introduce();
}

void Screen::introduce() {
  introduced_ = true;
  outbox().send(hello_message(view_.table(), record_.cars()));
  send(commentary_.sum_up(*race_, record_));
}

void Screen::send(std::vector<broadcast::Message> messages) {
  for (broadcast::Message& message : messages) outbox().send(std::move(message));
}

void Screen::lay_out(GlassSize picture) {
  picture_ = picture;
  view_.lay_out(picture);
  seat_all(entrants_, picture_, edge_, context_.viewpoint);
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

void Screen::touch(const touch::Gesture& gesture, const Context& context) {
  see(context);
  for (Entrant& entrant : entrants_) entrant.seat.touch(gesture);
  buttons_.touch(gesture, buttons());
}

bool Screen::hold(const HeldKeys& keys) {
  std::size_t people = 0;
  for (int car = 0; car < record_.cars(); ++car) {
    if (entrants_[car].person && entrants_[car].hold(keys.at(people++)) && in_own_hands(car) && countdown_ <= 0)
      reset(car);
  }
  return people > 0 && !over() && !context_.covered;
}

void Screen::reset(int car) {
  race_->reset(car);
  entrants_.at(car).helm = {};
}

void Screen::advance(const Context& context) {
  see(context);
  if (!introduced_ && purpose_ == Purpose::playing) introduce();
  const double seconds = clock_.advance(context.now);
  seat_all(entrants_, picture_, edge_, context_.viewpoint);
  if (over()) return;
  if (!context.covered) return countdown_ > 0 ? count_down(seconds, context.now) : race_on(seconds, context.now);
  if (std::exchange(countdown_, countdown_seconds) <= 0) send(commentary_.sum_up(*race_, record_));
}

void Screen::count_down(double seconds, double now) {
  const double before = std::exchange(countdown_, countdown_ - seconds);
  const bool begins = before == countdown_seconds && seconds > 0;
  if (begins || std::ceil(before) != std::ceil(countdown_)) outbox().play({pip(now, countdown_ <= 0)});
  if (countdown_ <= 0 && race_->seconds() == 0) outbox().send(strike_message(record_));
}

void Screen::race_on(double seconds, double now) {
  owed_seconds_ += seconds;
  while (owed_seconds_ >= step_seconds && !race_->over()) {
    step(now - owed_seconds_ + seconds);  // a turn late, so that sounds keep their spacing
    owed_seconds_ -= step_seconds;
  }
  record_.over = race_->over();
  if (!over()) return send(commentary_.due(*race_, record_));
  send(commentary_.sum_up(*race_, record_));
  outbox().save({entry_of(record_), true});
}

void Screen::step(double now) {
  const bool purrs = race_->seconds() >= purred_at_;
  if (purrs) purred_at_ += purr_seconds;
  std::optional<render::Lens> lens;
  if (context_.viewpoint) lens.emplace(picture_, context_.viewpoint->eye);
  std::vector<Controls> controls;
  for (int car = 0; car < record_.cars(); ++car) {
    Entrant& entrant = entrants_[car];
    controls.push_back(in_own_hands(car) ? entrant.controls(race_->cars()[car], lens) : entrant.driver.drive(*race_));
    if (purrs) outbox().play({purr(now + 0.003 * car, race_->cars()[car], controls.back().throttle)});
  }
  for (const Bump& bump : race_->step(controls)) outbox().play({knock_of(now, bump)});
  note_laps(now);
  commentary_.see(*race_);
}

void Screen::note_laps(double now) {
  for (int car = 0; car < record_.cars(); ++car) {
    const Splits& splits = race_->splits()[car];
    const int laps_before = record_.splits[car].laps();
    record_.splits[car] = splits;
    if (splits.laps() == laps_before || !entrants_[car].person) continue;
    outbox().play({pip(now, true)});
    if (lap_record_.offer(splits.lap_times().back())) lap_record_is_new_ = true;
  }
}

std::optional<ui::Dialog> Screen::card() {
  if (!over() || outbox().unsaved() || context_.covered) return std::nullopt;
  ui::Dialog dialog = result_table(record_);
  if (purpose_ == Purpose::looking_back) {
    dialog.rows.push_back({ui::button(tr("Close"), [this] { outbox().leave(); })});
    return dialog;
  }
  if (lap_record_.ms()) {
    const std::string time = time_in_words(*lap_record_.ms());
    dialog.rows.push_back(
        {ui::words(lap_record_is_new_ ? tr("A new lap record: {}", time) : tr("Lap record: {}", time))});
  }
  const PlayAgain again{tr("Other drivers"), {std::string(game_name), record_.players}};
  dialog.rows.push_back(result_buttons(outbox(), [this] { rematch(); }, again));
  return dialog;
}

std::vector<ui::Button> Screen::buttons() {
  if (const std::optional<ui::Dialog> shown = card()) return shown->buttons(rail());
  std::vector<ui::Button> resets;
  for (int car = 0; car < record_.cars(); ++car) {
    if (!in_own_hands(car) || countdown_ > 0) continue;
    resets.push_back(
        {seat(car).reset_box(), tr("Reset"), [this, car] { reset(car); }, race_->cars()[car].overturned()});
  }
  return resets;
}

std::string Screen::notice() const {
  if (countdown_ > 0) {
    return std::ranges::any_of(entrants_, &Entrant::person) ? tr("Push your pad the way you want to go") : "";
  }
  if (race_->seconds_left() < Race::grace_seconds) return tr("Time left: {:.0f} s", std::ceil(race_->seconds_left()));
  return lap_record_.ms() ? tr("Lap record: {}", time_in_words(*lap_record_.ms())) : "";
}

void Screen::draw(render::Scene& scene, const Context& context) {
  constexpr double go_seconds = 0.8;
  see(context);
  view_.draw(scene, *race_);
  for (int car = 0; car < record_.cars() && !over(); ++car) {
    if (!race_->finished(car)) view_.draw_next(scene.on_cloth, *race_, car, entrants_[car].person);
    if (entrants_[car].person) seat(car).draw_pad(scene.controls, car);
    seat(car).draw_standing(scene.controls, record_, car, static_cast<int>(1000 * race_->seconds()));
  }
  if (!over() && !context.covered) {
    render::Layer& layer = countdown_ > 0 ? scene.controls : scene.notices;
    if (countdown_ > 0 || race_->seconds() < go_seconds) draw_countdown(layer, picture_, facing(), countdown_);
    draw_infield_notice(layer, picture_, context.viewpoint ? std::optional(facing()) : std::nullopt, notice());
  }
  if (const std::optional<ui::Dialog> shown = card()) shown->draw(scene.controls, rail());
  buttons_.draw(scene.controls, buttons(), context.now);
}

}  // namespace baize::games::rally
