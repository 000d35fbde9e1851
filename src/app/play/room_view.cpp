#include "app/play/room_view.hpp"

#include <utility>

#include "core/language.hpp"
#include "render/lens.hpp"
#include "render/venue.hpp"
#include "ui/theme.hpp"

namespace baize::app {

bool RoomView::on_table(GlassPoint point) const {
  const auto place = render::Lens(picture_, orbit_.eye()).to_level(point, venue_ ? 0 : plan_->rail_height);
  return place && render::outside_box(*place, venue_ ? glm::vec2(venue_->half_size) : plan_->outer) < 0;
}

bool RoomView::steers(GlassPoint point) const {
  if (directed_) return !venue_;
  return orbit_.held() || !on_table_.empty() || !on_table(point);
}

void RoomView::touch(const touch::Gesture& gesture, games::Game& game, double now) {
  using Kind = touch::Gesture::Kind;
  if (orbit_.holds(gesture.finger)) return orbit_.touch(gesture);
  buttons_.touch(gesture, shown_buttons_);
  if (gesture.kind == Kind::press && showing_) {
    if (ui::button_at(shown_buttons_, gesture.at) != nullptr) return;
    const bool is_free = !game.covers(gesture.at);
    if (is_free && steers(gesture.at)) {
      for (auto [finger, last] : std::exchange(on_table_, {})) {
        orbit_.touch(last);
        last.kind = Kind::cancel;
        game.touch(last, now);
      }
      return orbit_.touch(gesture);
    }
    if (is_free) on_table_[gesture.finger] = gesture;
  }
  if (on_table_.contains(gesture.finger)) on_table_[gesture.finger] = gesture;
  if (gesture.ends()) on_table_.erase(gesture.finger);
  if (ui::button_at(shown_buttons_, gesture.start) == nullptr) game.touch(gesture, now);
}

std::vector<ui::Button> RoomView::buttons(const render::Scene& scene, ui::Edge facing) {
  const bool behind = orbit_.behind_cue();
  std::vector<ui::Button> buttons{ui::view_button(desk_)};
  if (scene.table && scene.props.empty()) {  // toys on the table are not played with a cue
    buttons.push_back(with(
        ui::Icon::cue, ui::button(tr("Behind the cue"), [this, behind] { orbit_.set_behind_cue(!behind); }, behind)));
  }
  buttons.push_back(
      with(ui::Icon::room, ui::button(scene.table ? tr("Whole table") : tr("Overview"), [this] { orbit_.go_home(); })));
  const ui::Rail rail(scene.picture, facing);
  ui::spread(buttons, rail.across(rail.at(0, std::min(340.0, 2 * (rail.reach_mm() - ui::Rail::menu_mm)))));
  for (ui::Button& button : buttons) {
    if (button.box.width_mm < 60) button.label.clear();  // only its icon fits
  }
  return buttons;
}

void RoomView::dress(render::Scene& scene, ui::Edge facing, bool with_keys, double now) {
  const bool was_directed = std::exchange(directed_, scene.eye.has_value());
  const bool was_showing = std::exchange(showing_, (scene.table || scene.venue) && (directed_ || desk_.in_room));
  const bool cuts = was_showing != showing_ || (was_directed != directed_ && !scene.venue);
  if ((plan_ || venue_) && cuts) cut_at_ = now;
  venue_ = scene.venue;
  if (venue_ && !showing_) orbit_.look_away();
  picture_ = scene.picture;
  if (scene.table) plan_.emplace(*scene.table);
  if (showing_) orbit_.give_eye(scene, ui::Rail(picture_, facing).whole().angle, !on_table_.empty(), now);

  if (const double arrived = ui::arrival(now - cut_at_.value_or(now - 1)); arrived < 1) {
    const render::Box all{{}, 2 * picture_.width_mm, 2 * picture_.height_mm};
    scene.controls.emplace(scene.controls.begin(),
                           render::Shape{.box = all, .colour = render::rgb(0).faded(1 - arrived)});
  }
  shown_buttons_ = showing_ && !directed_ && with_keys ? buttons(scene, facing) : std::vector<ui::Button>{};
  buttons_.draw(scene.controls, shown_buttons_, now);
}

}  // namespace baize::app
