// How a phone comes to follow the game, for anyone; and the ways to it, for the owner.
#include <algorithm>
#include <cmath>
#include <utility>

#include <qrencode.h>

#include "core/language.hpp"
#include "ui/pages/page.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t networks_offered = 2;
constexpr std::size_t phones_a_page = 5;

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

Button quiet(Button button) {
  button.quiet = true;
  return button;
}

Page paired_page() {
  return [turned_to = std::size_t{0}](const MenuView& view, Send send) mutable {
    const std::vector<PairedPhone>& phones = view.status.phones.paired;
    const std::size_t first = turned_to < phones.size() ? turned_to : 0;
    Dialog dialog{.title = tr("Paired phones"), .width_mm = 420};
    for (std::size_t index = first; index < std::min(phones.size(), first + phones_a_page); ++index) {
      const PairedPhone& phone = phones[index];
      dialog.rows.push_back({words(phone.name, 1.4), words(phone.connected ? tr("here now") : "", 0.6),
                             held_button(tr("Hold to forget"), send.as_owner(ForgetPhone{phone.id}))});
    }
    if (phones.empty()) dialog.rows.push_back({words(tr("No phone is paired."))});
    dialog.rows.push_back({back_button(send)});
    if (phones.size() > phones_a_page)
      dialog.rows.back().push_back(button(tr("More"), [&turned_to, first] { turned_to = first + phones_a_page; }));
    return dialog;
  };
}

void offer_wifi(Dialog& dialog, const MenuView& view, Send send) {
  const auto listen_on = [send](const std::string& where) {
    return send.as_owner(ChangeSettings{[where](config::Settings& settings) { settings.wifi.listen = where; }});
  };
  const Phones& phones = view.status.phones;
  if (!view.settings.wifi.listen.empty()) {
    dialog.rows.push_back({words(phones.wifi_detail)});
    dialog.rows.push_back({button(tr("Turn Wi-Fi off"), listen_on(""))});
    return;
  }
  for (const Network& network : std::span(phones.networks).first(std::min(phones.networks.size(), networks_offered))) {
    dialog.rows.push_back({button(tr("Serve it on Wi-Fi, at {}", network.address), listen_on(network.interface),
                                  &network == phones.networks.data())});
  }
  if (phones.networks.empty())
    dialog.rows.push_back({words(tr("To serve it on Wi-Fi, connect the table to a network."))});
}

Dialog ways_dialog(std::string first_line, const MenuView& view, Send send) {
  Dialog dialog{.title = tr("The phones' viewer"), .rows = {{words(std::move(first_line))}}, .width_mm = 460};
  offer_wifi(dialog, view, send);
  const std::string& url = view.settings.viewer_url;
  const Action type = send.as_owner(Open{url_page(url)});
  dialog.rows.push_back(
      {button(url.empty() ? tr("Give the address where you host it") : tr("Hosted at {}", url), type)});
  dialog.rows.push_back({words(tr("The manual's page phones.md has the steps."))});
  return dialog;
}

Dialog ways_page(const MenuView& view, Send send) {
  Dialog dialog = ways_dialog(tr("Wi-Fi serves every phone. A hosted page serves Android, by Bluetooth."), view, send);
  dialog.rows.push_back({back_button(send)});
  return dialog;
}

Button pairing_button(const MenuView& view, Send send) {
  if (!view.status.phones.can_pair) return words(tr("Bluetooth is not available."));
  if (view.settings.bluetooth_access == config::BluetoothAccess::anyone) return words(tr("No pairing is needed."));
  const long seconds = std::lround(std::ceil(view.pairing_until - view.now));
  if (seconds <= 0) return button(tr("Open pairing again"), send(OpenPairing{}));
  Button open = words(tr("Pairing is open for {}:{:02}", seconds / 60, seconds % 60));
  open.stands_out = true;
  return open;
}

Dialog steps_dialog(bool by_wifi, const std::string& url) {
  const std::array steps =
      by_wifi ? std::array{tr("1. Join the same Wi-Fi as the table."), tr("2. Point your phone's camera at the code."),
                           tr("3. Open the page: it follows the game at once.")}
              : std::array{tr("1. Point your phone's camera at the code."),
                           tr("2. Open the page, connect, and choose “baize”."),
                           tr("3. Confirm the six digits, there and here.")};
  Dialog dialog{.title = tr("Follow on your phone"), .width_mm = 560, .row_mm = 19};
  for (const std::string& step : steps) dialog.rows.push_back({words(step)});
  dialog.rows.push_back({words(url)});
  return dialog;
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

    Dialog dialog = url.empty() ? ways_dialog(tr("Phones have no way to get it yet. The owner has two:"), view, send)
                                : steps_dialog(by_wifi, url);
    dialog.rows.push_back({pairing_button(view, send)});
    if (has_both) {
      dialog.rows.back().push_back(button(by_wifi ? tr("By Bluetooth") : tr("iPhone? By Wi-Fi"),
                                          [&prefers_wifi] { prefers_wifi = !prefers_wifi; }));
    }
    dialog.rows.push_back(
        {back_button(send), quiet(button(tr("Paired: {}", phones.paired.size()), send(Open{paired_page()})))});
    if (url.empty()) return dialog;
    dialog.rows.back().push_back(quiet(button(tr("Ways to connect"), send(Open{ways_page}))));
    dialog.picture = code;
    return dialog;
  };
}

}  // namespace baize::ui
