#include "app/play/room_view.hpp"

#include <utility>

#include "core/language.hpp"
#include "render/lens.hpp"
#include "render/venue.hpp"
#include "ui/theme.hpp"

namespace baize::app {

bool RoomView::on_table(GlassPoint point) const {
  const auto place = render::Lens(picture_, orbit_.eye()).to_level(point, venue_->rim.height);
  return place && render::outside_box(*place, venue_->half_size) < 0;
}

bool RoomView::steers(GlassPoint point) const {
  if (directed_) return !venue_->scrolls();
  return orbit_.held() || !on_table_.empty() || !on_table(point);
}

void RoomView::touch(const touch::Gesture& gesture, games::Game& game, const games::Context& context) {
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
        game.touch(last, context);
      }
      return orbit_.touch(gesture);
    }
    if (is_free) on_table_[gesture.finger] = gesture;
  }
  if (on_table_.contains(gesture.finger)) on_table_[gesture.finger] = gesture;
  if (gesture.ends()) on_table_.erase(gesture.finger);
  if (ui::button_at(shown_buttons_, gesture.start) == nullptr) game.touch(gesture, context);
}

std::vector<ui::Button> RoomView::buttons(const render::Scene& scene, const ui::Rail& rail) {
  const bool behind = orbit_.behind_cue();
  std::vector<ui::Button> buttons{ui::view_button(menu_.view(), ui::Send(menu_))};
  const bool is_table = !scene.venue->scrolls();
  if (is_table && scene.props.empty()) {  // toys on the table are not played with a cue
    buttons.push_back(with(
        ui::Icon::cue, ui::button(tr("Behind the cue"), [this, behind] { orbit_.set_behind_cue(!behind); }, behind)));
  }
  buttons.push_back(
      with(ui::Icon::room, ui::button(is_table ? tr("Whole table") : tr("Overview"), [this] { orbit_.go_home(); })));
  ui::spread(buttons, rail.across(rail.at(0, std::min(340.0, 2 * (rail.reach_mm() - ui::Rail::menu_mm)))));
  for (ui::Button& button : buttons) {
    if (button.box.width_mm < 60) button.label.clear();  // only its icon fits
  }
  return buttons;
}

void RoomView::follow(render::Scene& scene, bool with_buttons, double now) {
  const bool was_directed = std::exchange(directed_, scene.eye.has_value());
  const bool was_showing = std::exchange(showing_, scene.venue && (directed_ || menu_.view().in_room));
  const bool scrolls = render::venue_of(scene).scrolls();
  const bool cuts = was_showing != showing_ || (was_directed != directed_ && !scrolls);
  if ((seen_table_ || venue_) && cuts) cut_at_ = now;
  venue_ = scene.venue;
  if (scrolls && !showing_) orbit_.look_away();
  picture_ = scene.picture;
  seen_table_ = seen_table_ || (venue_ && !scrolls);
  const ui::Rail rail(picture_, menu_.view().edge);
  if (showing_) orbit_.give_eye(scene, rail.whole().angle, !on_table_.empty(), now);
  shown_buttons_ = showing_ && !directed_ && with_buttons ? buttons(scene, rail) : std::vector<ui::Button>{};
}

void RoomView::draw(render::Layer& controls, double now) const {
  if (const double arrived = ui::arrival(now - cut_at_.value_or(now - 1)); arrived < 1) {
    const render::Box all{{}, 2 * picture_.width_mm, 2 * picture_.height_mm};
    controls.emplace(controls.begin(), render::Shape{.box = all, .colour = render::rgb(0).faded(1 - arrived)});
  }
  buttons_.draw(controls, shown_buttons_, now);
}

}  // namespace baize::app
