// How a phone comes to follow the game, for anyone.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.hpp"
#include "network/text.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"
#include "ui/qr_code.hpp"

namespace baize::ui {
namespace {

Card paired_page(const MenuView& view, Send send) {
  std::vector<Widget> rows;
  for (const PairedPhone& phone : view.status.phones.paired) {
    Button forget = quiet(with(Icon::bin, held_button(tr("Hold to forget"), send.as_owner(ForgetPhone{phone.id}))));
    std::vector<Widget> lines{one_line(phone.name)};
    if (phone.connected) lines.push_back(label(tr("here now"), style::note.in(well)));
    rows.push_back(
        row({icon(Icon::phone, 10, phone.connected ? well : quiet_ink), centred(column(std::move(lines), 0)).grown(),
             rail_button(std::move(forget)).sized(90, 22).named("forget " + phone.id)})
            .padded(4, 3)
            .on_panel(slate, 6));
  }
  return full_page(view, tr("Paired phones"),
                   rows.empty() ? nothing_yet(Icon::phone, tr("No phone is paired.")) : column(std::move(rows), 3),
                   {back_button(send)});
}

Widget pairing_state(const MenuView& view, Send send) {
  if (!view.status.phones.can_pair) return label(tr("Bluetooth is not available."), style::note);
  if (view.settings.bluetooth_access == config::BluetoothAccess::anyone)
    return label(tr("No pairing is needed."), style::note);
  const long seconds = std::lround(std::ceil(view.pairing_until - view.now));
  if (seconds <= 0) return widget_of(with(Icon::again, button(tr("Open pairing again"), send(OpenPairing{}))));
  return row({icon(Icon::clock, 9, well),
              label(tr("Pairing is open for {}:{:02}", seconds / 60, seconds % 60), style::strong.in(well)).grown()})
      .padded(2.5, 0)
      .at_least(0, 19);
}

std::string breaking_at_slashes(std::string_view url) {
  std::string words;
  for (const char letter : url) words += letter == '/' ? "/\u200b" : std::string(1, letter);
  return words;
}

Widget step_row(std::size_t number, Widget words) { return row({number_badge(number), std::move(words).grown()}, 5); }

Widget code_square(const QrCode& code, double side_mm) {
  return code.bitmap() ? picture(code.bitmap(), side_mm, side_mm, 3).sized(side_mm, side_mm) : Widget{};
}

/// By a network that is not the table's own, or by Bluetooth.
std::vector<Widget> steps_with_one_code(const MenuView& view, bool by_wifi) {
  const TextStyle style = style::strong.sized(is_broad(view.room()) ? 7.5 : 6);
  const Widget scan = label(tr("Point your phone's camera at the code."), style);
  if (!by_wifi) {
    std::vector steps{step_row(1, scan), step_row(2, label(tr("Open the page, connect, and choose “baize”."), style))};
    if (view.settings.bluetooth_access == config::BluetoothAccess::paired)
      steps.push_back(step_row(3, label(tr("Confirm the six digits, there and here."), style)));
    return steps;
  }
  Widget join = label(tr("Join the same Wi-Fi as the table."), style);
  if (const auto& joined = view.status.phones.radio.joined; joined && joined->interface == view.settings.wifi.listen)
    join =
        column({label(tr("Join this Wi-Fi:"), style), label(network::display_name(joined->ssid), style.in(brass))}, 0);
  return {step_row(1, std::move(join)), step_row(2, scan),
          step_row(3, label(tr("Open the page: it follows the game at once."), style))};
}

/// How an Android phone that has the page by Wi-Fi comes to do without.
Widget android_steps(const MenuView& view, Send send) {
  const bool pairs = view.settings.bluetooth_access == config::BluetoothAccess::paired;
  return column({label(tr("Android: tap “Show me” on the page to keep it and pair. It then needs no Wi-Fi.")),
                 pairs ? pairing_state(view, send) : Widget{}},
                0);
}

Widget with_one_code(const MenuView& view, const QrCode& code, const std::string& url, bool by_wifi, Send send) {
  std::vector<Widget> parts = steps_with_one_code(view, by_wifi);
  parts.push_back(label(breaking_at_slashes(url), style::note));
  if (!by_wifi) parts.push_back(pairing_state(view, send));
  if (by_wifi && view.status.phones.can_pair) parts.push_back(android_steps(view, send));
  Widget words = column(std::move(parts), 4);
  const GlassSize room = fit(view.room()).room;
  Widget square = code_square(code, 0.56 * std::min(room.width_mm, room.height_mm));
  if (room.width_mm < room.height_mm) return centred(column({std::move(square), std::move(words)}, 12));
  return row({std::move(square), centred(std::move(words)).grown()}, 14);
}

Widget hotspot_fact(std::string what, std::string value) {
  return column({label(std::move(what), style::note), label(std::move(value), style::strong.in(brass))}, 0);
}

/// The codes stand as far apart as can be, so that a camera sees one at a time.
Widget with_two_codes(const MenuView& view, const QrCode& join, const QrCode& follow, Send send) {
  const Phones& phones = view.status.phones;
  const GlassSize room = fit(view.room()).room;
  const bool abreast = room.width_mm > room.height_mm;
  const double side_mm = 0.39 * std::min(room.width_mm, room.height_mm);
  const auto step = [](std::size_t number, std::string heading, std::vector<Widget> parts) {
    return column(
               {step_row(number, label(std::move(heading), style::heading.sized(7))), row(std::move(parts), 6).grown()},
               3)
        .padded(5, 4)
        .on_panel(slate, 6);
  };
  Widget facts = column({hotspot_fact(tr("Network"), phones.radio.hotspot.ssid),
                         hotspot_fact(tr("Password"), phones.radio.hotspot.password)});
  Widget opening = label(tr("The page follows the game at once, on any phone. There is nothing to install."));
  Widget steps = even_rows(
      {step(1, tr("Scan to join the table's Wi-Fi"), {code_square(join, side_mm), centred(std::move(facts)).grown()}),
       step(2, tr("Then scan to follow"), {centred(std::move(opening)).grown(), code_square(follow, side_mm)})},
      abreast ? 2 : 1, room.width_mm, 5);
  std::vector<Widget> notes{column({label(tr("This Wi-Fi has no internet: if your phone asks, stay connected.")),
                                    label(tr("iPhone: stay on it while you watch."))},
                                   0)};
  if (phones.can_pair) notes.push_back(android_steps(view, send));
  for (Widget& note : notes) note = column({std::move(note), spacer()}, 0).padded(5, 0);
  return centred(column({std::move(steps), even_rows(std::move(notes), abreast ? 2 : 1, room.width_mm, 5)}, 4));
}

Widget with_no_code(const MenuView& view, Send send) {
  std::string why = tr("This table is not set up for phones yet. Ask its owner.");
  if (view.has_way_for_phones()) why = tr("The table's Wi-Fi is not ready. If this lasts, tell its owner.");
  std::vector<Widget> parts{nothing_yet(Icon::phone, std::move(why)).grown()};
  if (view.status.phones.can_pair) parts.push_back(row({spacer(), pairing_state(view, send), spacer()}, 0));
  return column(std::move(parts));
}

}  // namespace

Page phones_page() {
  return [prefers_wifi = false, join = QrCode(), follow = QrCode()](const MenuView& view, Send send) mutable {
    const Phones& phones = view.status.phones;
    const std::string& hosted = view.settings.viewer_url;
    const bool has_both = !hosted.empty() && !phones.wifi_url.empty() && phones.can_pair;
    const bool by_wifi = has_both ? prefers_wifi : !phones.wifi_url.empty();
    const std::string& url = by_wifi ? phones.wifi_url : hosted;
    follow.set_text(url);

    Card card = full_page(view, tr("Follow on your phone"), {}, {back_button(send)});
    if (by_wifi && phones.hosting()) {
      join.set_text(network::join_code(phones.radio.hotspot.ssid, phones.radio.hotspot.password));
      card.body = with_two_codes(view, join, follow, send);
    } else {
      card.body = url.empty() ? with_no_code(view, send) : with_one_code(view, follow, url, by_wifi, send);
    }
    if (has_both) {
      card.actions.push_back(with(Icon::swap, button(by_wifi ? tr("By Bluetooth") : tr("iPhone? By Wi-Fi"),
                                                     [&prefers_wifi] { prefers_wifi = !prefers_wifi; })));
    }
    card.actions.push_back(
        quiet(with(Icon::phone, button(tr("Paired: {}", phones.paired.size()), send(Open{paired_page})))));
    card.actions.push_back(quiet(with(Icon::lock, button(tr("Ways to connect"), send.as_owner(Open{ways_page})))));
    return card;
  };
}

}  // namespace baize::ui
