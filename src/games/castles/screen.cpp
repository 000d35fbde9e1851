#include "games/castles/screen.hpp"

#include <cmath>

#include "core/angles.hpp"
#include "core/decimal.hpp"
#include "core/language.hpp"
#include "games/castles/codec/messages.hpp"
#include "games/castles/codec/saving.hpp"
#include "games/castles/rules/computer.hpp"
#include "games/castles/view/shot_replay.hpp"
#include "games/castles/wording.hpp"
#include "games/chance/dice.hpp"
#include "games/kit/lettering.hpp"
#include "games/kit/stroke_power.hpp"
#include "ui/pane.hpp"

namespace baize::games::castles {
namespace {

constexpr double grab_mm = 35;
constexpr double slack_mm = 15;   // a finger that comes back this near has changed its mind
constexpr double full_pull = 55;  // m of the field, which keeps a finger clear of the rail at any size

std::vector<config::Setting> declared_settings() {
  constexpr Air usual;
  return {{"gravity",
           usual.gravity,
           {least_air.gravity, 3.71, usual.gravity, 15, most_air.gravity},
           [](double gravity) { return tr("Gravity: {} m/s²", decimal(gravity, 2)); }},
          {"drag",
           usual.drag,
           {least_air.drag, 0.001, usual.drag, 0.005, most_air.drag},
           [](double drag) { return tr("Drag: {} per km", decimal(1000 * drag, 1)); }},
          {"wind",
           usual.strongest_wind,
           {least_air.strongest_wind, 5, usual.strongest_wind, 15, most_air.strongest_wind},
           [](double wind) { return tr("Wind: up to {} m/s", static_cast<int>(wind)); }}};
}

/// On the ground as it was before any shell, under the middle of that side's castle.
Vec2 castle_foot(const Duel& duel, int side) {
  const std::vector<Piece> built = pieces_of(Castle().set(), side, duel.ground);
  const double x = (built.front().pos.x + built.back().pos.x) / 2;
  return {x, duel.ground.hill_at(x)};
}

}  // namespace

Screen::Screen(Record record, const Setup& setup)
    : record_(std::move(record)),
      settings_(game_name, declared_settings(), setup.files, outbox()),
      table_(setup, outbox(), shot_replay, [this] { return entry(); }),
      gunnery_(duel().air),
      view_(record_.colours) {
  outbox().send(hello_message(record_));
  duel().shots == 0 ? take_settings() : settle();
}

journal::Entry Screen::entry() const { return {standing().summary(), saved_text(record_)}; }

bool Screen::awaits_stroke() const {
  return std::holds_alternative<Aiming>(phase_) && table_.ready_for_shot() && !over();
}

void Screen::take_settings() {
  record_.duel.air = {settings_["gravity"], settings_["drag"], settings_["wind"]};
  settle();
}

void Screen::settle() {
  let_go();
  computer_.reset();
  gunnery_ = Gunnery(duel().air);
  aim(std::nullopt);
  told_aim_.forget();
  outbox().send(state_message(record_));
}

void Screen::rename(std::string_view from, const std::string& to) {
  rename_either(record_.players, from, to);
  // A shot under way tells its own outcome.
  if (!flying()) outbox().send(state_message(record_));
}

void Screen::take_back() {
  record_.duel = std::exchange(record_.last, std::nullopt)->before;
  settle();
  table_.save();
}

void Screen::rematch() {
  record_ = {record_.players, new_duel(duel().seed, 1 - duel().first), std::nullopt, record_.colours};
  outbox().send(hello_message(record_));
  take_settings();
}

GlassDisc Screen::own_piece() const {
  return {projection().to_glass(duel().gun()) + ball_shift_, projection().ball_mm()};
}

bool Screen::place_cue_target(GlassPoint point) {
  ball_shift_ = point - projection().to_glass(duel().gun());
  return table_.is_on_picture(point);
}

double Screen::pull_mm(double power) const { return slack_mm + power * projection().mm(full_pull); }

std::optional<Launch> Screen::launch_along(double azimuth, double power) const {
  return gunnery_.launch(duel().turn(), projection().way_of(azimuth), power);
}

void Screen::aim(const std::optional<Launch>& launch) {
  if (std::exchange(aim_, launch) == launch) return;
  guide_ = launch ? guide_for(duel(), *launch) : std::vector<Vec2>{};
  told_aim_.offer(guide_message(guide_));
}

std::optional<GlassDisc> Screen::cue_target() const {
  return persons_turn() ? std::optional(own_piece()) : std::nullopt;
}

void Screen::touch(const touch::Gesture& gesture, const Context& context) {
  const DuelTouch finger = table_.touch(gesture, context.now, duel_view());
  if (finger.command == DuelTouch::Command::let_go) let_go();
  if (finger.command == DuelTouch::Command::take_back) take_back();
  if (finger.command == DuelTouch::Command::rematch) rematch();
  if (table_.attended()) touch_field(gesture, finger.free);
}

void Screen::touch_field(const touch::Gesture& gesture, bool free) {
  using enum touch::Gesture::Kind;
  if (!persons_turn() || !pull_.follows(gesture, free && distance(gesture.at, own_piece().centre) < grab_mm)) return;
  if (gesture.kind == release && aim_) return fire_shell(*aim_, Source::touch);  // lifting never shifts the aim
  pulled_by_ = gesture.at - gesture.start;
  const double power = (distance(gesture.at, gesture.start) - slack_mm) / projection().mm(full_pull);
  const bool is_drawn = gesture.kind == drag && power > 0;
  aim(is_drawn ? launch_along(std::atan2(-pulled_by_.y, -pulled_by_.x), power) : std::nullopt);
}

void Screen::cue(const vision::CueReading& reading, const Context& context) {
  const DuelCue seen = table_.cue(reading, context.now, cue_target());
  if (seen.arrived) let_go();
  if (seen.azimuth) aim(launch_along(*seen.azimuth, Gunnery::usual_power));
  if (!seen.stroke) return;
  const std::optional<Launch> launch = launch_along(seen.stroke->azimuth, power_of_stroke(seen.stroke->speed));
  if (launch) fire_shell(*launch, Source::cue);
}

void Screen::let_go() {
  if (pull_.held()) aim(std::nullopt);
  pull_.let_go();
}

void Screen::fire_shell(Launch launch, Source source) {
  let_go();
  ball_shift_ = {};
  record_ = after_firing(record_, launch);
  const Shot& shot = *record_.last;
  ShotPlayer player(TimedShot{sounds_of(shot, table_.now()), shot.seconds()}, outbox());
  player.stream(shot.paths);
  phase_ = Flying{std::move(player)};
  outbox().send(strike_message(launch, source));
}

void Screen::follow_shell(Flying& flight, double seconds) {
  const double lands = record_.last->flight_seconds;
  if (duel().winner() && flight.seconds < lands && flight.seconds + seconds >= lands)
    fall_.say({tr("The castle falls!")}, table_.now());
  flight.seconds += seconds;
  if (!flight.player.advance(flight.seconds)) return;
  phase_ = Aiming{};
  outbox().send(duel_ruling([this] { return standing(); }));
  if (auto announcement = announcement_of(record_)) table_.announce(*std::move(announcement));
  settle();
  table_.save();
}

void Screen::let_computer_play(double seconds) {
  const auto search = [duel = duel(), level = *level_to_play()](int /*threads*/, const std::stop_token& /*stop*/) {
    return think(duel, level, Dice(~duel.seed, duel.shots).bits());
  };
  const ComputerStep step = computer_.go_by(seconds, search);
  aim(computer_.plan());
  if (step == ComputerStep::play) fire_shell(*aim_, Source::computer);
}

void Screen::advance(const Context& context) {
  Context flat = context;
  flat.viewpoint.reset();  // a flat picture has no room to be seen in
  const double seconds = table_.advance(flat, standing());
  if (!table_.attended() || setting()) let_go();
  if (auto* flight = std::get_if<Flying>(&phase_)) return follow_shell(*flight, seconds);
  if (table_.attended() && awaits_stroke() && level_to_play()) let_computer_play(seconds);
  if (flying()) return;
  if (!level_to_play() && !pull_.held() && !table_.cue_is_at_the_piece()) aim(std::nullopt);
  if (auto guide = told_aim_.due(context.now)) outbox().send(*std::move(guide));
}

std::string Screen::prompt() const {
  if (flying() || setting()) return "";
  if (level_to_play()) return computer_.plan() ? "" : tr("{} is thinking…", record_.players.at(duel().turn()).label());
  if (!duel().attempts.at(duel().turn())) return tr("Strike the cannonball, or pull it back and let go.");
  return joined({advice_in_words(duel()), crumbling_in_words(duel())});
}

DuelView Screen::duel_view() {
  DuelView shown{
      .standing = standing(), .score = score_of(record_, flying()), .in_motion = flying(), .prompt = prompt()};
  if (duel().shots == 0) {  // after that the settings are locked
    shown.buttons.push_back(with(ui::Icon::sliders, ui::button(tr("Gravity and air"), [this] { phase_ = Setting{}; })));
  }
  if (setting())
    shown.card = settings_.page(tr("Gravity and air"), [this] { take_settings(); }, [this] { phase_ = Aiming{}; });
  if (over()) {
    shown.figures = figures_of(duel());
  } else {
    shown.standing.said.clear();  // hits are announced, and the notice is for the gunner whose turn it is
  }
  for (const int side : {0, 1})
    shown.next_shot.discs.push_back({projection().to_glass(castle_foot(duel(), side)), projection().mm(45)});
  // The next gunner has to see the wind.
  for (const double y : {-4.0, 4.0}) {
    shown.next_shot.lines.push_back(
        {projection().to_glass(wind_sign_place + Vec2{-32, y}), projection().to_glass(wind_sign_place + Vec2{32, y})});
  }
  return shown;
}

void Screen::draw_aim(render::Layer& layer) const {
  const GlassPoint ball = own_piece().centre;
  if (pull_.held()) draw_pull(layer, ball, ball + pulled_by_, aim_.has_value());
  if (!aim_) return;
  draw_guide(layer, projection(), guide_);
  // A cue's speed is not known until it strikes.
  const std::string words =
      table_.cue_is_at_the_piece() ? tr("{}°", std::lround(degrees(aim_->angle))) : launch_in_words(*aim_);
  draw_sign(layer, duel().turn(), words);
}

void Screen::draw_sign(render::Layer& layer, int side, const std::string& words) const {
  constexpr double least_mm = 36;  // so that it keeps its size while a cue wavers
  ui::Widget sign = ui::label(words, ui::style::heading.centred()).padded(5, 1.5).at_least(least_mm, 0).on_panel();
  const Vec2 place = gun_of(side, duel().ground) + Vec2{-30 * forwards(side), 62};
  ui::draw(layer, projection().place(std::move(sign), place, sign_scale(table_.picture())));
}

void Screen::draw_owners(render::Layer& layer) const {
  constexpr double widest_mm = 105;
  constexpr Vec2 under{0, -12};
  for (const int side : {0, 1}) {
    ui::Widget name = ui::one_line(record_.players.at(side).label(),
                                   ui::style::heading.centred().in(ink_on(record_.colours.at(side))));
    const double width_mm = std::min(ui::natural_width(name) + 10.5, widest_mm);
    ui::Widget banner =
        ui::row({std::move(name).grown()}).padded(5, 1).on_panel(record_.colours.at(side), 4).sized(width_mm, 0);
    ui::draw(layer,
             projection().place(std::move(banner), castle_foot(duel(), side) + under, sign_scale(table_.picture())));
  }
}

void Screen::draw_field(render::Layer& layer) {
  if (const auto* flight = std::get_if<Flying>(&phase_)) {
    view_.draw_shot(layer, projection(), record_, flight->seconds);
    if (flight->seconds < record_.last->flight_seconds)
      draw_sign(layer, record_.last->before.turn(), launch_in_words(record_.last->launch));
    return;
  }
  view_.draw_duel(layer, projection(), duel(), aim_);
  if (over()) return;
  draw_aim(layer);
  const GlassDisc ball = own_piece();
  if (persons_turn()) layer.emplace_back(render::ring({ball.centre, ball.radius_mm + 4.5}, 1.6, ui::ink));
  draw_cannonball(layer, projection(), ball);
}

void Screen::draw(render::Scene& scene, const Context& context) {
  if (!table_.replaying()) draw_field(scene.notices);
  if (!over() && !setting()) {
    draw_wind(scene.notices, projection(), (flying() ? record_.last->before : duel()).wind(),
              sign_scale(table_.picture()));
    draw_owners(scene.notices);
  }
  DuelView shown = duel_view();
  if (flying() && duel().winner()) fall_.draw(scene, context, shown.next_shot);
  table_.draw(scene, context, std::move(shown));
}

}  // namespace baize::games::castles
