#include "app/play/phone_links.hpp"

#include <utility>

#include "app/play/device_notes.hpp"
#include "core/language.hpp"
#include "network/text.hpp"

namespace baize::app {
namespace {

ui::DeviceNote bluetooth_note(const bluetooth::Status& status) {
  if (status.kind == bluetooth::Status::Kind::starting) return {.label = tr("Bluetooth")};
  if (status.kind != bluetooth::Status::Kind::ready) return {tr("No Bluetooth"), status.detail};
  if (status.phones == 0) return {tr("Bluetooth"), status.detail, true};
  return {tr("Phones: {}", status.phones), status.detail, true};
}

/// The link's own remedies for these are commands, which an owner with no terminal cannot give.
void give_remedy_without_login(const bluetooth::Status& status, ui::DeviceNote& note) {
  using enum bluetooth::Status::Kind;
  if (status.kind == powered_off)
    note.detail = tr("no Bluetooth: it is off; turn on the computer’s wireless switch or key");
  if (status.kind == no_bus || status.kind == no_daemon || status.kind == refused)
    note.detail = tr("no Bluetooth: it did not start; switch the table off and on again, or try another adapter");
}

}  // namespace

std::string ServingPlace::follow(const config::WifiSettings& settings, const network::Hotspot& hotspot) {
  const bool is_on = settings.hotspot && hotspot.state == network::Hotspot::State::on;
  // Its address and not its interface, which without the hotspot may fall back on to somebody else's network.
  if (is_on) hotspot_address_ = hotspot.address;
  if (!settings.hotspot) hotspot_address_.clear();
  awaits_hotspot_ = settings.hotspot && !is_on && settings.listen.empty();
  return is_on || awaits_hotspot_ ? hotspot_address_ : settings.listen;
}

PhoneLinks::PhoneLinks(const PlayOptions& options, const config::Settings& settings, std::filesystem::path viewer_page)
    : server(std::move(viewer_page), options.places.state() / config::wifi_token_name, join_gate),
      password_file_(options.places.state() / config::hotspot_password_name),
      no_login_(options.no_login) {
  if (options.adapter == "none") return;
  const bool open = settings.bluetooth_access == config::BluetoothAccess::anyone;
  link.emplace(bluetooth::Options{.adapter = options.adapter,
                                  .access = open ? bluetooth::Access::anyone : bluetooth::Access::paired},
               join_gate);
}

void PhoneLinks::watch_networks() {
  if (!networks_) networks_.emplace(password_file_);
}

void PhoneLinks::serve(const config::Settings& settings, bool listing_networks) {
  const config::WifiSettings& wifi = settings.wifi;
  wants_hotspot_ = wifi.hotspot;
  if (wifi.hotspot) watch_networks();
  if (networks_) {
    networks_->set_searching(listing_networks);
    networks_->set_hotspot(wifi.hotspot ? std::optional(network::HotspotRequest{settings.name, wifi.port})
                                        : std::nullopt);
  }
  const network::Hotspot hotspot = wifi.hotspot ? networks_->status().hotspot : network::Hotspot{};
  server.configure({place_.follow(wifi, hotspot), wifi.port, static_cast<std::size_t>(wifi.max_viewers)});
}

void PhoneLinks::carry_out(const ui::Command& command) {
  if (link) {
    if (const auto* answer = std::get_if<ui::AnswerPairing>(&command)) link->answer_pairing(answer->accept);
    if (const auto* phone = std::get_if<ui::ForgetPhone>(&command)) link->forget(phone->id);
  }
  if (networks_) {
    if (const auto* join = std::get_if<ui::JoinNetwork>(&command)) networks_->join(join->request);
    if (const auto* saved = std::get_if<ui::ForgetNetwork>(&command)) networks_->forget(saved->ssid);
    if (std::holds_alternative<ui::DismissAttempt>(command)) networks_->dismiss_attempt();
    if (std::holds_alternative<ui::RenewHotspotPassword>(command)) networks_->renew_password();
  }
}

void PhoneLinks::report(ui::Status& status) {
  followed_ = false;
  if (networks_) status.phones.radio = networks_->status();
  if (const auto& attempt = status.phones.radio.attempt) log_if_new(network::explain(*attempt), logged_.attempt);
  report_bluetooth(status);
  if (wants_hotspot_) report_hotspot(status);
  const wifi::Status served = server.status();
  followed_ = followed_ || served.viewers > 0;
  if (!place_.awaits_hotspot()) report_server(served, status);
  for (const wifi::Network& each : served.networks) {
    if (each.is_private() && each.interface != status.phones.radio.hotspot.interface)
      status.phones.networks.push_back({each.interface, each.address});
  }
}

void PhoneLinks::report_bluetooth(ui::Status& status) {
  if (!link) return status.devices.push_back(turned_off(tr("Bluetooth is off")));
  const bluetooth::Status radio = link->status();
  followed_ = radio.phones > 0;
  log_if_new(status.devices.emplace_back(bluetooth_note(radio)).detail, logged_.bluetooth);
  if (no_login_) give_remedy_without_login(radio, status.devices.back());
  if (const auto request = link->pairing_request()) status.pairing = {request->phone, request->digits};
  status.phones.can_pair = radio.kind == bluetooth::Status::Kind::ready;
  for (const auto& [id, name, connected] : link->paired_phones()) status.phones.paired.push_back({id, name, connected});
}

void PhoneLinks::report_hotspot(ui::Status& status) {
  const network::Status& radio = status.phones.radio;
  const bool ready = radio.availability == network::Availability::ready;
  const bool is_on = status.phones.hosting();
  const std::string detail = ready ? network::explain(radio.hotspot) : network::explain(radio.availability);
  status.devices.push_back({is_on ? tr("Hotspot") : tr("No hotspot"), detail, is_on});
  log_if_new(detail, logged_.hotspot);
}

void PhoneLinks::report_server(const wifi::Status& served, ui::Status& status) {
  if (!served.detail.empty()) {
    status.devices.push_back({tr("Wi-Fi: {} watching", served.viewers), served.detail, !served.url.empty()});
    log_if_new(served.detail, logged_.server);
  } else {
    status.devices.push_back(
        {.label = tr("Wi-Fi is off"), .detail = tr("The owner can turn it on, under Phones."), .off = true});
  }
  status.phones.wifi_url = served.url;
  status.phones.wifi_detail = served.detail;
}

void PhoneLinks::send(const broadcast::Line& line) {
  if (link) link->send(line);
  server.send(line);
}

}  // namespace baize::app
