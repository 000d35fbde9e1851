// How a phone comes to follow the game, for anyone; and the ways to it, for the owner.
#include <algorithm>
#include <cmath>
#include <utility>

#include <qrencode.h>

#include "core/language.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

/// Black on white, with its quiet border. Nothing if the text is too long for a code.
std::shared_ptr<const render::Bitmap> qr_code(const std::string& text) {
  constexpr int border = 4;     // modules, as the standard asks
  constexpr int module_px = 8;  // so that smooth sampling leaves the edges sharp
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M),
                                                             QRcode_free);
  if (!code) return nullptr;

  const int side_px = (code->width + 2 * border) * module_px;
  auto bitmap = std::make_shared<render::Bitmap>(render::Bitmap{side_px, side_px});
  for (int y = 0; y < side_px; ++y) {
    for (int x = 0; x < side_px; ++x) {
      const int column = x / module_px - border;
      const int row = y / module_px - border;
      const bool inside = column >= 0 && row >= 0 && column < code->width && row < code->width;
      const std::uint8_t grey = inside && (code->data[row * code->width + column] & 1) != 0 ? 0 : 255;
      bitmap->rgba.insert(bitmap->rgba.end(), {grey, grey, grey, 255});
    }
  }
  return bitmap;
}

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
  return {.title = tr("Paired phones"),
          .body = rows.empty() ? nothing_yet(Icon::phone, tr("No phone is paired.")) : column(std::move(rows), 3),
          .actions = {back_button(send)},
          .whole_screen = true,
          .zoom = fit(view.room()).zoom};
}

Widget wifi_section(const MenuView& view, Send send) {
  const auto listen_on = [send](const std::string& where) {
    return send.as_owner(ChangeSettings{[where](config::Settings& settings) { settings.wifi.listen = where; }});
  };
  const Phones& phones = view.status.phones;
  std::vector<Widget> parts{label(tr("The table serves the page itself, to any phone on its network."), style::note)};
  if (!view.settings.wifi.listen.empty()) {
    parts.push_back(label(phones.wifi_detail));
    parts.push_back(widget_of(with(Icon::power, button(tr("Turn Wi-Fi off"), listen_on("")))));
  } else if (phones.networks.empty()) {
    parts.push_back(label(tr("To serve it on Wi-Fi, connect the table to a network.")));
  } else {
    for (const Network& network : phones.networks) {
      parts.push_back(
          widget_of(with(Icon::play, button(tr("Serve it on Wi-Fi, at {}", network.address),
                                            listen_on(network.interface), &network == phones.networks.data()))));
    }
  }
  return section(Icon::globe, tr("By Wi-Fi"), std::move(parts));
}

Card ways_page(const MenuView& view, Send send) {
  const std::string& url = view.settings.viewer_url;
  Button type = button(url.empty() ? tr("Give the address where you host it") : tr("Hosted at {}", url),
                       send.as_owner(Open{url_page(url)}));
  Widget hosted = section(Icon::phone, tr("By Bluetooth"),
                          {label(tr("You host the page on the web, and Android phones need no Wi-Fi."), style::note),
                           widget_of(with(Icon::pencil, std::move(type)))});
  return {.title = tr("Ways to connect"),
          .body = column({wifi_section(view, send), std::move(hosted)}),
          .actions = {back_button(send)},
          .whole_screen = true,
          .zoom = fit(view.room()).zoom};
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

std::vector<Widget> joining_steps(bool by_wifi, double size_mm) {
  const std::array steps =
      by_wifi
          ? std::array{tr("Join the same Wi-Fi as the table."), tr("Point your phone's camera at the code."),
                       tr("Open the page: it follows the game at once.")}
          : std::array{tr("Point your phone's camera at the code."), tr("Open the page, connect, and choose “baize”."),
                       tr("Confirm the six digits, there and here.")};
  std::vector<Widget> rows;
  rows.reserve(steps.size());
  for (const std::string& step : steps)
    rows.push_back(row({number_badge(rows.size() + 1), label(step, style::strong.sized(size_mm)).grown()}, 5));
  return rows;
}

std::string breaking_at_slashes(std::string_view url) {
  std::string words;
  for (const char letter : url) words += letter == '/' ? "/\u200b" : std::string(1, letter);
  return words;
}

Widget beside_code(const std::shared_ptr<const render::Bitmap>& code, Widget words, GlassSize room) {
  if (!code) return words;
  const double side_mm = 0.6 * std::min(room.width_mm, room.height_mm);
  Widget square = picture(code, side_mm, side_mm, 6).sized(side_mm, side_mm);
  if (room.width_mm < room.height_mm) return centred(column({std::move(square), std::move(words)}, 12));
  return row({std::move(square), centred(std::move(words)).grown()}, 14);
}

}  // namespace

Page phones_page() {
  // The code is slow to make, so the last is kept.
  return [prefers_wifi = false, coded = std::string(), code = std::shared_ptr<const render::Bitmap>()](
             const MenuView& view, Send send) mutable {
    const Phones& phones = view.status.phones;
    const std::string& hosted = view.settings.viewer_url;
    const bool has_both = !hosted.empty() && !phones.wifi_url.empty() && phones.can_pair;
    const bool by_wifi = has_both ? prefers_wifi : !phones.wifi_url.empty();
    const std::string& url = by_wifi ? phones.wifi_url : hosted;
    if (std::exchange(coded, url) != url) code = qr_code(url);

    Card card{.title = tr("Follow on your phone"),
              .actions = {back_button(send)},
              .whole_screen = true,
              .zoom = fit(view.room()).zoom};
    if (url.empty()) {
      std::vector<Widget> parts{
          nothing_yet(Icon::phone, tr("This table is not set up for phones yet. Ask its owner.")).grown()};
      if (phones.can_pair) parts.push_back(row({spacer(), pairing_state(view, send), spacer()}, 0));
      card.body = column(std::move(parts));
    } else {
      std::vector<Widget> parts = joining_steps(by_wifi, is_broad(view.room()) ? 7.5 : 6);
      parts.push_back(label(breaking_at_slashes(url), style::note));
      if (phones.can_pair || !by_wifi) parts.push_back(pairing_state(view, send));
      card.body = beside_code(code, column(std::move(parts), 6), fit(view.room()).room);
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
