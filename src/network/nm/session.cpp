#include "network/nm/session.hpp"

#include <chrono>
#include <utility>

#include "core/clock.hpp"
#include "core/worker.hpp"
#include "network/nm/hosting.hpp"
#include "network/nm/joining.hpp"

namespace baize::network {
namespace {

constexpr int turn_ms = 1000;
constexpr int forever = -1;
// NetworkManager's signals come in bursts, and one look serves for a whole burst.
constexpr std::chrono::milliseconds between_looks{200};
// A scan takes some seconds, in which the radio carries little.
constexpr double between_scans_s = 12;
constexpr double between_askings_s = 15;
constexpr double between_switchings_s = 5;
// A radio that cannot be used after this long lacks its firmware, or wpa_supplicant.
constexpr double longest_start_s = 20;

class Session {
 public:
  Session(Daemon& daemon, Mailbox& mailbox, Secret& password)
      : daemon_(daemon), mailbox_(mailbox), password_(password) {}

  void turn() {
    const Wishes wishes = take_wishes();
    if (!snapshot_.permitted || !daemon_.may_host()) ask_again();
    if (daemon_.has_news()) look();
    now_ = monotonic_seconds();
    if (!wishes.to_forget.empty()) forget(wishes.to_forget);
    if (wishes.renew_password) password_.withdraw();
    change_attempt(wishes);
    if (wishes.searching || wishes.hotspot || joining_) switch_on();
    search(wishes.searching);
    host(wishes.hotspot);
    report(join());
  }

 private:
  Wishes take_wishes() {
    mailbox_.bell().silence();
    return mailbox_.with([](Mailbox::Contents& shared) {
      Wishes& wishes = shared.wishes;
      return std::exchange(wishes, {wishes.searching, wishes.hotspot, wishes.attempt});
    });
  }

  /// NetworkManager does not always tell when polkit has changed its mind.
  void ask_again() {
    if (now_ < next_asking_) return;
    next_asking_ = now_ + between_askings_s;
    daemon_.doubt_permissions();
  }

  void look() {
    snapshot_ = daemon_.look();
    const Radio* station = snapshot_.station();
    if (station == nullptr) {
      in_range_.clear();
    } else if (station->hosting) {
      blind_since_scan_ = station->last_scan;
    } else if (blind_since_scan_ != station->last_scan) {
      in_range_ = station->in_range;
    }
  }

  void forget(const std::set<std::string>& names) {
    for (const Profile& profile : snapshot_.profiles) {
      if (names.contains(profile.ssid)) daemon_.remove(profile.path);
    }
    look();
  }

  void change_attempt(const Wishes& wishes) {
    if (std::exchange(attempt_, wishes.attempt) == wishes.attempt) return;
    const Profile* joined = joined_profile();
    std::string fallback = joined != nullptr ? joined->path : "";
    if (joining_) {
      fallback = joining_->fallback();
      joining_->abandon(daemon_);
      joining_.reset();
    }
    if (wishes.join) joining_.emplace(*wishes.join, std::move(fallback), now_);
  }

  void switch_on() {
    if (snapshot_.switched_on || snapshot_.availability() != Availability::ready || now_ < next_switching_) return;
    next_switching_ = now_ + between_switchings_s;
    daemon_.switch_on();
  }

  void search(bool wanted) {
    const Radio* station = snapshot_.station();
    if (!wanted || station == nullptr || station->hosting) {
      first_scan_.reset();
      next_scan_ = 0;
      return;
    }
    if (!first_scan_) first_scan_ = {station->last_scan, now_};
    if (now_ < next_scan_ || joining_ || station->state <= DeviceState::unavailable) return;
    next_scan_ = now_ + between_scans_s;
    daemon_.scan(station->path);
  }

  void host(const std::optional<HotspotRequest>& request) {
    const bool wanted = request && !(joining_ && has_one_radio());
    if (hosting_ && !(wanted && hosting_->is_for(*request, password_.text()))) {
      hosting_->lower(daemon_);
      hosting_.reset();
    }
    if (!wanted) return;
    if (!hosting_) hosting_.emplace(*request, password_.text(), now_);
    hosting_->advance(daemon_, snapshot_, in_range_, now_);
  }

  /// How the attempt has ended, if it has just done so.
  std::optional<Attempt::State> join() {
    if (!joining_) return std::nullopt;
    const Attempt::State state = joining_->advance(daemon_, snapshot_, now_);
    if (state == Attempt::State::joining) return std::nullopt;
    joining_.reset();
    look();  // so that the list has caught up when the result is told
    return state;
  }

  void report(std::optional<Attempt::State> result) {
    const Radio* station = snapshot_.station();
    const Profile* joined = joined_profile();
    Status status{.availability = snapshot_.availability(),
                  .can_host = snapshot_.host() != nullptr,
                  .one_radio = has_one_radio(),
                  .searching = first_scan_ && station != nullptr && first_scan_->before == station->last_scan &&
                               now_ < first_scan_->asked_at + longest_start_s,
                  .networks = list_networks(in_range_, snapshot_.profiles, joined),
                  .hotspot = hosting_ ? hosting_->status() : Hotspot{}};
    if (joined != nullptr && station != nullptr) status.joined = Joined{joined->ssid, station->interface};
    if (status.availability != Availability::starting) starting_since_ = now_;
    if (now_ > starting_since_ + longest_start_s) status.availability = Availability::no_radio;
    mailbox_.with([&](Mailbox::Contents& shared) {
      status.attempt = std::move(shared.status.attempt);
      if (result && status.attempt && shared.wishes.attempt == attempt_) {
        status.attempt->state = *result;
        if (result == Attempt::State::joined && status.one_radio) shared.wishes.hotspot.reset();
      }
      shared.status = std::move(status);
    });
  }

  bool has_one_radio() const { return snapshot_.host() == nullptr || snapshot_.host() == snapshot_.station(); }

  const Profile* joined_profile() const {
    return snapshot_.station() != nullptr ? snapshot_.joined_by(*snapshot_.station()) : nullptr;
  }

  struct Scan {
    std::int64_t before = 0;
    double asked_at = 0;
  };

  Daemon& daemon_;
  Mailbox& mailbox_;
  Secret& password_;
  double now_ = monotonic_seconds();
  double starting_since_ = now_;
  double next_asking_ = 0;
  double next_switching_ = 0;
  double next_scan_ = 0;
  std::optional<Scan> first_scan_;
  Snapshot snapshot_;
  /// NetworkManager empties its list for a hotspot. This is kept until the scan after that.
  std::vector<AccessPoint> in_range_;
  std::optional<std::int64_t> blind_since_scan_;
  unsigned attempt_ = 0;
  std::optional<Joining> joining_;
  std::optional<Hosting> hosting_;
};

}  // namespace

void run_session(const std::stop_token& stop, Mailbox& mailbox, Secret& password,
                 const std::function<void()>& while_absent) try {
  Daemon daemon(stop);
  while (!(daemon.has_news() && daemon.find())) {
    mailbox.bell().silence();
    if (stop.stop_requested()) return;
    while_absent();
    if (!daemon.has_news()) daemon.wait(mailbox.bell().descriptor(), forever);
  }
  Session session(daemon, mailbox, password);
  while (!stop.stop_requested() && !daemon.has_left()) {
    session.turn();
    sleep_unless_stopped(stop, between_looks);
    daemon.wait(mailbox.bell().descriptor(), daemon.has_news() || stop.stop_requested() ? 0 : turn_ms);
  }
} catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch)
  // The bus has gone, or NetworkManager has stopped answering. The caller says so, and starts again.
}

}  // namespace baize::network
