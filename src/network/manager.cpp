#include "network/manager.hpp"

#include <chrono>
#include <functional>
#include <utility>

#include "core/secret.hpp"
#include "core/worker.hpp"
#include "network/mailbox.hpp"
#include "network/nm/session.hpp"
#include "network/text.hpp"

namespace baize::network {
namespace {

// Soon enough that nobody waits for it, and too seldom to cost anything.
constexpr std::chrono::seconds retry_after{2};

// 59 bits, in letters that need no shift key and are not taken for one another.
constexpr Secret::Form password_form{"abcdefghjkmnpqrstuvwxyz23456789", "####-####-####"};

void report_no_manager(Mailbox& mailbox) {
  mailbox.with([](Mailbox::Contents& shared) {
    std::optional<Attempt> attempt = std::move(shared.status.attempt);
    if (attempt && attempt->state == Attempt::State::joining) attempt->state = Attempt::State::failed;
    shared.status = {.availability = Availability::no_manager, .attempt = std::move(attempt)};
    shared.wishes.join.reset();
  });
}

/// There is one way to recover from anything: leave the bus, which ends the hotspot, and start again.
void keep_managing(const std::stop_token& stop, const std::filesystem::path& password_file, Mailbox& mailbox) {
  const std::stop_callback wake(stop, [&] { mailbox.bell().ring(); });
  Secret password(password_file, password_form);
  while (!stop.stop_requested()) {
    run_session(stop, mailbox, password, [&] { report_no_manager(mailbox); });
    report_no_manager(mailbox);
    sleep_unless_stopped(stop, retry_after);
  }
}

/// What is plainly wrong with a request, or else `joining`.
Attempt::State first_state(const JoinRequest& request) {
  if (!fits_name(request.ssid)) return Attempt::State::not_found;
  if (request.password.empty() || fits_password(request.security, request.password)) return Attempt::State::joining;
  return is_supported(request.security) ? Attempt::State::unfit_password : Attempt::State::unsupported;
}

}  // namespace

Manager::Manager(std::filesystem::path password_file)
    : mailbox_(std::make_unique<Mailbox>()), thread_(keep_managing, std::move(password_file), std::ref(*mailbox_)) {}

Manager::~Manager() = default;

Status Manager::status() const {
  return mailbox_->with([](const Mailbox::Contents& shared) {
    Status status = shared.status;
    if (!shared.wishes.hotspot) {
      status.hotspot = {};
    } else if (status.hotspot.state == Hotspot::State::off) {
      status.hotspot.state = Hotspot::State::starting;
    }
    return status;
  });
}

void Manager::set_searching(bool searching) {
  if (mailbox_->with(
          [&](Mailbox::Contents& shared) { return std::exchange(shared.wishes.searching, searching) != searching; })) {
    mailbox_->bell().ring();
  }
}

void Manager::join(JoinRequest request) {
  const Attempt attempt{request.ssid, first_state(request)};
  mailbox_->with([&](Mailbox::Contents& shared) {
    ++shared.wishes.attempt;
    shared.wishes.join.reset();
    if (attempt.state == Attempt::State::joining) shared.wishes.join = std::move(request);
    shared.status.attempt = attempt;
  });
  mailbox_->bell().ring();
}

void Manager::dismiss_attempt() {
  mailbox_->with([](Mailbox::Contents& shared) {
    ++shared.wishes.attempt;
    shared.wishes.join.reset();
    shared.status.attempt.reset();
  });
  mailbox_->bell().ring();
}

void Manager::forget(const std::string& ssid) {
  mailbox_->with([&](Mailbox::Contents& shared) { shared.wishes.to_forget.insert(ssid); });
  mailbox_->bell().ring();
}

void Manager::set_hotspot(const std::optional<HotspotRequest>& request) {
  const bool changed = mailbox_->with([&](Mailbox::Contents& shared) {
    if (shared.last_asked == request) return false;
    const bool gave_way = shared.last_asked && !shared.wishes.hotspot;
    shared.last_asked = request;
    if (!gave_way) shared.wishes.hotspot = request;
    return true;
  });
  if (changed) mailbox_->bell().ring();
}

void Manager::renew_password() {
  mailbox_->with([](Mailbox::Contents& shared) { shared.wishes.renew_password = true; });
  mailbox_->bell().ring();
}

}  // namespace baize::network
