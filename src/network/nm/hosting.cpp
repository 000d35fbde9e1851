#include "network/nm/hosting.hpp"

#include <algorithm>
#include <utility>

#include "network/survey.hpp"
#include "network/text.hpp"

namespace baize::network {
namespace {

// An access point cannot scan, so a radio that has just started may finish its first scan: that gives the channel, and
// the list from which a network can be joined later.
constexpr double wait_for_scan_s = 10;
// Each try takes the radio off its network for a while, so they grow rare.
constexpr double first_pause_s = 3;
constexpr double longest_pause_s = 300;

bool lacked_addresses(const StateChange& change) {
  return change.reason == StateReason::sharing_did_not_start || change.reason == StateReason::sharing_failed ||
         change.reason == StateReason::no_ip_configuration;
}

}  // namespace

Hosting::Hosting(HotspotRequest request, std::string password, double now)
    : request_(std::move(request)), password_(std::move(password)), asked_at_(now) {}

void Hosting::advance(Daemon& daemon, const Snapshot& snapshot, std::span<const AccessPoint> in_range, double now) {
  if (snapshot.availability() != Availability::ready || !snapshot.switched_on) {
    lower(daemon);
    status_ = {snapshot.permitted ? Hotspot::State::starting : Hotspot::State::not_permitted};
    asked_at_ = now;
  } else if (plan_) {
    watch(daemon, snapshot, HotspotPlan(*plan_), now);
  } else if (now >= next_try_) {
    raise(daemon, snapshot, in_range, now);
  }
}

void Hosting::raise(Daemon& daemon, const Snapshot& snapshot, std::span<const AccessPoint> in_range, double now) {
  const Radio* radio = snapshot.host();
  if (radio == nullptr || !daemon.may_host()) {
    status_ = {radio == nullptr ? Hotspot::State::unsupported : Hotspot::State::not_permitted};
    return;
  }
  if (!has_dnsmasq()) {
    status_ = {Hotspot::State::no_addresses};
    return;
  }
  if (radio->last_scan < 0 && now < asked_at_ + wait_for_scan_s) return;
  const HotspotPlan plan{radio->path,
                         hotspot_name(request_.table_name, radio->hardware_address),
                         password_,
                         {radio->interface, subnet_on(radio->interface), static_cast<std::uint16_t>(request_.port)}};
  daemon.forget_changes(radio->path);
  const Started started = daemon.hold(hotspot_settings(plan, quietest_channel(in_range), daemon.run()), radio->path);
  if (started.outcome == Started::Outcome::accepted) {
    plan_ = plan;
    activation_ = started.activation;
  } else {
    const bool forbidden = started.outcome == Started::Outcome::not_permitted;
    fail(daemon, forbidden ? Hotspot::State::not_permitted : Hotspot::State::failed, now);
  }
}

void Hosting::watch(Daemon& daemon, const Snapshot& snapshot, const HotspotPlan& plan, double now) {
  const Enclosure& enclosure = plan.enclosure;
  const auto activation = snapshot.activations.find(activation_);
  if (activation == snapshot.activations.end()) {
    const bool no_addresses = std::ranges::any_of(daemon.changes(plan.radio), lacked_addresses);
    if (no_addresses) unserved_ = enclosure.guests;
    fail(daemon, no_addresses ? Hotspot::State::no_addresses : Hotspot::State::failed, now);
  } else if (enclosure.guests != subnet_on(enclosure.interface)) {
    lower(daemon);  // a cable has brought a network with the same addresses
    status_ = {Hotspot::State::starting};
  } else if (activation->second.complete && !is_sealed(enclosure)) {
    fail(daemon, Hotspot::State::not_sealed, now);
  } else if (activation->second.complete) {
    status_ = {Hotspot::State::on, plan.ssid, plan.password, enclosure.interface, dotted(enclosure.table_address())};
    if (now > next_try_ + longest_pause_s) pause_s_ = 0;
  }
}

void Hosting::fail(Daemon& daemon, Hotspot::State state, double now) {
  lower(daemon);
  status_ = {state};
  pause_s_ = std::clamp(2 * pause_s_, first_pause_s, longest_pause_s);
  next_try_ = now + pause_s_;
}

Subnet Hosting::subnet_on(const std::string& interface) const {
  std::vector<Subnet> taken = subnets_beside(interface);
  if (unserved_) taken.push_back(*unserved_);
  return guests_subnet(taken);
}

void Hosting::lower(Daemon& daemon) {
  if (std::exchange(plan_, std::nullopt)) daemon.deactivate(activation_);
}

}  // namespace baize::network
