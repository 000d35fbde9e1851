#include "ui/overlay.hpp"

#include <algorithm>
#include <utility>

#include "core/language.hpp"
#include "ui/theme.hpp"

namespace baize::ui {
namespace {

constexpr double announcement_seconds = 7;  // long enough to read a line twice
constexpr double rise_mm = 5;               // of a page as it comes in
constexpr std::size_t most_announcements = 4;

}  // namespace

void Overlay::show(Status status) {
  // A finger that came down on one phone's digits must not answer for another's.
  if (status.pairing != view().status.pairing) buttons_ = {};
  std::set<std::string> pressing;
  for (const DeviceNote& note : status.devices) {
    if (!note.pressing) continue;
    if (!pressing_.contains(note.detail)) announce(note.detail);
    pressing.insert(note.detail);
  }
  pressing_ = std::move(pressing);
  menu_.set_status(std::move(status));
}

void Overlay::announce(std::string line) {
  if (announcements_.size() == most_announcements) announcements_.pop_back();
  if (std::ranges::count(announcements_, line) == 0) announcements_.push_back(std::move(line));
}

void Overlay::advance(double now) {
  menu_.set_time(now);
  if (!view().in_game && !menu_.page() && !view().diagnosing) menu_.apply(Open{lobby_page});
  if (const std::shared_ptr<Page> page = menu_.page(); page != shown_page_.lock()) {
    shown_page_ = page;
    page_since_ = now;
  }
  if (announced_at_ && now - *announced_at_ > announcement_seconds) {
    announcements_.pop_front();
    announced_at_.reset();
  }
  if (!announced_at_ && !announcements_.empty()) announced_at_ = now;
}

render::Box Overlay::banner_box() const {
  // Across the table from the reader, where it hides none of their controls.
  const Edge reader = view().edge == Edge::far ? Edge::far : Edge::near;
  render::Box box = Rail(picture_, opposite(reader)).at(0, 0.7 * picture_.width_mm, 3);
  box.angle = Rail(picture_, reader).whole().angle;
  return box;
}

render::Box Overlay::diagnostics_box() const {
  const double width_mm = std::max(290.0, 0.38 * picture_.width_mm);
  return {{0.4 * picture_.width_mm - width_mm / 2, 0.1 * picture_.height_mm}, width_mm, width_mm * 9 / 16 + 60};
}

Dialog Overlay::pairing_dialog() const {
  const auto& [phone, digits] = *view().status.pairing;
  const auto answer = [this](bool accept) { return Send(menu_)(AnswerPairing{accept}); };
  return {.title = digits.substr(0, 3) + " " + digits.substr(std::min<std::size_t>(3, digits.size())),
          .rows = {{words(phone)},
                   {words(tr("wants to follow the game. Does it show these digits?"))},
                   {button(tr("No"), answer(false)), button(tr("Yes, pair"), answer(true), true)}},
          .width_mm = 300,
          .title_mm = 16};
}

std::optional<Dialog> Overlay::dialog() const {
  if (view().status.pairing) return pairing_dialog();
  const std::shared_ptr<Page> page = menu_.page();
  return page ? std::optional((*page)(view(), Send(menu_))) : std::nullopt;
}

std::vector<Button> Overlay::buttons(const std::optional<Dialog>& dialog, bool upright) const {
  const Send send(menu_);
  std::vector<Button> buttons = dialog ? dialog->buttons(rail()) : std::vector<Button>{};
  for (const Edge edge : edges) {
    const Rail its(picture_, edge);
    constexpr double width_mm = Rail::menu_mm - Rail::gap_mm;
    buttons.push_back({its.at(its.reach_mm() - width_mm / 2, width_mm), view().diagnosing ? tr("Close") : tr("Menu"),
                       send(TapMenu{edge}), view().diagnosing});
    if (!upright || edge == view().edge) continue;
    // Words would be upside down in a picture that has an "up".
    buttons.back().label.clear();
    buttons.back().icon = Icon::menu;
    buttons.back().quiet = true;
    buttons.back().box.width_mm = control_height_mm;
  }
  if (offers_calibration()) {
    const render::Box banner = banner_box();
    const auto from_end = [&](double mm) {
      return part_of(banner, {banner.width_mm / 2 - mm, 0}, 70, banner.height_mm);
    };
    buttons.push_back({from_end(111), tr("Calibrate"), send.as_owner(SetUp{}), true});
    buttons.push_back({from_end(35), tr("Not now"), send(DeclineCalibration{})});
  }
  return buttons;
}

bool Overlay::covers(GlassPoint point, bool upright) const {
  return menu_.greeting_new_table() || shows_at(point, upright);
}

bool Overlay::shows_at(GlassPoint point, bool upright) const {
  const std::optional<Dialog> shown = dialog();
  return button_at(buttons(shown, upright), point) != nullptr || (shown && reaches(shown->box(rail()), point)) ||
         (view().diagnosing && reaches(diagnostics_box(), point));
}

void Overlay::touch(const touch::Gesture& gesture, bool upright) {
  const std::shared_ptr<Page> kept_alive = menu_.page();
  if (menu_.greeting_new_table() && gesture.kind == touch::Gesture::Kind::tap && !shows_at(gesture.start, upright)) {
    menu_.apply(AlignPanel{});
  }
  buttons_.touch(gesture, buttons(upright));
}

void Overlay::draw(render::Layer& layer, bool upright) const {
  if (view().diagnosing) {
    draw_diagnostics(layer, diagnostics_box(), view().status.diagnostics);
  } else if (view().status.camera_inset && view().status.diagnostics.picture) {
    draw_inset(layer);
  }
  const std::optional<Dialog> shown = dialog();
  draw_banner(layer);
  if (shown) {
    const std::size_t first = layer.size();
    shown->draw(layer, rail());
    buttons_.draw(layer, shown->buttons(rail()), view().now);
    const double arrived = view().status.pairing ? 1 : arrival(view().now - page_since_);
    render::fade(layer, first, 0.3 + 0.7 * arrived, from_local(rail().whole(), {0, -rise_mm * (1 - arrived)}));
  }
  buttons_.draw(layer, buttons(std::nullopt, upright), view().now);
}

void Overlay::draw_banner(render::Layer& layer) const {
  const render::Box banner = banner_box();
  if (offers_calibration()) {
    draw_plate(layer, banner);
    draw_label(layer, part_of(banner, {-75, 0}, banner.width_mm - 150, banner.height_mm),
               tr("The camera has moved, so the cue will be misread."));
  } else if (announced_at_ || !view().save_fault.empty()) {
    draw_plate(layer, banner);
    draw_label(layer, banner, announced_at_ ? announcements_.front() : view().save_fault);
  }
}

void Overlay::draw_inset(render::Layer& layer) const {
  const std::shared_ptr<const render::Bitmap>& picture = view().status.diagnostics.picture;
  const double width_mm = 0.25 * picture_.width_mm;
  const double height_mm = width_mm * 9 / 16;
  const GlassPoint top_left{-0.4 * picture_.width_mm, 0.37 * picture_.height_mm};
  const render::Box room{top_left + GlassPoint{width_mm / 2, -height_mm / 2}, width_mm, height_mm};
  const render::Box frame = part_of(room, {0, -7}, width_mm + 8, height_mm + 22);
  layer.emplace_back(render::Shape{.box = frame, .corner_mm = 4, .colour = slate});
  layer.emplace_back(render::Picture{fitted(*picture, room), picture});
  draw_label(layer, part_of(room, {0, -height_mm / 2 - 9}, width_mm, 0), tr("What the camera sees"), quiet_ink);
}

}  // namespace baize::ui
