#include "games/curling/screen.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/chance/dice.hpp"
#include "games/curling/codec/messages.hpp"
#include "games/curling/codec/saving.hpp"
#include "games/curling/view/board.hpp"
#include "games/curling/view/throw_replay.hpp"
#include "games/curling/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::curling {
namespace {

/// A cue or a finger that goes further off the length of the sheet than this is not throwing.
bool is_forwards(double angle) { return std::cos(angle) > std::cos(radians(60)); }

constexpr render::Colour path_colour = render::rgb(0x15283a);

Delivering::Boxes control_boxes(RailFlow& rail) { return {rail.take(ui::PowerSlider::width_mm), rail.take(66)}; }

void draw_brooms(render::Scene& scene, const Rink& rink, int team, std::span<const Vec2> heads) {
  double side = 1;  // the sweepers face each other across the line
  for (const Vec2 head : heads) scene.props.push_back(rink.broom(team, head, radians(80) * std::exchange(side, -side)));
}

}  // namespace

Screen::Screen(Record record, const Setup& setup)
    : record_(std::move(record)),
      seed_(setup.seed),
      settings_(game_name, declared_settings(), setup.files, outbox()),
      table_(setup, outbox()),
      rink_(std::in_place, match().sheet, record_.colours),
      delivering_(match()) {
  record_.shots == 0 ? take_settings() : introduce();
}

Standing Screen::standing() const {
  return {.game = game_name,
          .players = record_.players,
          .colours = record_.colours.stones,
          .details = {standing_of(match(), 0), standing_of(match(), 1)},
          .score = match().score(),
          .turn = match().turn(),
          .shots = record_.shots,
          .last_player = record_.last ? std::optional(record_.last->before.turn()) : std::nullopt,
          .winner = match().winner(),
          .said = ruling_in_words(record_)};
}

journal::Entry Screen::entry() const { return {standing().summary(), saved_text(record_)}; }

const LiveThrow* Screen::live() const {
  const auto* throwing = std::get_if<Throwing>(&phase_);
  return throwing != nullptr ? &throwing->live : nullptr;
}

bool Screen::awaits_stroke() const {
  return std::holds_alternative<Aiming>(phase_) && table_.ready_for_shot() && !over();
}

void Screen::take_settings() {
  const bool changed = sheet_of(settings_) != match().sheet || colours_of(settings_) != record_.colours;
  record_.match.sheet = sheet_of(settings_);
  record_.colours = colours_of(settings_);
  if (changed) rink_.emplace(match().sheet, record_.colours);
  introduce();
}

void Screen::introduce() {
  outbox().send(hello_message(record_));
  settle();
}

void Screen::settle() {
  if (!setting()) phase_ = match().end_is_over() ? Phase(BetweenEnds{}) : Phase(Aiming{});
  computer_.reset();
  delivering_ = Delivering(match());
  foreseen_.reset();
  told_aim_.forget();
  outbox().send(state_message(duel_state([this] { return standing(); }), record_));
}

void Screen::take_back() {
  const Throw last = *std::exchange(record_.last, std::nullopt);
  record_.match = last.before;
  --record_.shots;
  settle();
  delivering_.line_up(last.delivery);
  table_.save(entry());
}

void Screen::rematch() {
  record_ = {.players = two_seated({record_.players[1], record_.players[0]}),
             .colours = record_.colours,
             .match = {match().sheet, match().rules}};
  ++seed_;
  take_settings();
}

void Screen::begin_next_end() {
  record_.match = next_end(match());
  settle();
}

render::Lens Screen::lens() const {
  if (table_.viewpoint()) return {table_.picture(), table_.viewpoint()->eye};
  const render::Overhead overhead = live() != nullptr ? view().following(live()->thrown_at().x) : view().at_rest();
  return {table_.picture(), overhead.mm_per_metre, overhead.centre};
}

Vec2 Screen::drawn_at(Vec2 point) const {
  if (table_.viewpoint()) return point;
  const double near_the_hack = std::exp(match().sheet.hack().x - point.x);
  return view().folded(point) + Vec2(piece_shift_.x, piece_shift_.y) * (near_the_hack / view().at_rest().mm_per_metre);
}

GlassDisc Screen::own_piece() const {
  return {lens().to_glass({drawn_at(match().sheet.hack()), 0}),
          match().sheet.stone_radius * view().at_rest().mm_per_metre};
}

bool Screen::place_cue_target(GlassPoint point) {
  piece_shift_ = piece_shift_ + point - own_piece().centre;
  return std::abs(point.x) < table_.picture().width_mm / 2 && std::abs(point.y) < table_.picture().height_mm / 2;
}

