#include "games/curling/screen.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/angles.hpp"
#include "core/input_error.hpp"
#include "core/player.hpp"
#include "games/chance/dice.hpp"
#include "games/curling/codec/messages.hpp"
#include "games/curling/codec/saving.hpp"
#include "games/curling/view/throw_replay.hpp"
#include "games/curling/wording.hpp"

namespace baize::games::curling {
namespace {

/// A cue or a finger that goes further off the length of the sheet than this is not throwing.
bool is_forwards(double angle) { return std::cos(angle) > std::cos(radians(60)); }

}  // namespace

Screen::Screen(Record record, GlassSize picture, ui::Edge edge, std::uint64_t seed)
    : DuelScreen(std::string(game_name), picture, edge),
      record_(std::move(record)),
      seed_(seed),
      rink_(std::in_place, match().sheet, record_.colours),
      delivering_(match()) {}

DuelScreen::Standing Screen::standing() const {
  return {.players = record_.players,
          .colours = record_.colours.stones,
          .details = {standing_of(match(), 0), standing_of(match(), 1)},
          .score = match().score(),
          .turn = match().turn(),
          .shots = record_.shots,
          .last_player = record_.last ? std::optional(record_.last->before.turn()) : std::nullopt,
          .winner = match().winner(),
          .said = ruling_in_words(record_)};
}

journal::Entry Screen::entry() const { return {summary(), saved_text(record_)}; }

ShotReplayMaker Screen::replay_maker() const { return throw_replay; }

void Screen::open() {
  try {
    settings_.read(files());
  } catch (const InputError& error) {
    warn(error.what());
  }
  if (record_.shots == 0) return take_settings();
  tell(hello_message(record_));
  settle();
}

void Screen::take_settings() {
  const bool changed = sheet_of(settings_) != match().sheet || colours_of(settings_) != record_.colours;
  record_.match.sheet = sheet_of(settings_);
  record_.colours = colours_of(settings_);
  if (changed) rink_.emplace(match().sheet, record_.colours);
  tell(hello_message(record_));
  settle();
}

void Screen::settle() {
  let_go();
  computer_.reset();
  delivering_ = Delivering(match());
  foreseen_.reset();
  told_aim_.forget();
  paused_seconds_ = 0;
  tell(state_message(state_body(), record_));
}

void Screen::take_back() {
  const Throw last = *std::exchange(record_.last, std::nullopt);
  record_.match = last.before;
  --record_.shots;
  settle();
  delivering_.line_up(last.delivery);
  save();
}

void Screen::rematch() {
  record_ = {.players = {record_.players[1], record_.players[0]},
             .colours = record_.colours,
             .match = {match().sheet, match().rules}};
  ++seed_;
  begin_anew();
  take_settings();
}

void Screen::begin_next_end() {
  record_.match = next_end(match());
  settle();
}

render::Lens Screen::lens() const {
  if (viewpoint()) return {picture(), viewpoint()->eye};
  const render::Overhead overhead = live_ ? view().following(live_->thrown_at().x) : view().at_rest();
  return {picture(), overhead.mm_per_metre, overhead.centre};
}

Vec2 Screen::drawn_at(Vec2 point) const {
  if (viewpoint()) return point;
  const double near_the_hack = std::exp(match().sheet.hack().x - point.x);
  return view().folded(point) + Vec2(piece_shift_.x, piece_shift_.y) * (near_the_hack / view().at_rest().mm_per_metre);
}

GlassDisc Screen::own_piece() const {
  return {lens().to_glass({drawn_at(match().sheet.hack()), 0}),
          match().sheet.stone_radius * view().at_rest().mm_per_metre};
}

bool Screen::place_cue_target(GlassPoint point) {
  piece_shift_ = piece_shift_ + point - own_piece().centre;
  return std::abs(point.x) < picture().width_mm / 2 && std::abs(point.y) < picture().height_mm / 2;
}

void Screen::addressed(double azimuth, double side) {
  if (is_forwards(azimuth)) delivering_.address(view().unfolded(azimuth), side);
}

void Screen::stroke(const vision::Stroke& stroke) {
  if (!is_forwards(stroke.azimuth)) return;
  addressed(stroke.azimuth, stroke.side);
  throw_stone(delivering_.pushed(view().unfolded(stroke.azimuth), stroke.speed), Source::cue);
}

void Screen::touch_field(const touch::Gesture& gesture, bool free) {
  if (live_) {
    const Sliding* swept = live_->swept();
    return sweeping_.touch(gesture, free, lens(), swept != nullptr ? swept->stone.pos : live_->thrown_at());
  }
  if (!persons_turn()) return;
  if (const auto delivery = delivering_.touch_controls(gesture, boxes_)) return throw_stone(*delivery, Source::touch);

  constexpr double grab_mm = 25;
  if (flick_.follows(gesture, free && distance(gesture.at, own_piece().centre) < grab_mm)) {
    const auto& push = flick_.push();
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
  if (skip_.follows(gesture, free && in_play) && in_play && means_it) {
    delivering_.aim_at(match(), {std::min(place->x, sheet.back_line()), place->y});
  }
}

void Screen::let_go() {
  delivering_.let_go();
  flick_.let_go();
  skip_.let_go();
  sweeping_.let_go();
}

void Screen::throw_stone(const Delivery& delivery, Source source) {
  std::optional<LiveThrow::Sweepers> sweepers;
  if (source == Source::computer) sweepers = {*computer_.plan(), *level_to_play()};
  live_.emplace(match(), delivery, sweepers);
  let_go();
  sweeping_ = {};
  piece_shift_ = {};
  tell(strike_message(next_stone(match()), delivery, source));
}

void Screen::follow_throw(double seconds) {
  make_sound(live_->go_by(seconds, sweeping_.effort(), now()));
  sweeping_.go_by(seconds);
  if (auto frame = live_->frame()) tell(*std::move(frame));
  if (!live_->slide().over()) return;

  std::tie(record_.match, record_.last) = live_->outcome();
  ++record_.shots;
  live_.reset();
  const Call call = record_.last->call;
  tell_ruling(call == Call::none ? nlohmann::json() : nlohmann::json(call_names.at(static_cast<std::size_t>(call))));
  settle();
  save();
}

void Screen::let_computer_play(double seconds) {
  const int level = *level_to_play();
  Dice dice(seed_, record_.shots);
  const auto search = [match = match(), level, seed = dice.bits()](int /*threads*/, const std::stop_token& stop) {
    return think(match, level, seed, stop);
  };
  const bool due = computer_.go_by(seconds, search);
  if (computer_.plan()) delivering_.line_up(computer_.plan()->delivery);
  if (due) throw_stone(as_thrown(*computer_.plan(), level, dice.bits()), Source::computer);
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
  if (auto aim = told_aim_.due(now())) tell(*std::move(aim));
}

void Screen::go_by(double seconds, bool attended) {
  constexpr double between_ends_seconds = 5;
  if (live_) return follow_throw(seconds);
  if (!attended || over()) return;
  if (match().end_is_over()) {
    const auto is_computer = [](const std::string& name) { return computer_level(name).has_value(); };
    paused_seconds_ += seconds;
    if (paused_seconds_ > between_ends_seconds && std::ranges::all_of(record_.players, is_computer)) begin_next_end();
    return;
  }
  if (awaits_stroke() && level_to_play()) let_computer_play(seconds);
  if (!live_) follow_aim();
}

}  // namespace baize::games::curling
