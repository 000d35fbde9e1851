#include "games/curling/screen.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/chance/dice.hpp"
#include "games/curling/codec/messages.hpp"
#include "games/curling/codec/saving.hpp"
#include "games/curling/view/board.hpp"
#include "games/curling/view/ice_marks.hpp"
#include "games/curling/view/stones.hpp"
#include "games/curling/view/throw_replay.hpp"
#include "games/curling/wording.hpp"

namespace baize::games::curling {
namespace {

/// A cue or a finger that goes further off the length of the sheet than this is not throwing.
bool is_forwards(double angle) { return std::cos(angle) > std::cos(radians(60)); }

}  // namespace

Screen::Screen(Record record, const Setup& setup)
    : record_(std::move(record)),
      seed_(setup.seed),
      files_(setup.files),
      settings_(game_name, declared_settings(), setup.files, outbox()),
      table_(setup, outbox(), throw_replay, [this] { return entry(); }),
      rink_(std::in_place, match().sheet, record_.colours),
      delivering_(match()) {
  record_.shots == 0 ? take_settings() : introduce();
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
  const Colours colours = colours_of(settings_, *files_, record_.players);
  const bool changed = sheet_of(settings_) != match().sheet || colours != record_.colours;
  record_.match.sheet = sheet_of(settings_);
  record_.colours = colours;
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
  delivering_ = Delivering(match(), level_to_play() ? std::nullopt : record_.weights.at(match().turn()));
  guide_.forget();
  outbox().send(state_message(record_));
}

void Screen::rename(std::string_view from, const std::string& to) {
  rename_either(record_.players, from, to);
  // A shot under way tells its own outcome.
  if (live() == nullptr) outbox().send(state_message(record_));
}

void Screen::take_back() {
  const Throw last = *std::exchange(record_.last, std::nullopt);
  record_.match = last.before;
  --record_.shots;
  settle();
  delivering_.line_up(last.delivery);
  table_.save();
}

void Screen::rematch() {
  // The next seed in order is the next new game's.
  seed_ = Dice(seed_, std::bit_cast<std::uint64_t>(match().ice.friction)).bits();
  record_ = {.players = two_seated({record_.players[1], record_.players[0]}),
             .colours = record_.colours,
             .match = {.sheet = match().sheet, .rules = match().rules, .ice = ice_of_the_day(seed_)}};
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
  return table_.is_on_picture(point);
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
  if (auto* throwing = std::get_if<Throwing>(&phase_)) {
    const Sliding* swept = throwing->live.swept();
    const Vec2 stone = swept != nullptr ? swept->stone.pos : throwing->live.thrown_at();
    return throwing->sweeping.touch(gesture, free, lens(), stone);
  }
  if (!persons_turn()) return;
  auto& [flick, skip] = std::get<Aiming>(phase_);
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
  record_.weights.at(match().turn()) = delivery.speed;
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
  if (auto announcement = announcement_of(record_)) table_.announce(*std::move(announcement));
  settle();
  table_.save();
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
  if (live() != nullptr) return;
  if (auto aim = guide_.follow(match().sheet, delivering_.intended(), delivering_.target(), table_.now()))
    outbox().send(*std::move(aim));
}

void Screen::add_controls(DuelView& shown) {
  const bool enabled = std::holds_alternative<Aiming>(phase_) && !level_to_play() && !over();
  shown.controls = delivering_.controls(enabled, [this](const Delivery& delivery) {
    if (persons_turn()) throw_stone(delivery, Source::touch);
  });

  ui::Button faster{.label = tr("Faster"), .icon = ui::Icon::speed};
  if (auto* throwing = std::get_if<Throwing>(&phase_)) {
    faster.act = [&hurried = throwing->live.hurried] { hurried = !hurried; };
    faster.stands_out = throwing->live.hurried;
  }
  // On a rail of one row it takes the handle's place, since nobody would look for it under *More* in time.
  if (live() != nullptr && table_.rail().rows() == 1) {
    shown.controls.insert(shown.controls.begin(), ui::rail_button(std::move(faster), false));
    return;
  }
  const Handle handle = delivering_.intended().handle;
  ui::Button turn{.label = label_of(handle)};
  if (enabled) turn.act = [this] { delivering_.change_handle(match()); };
  shown.controls.insert(shown.controls.begin(),
                        ui::stack({ui::rail_button(std::move(turn), false),
                                   ui::canvas(0, 0, handle_sign(handle, enabled ? ui::brass : ui::quiet_ink))}));
  if (record_.shots == 0 && live() == nullptr) {  // after that the settings are locked
    shown.buttons.push_back(with(ui::Icon::sliders, ui::button(tr("Ice and stones"), [this] { phase_ = Setting{}; })));
  } else if (table_.rail().rows() > 1) {
    shown.buttons.push_back(std::move(faster));
  }
}

std::string Screen::prompt() const {
  if (live() != nullptr) return level_to_play() ? "" : tr("Rub the ice ahead of the stone to sweep.");
  if (paused()) return "";
  if (level_to_play()) return computer_.plan() ? "" : tr("{} is thinking…", record_.players.at(match().turn()).label());
  if (delivering_.power() > 0) return weight_in_words(delivering_.power());
  if (table_.cue_is_at_the_piece()) return "";  // words would flicker as its side wavers
  if (record_.shots >= 4 || delivering_.intended().handle != Handle::left)
    return label_of(delivering_.intended().handle);
  return record_.weights.at(match().turn()) ? tr("The tick on the slider is your last throw.")
                                            : tr("Flick the stone, or tap a target and pull the slider.");
}

DuelView Screen::duel_view() {
  DuelView shown{
      .standing = standing(), .score = score_of(record_), .in_motion = live() != nullptr, .prompt = prompt()};
  add_controls(shown);
  if (setting())
    shown.card = settings_.page(tr("Ice and stones"), [this] { take_settings(); }, [this] { phase_ = Aiming{}; });
  if (over()) {
    shown.figures = figures_of(match());
  } else if (std::holds_alternative<BetweenEnds>(phase_)) {
    shown.interval = result_of_end(record_, [this] { begin_next_end(); });
  }
  shown.next_shot = view().line_of_play();
  return shown;
}

void Screen::draw_aim(render::Scene& scene) const {
  std::vector<Vec2> guide = guide_.path();
  for (Vec2& point : guide) point = drawn_at(point);
  draw_guide(scene.on_cloth, guide);
  if (level_to_play() || setting()) return;
  if (const std::optional<Vec2>& target = delivering_.target())
    draw_skips_mark(scene.on_cloth, *target, 1.5 * match().sheet.stone_radius,
                    record_.colours.stones.at(match().turn()));
}

void Screen::draw_boards(render::Layer& layer) const {
  const Vec2 thrown = live() != nullptr ? live()->thrown_at() : match().sheet.hack();
  for (const ui::Edge edge : table_.reading_edges()) {
    draw_overview(layer, record_, thrown, table_.picture(), edge);
    if (live() == nullptr) draw_distances(layer, record_, table_.picture(), edge);
  }
}

void Screen::draw_field(render::Scene& scene) {
  scene.venue = rink_->venue();
  if (!paused() && !over()) draw_boards(scene.notices);
  if (const auto* throwing = std::get_if<Throwing>(&phase_)) {
    const int persons_team = level_to_play() ? 1 - match().turn() : match().turn();
    draw_throw(scene, *rink_, match(), throwing->live, persons_team, throwing->sweeping.brooms(lens()));
    scene.overhead = view().following(throwing->live.thrown_at().x);
    if (table_.viewpoint()) scene.eye = view().eye_behind(throwing->live.thrown_at(), table_.edge());
    return;
  }

  scene.overhead = view().at_rest();
  draw_lying_stones(scene, *rink_, match());
  if (setting()) draw_samples(scene, *rink_, match().sheet);
  if (match().end_is_over()) return;
  if (!table_.viewpoint()) view().draw_run_up(scene.on_cloth);
  Stone waiting = next_stone(match());
  waiting.pos = drawn_at(waiting.pos);
  scene.props.push_back(rink_->stone(waiting));
  if (!guide_.path().empty() && (!level_to_play() || computer_.plan() || setting())) draw_aim(scene);
}

void Screen::draw(render::Scene& scene, const Context& context) {
  if (!table_.replaying()) draw_field(scene);
  table_.draw(scene, context, duel_view());
}

}  // namespace baize::games::curling
