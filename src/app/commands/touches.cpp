#include <iostream>
#include <vector>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "app/commands/commands.hpp"
#include "core/clock.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "touch/evdev/device.hpp"
#include "touch/evdev/recording.hpp"
#include "touch/stuck_point.hpp"

namespace baize::app {
namespace {

const char* name(touch::Phase phase) {
  if (phase == touch::Phase::down) return "down";
  return phase == touch::Phase::move ? "move" : "up";
}

void print(const std::vector<touch::Contact>& contacts, double origin) {
  for (const auto& [t, id, phase, point, palm] : contacts) {
    std::cout << fmt::format(R"({{"t":{:.6f},"id":{},"phase":"{}","x":{:.6f},"y":{:.6f}{}}})", t - origin, id,
                             name(phase), point.x, point.y, palm ? R"(,"palm":true)" : "")
              << '\n';
  }
  std::cout.flush();
}

void warn_if_stuck(touch::StuckPoint& stuck, const std::vector<touch::Contact>& contacts, const std::string& source) {
  const bool said = stuck.found();
  stuck.see(contacts);
  if (stuck.found() && !said) spdlog::warn("{}", touch::StuckPoint::complaint(source));
}

void follow_device(const std::filesystem::path& node) {
  touch::Device device(node, /*grab=*/false);
  touch::StuckPoint stuck;
  while (std::cout) {
    device.wait();
    std::vector<touch::Contact> contacts;
    const bool plugged_in = device.read(monotonic_seconds(), contacts);
    print(contacts, device.first_event_time().value_or(0));
    warn_if_stuck(stuck, contacts, node.string());
    if (!plugged_in)
      throw InputError("{}: the touch panel was unplugged; plug it in and run this again", node.string());
  }
}

}  // namespace

void touches(const std::filesystem::path& source) {
  if (names_device(source)) return follow_device(source);
  const std::vector<touch::Contact> contacts = touch::read_recording(source).contacts;
  print(contacts, 0);
  touch::StuckPoint stuck;
  warn_if_stuck(stuck, contacts, source == "-" ? "standard input" : source.string());
}

}  // namespace baize::app
