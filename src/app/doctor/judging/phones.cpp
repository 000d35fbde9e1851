#include <algorithm>

#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {
namespace {

using Answer = bluetooth::Survey::Answer;

Remedy restart_bluetooth() { return typed(tr("run: sudo systemctl restart bluetooth"), restart().words); }
std::string other_bluetooth_adapter() { return tr("plug in an adapter of Bluetooth 4.2 or later"); }
std::string choose_again() {
  return tr("open Menu > Phones > Ways to connect, turn Wi-Fi off, and tap Serve it on Wi-Fi");
}

const bluetooth::Adapter* adapter_in_use(const bluetooth::Survey& survey, const std::string& wanted) {
  const auto found =
      std::ranges::find_if(survey.adapters, [&](const auto& each) { return wanted.empty() || each.name == wanted; });
  return found != survey.adapters.end() ? &*found : nullptr;
}

/// A computer's own switch takes its adapter away altogether, so it counts only when there is none to use.
std::optional<Finding> judge_switches(const std::vector<RadioSwitch>& switches, const std::string& adapter) {
  const auto blocked = [&](bool RadioSwitch::* how) {
    return std::ranges::any_of(
        switches, [&](const RadioSwitch& each) { return each.*how && (adapter.empty() || each.name == adapter); });
  };
  const std::string name = adapter.empty() ? "Bluetooth" : adapter;
  if (blocked(&RadioSwitch::hard)) {
    return wrong(
        tr("{} is blocked by a switch (rfkill: hard)", name),
        {tr("turn on the computer's wireless switch or key, or {} in its BIOS; no command can do it", "Bluetooth")});
  }
  if (blocked(&RadioSwitch::soft)) {
    return wrong(tr("{} is blocked, as by flight mode (rfkill: soft)", name),
                 typed(tr("run: sudo apt install rfkill && sudo rfkill unblock bluetooth"),
                       tr("press the key for flight mode, if the computer has one, or let phones follow by Wi-Fi"),
                       Shortcut::phones));
  }
  return std::nullopt;
}

Finding judge_silence(const Facts& facts, Answer answer) {
  switch (answer) {
    case Answer::no_bus:
      return wrong(tr("the system's message bus cannot be reached"),
                   typed(tr("run this and then restart the computer: sudo apt install dbus bluez"), renew_image()));
    case Answer::no_adapter:
      // An owner with no flags to give has no other way to do without one.
      if (facts.no_login)
        return note(tr("there is no adapter, so phones can follow only by Wi-Fi"), {other_bluetooth_adapter()});
      return wrong(tr("there is no adapter"),
                   {tr("plug in one of Bluetooth 4.2 or later; for a table without one, give --adapter none")});
    case Answer::no_daemon:
      return wrong(tr("the Bluetooth service is not running"),
                   typed(tr("run: sudo apt install bluez && sudo systemctl enable --now bluetooth"), renew_image()));
    case Answer::no_permission:
      return no_permission(facts, tr("Bluetooth"), "bluetooth");
    default:
      return wrong(tr("the Bluetooth service refuses to list its adapters"), restart_bluetooth());
  }
}

Finding judge_obstacle(const std::string& adapter, bluetooth::Obstacle obstacle) {
  switch (obstacle) {
    case bluetooth::Obstacle::kernel:
      return wrong(
          tr("{} is on, but the kernel refuses to advertise on it, so no phone can find the table", adapter),
          typed(tr("run this and then restart the computer: sudo apt update && sudo apt full-upgrade (a Raspberry "
                   "Pi's Linux 6.12.93 and 6.18.34 refuse every BlueZ before 5.87)"),
                renew_image()));
    case bluetooth::Obstacle::no_room:
      return wrong(tr("{} has no room for another advertisement", adapter),
                   typed(tr("close the other programs that advertise by Bluetooth"), restart().words));
    default:
      return wrong(tr("{} is on, but the Bluetooth service refuses to advertise on it", adapter), restart_bluetooth());
  }
}

Finding page_is_missing() {
  return wrong(tr("the viewer's page is missing from this copy of baize"),
               typed(tr("install baize again"), renew_image()));
}

Finding judge_wifi(const Facts& facts, const WifiFacts& wifi, const config::WifiSettings& settings) {
  if (!wifi.has_page) return page_is_missing();
  if (!wifi.place || wifi.port_fault == std::errc::address_not_available) {
    return wrong(
        tr("the viewer is served on {}, where this computer has no network", quote(settings.listen)),
        {tr("connect the computer to the guests' network; if it is connected, {}", choose_again()), Shortcut::phones});
  }
  const std::string& host = wifi.place->host;
  if (host.starts_with("127.") || host == "[::1]") {
    return wrong(tr("the viewer is served on {}, which no phone can reach", host), {choose_again(), Shortcut::phones});
  }
  // The table knows whether it has the port. The command can only suppose so.
  const bool is_ours = facts.baize_running() && !facts.at_table && wifi.port_fault == std::errc::address_in_use;
  if (wifi.port_fault && !is_ours) {
    return wrong(
        tr("the viewer cannot be served on port {} ({})", settings.port, wifi.port_fault.message()),
        typed(
            tr("close the program that has that port, or set wifi.port in the settings to another, from 1024 to 65535"),
            restart().words));
  }
  return ok(tr("the table serves the viewer on Wi-Fi at {}, port {}", host, settings.port));
}

}  // namespace