std::optional<GlassDisc> Screen::cue_target() const {
  return persons_turn() ? std::optional(own_piece()) : std::nullopt;
}

void Screen::touch(const touch::Gesture& gesture, const Context& context) {
  const DuelTouch finger = table_.touch(gesture, context.now, panels());
  if (finger.command == DuelTouch::Command::let_go) let_go();
  if (finger.command == DuelTouch::Command::replay) table_.replay(throw_replay, entry());
  if (finger.command == DuelTouch::Command::take_back) take_back();
  if (finger.command == DuelTouch::Command::rematch) rematch();
  if (table_.attended()) touch_field(gesture, finger.free);
}

void Screen::touch_field(const touch::Gesture& gesture, bool free) {
  if (auto* throwing = std::get_if<Throwing>(&phase_)) {
    const Sliding* swept = throwing->live.swept();
    const Vec2 stone = swept != nullptr ? swept->stone.pos : throwing->live.thrown_at();
    return throwing->sweeping.touch(gesture, free, lens(), stone);
  }
  if (!persons_turn()) return;
  auto& [flick, skip] = std::get<Aiming>(phase_);
  if (const auto delivery = delivering_.touch_controls(gesture, boxes())) return throw_stone(*delivery, Source::touch);

  constexpr double grab_mm = 25;
  if (flick.follows(gesture, free && distance(gesture.at, own_piece().centre) < grab_mm)) {
    const auto& push = flick.push();
    const auto from = push ? lens().to_level(push->from, 0) : std::nullopt;
    const auto to = push ? lens().to_level(push->to, 0) : std::nullopt;
    const double angle = from && to ? std::atan2(to->y - from->y, to->x - from->x) : radians(180);
    if (is_forwards(angle)) throw_stone(delivering_.pushed(view().unfolded(angle), push->speed), Source::touch);
    return;
  }

  const Sheet& sheet = match().sheet;
  const std::optional<Vec2> place = lens().to_level(gesture.at, 0);
  const bool in_play = place && place->x > sheet.hog_line() && std::abs(place->y) < sheet.width / 2;
  const bool means_it = gesture.kind == touch::Gesture::Kind::tap || gesture.kind == touch::Gesture::Kind::drag;
  if (skip.follows(gesture, free && in_play) && in_play && means_it) {
    delivering_.aim_at(match(), {std::min(place->x, sheet.back_line()), place->y});
  }
}

void Screen::cue(const vision::CueReading& reading, const Context& context) {
  const DuelCue seen = table_.cue(reading, context.now, cue_target());
  if (seen.arrived) let_go();
  if (seen.azimuth && is_forwards(*seen.azimuth)) delivering_.address(view().unfolded(*seen.azimuth), seen.side);
  if (!seen.stroke || !is_forwards(seen.stroke->azimuth)) return;
  const double azimuth = view().unfolded(seen.stroke->azimuth);
  delivering_.address(azimuth, seen.stroke->side);
  throw_stone(delivering_.pushed(azimuth, seen.stroke->speed), Source::cue);
}

void Screen::let_go() {
  delivering_.let_go();
  if (auto* aiming = std::get_if<Aiming>(&phase_)) *aiming = {};
  if (auto* throwing = std::get_if<Throwing>(&phase_)) throwing->sweeping.let_go();
}

void Screen::throw_stone(const Delivery& delivery, Source source) {
  std::optional<LiveThrow::Sweepers> sweepers;
  if (source == Source::computer) sweepers = {*computer_.plan(), *level_to_play()};
  let_go();
  phase_ = Throwing{LiveThrow(match(), delivery, sweepers)};
  piece_shift_ = {};
  outbox().send(strike_message(next_stone(match()), delivery, source));
}

void Screen::follow_throw(Throwing& throwing, double seconds) {
  outbox().play(throwing.live.go_by(seconds, throwing.sweeping.effort(), table_.now()));
  throwing.sweeping.go_by(seconds);
  if (auto frame = throwing.live.frame()) outbox().send(*std::move(frame));
  if (!throwing.live.slide().over()) return;

  std::tie(record_.match, record_.last) = throwing.live.outcome();
  ++record_.shots;
  const Call call = record_.last->call;
  const std::string_view foul = call == Call::none ? "" : call_names.at(static_cast<std::size_t>(call));
  outbox().send(duel_ruling([this] { return standing(); }, foul));
  settle();
  table_.save(entry());
}

