#include "games/castles/screen.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "games/castles/codec/messages.hpp"
#include "games/castles/codec/saving.hpp"
#include "games/castles/rules/computer.hpp"
#include "games/castles/view/shot_replay.hpp"
#include "games/castles/view/sounds.hpp"
#include "games/castles/wording.hpp"
#include "games/chance/dice.hpp"

namespace baize::games::castles {
namespace {

constexpr double grab_mm = 35;
constexpr double slack_mm = 15;   // a finger that comes back this near has changed its mind
constexpr double full_pull = 55;  // m of the field, which keeps a finger clear of the rail at any size

}  // namespace

Screen::Screen(Record record, GlassSize picture, ui::Edge edge)
    : DuelScreen(std::string(game_name), picture, edge), record_(std::move(record)), gunnery_(duel().air) {}

DuelScreen::Standing Screen::standing_of(const Duel& duel) const {
  return {.players = record_.players,
          .colours = side_colours,
          .details = {strength_in_words(duel.castles[0]), strength_in_words(duel.castles[1])},
          .score = {strength_of(duel.castles[0]), strength_of(duel.castles[1])},
          .turn = duel.turn(),
          .shots = duel.shots,
          .winner = duel.winner()};
}

DuelScreen::Standing Screen::standing() const {
  if (flying_) return standing_of(record_.last->before);
  Standing now = standing_of(duel());
  if (record_.last) now.last_player = record_.last->before.turn();
  now.said = ruling_in_words(record_);
  return now;
}

journal::Entry Screen::entry() const { return {summary(), saved_text(record_)}; }

ShotReplayMaker Screen::replay_maker() const { return shot_replay; }

void Screen::open() {
  try {
    settings_.read(files());
  } catch (const InputError& error) {
    warn(error.what());
  }
  tell(hello_message(duel()));
  duel().shots == 0 ? take_settings() : settle();
}

void Screen::take_settings() {
  record_.duel.air = air_of(settings_);
  settle();
}

void Screen::settle() {
  let_go();
  computer_.reset();
  gunnery_ = Gunnery(duel().air);
  aim(std::nullopt);
  told_aim_.forget();
  tell(state_message(state_body(), record_));
}

void Screen::take_back() {
  record_.duel = std::exchange(record_.last, std::nullopt)->before;
  settle();
  save();
}

void Screen::rematch() {
  record_ = {record_.players, new_duel(duel().seed, 1 - duel().first)};
  begin_anew();
  tell(hello_message(duel()));
  take_settings();
}

GlassDisc Screen::own_piece() const {
  return {projection().to_glass(duel().gun()) + ball_shift_, projection().ball_mm()};
}

bool Screen::place_cue_target(GlassPoint point) {
  ball_shift_ = point - projection().to_glass(duel().gun());
  return std::abs(point.x) < picture().width_mm / 2 && std::abs(point.y) < picture().height_mm / 2;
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

void Screen::addressed(double azimuth, double /*side*/) { aim(launch_along(azimuth, Gunnery::usual_power)); }

void Screen::stroke(const vision::Stroke& stroke) {
  const std::optional<Launch> launch = launch_along(stroke.azimuth, Gunnery::power_of_stroke(stroke.speed));
  if (launch) fire_shell(*launch, Source::cue);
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

void Screen::let_go() {
  if (pull_.held()) aim(std::nullopt);
  pull_.let_go();
}

void Screen::fire_shell(Launch launch, Source source) {
  let_go();
  ball_shift_ = {};
  record_ = after_firing(record_, launch);
  flying_ = {.frames = broadcast::FrameStream(record_.last->paths)};
  tell(strike_message(launch, source));
  make_sound(sounds_of(*record_.last, {now()}));
}

void Screen::follow_shell(double seconds) {
  flying_->seconds += seconds;
  if (auto frame = flying_->frames.due(flying_->seconds)) tell(*std::move(frame));
  if (flying_->seconds < record_.last->seconds()) return;
  flying_.reset();
  tell_ruling(nullptr);
  settle();
  save();
}

void Screen::let_computer_play(double seconds) {
  const auto search = [duel = duel(), level = *level_to_play()](int /*threads*/, const std::stop_token& /*stop*/) {
    return think(duel, level, Dice(~duel.seed, duel.shots).bits());
  };
  const bool due = computer_.go_by(seconds, search);
  aim(computer_.plan());
  if (due) fire_shell(*aim_, Source::computer);
}

void Screen::go_by(double seconds, bool attended) {
  set_viewpoint(std::nullopt);  // a flat picture has no room to be seen in
  if (flying_) return follow_shell(seconds);
  if (attended && awaits_stroke() && level_to_play()) let_computer_play(seconds);
  if (flying_) return;
  if (!level_to_play() && !pull_.held() && !cue_is_at_the_piece()) aim(std::nullopt);
  if (auto guide = told_aim_.due(now())) tell(*std::move(guide));
}

}  // namespace baize::games::castles
