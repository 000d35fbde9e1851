#include "ui/overlay.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/language.hpp"
#include "network/text.hpp"
#include "ui/layout.hpp"
#include "ui/stick/pages.hpp"

namespace baize::ui {
namespace {

constexpr double announcement_seconds = 7;  // long enough to read a line twice
constexpr std::size_t most_announcements = 4;

Card pairing_card(const PairingPrompt& prompt, Send send) {
  const std::string& digits = prompt.digits;
  const std::string spaced = digits.substr(0, 3) + " " + digits.substr(std::min<std::size_t>(3, digits.size()));
  return {.body = column({row({spacer(), icon(Icon::phone, 12), one_line(prompt.phone, style::heading), spacer()}, 2),
                          label(tr("wants to follow the game. Does it show these digits?"), style::body.centred()),
                          label(spaced, style::display.in(brass).centred())},
                         2),
          .actions = {with(Icon::close, button(tr("No"), send(AnswerPairing{false}))),
                      with(Icon::tick, button(tr("Yes, pair"), send(AnswerPairing{true}), true))},
          .width_mm = 300};
}

render::Colour tone_colour(Tone tone) { return tone == Tone::good ? well : warning; }

Widget icon_and_line(std::string line, Tone tone = Tone::bad) {
  return row({icon(tone == Tone::good ? Icon::tick : Icon::alert, 9, tone_colour(tone)),
              label(std::move(line), style::strong).grown()});
}

bool fills_screen(const std::vector<Placed>& all, const MenuView& view) {
  const render::Box whole = Rail(view.picture, view.edge).whole();
  return std::ranges::any_of(all, [&](const Placed& each) { return each.box == whole; });
}

}  // namespace

void Overlay::show(Status status) {
  // A finger that came down on one phone's digits must not answer for another's.
  if (status.pairing != view().status.pairing) pane().let_go();
  std::set<std::string> pressing;
  for (const DeviceNote& note : status.devices) {
    if (!note.pressing) continue;
    if (!pressing_.contains(note.detail)) announce(note.detail);
    pressing.insert(note.detail);
  }
  pressing_ = std::move(pressing);
  menu_.set_status(std::move(status));
  invitation_.refresh(view());
}

void Overlay::keep_clear_of(const render::Scene& game) {
  if (menu_.page()) return invitation_.keep_clear_of({}, view());  // the home screen hides it
  invitation_.keep_clear_of(game, view());
  if (view().club.queue && view().club.queue->is_open()) {
    queue_.keep_clear_of(game, invitation_.shown(view(), Send(menu_)), view());
  }
}

void Overlay::set_cue_at_ball(bool at_ball) {
  invitation_.set_cue_at_ball(at_ball);
  queue_.set_cue_at_ball(at_ball);
}

void Overlay::announce(std::string line, Tone tone) {
  if (std::ranges::count(announcements_, line, &Announcement::line) > 0) return;
  if (announcements_.size() == most_announcements) announcements_.pop_back();
  announcements_.push_back({std::move(line), tone});
}

void Overlay::offer_phones() {
  using enum network::Availability;
  if (view().has_way_for_phones()) return;
  const network::Availability radio = view().status.phones.radio.availability;
  if (radio == no_manager || radio == no_radio) return announce(tr("For phones: {}", network::explain(radio)));
  menu_.offer_phones();
}

void Overlay::advance(double now) {
  menu_.set_time(now);
  if (!view().in_game && !menu_.page() && !view().diagnosing) menu_.apply(Open{home_page});
  if (const std::shared_ptr<Page> page = menu_.page(); page != shown_page_.lock()) {
    shown_page_ = page;
    page_since_ = now;
    std::erase_if(panes_, [&](const auto& entry) { return entry.first.expired() && page; });
    for (auto& [its_page, its_pane] : panes_) {
      if (its_page.lock() != page) its_pane.let_go();
    }
  }
  if (pane().coasting()) pane().advance(shown(), now);
  if (view().status.pairing) return announced_at_.reset();  // its card has the glass, so the lines wait
  if (announced_at_ && now - *announced_at_ > announcement_seconds) {
    announcements_.pop_front();
    announced_at_.reset();
  }
  if (!announced_at_ && !announcements_.empty()) announced_at_ = now;
}

std::optional<Card> Overlay::card() const {
  if (view().status.pairing) return pairing_card(*view().status.pairing, Send(menu_));
  const std::shared_ptr<Page> page = menu_.page();
  return page ? std::optional((*page)(view(), Send(menu_))) : std::nullopt;
}

Placed Overlay::menu_button(Edge edge, bool page_fills_screen) const {
  constexpr double berth_mm = 23;  // before its scale. All of it takes fingers, though the face is smaller
  Button made = quiet(with(Icon::menu, button(tr("Menu"), Send(menu_)(TapMenu{edge}))));
  if (page_fills_screen && edge != view().edge) made.icon = Icon::again;  // it turns the page this way
  if (view().diagnosing) made = with(Icon::close, button(tr("Close"), made.act, true));
  Widget face = rail_button(made, false).sized(least_target_mm + 1, least_target_mm + 1).tapped(nullptr);
  const render::Box box = Rail(view().picture, edge).menu_button();
  return {stack({std::move(face)}).named(made.label).tapped(made.act), box, std::max(1.0, box.height_mm / berth_mm)};
}

Placed Overlay::diagnostics() const {
  constexpr double width_mm = 300;
  const render::Box cloth = Rail(view().picture, Edge::near).cloth();
  const double picture_mm = 0.42 * cloth.height_mm / page_scale(view().picture);
  Placed placed =
      place_on_cloth(diagnostics_panel(view().status.diagnostics, picture_mm), width_mm, view().picture, Edge::near);
  // In a far corner, which leaves the most of the table for trying the cue.
  placed.box.centre = GlassPoint{cloth.width_mm - placed.box.width_mm, cloth.height_mm - placed.box.height_mm} * 0.5;
  return placed;
}

Placed Overlay::banner(Widget message, std::vector<Button> buttons, bool page_fills_screen, Tone tone) const {
  std::vector<Widget> parts{std::move(message).grown(9)};
  for (Button& each : buttons) parts.push_back(widget_of(std::move(each), 16).grown());
  Widget all = wrapped(std::move(parts)).padded(6, 3).painted([tone](render::Layer& layer, const render::Box& box) {
    draw_card_ground(layer, box);
    layer.emplace_back(render::Shape{box, 8, tone_colour(tone), 0.7});
  });
  // Across the table from the reader, where it hides none of their controls.
  const Edge reader = is_long(view().edge) || page_fills_screen || menu_.page() ? view().edge : Edge::near;
  const Rail rail(view().picture, reader);
  const double width_mm = natural_width(all);
  Placed placed = place_on_cloth(std::move(all), width_mm, view().picture, reader);
  const double depth_mm = page_fills_screen ? rail.whole().height_mm - 6 : rail.cloth().height_mm;
  placed.box.centre = from_local(rail.whole(), {0, (depth_mm - placed.box.height_mm) / 2});
  return placed;
}

std::optional<Placed> Overlay::standing_banner(bool page_fills_screen) const {
  const Send send(menu_);
  if (is_filming(view())) return banner(filming_sign(view()), {stop_filming_button(send)}, page_fills_screen);
  if (!view().status.camera_moved || view().calibration_declined) return std::nullopt;
  return banner(icon_and_line(tr("The camera has moved, so the cue will be misread.")),
                {with(Icon::camera, button(tr("Calibrate"), send.as_owner(SetUp{}), true)),
                 with(Icon::close, button(tr("Not now"), send(DeclineCalibration{})))},
                page_fills_screen);
}

std::optional<Placed> Overlay::notice(bool page_fills_screen) const {
  if (view().status.pairing || (!announced_at_ && view().save_fault.empty())) return std::nullopt;
  const Announcement said = announced_at_ ? announcements_.front() : Announcement{view().save_fault};
  Placed placed = banner(icon_and_line(said.line, said.tone), {}, page_fills_screen, said.tone);
  if (const std::optional<Placed> standing = standing_banner(page_fills_screen)) {
    constexpr double gap_mm = 3;
    const render::Box& above = standing->box;
    placed.box.centre = from_local(above, {0, -(above.height_mm + placed.box.height_mm) / 2 - gap_mm});
  }
  return placed;
}

std::vector<Placed> Overlay::touchable(bool upright) const {
  std::vector<Placed> all = shown(upright);
  if (!menu_.page()) return all;
  if (std::optional<Placed> line = notice(fills_screen(all, view()))) all.push_back(*std::move(line));
  return all;
}

std::vector<Placed> Overlay::shown(bool upright) const {
  std::vector<Placed> all;
  if (view().diagnosing) all.push_back(diagnostics());
  bool hides_table = false;
  bool invites = true;
  if (std::optional<Card> page = card()) {
    hides_table = page->whole_screen;
    invites = page->invites;
    all.push_back(place(*std::move(page), view().picture, view().edge));
    all.back().arrived = view().status.pairing ? 1 : arrival(view().now - page_since_);
  }
  // Its code holds the secret of the phones' address, which must not be filmed.
  if (invites && !is_filming(view()))
    std::ranges::move(invitation_.shown(view(), Send(menu_)), std::back_inserter(all));
  if (!menu_.page() && !view().diagnosing)
    std::ranges::move(queue_.shown(view(), Send(menu_)), std::back_inserter(all));
  if (std::optional<Placed> standing = standing_banner(hides_table); standing && !view().status.pairing)
    all.push_back(*std::move(standing));
  for (const Edge edge : edges) {
    if (edge == view().edge) continue;
    all.push_back(menu_button(edge, hides_table));
    if (upright) all.back().box.angle = Rail(view().picture, view().edge).whole().angle;
  }
  all.push_back(menu_button(view().edge, hides_table));
  return all;
}

bool Overlay::covers(GlassPoint point, bool upright) const {
  return menu_.greeting_new_table() || pane().covers(touchable(upright), point);
}

void Overlay::touch(const touch::Gesture& gesture, bool upright) {
  const std::shared_ptr<Page> kept_alive = menu_.page();
  const std::vector<Placed> all = touchable(upright);
  if (menu_.greeting_new_table() && gesture.kind == touch::Gesture::Kind::tap && !pane().covers(all, gesture.start))
    menu_.apply(AlignPanel{});
  pane().touch(all, gesture);
}

void Overlay::draw(render::Layer& layer, bool upright) const {
  const std::vector<Placed> all = shown(upright);
  const bool hides_table = fills_screen(all, view());
  // Or the table would flash between one such page and the next.
  if (hides_table && arrival(view().now - page_since_) < 1) {
    const render::Box whole = Rail(view().picture, view().edge).whole();
    draw_page_ground(layer, whole);
  }
  pane().draw(layer, all, view().now);
  if (const std::optional<Placed> line = notice(hides_table)) ui::draw(layer, *line);
}

}  // namespace baize::ui
