#include "games/kit/duel_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/player.hpp"
#include "games/kit/messages.hpp"
#include "ui/pages/desk.hpp"
#include "ui/theme.hpp"

namespace baize::games {

DuelScreen::DuelScreen(std::string name, GlassSize picture, ui::Edge edge)
    : name_(std::move(name)), picture_(picture), edge_(ui::is_long(edge) ? edge : ui::Edge::near) {}

bool DuelScreen::awaits_stroke() const { return settled() && !paused() && !replay_ && !over(); }

std::optional<int> DuelScreen::level_to_play() const {
  const Standing now = standing();
  return computer_level(now.players.at(now.turn));
}

std::string DuelScreen::name_of_player(int player) const {
  return ui::name_or_number(standing().players.at(player), player);
}

std::optional<GlassDisc> DuelScreen::cue_target() const {
  return persons_turn() ? std::optional(own_piece()) : std::nullopt;
}

bool DuelScreen::covers(GlassPoint point) {
  const Layout shown = layout();
  if (ui::button_at(shown.buttons, point) != nullptr) return true;
  if (shown.card) return ui::reaches(shown.card->box(rail()), point);
  return ui::to_local(rail().strip(0, 0, shown.rows), point).y < 0;
}

void DuelScreen::touch(const touch::Gesture& gesture, double now) {
  now_ = std::max(now_, now);
  if (covered() && !gesture.ends()) return;
  const bool free = !covers(gesture.start) && !addressing_;
  buttons_.touch(gesture, layout().buttons);
  if (!covered() && !replay_) touch_field(gesture, free);
}

void DuelScreen::cue(const vision::CueReading& reading, double now) {
  now_ = std::max(now_, now);
  const bool heeded = persons_turn() && !covered();
  pose_ = heeded ? reading.pose : std::nullopt;
  const bool was_addressing = std::exchange(addressing_, pose_ && reading.addressing);
  if (addressing_) {
    if (!was_addressing) let_go();  // that was the bridge hand
    const GlassDisc piece = own_piece();
    const GlassPoint along{std::cos(pose_->azimuth), std::sin(pose_->azimuth)};
    addressed(pose_->azimuth, cross(pose_->tip - piece.centre, along) / piece.radius_mm);
  }
  if (heeded && reading.stroke) stroke(*reading.stroke);
}

void DuelScreen::advance(double now) {
  constexpr double longest_turn = 0.5;  // s; a game that was put aside for longer was not being watched
  now_ = now;
  if (!advanced_at_) open();
  if (!unsaved()) saved_standing_ = standing();
  const double seconds = std::clamp(now - std::exchange(advanced_at_, now).value_or(now), 0.0, longest_turn);
  if (replay_ && replay_->over(now - ShotReplay::lead_seconds)) replay_.reset();
  if (covered() || replay_ || paused()) let_go();
  go_by(seconds, !covered() && !replay_);
}

journal::Summary DuelScreen::summary() const {
  const Standing now = standing();
  return {.game = name_,
          .players = {{now.players[0], now.winner == 0}, {now.players[1], now.winner == 1}},
          .score = {now.score[0], now.score[1]},
          .shots = now.shots,
          .over = now.winner.has_value()};
}

void DuelScreen::save() { keep({entry(), std::exchange(begins_game_, false)}); }

nlohmann::json DuelScreen::state_body() const {
  const Standing now = standing();
  nlohmann::json state{{"game", name_},      {"players", describe_players(now.players)},
                       {"turn", now.turn},   {"shots", now.shots},
                       {"score", now.score}, {"winner", now.winner ? nlohmann::json(*now.winner) : nlohmann::json()}};
  for (const int side : {0, 1}) {
    nlohmann::json& described = state["sides"].emplace_back(nlohmann::json{{"players", {side}}});
    put_words(described, "standing", [&] { return standing().details.at(side); });
  }
  put_words(state, "said", [&] { return standing().said; });
  if (now.winner) put_words(state, "result", [&] { return result_in_words(); });
  return state;
}

void DuelScreen::tell_ruling(const nlohmann::json& foul) {
  const Standing now = standing();
  nlohmann::json ruling{{"foul", foul}, {"next", nullptr}, {"winner", nullptr}};
  ruling[now.winner ? "winner" : "next"] = now.winner.value_or(now.turn);
  put_words(ruling, "words", [&] { return standing().said; });
  tell({"ruling", broadcast::Delivery::always, ruling});
}

}  // namespace baize::games
