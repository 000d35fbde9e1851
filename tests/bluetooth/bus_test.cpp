#include "bluetooth/bluez/bus.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <gtest/gtest.h>

// Each version of sdbus-c++ has its own side of sdbus_versions.hpp. These try whichever was built, with no BlueZ.

namespace baize::bluetooth {
namespace {

constexpr const char* interface = "org.baize.Test1";
constexpr const char* path = "/table/thing";

/// A D-Bus daemon of the test's own, which takes the place of the system's.
class PrivateDaemon {
 public:
  PrivateDaemon() {
    // NOLINTNEXTLINE(cert-env33-c)
    FILE* said =
        ::popen("dbus-daemon --session --address=unix:tmpdir=/tmp --fork --print-address=1 --print-pid=1", "r");
    std::array<char, 256> line{};
    const auto next_line = [&] {
      const std::string text = std::fgets(line.data(), line.size(), said) != nullptr ? line.data() : "";
      return text.substr(0, text.find('\n'));
    };
    ::setenv("DBUS_SYSTEM_BUS_ADDRESS", next_line().c_str(), 1);
    const std::string pid = next_line();
    ::pclose(said);
    if (pid.empty()) throw std::runtime_error("install the package dbus-daemon");
    pid_ = std::stoi(pid);
  }
  PrivateDaemon(const PrivateDaemon&) = delete;
  PrivateDaemon& operator=(const PrivateDaemon&) = delete;
  ~PrivateDaemon() { ::kill(pid_, SIGTERM); }

 private:
  pid_t pid_ = 0;
};

class TwoOnABus : public testing::Test {
 protected:
  void process_until(const auto& answer) {
    while (!answer) {
      table.process(-1, 1);
      caller.process(-1, 1);
    }
  }

  Remote remote(const std::string& object) { return {caller, table.connection().getUniqueName(), object}; }

  PrivateDaemon daemon;
  Bus table;
  Bus caller;
  Local thing{table, path, interface};
};

TEST_F(TwoOnABus, AMethodAnswers) {
  thing.method("Twice", [](std::uint32_t number) { return 2 * number; }).publish();
  std::optional<std::uint32_t> answer;
  Remote theirs = remote(path);
  theirs.call<std::uint32_t>(
      interface, "Twice", [&](const Failure& failure, std::uint32_t twice) { answer = failure ? 0 : twice; }, 21U);
  process_until(answer);
  EXPECT_EQ(answer, 42U);
}

TEST_F(TwoOnABus, ARefusalThatComesLaterIsAFailure) {
  std::optional<sdbus::Result<>> asked;
  thing.method("Confirm", [&](sdbus::Result<>&& reply) { asked = std::move(reply); }).publish();
  std::optional<std::string> answer;
  Remote theirs = remote(path);
  theirs.call(interface, "Confirm",
              [&](const Failure& failure) { answer = failure ? std::string(failure->getName()) : "accepted"; });
  process_until(asked);
  asked->returnError(rejection());
  process_until(answer);
  EXPECT_EQ(answer, "org.bluez.Error.Rejected");
}

TEST_F(TwoOnABus, TheManagerListsAnObjectWithItsConstants) {
  using Objects = std::map<sdbus::ObjectPath, Interfaces>;
  table.manage("/table");
  thing.constant("Colour", std::string("green")).publish();
  std::optional<Objects> answer;
  Remote theirs = remote("/table");
  theirs.call<Objects>(object_manager_interface, "GetManagedObjects",
                       [&](const Failure& /*failure*/, const Objects& objects) { answer = objects; });
  process_until(answer);
  EXPECT_EQ(find<std::string>((*answer)[sdbus::ObjectPath(path)][interface], "Colour"), "green");
}

TEST_F(TwoOnABus, AWatcherHearsWhatIsAnnounced) {
  thing.method("Speak", [this] { thing.announce({{"Value", sdbus::Variant(std::uint32_t{7})}}); }).publish();
  std::optional<Properties> heard;
  caller.watch("type='signal',member='PropertiesChanged'", [&](sdbus::Message& signal) {
    std::string of;
    signal >> of >> heard.emplace();
  });
  remote(path).call(interface, "Speak", [](const Failure&) {});
  process_until(heard);
  EXPECT_EQ(find<std::uint32_t>(*heard, "Value"), 7U);
}

}  // namespace
}  // namespace baize::bluetooth
