// What a duel of castles shows: the field, the aim, and its card.
#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/castles/screen.hpp"
#include "games/castles/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::castles {

std::vector<ui::Button> Screen::own_buttons(RailFlow& flow) {
  if (flying_ || duel().shots > 0) return {};  // after that they are locked
  return {with(ui::Icon::sliders, {flow.take(110), tr("Gravity and air"), [this] { setting_ = true; }})};
}

std::optional<ui::Dialog> Screen::card() {
  if (!setting_) return std::nullopt;
  std::vector<ui::Button> buttons = settings_.buttons(files(), [this] { take_settings(); });
  buttons.push_back(ui::button(tr("Done"), [this] { setting_ = false; }, true));
  ui::Dialog dialog{.title = tr("Gravity and air"), .width_mm = 330};
  dialog.add(std::move(buttons), 2);
  return dialog;
}

std::string Screen::prompt() const {
  if (flying_) return launch_in_words(record_.last->launch);
  if (paused()) return "";
  if (level_to_play()) return computer_.plan() ? "" : tr("{} is thinking…", name_of_player(duel().turn()));
  const std::optional<Attempt>& last = duel().attempts.at(duel().turn());
  if (!last) return tr("Strike the cannonball, or pull it back and let go.");
  return tr("Your last shot: {}.", launch_in_words(last->launch));
}

void Screen::draw_aim(render::Layer& layer) const {
  const FieldProjection at = projection();
  const GlassDisc ball = own_piece();
  if (pull_.held()) {
    const GlassPoint hand = ball.centre + pulled_by_;
    layer.emplace_back(render::line(ball.centre, hand, 2, ui::ink.faded(aim_ ? 0.9 : 0.35)));
    layer.emplace_back(render::ring({hand, 11}, 1.5, ui::ink));
  }
  if (!aim_) return;
  for (const Vec2 point : guide_) {
    layer.emplace_back(render::disc({at.to_glass(point), 2.8}, ui::slate.faded(0.7)));
    layer.emplace_back(render::disc({at.to_glass(point), 2}, ui::ink));
  }
  // A cue's speed is not known until it strikes.
  const std::string words =
      cue_is_at_the_piece() ? tr("{}°", std::lround(degrees(aim_->angle))) : launch_in_words(*aim_);
  const render::Box box = ui::fitted(at.label(duel().gun() + Vec2{-30 * forwards(duel().turn()), 62}, 120, 14), words);
  ui::draw_plate(layer, box);
  ui::draw_label(layer, box, words);
}

void Screen::draw_field(render::Scene& scene, double /*clear_mm*/) {
  if (flying_) return view_.draw_shot(scene.notices, projection(), record_, flying_->seconds);
  view_.draw_duel(scene.notices, projection(), duel(), aim_);
  if (over()) return;
  draw_aim(scene.notices);
  if (persons_turn()) {
    const GlassDisc ball = own_piece();
    scene.notices.emplace_back(render::ring({ball.centre, ball.radius_mm + 4.5}, 1.6, ui::ink));
  }
  draw_cannonball(scene.notices, projection(), own_piece());
}

}  // namespace baize::games::castles
