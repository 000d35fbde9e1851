#include "ui/pane.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace baize::ui {
namespace {

constexpr double hold_for_seconds = 1;
constexpr double rest_after_seconds = 4;
constexpr double rising_mm = 6;  // of what is easing in

// A finger's speed is its mean over about this long, and one that has not moved for this long has stopped.
constexpr double speed_seconds = 0.04;
// A flung list loses two thirds of its speed in this time, and so runs on as far as that speed would take it in this.
constexpr double coast_seconds = 0.4;
// A slower list looks still, so a tap on it has to count.
constexpr double slowest_coast_mm_s = 20;

struct Hit {
  const Placed* placed = nullptr;
  Cell cell;

  render::Box box() const { return on_glass(*placed, cell.box); }
};

/// 0 inside it.
double mm_outside(const render::Box& box, GlassPoint point) {
  const GlassPoint local = to_local(box, point);
  return std::max({std::abs(local.x) - box.width_mm / 2, std::abs(local.y) - box.height_mm / 2, 0.0});
}

bool is_control(const Cell& cell) { return cell.widget->act || cell.widget->follow; }

/// The uppermost wanted cell under a finger, or else the nearest that it just misses. A painted root hides all beneath.
template <typename Wanted>
std::optional<Hit> hit(std::span<const Placed> shown, const ScrollPositions& scrolled, GlassPoint point,
                       Wanted wanted) {
  std::optional<Hit> found;
  double nearest_mm = std::numeric_limits<double>::infinity();
  for (const Placed& placed : shown) {
    if (!reaches(placed.box, point)) continue;
    if (placed.widget.paint && mm_outside(placed.box, point) == 0) {
      found.reset();
      nearest_mm = std::numeric_limits<double>::infinity();
    }
    for (const Cell& cell : lay_out(placed, scrolled)) {
      const render::Box box = on_glass(placed, cell.box);
      if (!wanted(cell) || !reaches(box, point) || mm_outside(box, point) > nearest_mm) continue;
      if (cell.window && mm_outside(on_glass(placed, *cell.window), point) > 0) continue;
      found = {&placed, cell};
      nearest_mm = mm_outside(box, point);
    }
  }
  return found;
}

/// The list, or the control that follows a finger, of that name.
std::optional<Hit> find_named(std::span<const Placed> shown, const ScrollPositions& scrolled, const std::string& name) {
  for (const Placed& placed : shown) {
    for (const Cell& cell : lay_out(placed, scrolled)) {
      if (cell.widget->name == name && (cell.hidden_mm > 0 || cell.widget->follow)) return Hit{&placed, cell};
    }
  }
  return std::nullopt;
}

void draw_press(render::Layer& layer, const Cell& cell, double seconds) {
  constexpr double corner_mm = 4;
  const render::Box& box = cell.box;
  layer.emplace_back(render::Shape{box, corner_mm, night.faded(0.35)});
  if (!cell.widget->needs_hold || seconds > rest_after_seconds) return;
  const double share = std::clamp(seconds / hold_for_seconds, 0.0, 1.0);
  layer.emplace_back(
      render::Shape{.box = box,
                    .corner_mm = corner_mm,
                    .colour = brass.faded(share < 1 ? 0.35 : 0.6),
                    .clip = part_of(box, {(share - 1) * box.width_mm / 2, 0}, share * box.width_mm, box.height_mm)});
  if (share == 1) layer.emplace_back(render::Shape{box, corner_mm, brass, 1.2});
}

/// Of the lit part of a list's bar.
double thumb_length_mm(const Cell& list) {
  const double height_mm = list.box.height_mm;
  return std::max(height_mm * height_mm / (height_mm + list.hidden_mm), std::min(least_target_mm, height_mm / 2));
}

void draw_scroll_bar(render::Layer& layer, const Cell& list) {
  const render::Box& box = list.box;
  const double length_mm = thumb_length_mm(list);
  const double width_mm = list.handle_mm > 0 ? 8 : 1.4;
  const double x_mm = box.width_mm / 2 + (list.handle_mm > 0 ? -width_mm / 2 : 2.2);
  const double y_mm = (box.height_mm - length_mm) * (0.5 - list.scrolled_mm / list.hidden_mm);
  layer.emplace_back(render::Shape{part_of(box, {x_mm, 0}, 1.4, box.height_mm), 0.7, ink.faded(0.12)});
  layer.emplace_back(render::Shape{part_of(box, {x_mm, y_mm}, width_mm, length_mm), width_mm / 2, brass});
}

}  // namespace

