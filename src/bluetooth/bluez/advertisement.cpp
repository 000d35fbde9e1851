#include "bluetooth/bluez/advertisement.hpp"

#include <cstdint>

#include "bluetooth/bluez/service.hpp"

namespace baize::bluetooth {
namespace {

constexpr const char* advertisement_path = "/baize/advertisement";

// What was in the way, such as another program's advertisement, gives no sign when it goes.
constexpr double retry_after_s = 5;

// A phone listens for only part of the time, and at the kernel's default of 1.28 s it takes many seconds to find the
// table. Debian 12's BlueZ ignores these, so packaging/kiosk/baize-advertising@.service makes them the default too.
constexpr std::uint32_t least_interval_ms = 100;
constexpr std::uint32_t most_interval_ms = 150;

}  // namespace

Advertisement::Advertisement(Bus& bus, const std::string& daemon, const std::string& adapter_path)
    : object_(bus, advertisement_path, "org.bluez.LEAdvertisement1"), adapter_(bus, daemon, adapter_path) {
  object_.constant("Type", std::string("peripheral"))
      .constant("ServiceUUIDs", std::vector<std::string>{service_uuid})
      .constant("LocalName", std::string("baize"))
      .constant("Discoverable", true)
      .constant("MinInterval", least_interval_ms)
      .constant("MaxInterval", most_interval_ms)
      .method("Release", [this] { renew(); })
      .publish();
}

void Advertisement::advance(double now) {
  const bool due = wanted_ || (failure_ && now >= retry_at_);
  if (busy_ || !due) return;
  wanted_ = false;
  busy_ = true;
  retry_at_ = now + retry_after_s;
  // This fails if it was not registered, which is as good.
  adapter_.call(
      advertising_interface, "UnregisterAdvertisement", [this](const Failure&) { offer(); },
      sdbus::ObjectPath(advertisement_path));
}

std::optional<Obstacle> Advertisement::obstacle() const {
  if (!failure_) return std::nullopt;
  // The words are those of BlueZ's src/advertising.c, which passes on nothing of the kernel's own reason.
  if (failure_->getMessage() == "Failed to register advertisement") return Obstacle::kernel;
  if (failure_->getMessage() == "Maximum advertisements reached") return Obstacle::no_room;
  return Obstacle::daemon;
}

void Advertisement::offer() {
  const auto on_reply = [this](const Failure& failure) {
    busy_ = false;
    accepted_ = !failure;
    failure_ = failure;
  };
  adapter_.call(advertising_interface, "RegisterAdvertisement", on_reply, sdbus::ObjectPath(advertisement_path),
                Properties{});
}

}  // namespace baize::bluetooth
