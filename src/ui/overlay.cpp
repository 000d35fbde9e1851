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
  if (status.pairing != desk_.status.pairing) buttons_ = {};
  if (!status.camera_moved) offer_declined_ = false;
  std::set<std::string> pressing;
  for (const DeviceNote& note : status.devices) {
    if (!note.pressing) continue;
    if (!pressing_.contains(note.detail)) announce(note.detail);
    pressing.insert(note.detail);
  }
  pressing_ = std::move(pressing);
  desk_.status = std::move(status);
}

void Overlay::announce(std::string line) {
  if (announcements_.size() == most_announcements) announcements_.pop_back();
  if (std::ranges::count(announcements_, line) == 0) announcements_.push_back(std::move(line));
}

void Overlay::advance(double now) {
  desk_.now = now;
  if (!desk_.in_game && !desk_.top() && !desk_.diagnosing) desk_.open(lobby_page(desk_));
  if (const std::shared_ptr<Page> page = desk_.top(); page != shown_page_.lock()) {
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
  const Edge reader = edge_ == Edge::far ? Edge::far : Edge::near;
  render::Box box = Rail(picture_, opposite(reader)).at(0, 0.7 * picture_.width_mm, 3);
  box.angle = Rail(picture_, reader).whole().angle;
  return box;
}

render::Box Overlay::diagnostics_box() const {
  const double width_mm = std::max(290.0, 0.38 * picture_.width_mm);
  return {{0.4 * picture_.width_mm - width_mm / 2, 0.1 * picture_.height_mm}, width_mm, width_mm * 9 / 16 + 60};
}

Dialog Overlay::pairing_dialog() {
  const auto& [phone, digits] = *desk_.status.pairing;
  const auto answer = [this](bool accept) { return [this, accept] { desk_.give(AnswerPairing{accept}); }; };
  return {.title = digits.substr(0, 3) + " " + digits.substr(std::min<std::size_t>(3, digits.size())),
          .rows = {{words(phone)},
                   {words(tr("wants to follow the game. Does it show these digits?"))},
                   {button(tr("No"), answer(false)), button(tr("Yes, pair"), answer(true), true)}},
          .width_mm = 300,
          .title_mm = 16};
}

std::optional<Dialog> Overlay::dialog() {
  if (desk_.status.pairing) return pairing_dialog();
  const std::shared_ptr<Page> page = desk_.top();
  return page ? std::optional((*page)()) : std::nullopt;
}

void Overlay::tap_menu(Edge edge) {
  // Someone at another edge turns the open page to face them.
  const bool turns = desk_.top() && (edge != edge_ || desk_.greeting());
  edge_ = edge;
  if (turns || std::exchange(desk_.diagnosing, false)) return;
  const bool closes = desk_.top() && desk_.in_game;
  desk_.close();
  if (!closes) desk_.open(menu_page(desk_));
}

std::vector<Button> Overlay::buttons(const std::optional<Dialog>& dialog) {
  std::vector<Button> buttons = dialog ? dialog->buttons(rail()) : std::vector<Button>{};
  for (const Edge edge : edges) {
    const Rail its(picture_, edge);
    constexpr double width_mm = Rail::menu_mm - Rail::gap_mm;
    buttons.push_back({its.at(its.reach_mm() - width_mm / 2, width_mm), desk_.diagnosing ? tr("Close") : tr("Menu"),
                       [this, edge] { tap_menu(edge); }, desk_.diagnosing});
    if (!desk_.upright || edge == edge_) continue;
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
    const auto set_up = [this] { desk_.as_owner([this] { desk_.give(SetUp{}); }); };
    buttons.push_back({from_end(111), tr("Calibrate"), set_up, true});
    buttons.push_back({from_end(35), tr("Not now"), [this] { offer_declined_ = true; }});
  }
  return buttons;
}

bool Overlay::covers(GlassPoint point) { return desk_.greeting_new_table() || shows_at(point); }

bool Overlay::shows_at(GlassPoint point) {
  const std::optional<Dialog> shown = dialog();
  return button_at(buttons(shown), point) != nullptr || (shown && reaches(shown->box(rail()), point)) ||
         (desk_.diagnosing && reaches(diagnostics_box(), point));
}

void Overlay::touch(const touch::Gesture& gesture) {
  const std::shared_ptr<Page> kept_alive = desk_.top();
  if (desk_.greeting_new_table() && gesture.kind == touch::Gesture::Kind::tap && !shows_at(gesture.start)) {
    desk_.give(AlignPanel{});
  }
  buttons_.touch(gesture, buttons());
}

void Overlay::draw(render::Layer& layer) {
  if (desk_.diagnosing) {
    draw_diagnostics(layer, diagnostics_box(), desk_.status.diagnostics);
  } else if (desk_.status.camera_inset && desk_.status.diagnostics.picture) {
    draw_inset(layer);
  }
  const std::optional<Dialog> shown = dialog();
  draw_banner(layer);
  if (shown) {
    const std::size_t first = layer.size();
    shown->draw(layer, rail());
    buttons_.draw(layer, shown->buttons(rail()), desk_.now);
    const double arrived = desk_.status.pairing ? 1 : arrival(desk_.now - page_since_);
    render::fade(layer, first, 0.3 + 0.7 * arrived, from_local(rail().whole(), {0, -rise_mm * (1 - arrived)}));
  }
  buttons_.draw(layer, buttons(std::nullopt), desk_.now);
}

void Overlay::draw_banner(render::Layer& layer) const {
  const render::Box banner = banner_box();
  if (offers_calibration()) {
    draw_plate(layer, banner);
    draw_label(layer, part_of(banner, {-75, 0}, banner.width_mm - 150, banner.height_mm),
               tr("The camera has moved, so the cue will be misread."));
  } else if (announced_at_ || !desk_.save_fault.empty()) {
    draw_plate(layer, banner);
    draw_label(layer, banner, announced_at_ ? announcements_.front() : desk_.save_fault);
  }
}

void Overlay::draw_inset(render::Layer& layer) const {
  const std::shared_ptr<const render::Bitmap>& picture = desk_.status.diagnostics.picture;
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