Finding judge_bluetooth(const Facts& facts) {
  if (facts.adapter == "none") return note(tr("not tested, with --adapter none"));
  if (!facts.bluetooth) {
    return wrong(tr("the Bluetooth service does not answer"),
                 typed(tr("restart the computer, or {}", restart_bluetooth().words), restart().words));
  }
  const auto& [survey, switches] = *facts.bluetooth;
  const bluetooth::Adapter* adapter = adapter_in_use(survey, facts.adapter);
  if (auto blocked = judge_switches(switches, adapter != nullptr ? adapter->name : facts.adapter)) return *blocked;
  if (survey.answer != Answer::listed) return judge_silence(facts, survey.answer);
  if (survey.adapters.empty()) {
    return wrong(
        tr("there is no adapter that has started, though one is plugged in"),
        typed(tr("install the firmware that `sudo dmesg | grep -i bluetooth` says it lacks; to do without it, give "
                 "--adapter none"),
              tr("plug in an adapter of another make, or let phones follow by Wi-Fi")));
  }
  if (adapter == nullptr) {
    return wrong(
        tr("there is no adapter {}", facts.adapter),
        typed(tr("plug it in, or give --adapter {}", survey.adapters.front().name), other_bluetooth_adapter()));
  }
  if (!adapter->low_energy) return wrong(tr("{} has no Low Energy", adapter->name), {other_bluetooth_adapter()});
  if (!adapter->powered) {
    return wrong(tr("{} is switched off", adapter->name), typed(tr("run: bluetoothctl power on"), restart().words));
  }
  if (adapter->obstacle) return judge_obstacle(adapter->name, *adapter->obstacle);
  return ok(tr("{} is on, and has Low Energy", adapter->name));
}

Finding judge_phones(const Facts& facts) {
  if (!facts.settings || !facts.settings->file.fault.empty())
    return note(tr("not tested, since the settings cannot be read"));
  const config::Settings& settings = facts.settings->file.contents;
  if (settings.wifi.hotspot) {
    if (facts.wifi && !facts.wifi->has_page) return page_is_missing();
    return ok(tr("the table serves the viewer on its hotspot, at port {}", settings.wifi.port));
  }
  if (!settings.wifi.listen.empty()) {
    return facts.wifi ? judge_wifi(facts, *facts.wifi, settings.wifi)
                      : wrong(tr("the network does not answer"), restart());
  }
  const std::string serve =
      facts.network && facts.network->availability == network::Availability::ready
          ? tr("open Menu > Phones > Ways to connect, and turn the hotspot on or join a Wi-Fi network")
          : tr("connect the computer to the guests' network, open Menu > Phones and tap Serve it on Wi-Fi; with "
               "NetworkManager and a Wi-Fi adapter the table can instead be its own hotspot");
  if (settings.viewer_url.empty()) return wrong(tr("phones have no way to get the viewer"), {serve, Shortcut::phones});
  const std::string hosted = tr("phones get the viewer from {}", settings.viewer_url);
  if (judge_bluetooth(facts).verdict != Verdict::ok) {
    return wrong(tr("{}, but it follows by Bluetooth, which the table lacks", hosted),
                 {tr("get Bluetooth working, or {}", serve), Shortcut::phones});
  }
  return ok(tr("{} (not visited), and follow by Bluetooth, which leaves out iPhones", hosted));
}

}  // namespace baize::doctor