void Screen::let_computer_play(double seconds) {
  const int level = *level_to_play();
  Dice dice(seed_, record_.shots);
  const auto search = [match = match(), level, seed = dice.bits()](int /*threads*/, const std::stop_token& stop) {
    return think(match, level, seed, stop);
  };
  const ComputerStep step = computer_.go_by(seconds, search);
  if (computer_.plan()) delivering_.line_up(computer_.plan()->delivery);
  if (step == ComputerStep::play) throw_stone(as_thrown(*computer_.plan(), level, dice.bits()), Source::computer);
}

void Screen::follow_aim() {
  if (const Delivery delivery = delivering_.intended(); std::exchange(foreseen_, delivery) != delivery) {
    forecast_ = forecast(match(), delivery);
    // Phones get every sixth point, and the last.
    std::array<std::vector<Vec2>, 1> lines;
    for (std::size_t index = 0; index + 1 < forecast_.path.size(); index += 6)
      lines[0].push_back(forecast_.path[index]);
    lines[0].push_back(forecast_.path.back());
    told_aim_.offer(aim_message(lines, forecast_.stays ? std::optional(lines[0].back()) : std::nullopt));
  }
  if (auto aim = told_aim_.due(table_.now())) outbox().send(*std::move(aim));
}

void Screen::advance(const Context& context) {
  constexpr double between_ends_seconds = 5;
  const double seconds = table_.advance(context, standing());
  if (!table_.attended() || paused()) let_go();
  if (auto* throwing = std::get_if<Throwing>(&phase_)) return follow_throw(*throwing, seconds);
  if (!table_.attended() || over()) return;
  if (auto* pause = std::get_if<BetweenEnds>(&phase_)) {
    pause->seconds += seconds;
    const bool nobody_to_ask = std::ranges::all_of(record_.players, &Player::is_computer);
    if (nobody_to_ask && pause->seconds > between_ends_seconds) begin_next_end();
    return;
  }
  if (awaits_stroke() && level_to_play()) let_computer_play(seconds);
  if (live() == nullptr) follow_aim();
}

Delivering::Boxes Screen::boxes() const {
  RailFlow rail(table_.rail());
  return control_boxes(rail);
}

std::vector<ui::Button> Screen::buttons(RailFlow& rail) {
  if (auto* throwing = std::get_if<Throwing>(&phase_)) {
    bool& hurried = throwing->live.hurried;
    return {{rail.take(80), tr("Faster"), [&hurried] { hurried = !hurried; }, hurried}};
  }
  control_boxes(rail);  // they come first
  ui::Button handle{rail.take(96), label_of(delivering_.intended().handle)};
  if (!level_to_play()) handle.act = [this] { delivering_.change_handle(match()); };
  handle.value = static_cast<std::size_t>(delivering_.intended().handle);
  handle.values = handle_names.size();
  std::vector all{handle};
  if (record_.shots == 0) {  // after that the settings are locked
    all.push_back(with(ui::Icon::sliders, {rail.take(110), tr("Ice and stones"), [this] { phase_ = Setting{}; }}));
  }
  return all;
}

std::optional<ui::Dialog> Screen::card() {
  if (setting()) {
    return settings_.card(tr("Ice and stones"), [this] { take_settings(); }, [this] { phase_ = Aiming{}; });
  }
  if (!std::holds_alternative<BetweenEnds>(phase_)) return std::nullopt;
  const bool is_extra = std::ssize(match().ends) >= match().rules.ends;
  const auto go_on = [this] { begin_next_end(); };
  return ui::Dialog{.title = end_in_words(record_),
                    .rows = {{ui::button(is_extra ? tr("Extra end") : tr("Next end"), go_on, true)}},
                    .width_mm = 300};
}

std::string Screen::prompt() const {
  if (live() != nullptr) return level_to_play() ? "" : tr("Rub the ice ahead of the stone to sweep.");
  if (paused()) return "";
  if (level_to_play() && !computer_.plan()) return tr("{} is thinking…", record_.players.at(match().turn()).label());
  if (record_.shots < 2 && !level_to_play() && !table_.cue_is_at_the_piece()) {
    return tr("Flick the stone, or tap a target and pull the slider.");
  }
  const auto end = std::ssize(match().ends) + 1;
  const double seconds = table_.cue_is_at_the_piece() ? 0 : forecast_.hog_to_hog_seconds.value_or(0);
  return joined({end > match().rules.ends ? tr("Extra end.") : tr("End {} of {}.", end, match().rules.ends),
                 seconds > 0 ? tr("{} s from hog to hog.", decimal(seconds, 1)) : ""});
}