bool Pane::covers(std::span<const Placed> shown, GlassPoint point) const {
  const auto solid = [](const Cell& cell) { return is_control(cell) || cell.widget->paint || cell.hidden_mm > 0; };
  return hit(shown, scrolled_, point, solid).has_value();
}

std::optional<render::Box> Pane::place_of(std::span<const Placed> shown, std::string_view name) const {
  std::optional<render::Box> found;
  for (const Placed& placed : shown) {
    for (const Cell& cell : lay_out(placed, scrolled_)) {
      const bool in_sight = !cell.window || mm_outside(*cell.window, cell.box.centre) == 0;
      if (is_control(cell) && cell.widget->name == name && in_sight) found = on_glass(placed, cell.box);
    }
  }
  return found;
}

void Pane::land(std::span<const Placed> shown, const touch::Gesture& gesture) {
  Finger finger{.landed = gesture.t, .moved_at = gesture.t};
  const std::optional<Hit> list =
      hit(shown, scrolled_, gesture.at, [](const Cell& cell) { return cell.hidden_mm > 0; });
  // A finger that stops a coasting list presses nothing in it.
  const bool catches = list && coast_ && coast_->moved_at && coast_->list == list->cell.widget->name;
  coast_.reset();
  const std::optional<Hit> control = catches ? std::nullopt : hit(shown, scrolled_, gesture.at, is_control);
  // The finger that began a drag owns it.
  const auto taken = [&](const Hit& wanted, std::optional<std::string> Finger::* part) {
    return std::ranges::any_of(fingers_,
                               [&](const auto& other) { return other.second.*part == wanted.cell.widget->name; });
  };
  const bool follows = control && control->cell.widget->follow;
  if (control && !(follows && taken(*control, &Finger::control))) {
    finger.control = control->cell.widget->name;
    finger.box = control->box();
  }
  if (list && !follows && !taken(*list, &Finger::list)) {
    finger.list = list->cell.widget->name;
    finger.scrolled_mm = list->cell.scrolled_mm;
    const double from_right_mm =
        list->cell.box.width_mm / 2 - to_local(list->box(), gesture.at).x / list->placed->scale;
    finger.on_handle = list->cell.handle_mm > 0 && from_right_mm < list->cell.handle_mm;
  }
  if (finger.control || finger.list) fingers_[gesture.finger] = std::move(finger);
}

void Pane::scroll(std::span<const Placed> shown, Finger& finger, const touch::Gesture& gesture) {
  const std::optional<Hit> list = find_named(shown, scrolled_, *finger.list);
  if (!list) return;
  const Cell& cell = list->cell;
  const auto height_of = [&](GlassPoint point) { return to_local(list->box(), point).y / list->placed->scale; };
  const double wanted_mm =
      finger.on_handle ? cell.hidden_mm * (0.5 - height_of(gesture.at) / (cell.box.height_mm - thumb_length_mm(cell)))
                       : finger.scrolled_mm + height_of(gesture.at) - height_of(gesture.start);
  const double moved_mm = scroll_to(cell, wanted_mm);
  const double seconds = gesture.t - std::exchange(finger.moved_at, gesture.t);
  if (seconds > 0 && !finger.on_handle)
    finger.speed_mm_s = std::lerp(moved_mm / seconds, finger.speed_mm_s, std::exp(-seconds / speed_seconds));
}

double Pane::scroll_to(const Cell& list, double wanted_mm) {
  const Widget& widget = *list.widget;
  const double position_mm = scrolled_[widget.name] = std::clamp(wanted_mm, 0.0, list.hidden_mm);
  if (widget.rows && widget.rows->scrolled_to)
    widget.rows->scrolled_to(static_cast<std::size_t>(position_mm / (widget.rows->height_mm + widget.gap_mm)));
  return position_mm - list.scrolled_mm;
}

