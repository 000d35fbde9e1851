#include "bluetooth/bluez/session.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "bluetooth/survey.hpp"
#include "core/clock.hpp"
#include "core/language.hpp"
#include "core/text.hpp"

namespace baize::bluetooth {
namespace {

constexpr const char* agent_manager_interface = "org.bluez.AgentManager1";

// How late a deadline may be noticed. Messages and answers wake the thread at once.
constexpr int tick_ms = 100;

std::string last_part(const std::string& path) { return path.substr(path.rfind('/') + 1); }

/// Puts hci2 before hci10.
bool earlier(const std::string& a, const std::string& b) { return a.size() != b.size() ? a.size() < b.size() : a < b; }

Mailbox::Detail no_adapter_line(const std::string& wanted, bool without_le) {
  return [wanted, without_le] {
    if (without_le) return tr("no Bluetooth: the adapter has no Low Energy; plug in one of Bluetooth 4.2 or later");
    if (wanted.empty()) return tr("no Bluetooth: there is no adapter; plug one in for phones to follow");
    return tr("no Bluetooth: there is no adapter {}; plug it in, or name one from /sys/class/bluetooth", quote(wanted));
  };
}

// Each takes bluetoothd's own reason.
constexpr auto list_refused =
    phrase("no Bluetooth: bluetoothd refused to list its adapters ({}); see: journalctl -u bluetooth");
constexpr auto service_refused =
    phrase("no Bluetooth: bluetoothd refused the service ({}); see: journalctl -u bluetooth");
constexpr auto agent_refused =
    phrase("no Bluetooth: bluetoothd refused the pairing agent ({}); see: journalctl -u bluetooth");
constexpr auto advertisement_refused =
    phrase("no Bluetooth: bluetoothd refused the advertisement ({}); see: journalctl -u bluetooth");

}  // namespace

Session::Session(Options options, Mailbox& mailbox)
    : options_(std::move(options)),
      mailbox_(mailbox),
      bus_driver_(bus_, bus_driver, "/org/freedesktop/DBus"),
      service_(bus_, options_.access, mailbox) {
  bus_.watch(fmt::format("type='signal',sender='{}',member='NameOwnerChanged',arg0='org.bluez'", bus_driver),
             [this](sdbus::Message& signal) {
               std::string name;
               std::string old_owner;
               std::string new_owner;
               signal >> name >> old_owner >> new_owner;
               daemon_changed(new_owner);
             });
  bus_driver_.call<std::string>(
      bus_driver, "GetNameOwner", [this](const Failure&, const std::string& owner) { daemon_changed(owner); },
      std::string("org.bluez"));
}

void Session::run(const std::stop_token& stop) {
  while (!over_ && !stop.stop_requested()) {
    bus_.process(mailbox_.bell(), tick_ms);
    mailbox_.silence();
    if (!over_) serve(monotonic_seconds());
  }
  // A phone would otherwise stay connected to a table that no longer speaks.
  mailbox_.with([](Mailbox::Contents& shared) { shared.relay.drop_all(); });
  if (!daemon_.empty()) relay(monotonic_seconds());
}

void Session::daemon_changed(const std::string& owner) {
  daemon_absent_ = owner.empty();
  if (daemon_absent_) report_absence();
  if (owner == daemon_) return;
  if (!daemon_.empty()) {
    over_ = true;
    return;
  }
  daemon_ = owner;
  root_.emplace(bus_, daemon_, "/");
  agent_manager_.emplace(bus_, daemon_, "/org/bluez");
  agent_.emplace(bus_, daemon_, mailbox_);
  watch_daemon();
  look_for_adapter();
}

void Session::watch_daemon() {
  const auto rule = [&](const char* member) {
    return fmt::format("type='signal',sender='{}',member='{}'", daemon_, member);
  };
  bus_.watch(rule("InterfacesAdded"), [this](sdbus::Message& signal) {
    sdbus::ObjectPath path;
    Interfaces interfaces;
    signal >> path >> interfaces;
    for (const auto& [interface, properties] : interfaces) object_changed(path, interface, properties);
    if (interfaces.contains(adapter_interface) || interfaces.contains(advertising_interface)) look_for_adapter();
  });
  bus_.watch(rule("InterfacesRemoved"), [this](sdbus::Message& signal) {
    sdbus::ObjectPath path;
    std::vector<std::string> interfaces;
    signal >> path >> interfaces;
    object_removed(path, interfaces);
  });
  for (const char* watched : {adapter_interface, device_interface}) {
    bus_.watch(fmt::format("{},arg0='{}'", rule("PropertiesChanged"), watched), [this](sdbus::Message& signal) {
      std::string interface;
      Properties properties;
      signal >> interface >> properties;
      object_changed(signal.getPath(), interface, properties);
    });
  }
}

void Session::look_for_adapter() {
  root_->call<Objects>(object_manager_interface, "GetManagedObjects",
                       [this](const Failure& failure, const Objects& objects) {
                         unless_refused(list_refused, [&] { choose_adapter(objects); })(failure);
                       });
}

void Session::choose_adapter(const Objects& objects) {
  std::optional<sdbus::ObjectPath> first;
  bool without_le = false;
  for (const auto& [path, interfaces] : objects) {
    if (interfaces.contains(device_interface)) bonds_.update(path, interfaces.at(device_interface));
    if (!interfaces.contains(adapter_interface)) continue;
    if (!options_.adapter.empty() && !same_word(options_.adapter, last_part(path))) continue;
    if (!interfaces.contains(gatt_interface) || !interfaces.contains(advertising_interface)) {
      without_le = true;
    } else if (!first || earlier(path, *first)) {
      first = path;
    }
  }
  if (!first) {
    mailbox_.report(Status::Kind::no_adapter, no_adapter_line(options_.adapter, without_le));
  } else if (!adapter_) {
    adapter_path_ = *first;
    powered_ = find<bool>(objects.at(*first).at(adapter_interface), "Powered").value_or(false);
    adapter_.emplace(bus_, daemon_, adapter_path_);
    enrol();
  } else if (*first != adapter_path_ && phones_ == 0) {
    // bluetoothd brings adapters up in any order, and phones are bonded to the first.
    mailbox_.report(Status::Kind::starting, Mailbox::starting);
    over_ = true;
  }
}

/// The agent comes first, so that no phone finds the table before its pairing can be confirmed.
void Session::enrol() {
  const auto register_service = [this] {
    adapter_->call(gatt_interface, "RegisterApplication",
                   unless_refused(service_refused, [this] { advertisement_.emplace(bus_, daemon_, adapter_path_); }),
                   sdbus::ObjectPath(Service::application_path), Properties{});
  };
  const auto become_default = [this, register_service] {
    agent_manager_->call(agent_manager_interface, "RequestDefaultAgent",
                         unless_refused(agent_refused, register_service), sdbus::ObjectPath(Agent::path));
  };
  agent_manager_->call(agent_manager_interface, "RegisterAgent", unless_refused(agent_refused, become_default),
                       sdbus::ObjectPath(Agent::path), std::string(Agent::capability));
}

std::function<void(const Failure&)> Session::unless_refused(std::string_view refusal, std::function<void()> next) {
  return [this, refusal, next = std::move(next)](const Failure& failure) {
    if (over_) return;
    if (failure) {
      report(Status::Kind::refused, refusal, quote(failure->getMessage()));
      over_ = true;
    } else {
      next();
    }
  };
}

void Session::object_changed(const std::string& path, const std::string& interface, const Properties& properties) {
  if (interface == adapter_interface && path == adapter_path_) {
    const std::optional<bool> powered = find<bool>(properties, "Powered");
    if (!powered) return;
    powered_ = *powered;
    if (advertisement_) advertisement_->renew();
  } else if (interface == device_interface) {
    bonds_.update(path, properties);
    const std::optional<bool> connected = find<bool>(properties, "Connected");
    if (connected == false) device_left(path);
    if (connected == true && advertisement_ && path.starts_with(adapter_path_ + '/')) advertisement_->renew();
  }
}

void Session::object_removed(const std::string& path, const std::vector<std::string>& interfaces) {
  if (std::ranges::count(interfaces, device_interface) > 0) {
    device_left(path);
    bonds_.remove(path);
  }
  if (path == adapter_path_ && std::ranges::count(interfaces, adapter_interface) > 0) {
    mailbox_.report(Status::Kind::no_adapter, no_adapter_line(options_.adapter, false));
    over_ = true;
  }
}

void Session::device_left(const std::string& path) {
  mailbox_.with([&](Mailbox::Contents& shared) { shared.relay.left(path); });
  agent_->left(path);
}

void Session::serve(double now) {
  if (daemon_absent_) report_absence();  // with no daemon, nothing signals that an adapter has come or gone
  if (agent_) agent_->advance(now);
  if (!advertisement_) return;
  keep_bonds();
  relay(now);
  // A busy bluetoothd can fail to signal a connection, and then a hello is the only sign of it.
  const std::size_t phones = mailbox_.with([](const Mailbox::Contents& shared) { return shared.relay.phones(); });
  if (phones > std::exchange(phones_, phones)) advertisement_->renew();
  if (powered_) advertisement_->advance(now);
  report_adapter();
}

void Session::relay(double now) {
  const auto work = mailbox_.with([&](Mailbox::Contents& shared) { return shared.relay.advance(now); });
  for (const broadcast::Piece& piece : work.pieces) service_.notify(piece);
  for (const std::string& phone : work.disconnect) Remote(bus_, daemon_, phone).disconnect();
}

void Session::keep_bonds() {
  const std::vector<PairedPhone> paired = bonds_.phones(adapter_path_);
  const std::set<std::string> unwanted = mailbox_.with([&](Mailbox::Contents& shared) {
    shared.paired = paired;
    return std::exchange(shared.to_forget, {});
  });
  for (const PairedPhone& phone : paired) {
    // If BlueZ refuses, the phone stays on the list for all to see.
    if (unwanted.contains(phone.id))
      adapter_->call(adapter_interface, "RemoveDevice", [](const Failure&) {}, sdbus::ObjectPath(phone.id));
  }
}

void Session::report_absence() {
  if (!plugged_in(options_.adapter)) {
    return mailbox_.report(Status::Kind::no_adapter, no_adapter_line(options_.adapter, false));
  }
  mailbox_.report(Status::Kind::no_daemon, [] {
    return tr("no Bluetooth: bluetoothd is not running; install bluez and run: systemctl start bluetooth");
  });
}

void Session::report_adapter() {
  using enum Status::Kind;
  const std::string name = last_part(adapter_path_);
  if (!powered_) {
    report(powered_off, phrase("no Bluetooth: {} is off; run: rfkill unblock bluetooth; bluetoothctl power on"), name);
  } else if (advertisement_->obstacle() == Obstacle::kernel) {
    report(refused,
           phrase("no Bluetooth: {} is on, but the kernel refuses to advertise on it; update the kernel and BlueZ"),
           name);
  } else if (advertisement_->obstacle() == Obstacle::no_room) {
    report(refused, phrase("no Bluetooth: other programs have taken all the advertisements of {}; close one of them"),
           name);
  } else if (advertisement_->failure()) {
    report(refused, advertisement_refused, quote(advertisement_->failure()->getMessage()));
  } else if (advertisement_->accepted()) {
    report(ready, phrase("Bluetooth: phones can find the table on {}"), name);
  }
}

void Session::report(Status::Kind kind, std::string_view words, const std::string& argument) {
  mailbox_.report(kind, [words, argument] { return fmt::format(fmt::runtime(translated(words)), argument); });
}

}  // namespace baize::bluetooth
