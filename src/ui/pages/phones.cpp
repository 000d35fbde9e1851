// How a phone comes to follow the game, for anyone; and the ways to it, for the owner.
#include <algorithm>
#include <cmath>

#include "core/language.hpp"
#include "ui/pages/desk.hpp"
#include "ui/qr_code.hpp"

namespace baize::ui {
namespace {

constexpr double pairing_seconds = 120;
constexpr std::size_t networks_offered = 2;
constexpr std::size_t phones_a_page = 5;

Button quiet(Button button) {
  button.quiet = true;
  return button;
}

Page paired_page(Desk& desk) {
  return [&desk, first = std::size_t{0}]() mutable {
    const std::vector<PairedPhone>& phones = desk.status.phones.paired;
    if (first >= phones.size()) first = 0;
    Dialog dialog{.title = tr("Paired phones"), .width_mm = 420};
    for (std::size_t index = first; index < std::min(phones.size(), first + phones_a_page); ++index) {
      const PairedPhone& phone = phones[index];
      const auto forget = [&desk, id = phone.id] { desk.as_owner([&desk, id] { desk.give(ForgetPhone{id}); }); };
      dialog.rows.push_back({words(phone.name, 1.4), words(phone.connected ? tr("here now") : "", 0.6),
                             held_button(tr("Hold to forget"), forget)});
    }
    if (phones.empty()) dialog.rows.push_back({words(tr("No phone is paired."))});
    dialog.rows.push_back({desk.back_button()});
    if (phones.size() > phones_a_page)
      dialog.rows.back().push_back(button(tr("More"), [&first] { first += phones_a_page; }));
    return dialog;
  };
}

void offer_wifi(Desk& desk, Dialog& dialog) {
  const auto listen_on = [&desk](const std::string& where) {
    return [&desk, where] {
      desk.as_owner([&desk, where] { desk.change([&](config::Settings& settings) { settings.wifi.listen = where; }); });
    };
  };
  const Phones& phones = desk.status.phones;
  if (!desk.settings.wifi.listen.empty()) {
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

void offer_hosting(Desk& desk, Dialog& dialog) {
  const auto take = [&desk](const std::string& url) {
    desk.change([&](config::Settings& settings) { settings.viewer_url = url; });
  };
  const auto type = [&desk, take] {
    desk.as_owner([&desk, take] { desk.open(url_page(desk, desk.settings.viewer_url, take)); });
  };
  const std::string& url = desk.settings.viewer_url;
  dialog.rows.push_back(
      {button(url.empty() ? tr("Give the address where you host it") : tr("Hosted at {}", url), type)});
  dialog.rows.push_back({words(tr("The manual's page phones.md has the steps."))});
}

Dialog ways_sheet(Desk& desk, std::string first_line) {
  Dialog dialog{.title = tr("The phones' viewer"), .rows = {{words(std::move(first_line))}}, .width_mm = 460};
  offer_wifi(desk, dialog);
  offer_hosting(desk, dialog);
  return dialog;
}

Page ways_page(Desk& desk) {
  return [&desk] {
    Dialog dialog = ways_sheet(desk, tr("Wi-Fi serves every phone. A hosted page serves Android, by Bluetooth."));
    dialog.rows.push_back({desk.back_button()});
    return dialog;
  };
}

Button pairing_button(Desk& desk) {
  if (!desk.status.phones.can_pair) return words(tr("Bluetooth is not available."));
  if (desk.settings.bluetooth_access == config::BluetoothAccess::anyone) return words(tr("No pairing is needed."));
  const long seconds = std::lround(std::ceil(desk.pairing_until - desk.now));
  if (seconds <= 0)
    return button(tr("Open pairing again"), [&desk] { desk.pairing_until = desk.now + pairing_seconds; });
  Button open = words(tr("Pairing is open for {}:{:02}", seconds / 60, seconds % 60));
  open.stands_out = true;
  return open;
}

Dialog steps_sheet(bool by_wifi, const std::string& url) {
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

Page phones_page(Desk& desk) {
  desk.pairing_until = desk.now + pairing_seconds;
  return
      [&desk, prefers_wifi = false, coded = std::string(), code = std::shared_ptr<const render::Bitmap>()]() mutable {
        const Phones& phones = desk.status.phones;
        const std::string& hosted = desk.settings.viewer_url;
        const bool has_both = !hosted.empty() && !phones.wifi_url.empty() && phones.can_pair;
        const bool by_wifi = has_both ? prefers_wifi : !phones.wifi_url.empty();
        const std::string& url = by_wifi ? phones.wifi_url : hosted;
        if (std::exchange(coded, url) != url) code = qr_code(url);

        Dialog dialog = url.empty() ? ways_sheet(desk, tr("Phones have no way to get it yet. The owner has two:"))
                                    : steps_sheet(by_wifi, url);
        dialog.rows.push_back({pairing_button(desk)});
        if (has_both) {
          dialog.rows.back().push_back(button(by_wifi ? tr("By Bluetooth") : tr("iPhone? By Wi-Fi"),
                                              [&prefers_wifi] { prefers_wifi = !prefers_wifi; }));
        }
        dialog.rows.push_back({desk.back_button(), quiet(button(tr("Paired: {}", phones.paired.size()),
                                                                [&desk] { desk.open(paired_page(desk)); }))});
        if (url.empty()) return dialog;
        dialog.rows.back().push_back(quiet(button(tr("Ways to connect"), [&desk] { desk.open(ways_page(desk)); })));
        dialog.picture = code;
        return dialog;
      };
}

}  // namespace baize::ui
