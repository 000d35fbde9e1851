#include "app/play/room_view.hpp"

#include <utility>

#include "core/language.hpp"
#include "render/lens.hpp"
#include "render/venue.hpp"
#include "ui/button.hpp"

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
  pane_.touch(shown_buttons_, gesture);
  if (gesture.kind == Kind::press && showing_) {
    if (pane_.covers(shown_buttons_, gesture.at)) return;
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
  if (!pane_.covers(shown_buttons_, gesture.start)) game.touch(gesture, context);
}

ui::Placed RoomView::buttons(const render::Scene& scene, const ui::Rail& rail) {
  const bool behind = orbit_.behind_cue();
  std::vector buttons{with(ui::Icon::table, ui::button(tr("From above"), ui::Send(menu_)(ui::ShowRoom{false})))};
  const bool is_table = !scene.venue->scrolls();
  if (is_table && scene.props.empty()) {  // toys on the table are not played with a cue
    buttons.push_back(with(
        ui::Icon::cue, ui::button(tr("Behind the cue"), [this, behind] { orbit_.set_behind_cue(!behind); }, behind)));
  }
  buttons.push_back(
      with(ui::Icon::room, ui::button(is_table ? tr("Whole table") : tr("Overview"), [this] { orbit_.go_home(); })));

  // They stand in the top right corner, beside the scoreboard, and have labels where that leaves room for them.
  constexpr double key_mm = 17;
  constexpr double labelled_from_mm = 680;
  const render::Box& whole = rail.whole();
  const double scale = rail.scale();
  std::vector<ui::Widget> keys;
  keys.reserve(buttons.size());
  for (ui::Button& button : buttons)
    keys.push_back(whole.width_mm >= labelled_from_mm
                       ? ui::widget_of(std::move(button), key_mm)
                       : ui::rail_button(std::move(button), false).at_least(key_mm, key_mm));
  ui::Widget all = ui::column(std::move(keys), ui::Rail::spacing_mm);
  const GlassPoint size = GlassPoint{ui::natural_width(all), ui::height_at(all, ui::natural_width(all))} * scale;
  const double depth_mm = rail.berth(ui::Half::right).height_mm;  // the menu's buttons keep that much of each edge
  const GlassPoint corner{whole.width_mm / 2 - 1.2 * depth_mm, whole.height_mm / 2 - 0.15 * depth_mm};
  const double down_mm = ui::is_long(menu_.view().edge) ? 0 : 0.2 * whole.height_mm;  // under the scoreboard
  return {std::move(all), ui::part_of(whole, corner - size * 0.5 - GlassPoint{0, down_mm}, size.x, size.y), scale};
}

void RoomView::follow(render::Scene& scene, bool from_above, bool with_buttons, double now) {
  const bool was_directed = std::exchange(directed_, scene.eye.has_value());
  const bool was_showing = std::exchange(showing_, scene.venue && (directed_ || (menu_.view().in_room && !from_above)));
  const bool scrolls = render::venue_of(scene).scrolls();
  const bool cuts = was_showing != showing_ || (was_directed != directed_ && !scrolls);
  if ((seen_table_ || venue_) && cuts) cut_at_ = now;
  venue_ = scene.venue;
  if (scrolls && !showing_) orbit_.look_away();
  picture_ = scene.picture;
  seen_table_ = seen_table_ || (venue_ && !scrolls);
  const ui::Rail rail(picture_, menu_.view().edge);
  if (showing_) orbit_.give_eye(scene, rail.whole().angle, !on_table_.empty(), now);
  shown_buttons_.clear();
  if (showing_ && !directed_ && with_buttons) shown_buttons_.push_back(buttons(scene, rail));
}

void RoomView::draw(render::Layer& controls, double now) const {
  if (const double arrived = ui::arrival(now - cut_at_.value_or(now - 1)); arrived < 1) {
    const render::Box all{{}, 2 * picture_.width_mm, 2 * picture_.height_mm};
    controls.emplace(controls.begin(), render::Shape{.box = all, .colour = render::rgb(0).faded(1 - arrived)});
  }
  pane_.draw(controls, shown_buttons_, now);
}

}  // namespace baize::app
