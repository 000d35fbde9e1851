#include "app/appliance/power_off.hpp"

#include <cstdint>
#include <memory>
#include <system_error>

#include <systemd/sd-bus.h>

namespace baize::app {

std::optional<std::string> power_off() {
  constexpr std::uint64_t patience_us = 5'000'000;  // the picture waits meanwhile, and the watchdog must not bite
  constexpr int interactive = 0;                    // there is nobody to type a password
  sd_bus* opened = nullptr;
  int result = sd_bus_open_system(&opened);
  const std::unique_ptr<sd_bus, decltype(&sd_bus_close_unref)> bus(opened, sd_bus_close_unref);
  if (result < 0) return std::generic_category().message(-result);

  sd_bus_set_method_call_timeout(bus.get(), patience_us);
  sd_bus_error error{};
  const std::unique_ptr<sd_bus_error, decltype(&sd_bus_error_free)> frees(&error, sd_bus_error_free);
  result = sd_bus_call_method(bus.get(), "org.freedesktop.login1", "/org/freedesktop/login1",
                              "org.freedesktop.login1.Manager", "PowerOff", &error, nullptr, "b", interactive);
  if (result >= 0) return std::nullopt;
  return error.message != nullptr ? error.message : std::generic_category().message(-result);
}

}  // namespace baize::app
