#include "timedate/timekeeper.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <utility>

#include "core/language.hpp"
#include "dbus/bus.hpp"

// The calls are those of org.freedesktop.timedate1(5).
namespace baize::timedate {
namespace {

constexpr const char* timedate1 = "org.freedesktop.timedate1";
constexpr bool interactive = false;  // there is nobody to type a password
// Soon enough to see the network's time arrive, just after joining it.
constexpr double seconds_between_looks = 3;
constexpr std::size_t most_visits = 8;  // more than fingers ask for, unless timedated has hung

/// One visit to timedated, which quits when it is idle. Throws sdbus::Error if the bus is lost or the table quits.
class Timedated {
 public:
  explicit Timedated(std::stop_token stop) : stop_(std::move(stop)) {}

  Status read() {
    const auto [failure, results] = dbus::ask<dbus::Properties>(bus_, stop_, remote(), dbus::properties_interface,
                                                                "GetAll", std::string(timedate1));
    if (failure) return {.fault = Fault::no_service};
    const dbus::Properties& all = std::get<0>(results);
    const auto is_set = [&all](const char* name) { return dbus::find<bool>(all, name).value_or(false); };
    return {.answered = true,
            .zone = dbus::find<std::string>(all, "Timezone").value_or(""),
            .can_follow_network = is_set("CanNTP"),
            .follows_network = is_set("NTP"),
            .synchronised = is_set("NTPSynchronized")};
  }

  dbus::Failure carry_out(const SetZone& zone) { return call("SetTimezone", zone.id); }
  dbus::Failure carry_out(FollowNetwork follow) { return call("SetNTP", follow.on); }

  /// timedated refuses while the network keeps the time. That is left off afterwards, because timesyncd, as it starts,
  /// would undo a clock that has been put back.
  dbus::Failure carry_out(SetTime wanted) {
    const auto asked_at = std::chrono::steady_clock::now();
    const bool followed = read().follows_network;
    if (dbus::Failure refusal = followed ? carry_out(FollowNetwork{false}) : std::nullopt) return refusal;
    dbus::Failure failure = set_time(wanted.time, asked_at);
    if (failure && followed) carry_out(FollowNetwork{true});
    return failure;
  }

 private:
  dbus::Remote remote() { return {bus_, timedate1, "/org/freedesktop/timedate1"}; }

  template <typename... Arguments>
  dbus::Failure call(const char* method, const Arguments&... arguments) {
    return dbus::ask<>(bus_, stop_, remote(), timedate1, method, arguments..., interactive).failure;
  }

  /// It goes on refusing until the service that it has told to stop has stopped.
  dbus::Failure set_time(std::int64_t time, std::chrono::steady_clock::time_point asked_at) {
    using std::chrono::microseconds;
    constexpr std::chrono::milliseconds pause{100};
    constexpr int most_tries = 100;
    constexpr bool relative = false;
    for (int tries = 1;; ++tries) {
      const auto since = std::chrono::duration_cast<microseconds>(std::chrono::steady_clock::now() - asked_at);
      dbus::Failure failure = call("SetTime", std::int64_t{(std::chrono::seconds(time) + since).count()}, relative);
      const bool stopping = failure && failure->getName() == "org.freedesktop.timedate1.AutomaticTimeSyncEnabled";
      if (!stopping || tries == most_tries) return failure;
      sleep_unless_stopped(stop_, pause);
    }
  }

  std::stop_token stop_;
  dbus::Bus bus_;
};

Fault fault_of(const dbus::Failure& failure) {
  if (!failure) return Fault::none;
  const bool refused = failure->getName() == "org.freedesktop.DBus.Error.AccessDenied" ||
                       failure->getName() == "org.freedesktop.DBus.Error.InteractiveAuthorizationRequired";
  return refused ? Fault::not_permitted : Fault::failed;
}

Status visit_timedated(const std::stop_token& stop, const std::optional<Request>& request) try {
  Timedated timedated(stop);
  const auto carry_out = [&timedated](const auto& each) { return timedated.carry_out(each); };
  const dbus::Failure failure = request ? std::visit(carry_out, *request) : std::nullopt;
  Status status = timedated.read();
  if (status.answered) status.fault = fault_of(failure);
  return status;
} catch (const sdbus::Error&) {
  return {.fault = Fault::no_service};
}

}  // namespace

std::string explain(Fault fault) {
  switch (fault) {
    case Fault::none:
      return "";
    case Fault::no_service:
      return tr("This computer’s time service does not answer, so set the time in its own settings.");
    case Fault::not_permitted:
      return tr("baize may not change this computer’s time, so set it in the computer’s own settings.");
    case Fault::failed:
      break;
  }
  return tr("The computer did not take that change. Check it, and try again.");
}

void Timekeeper::send(const std::optional<Request>& request) {
  visits_.push_back({worker_.run([stop = stop_.get_token(), request] { return visit_timedated(stop, request); }),
                     request.has_value()});
}

void Timekeeper::watch(double now) {
  if (!visits_.empty() || (looked_at_ && now - *looked_at_ < seconds_between_looks)) return;
  looked_at_ = now;
  send(std::nullopt);
}

void Timekeeper::ask(const Request& request) {
  if (visits_.size() < most_visits) send(request);
}

Status Timekeeper::status() {
  for (; !visits_.empty() && is_ready(visits_.front().answer); visits_.pop_front()) {
    Status news = visits_.front().answer.get();
    if (!visits_.front().is_request && news.answered && status_.answered) news.fault = status_.fault;
    if (news.zone != status_.zone) ::tzset();  // or localtime_r would keep the zone that it first read
    status_ = std::move(news);
  }
  status_.busy = std::ranges::any_of(visits_, &Visit::is_request);
  status_.now = std::time(nullptr);
  return status_;
}

}  // namespace baize::timedate
