#include "bluetooth/bluez/agent.hpp"

#include <fmt/core.h>

#include "bluetooth/status.hpp"
#include "core/clock.hpp"

namespace baize::bluetooth {
namespace {

// Bluetooth's security manager gives up after this long, so a later answer could only fail.
constexpr double lapse_after_s = 30;

}  // namespace

Agent::Agent(Bus& bus, std::string daemon, Mailbox& mailbox)
    : bus_(bus), daemon_(std::move(daemon)), mailbox_(mailbox), object_(bus, path, "org.bluez.Agent1") {
  using Device = const sdbus::ObjectPath&;
  object_
      .method("RequestConfirmation", [this](sdbus::Result<>&& reply, Device device,
                                            std::uint32_t passkey) { ask(std::move(reply), device, passkey); })
      .method("Cancel", [this] { withdraw(); })
      .method("Release", [this] { withdraw(); })
      .method("RequestAuthorization", [](Device) { throw rejection(); })  // Just Works
      .method("AuthorizeService", [](Device, const std::string&) { throw rejection(); })
      .method("RequestPinCode", [](Device) -> std::string { throw rejection(); })
      .method("RequestPasskey", [](Device) -> std::uint32_t { throw rejection(); })
      .method("DisplayPinCode", [](Device, const std::string&) { throw rejection(); })
      // BlueZ takes no answer to this one, so the only refusal is to hang up.
      .method("DisplayPasskey",
              [this](Device device, std::uint32_t, std::uint16_t) { Remote(bus_, daemon_, device).disconnect(); })
      .publish();
}

void Agent::advance(double now) {
  if (!waiting_) return;
  const std::optional<bool> answer = mailbox_.with(
      [](const Mailbox::Contents& shared) { return shared.answer || shared.pairing_open ? shared.answer : false; });
  if (!answer && now < waiting_->lapses_at) return;
  if (answer.value_or(false)) {
    waiting_->reply.returnResults();
  } else {
    waiting_->reply.returnError(rejection());
  }
  withdraw();
}

void Agent::left(const std::string& device) {
  if (!waiting_ || waiting_->device != device) return;
  waiting_->reply.returnError(rejection());
  withdraw();
}

void Agent::ask(sdbus::Result<> reply, const std::string& device, std::uint32_t passkey) {
  if (waiting_ || !mailbox_.with([](const Mailbox::Contents& shared) { return shared.pairing_open; })) {
    reply.returnError(rejection());
    return;
  }
  withdraw();  // an answer may be left from a session that ended
  waiting_ = Waiting{std::move(reply), device, Remote(bus_, daemon_, device), monotonic_seconds() + lapse_after_s};
  const auto show = [this, passkey](const Failure&, const Properties& properties) {
    const PairingRequest request{.phone = phone_name(find<std::string>(properties, "Alias").value_or("")),
                                 .digits = fmt::format("{:06}", passkey)};
    mailbox_.with([&](Mailbox::Contents& shared) { shared.request = request; });
  };
  waiting_->remote.call<Properties>(properties_interface, "GetAll", show, std::string(device_interface));
}

void Agent::withdraw() {
  waiting_.reset();
  mailbox_.with([](Mailbox::Contents& shared) {
    shared.request.reset();
    shared.answer.reset();
  });
}

}  // namespace baize::bluetooth
