#include "network/nm/joining.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace baize::network {
namespace {

// NetworkManager gives up by itself after 25 s without a router, and 45 s without an address.
constexpr double longest_attempt_s = 90;

}  // namespace

Joining::Joining(JoinRequest request, std::string fallback, double now)
    : request_(std::move(request)), fallback_(std::move(fallback)), deadline_(now + longest_attempt_s) {}

Attempt::State Joining::advance(Daemon& daemon, const Snapshot& snapshot, double now) {
  Attempt::State state = radio_.empty() ? begin(daemon, snapshot) : follow(daemon, snapshot);
  if (state == Attempt::State::joining && now > deadline_) state = Attempt::State::failed;
  if (state != Attempt::State::joining && state != Attempt::State::joined) abandon(daemon);
  return state;
}

Attempt::State Joining::begin(Daemon& daemon, const Snapshot& snapshot) {
  using enum Attempt::State;
  const Availability availability = snapshot.availability();
  if (availability == Availability::not_permitted) return not_permitted;
  if (availability != Availability::ready && availability != Availability::starting) return failed;
  const Radio& station = *snapshot.station();
  if (station.state <= DeviceState::unavailable) return joining;

  for (const Profile& profile : snapshot.profiles) {
    if (profile.saved && is_for(profile, request_.ssid, request_.security)) earlier_.push_back(profile.path);
  }
  const bool as_saved = request_.password.empty() && !earlier_.empty();
  if (!as_saved && !is_supported(request_.security)) return unsupported;
  if (!as_saved && needs_password(request_.security) && request_.password.empty()) return unfit_password;

  radio_ = station.path;
  daemon.forget_changes(radio_);
  if (as_saved) {
    const bool is_in_use = std::ranges::find(earlier_, fallback_) != earlier_.end();
    started_ = daemon.activate(is_in_use ? fallback_ : earlier_.back(), radio_);
  } else {
    settings_ = joining_settings(request_, earlier_.empty() ? Settings{} : daemon.settings_of(earlier_.back()));
    started_ = daemon.try_out(settings_, radio_);
  }
  if (started_.outcome == Started::Outcome::accepted) return joining;
  return started_.outcome == Started::Outcome::not_permitted ? not_permitted : failed;
}

Attempt::State Joining::follow(Daemon& daemon, const Snapshot& snapshot) {
  using enum Attempt::State;
  std::vector<AccessPoint> points;
  for (const Radio& radio : snapshot.radios) {
    std::ranges::copy_if(radio.in_range, std::back_inserter(points),
                         [&](const AccessPoint& point) { return point.ssid == request_.ssid; });
  }
  if (const auto failure = failure_in(daemon.changes(radio_), points)) return *failure;
  const auto activation = snapshot.activations.find(started_.activation);
  if (activation == snapshot.activations.end()) return failed;
  if (!activation->second.complete) return joining;
  if (settings_.empty()) return joined;
  if (!daemon.keep(started_.profile, settings_)) return not_saved;
  for (const std::string& profile : earlier_) daemon.remove(profile);
  return joined;
}

void Joining::abandon(Daemon& daemon) {
  if (started_.outcome != Started::Outcome::accepted) return;
  if (!fallback_.empty()) {
    daemon.activate(fallback_, radio_);
  } else {
    daemon.deactivate(started_.activation);
  }
  if (!settings_.empty()) daemon.remove(started_.profile);
}

}  // namespace baize::network