void Pane::advance(std::span<const Placed> shown, double now) {
  const std::optional<Hit> list = coast_ ? find_named(shown, scrolled_, coast_->list) : std::nullopt;
  if (!list) return coast_.reset();
  const double seconds = now - std::exchange(coast_->moved_at, now).value_or(now);
  const double lost_mm_s = coast_->speed_mm_s * (1 - std::exp(-seconds / coast_seconds));
  coast_->speed_mm_s -= lost_mm_s;
  const double wanted_mm = list->cell.scrolled_mm + lost_mm_s * coast_seconds;
  const bool past_an_end = wanted_mm < 0 || wanted_mm > list->cell.hidden_mm;
  if (past_an_end || std::abs(coast_->speed_mm_s) < slowest_coast_mm_s) coast_.reset();
  scroll_to(list->cell, wanted_mm);
}

void Pane::touch(std::span<const Placed> shown, const touch::Gesture& gesture) {
  using Kind = touch::Gesture::Kind;
  if (gesture.kind == Kind::press) land(shown, gesture);
  const auto found = fingers_.find(gesture.finger);
  if (found == fingers_.end()) return;
  const Finger finger = found->second;
  const std::optional<Hit> named = finger.control ? find_named(shown, scrolled_, *finger.control) : std::nullopt;
  const bool followed = named && named->cell.widget->follow;
  const std::optional<Hit> control = hit(shown, scrolled_, gesture.start, is_control);
  const bool stays = control && control->cell.widget->name == finger.control && control->box() == finger.box &&
                     reaches(finger.box, gesture.at);
  const bool holding = stays && control->cell.widget->needs_hold;
  if (gesture.kind == Kind::drag && !followed && !holding) {
    found->second.control.reset();
    if (finger.list) scroll(shown, found->second, gesture);
  }
  const bool flings = std::abs(finger.speed_mm_s) >= slowest_coast_mm_s && gesture.t - finger.moved_at < speed_seconds;
  if (gesture.kind == Kind::release && finger.list && flings) coast_ = Coast{*finger.list, finger.speed_mm_s};
  if (gesture.ends() || (!found->second.control && !finger.list)) fingers_.erase(found);

  // These come last, since an action may do away with the pane.
  if (followed) return named->cell.widget->follow(gesture, named->box());
  const double seconds = gesture.t - finger.landed;
  const bool held = gesture.kind == Kind::release && seconds >= hold_for_seconds && seconds <= rest_after_seconds;
  if (stays && control->cell.widget->act && (holding ? held : gesture.kind == Kind::tap)) control->cell.widget->act();
}

void Pane::draw_cell(render::Layer& layer, const Placed& placed, const Cell& cell, double now) const {
  const Widget& widget = *cell.widget;
  const std::size_t first = layer.size();
  if (widget.paint) widget.paint(layer, cell.box);
  for (const auto& [id, finger] : fingers_) {
    if (widget.act && finger.control == widget.name && finger.box == on_glass(placed, cell.box))
      draw_press(layer, cell, now - finger.landed);
  }
  if (widget.text && !widget.text->words.empty()) {
    auto& text = std::get<render::Text>(layer.emplace_back(*widget.text));
    text.box = {cell.box.centre, std::max(cell.box.width_mm - 2 * widget.padding_mm.x, 1.0),
                cell.box.height_mm - 2 * widget.padding_mm.y};
  }
  if (cell.hidden_mm > 0) draw_scroll_bar(layer, cell);
  if (cell.window) render::clip(layer, first, *cell.window);
}

void Pane::draw(render::Layer& layer, std::span<const Placed> shown, double now) const {
  for (const Placed& placed : shown) {
    const std::size_t first = layer.size();
    for (const Cell& cell : lay_out(placed, scrolled_)) draw_cell(layer, placed, cell, now);
    if (placed.arrived < 1)
      render::fade(layer, first, 0.2 + 0.8 * placed.arrived, {0, rising_mm * (placed.arrived - 1)});
    render::move_to(layer, first, placed.box, placed.scale);
  }
}

void draw(render::Layer& layer, const Placed& placed) { Pane().draw(layer, {&placed, 1}); }

}  // namespace baize::ui