DuelPanels Screen::panels() {
  RailFlow rail(table_.rail());
  std::vector<ui::Button> own = buttons(rail);
  return {standing(), rail, live() != nullptr, prompt(), std::move(own), card()};
}

void Screen::draw_forecast(render::Layer& layer) const {
  constexpr double width_mm = 22;
  const render::Colour colour = path_colour.faded(forecast_.stays ? 0.85 : 0.4);
  GlassPoint from = on_ice(drawn_at(forecast_.path.front()));
  for (const Vec2 point : forecast_.path) {
    const GlassPoint to = on_ice(drawn_at(point));
    if (distance(from, to) < 150) continue;
    layer.emplace_back(render::line(from, from + (to - from) * 0.6, width_mm, colour));
    from = to;
  }
  layer.emplace_back(
      render::ring({on_ice(drawn_at(forecast_.path.back())), 1000 * match().sheet.stone_radius}, width_mm, colour));
}

void Screen::draw_throw(render::Scene& scene, const Throwing& throwing) const {
  constexpr double fade_seconds = 0.6;
  const Slide& slide = throwing.live.slide();
  for (const Sliding& sliding : slide.stones()) scene.props.push_back(rink_->stone(sliding.stone));
  for (const Removal& gone : slide.removals()) {
    const double left = 1 - (slide.time() - gone.t) / fade_seconds;
    if (left > 0) scene.props.push_back(rink_->stone(gone.stone, static_cast<float>(left)));
  }
  std::vector<Vec2> heads = throwing.sweeping.brooms(lens());
  int team = level_to_play() ? 1 - match().turn() : match().turn();
  if (throwing.live.swept_by_computer()) {
    const double stroke = 0.16 * std::sin(24 * throwing.live.seconds());
    heads = {throwing.live.thrown_at() + Vec2{0.5, stroke}, throwing.live.thrown_at() + Vec2{0.95, -stroke}};
    team = match().turn();
  }
  draw_brooms(scene, *rink_, team, heads);
  if (const Sliding* swept = throwing.live.swept(); swept != nullptr && throwing.live.effort() > 0.05) {
    const Vec2 ahead = swept->stone.pos + Vec2{1.5, 0};
    scene.on_cloth.emplace_back(render::line(on_ice(swept->stone.pos), on_ice(ahead), 2600 * match().sheet.stone_radius,
                                             render::rgb(0x5ec8ff).faded(0.45 * throwing.live.effort())));
  }
  scene.overhead = view().following(throwing.live.thrown_at().x);
  if (table_.viewpoint()) scene.eye = view().eye_behind(throwing.live.thrown_at(), table_.edge());
}

void Screen::draw_preview(render::Scene& scene) const {
  for (const int team : {0, 1}) {
    const Vec2 place = match().sheet.tee() + Vec2{team == 0 ? -0.9 : 0.7, 0.6};
    scene.props.push_back(rink_->stone({team, team, place, 0.6}));
    scene.props.push_back(rink_->broom(team, place + Vec2{0, -1}, radians(-80)));
  }
}

void Screen::draw_field(render::Scene& scene, double clear_mm) {
  scene.venue = rink_->venue();
  if (const auto* throwing = std::get_if<Throwing>(&phase_)) return draw_throw(scene, *throwing);

  scene.overhead = view().at_rest();
  for (const Stone& stone : match().stones) scene.props.push_back(rink_->stone(stone));
  if (setting()) draw_preview(scene);
  if (!match().end_is_over()) {
    if (!table_.viewpoint()) view().draw_run_up(scene.on_cloth, scene.notices, table_.edge());
    Stone waiting = next_stone(match());
    waiting.pos = drawn_at(waiting.pos);
    scene.props.push_back(rink_->stone(waiting));
    if (foreseen_ && (!level_to_play() || computer_.plan() || setting())) draw_forecast(scene.on_cloth);
  }
  if (!paused() && !over()) delivering_.draw_controls(scene.controls, boxes(), !level_to_play());
  for (const ui::Edge at : table_.reading_edges())
    draw_board(scene.controls, record_, {table_.picture(), at}, clear_mm, table_.viewpoint().has_value());
}

void Screen::draw(render::Scene& scene, const Context& context) {
  const DuelPanels shown = panels();
  if (!table_.replaying()) draw_field(scene, table_.clear_mm(shown));
  table_.draw(scene, context, shown);
}

}  // namespace baize::games::curling
