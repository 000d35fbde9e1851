// Baize as systemd meets it, on sockets of the test's own.
#include <array>
#include <cstdlib>
#include <future>

#include <gmock/gmock.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <systemd/sd-bus.h>

#include "app/appliance/exit_deadline.hpp"
#include "app/appliance/power_off.hpp"
#include "core/files.hpp"
#include "support/program.hpp"

namespace baize::app {
namespace service_test {

using test::Program;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using Words = std::vector<std::string>;

FileDescriptor socket_at(const std::filesystem::path& path, int type) {
  FileDescriptor socket(::socket(AF_UNIX, type | SOCK_CLOEXEC, 0));
  sockaddr_un address{.sun_family = AF_UNIX};
  path.string().copy(address.sun_path, sizeof address.sun_path - 1);
  EXPECT_EQ(::bind(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  const timeval patience{.tv_sec = 120};
  ::setsockopt(socket.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  return socket;
}

class Service : public testing::Test {
 protected:
  Program start(Words flags = {}) const {
    flags.insert(flags.begin(), {"play", "--windowed", "160x90", "--adapter", "none", "--touch", "none", "--camera",
                                 "none", "--state-dir", state / "table"});
    return Program(
        flags, {"SDL_VIDEODRIVER=offscreen", "WATCHDOG_USEC=200000", "NOTIFY_SOCKET=" + (state / "notify").string()});
  }

  std::string hear() const {
    std::array<char, 100> text{};
    ::recv(manager.get(), text.data(), text.size() - 1, 0);
    return text.data();
  }

  test::Scratch state;
  FileDescriptor manager = socket_at(state / "notify", SOCK_DGRAM);
};

TEST_F(Service, AnIdleTableIsReadyThenFeedsTheWatchdogThenStops) {
  Program baize = start({"--kiosk"});
  ASSERT_EQ(hear(), "READY=1");
  for (int ping = 0; ping < 15; ++ping) ASSERT_EQ(hear(), "WATCHDOG=1");
  baize.send(SIGTERM);
  std::string last;
  while ((last = hear()) == "WATCHDOG=1") {
  }
  EXPECT_EQ(last, "STOPPING=1");
  EXPECT_EQ(baize.wait(), 0);
}

TEST_F(Service, ASecondBaizeOnTheSameStateFolderIsRefusedUntilTheFirstHasDied) {
  Program first = start();
  ASSERT_EQ(hear(), "READY=1");
  Program second = start();
  EXPECT_EQ(second.wait(), 1);
  EXPECT_THAT(second.errors(), ElementsAre(HasSubstr("table: another baize is using this state folder")));
  Program doctor(
      {"doctor", "--camera", "none", "--touch", "none", "--adapter", "none", "--state-dir", state / "table"});
  doctor.wait();
  EXPECT_THAT(doctor.errors(), Contains(HasSubstr("baize is running on it")));
  first.send(SIGKILL);
  first.wait();
  manager = FileDescriptor();
  EXPECT_EQ(start({"--quit-after", "0"}).wait(), 0);
}

TEST_F(Service, AKioskStartsInSpiteOfDamagedFilesAndLeavesThemAsTheyAre) {
  write_atomically(state / "table/settings.json", R"({"langage": "fr"})");
  write_atomically(state / "table/calibration.json", "{");
  Program kiosk = start({"--kiosk", "--quit-after", "0"});
  EXPECT_EQ(kiosk.wait(), 0);
  EXPECT_THAT(kiosk.errors(), Contains(HasSubstr("langage")));
  EXPECT_THAT(kiosk.errors(), Contains(HasSubstr("calibration.json")));
  EXPECT_EQ(read_file(state / "table/settings.json", 99), R"({"langage": "fr"})");
  EXPECT_EQ(read_file(state / "table/calibration.json.unreadable", 99), "{");
  EXPECT_EQ(start({"--quit-after", "0"}).wait(), 1) << "someone with a keyboard is asked to mend them";
}

TEST_F(Service, ThePinIsResetFromTheCommandLineAndNothingElseChanges) {
  const auto file = state.write("settings.json", R"({"version": 1, /* ours */ "pin": "2468", "language": "fr"})");
  const Words reset{"reset-pin", "--kiosk", "--state-dir", state.folder()};
  EXPECT_EQ(Program(reset).wait(), 0);
  EXPECT_EQ(read_file(file, 99), R"({"version": 1, /* ours */ "pin": null, "language": "fr"})");
  Program again(reset);
  EXPECT_EQ(again.wait(), 0);
  EXPECT_THAT(again.errors(), ElementsAre(HasSubstr("has no PIN")));
}

/// Plays the bus and logind for one caller, and returns the call that came after its greeting.
std::string answer_as_logind(const FileDescriptor& listener, bool allowed) {
  struct Visit {
    bool allowed;
    std::string call;
  } visit{allowed};
  const auto answer = [](sd_bus_message* call, void* data, sd_bus_error* /*error*/) {
    Visit& this_visit = *static_cast<Visit*>(data);
    if (sd_bus_message_is_method_call(call, nullptr, "Hello") > 0) return sd_bus_reply_method_return(call, "s", ":1.1");
    int interactive = -1;
    if (sd_bus_message_read(call, "b", &interactive) <= 0) return 0;
    this_visit.call = std::string(sd_bus_message_get_destination(call)) + " " + sd_bus_message_get_path(call) + " " +
                      sd_bus_message_get_interface(call) + "." + sd_bus_message_get_member(call) + " " +
                      std::to_string(interactive);
    return this_visit.allowed ? sd_bus_reply_method_return(call, "")
                              : sd_bus_reply_method_errorf(call, SD_BUS_ERROR_ACCESS_DENIED, "Access denied");
  };
  sd_bus* bus = nullptr;
  sd_bus_new(&bus);
  const int caller = ::accept(listener.get(), nullptr, nullptr);
  sd_bus_set_fd(bus, caller, caller);
  sd_bus_set_server(bus, 1, {.bytes = {1}});
  sd_bus_add_filter(bus, nullptr, answer, &visit);
  for (int result = sd_bus_start(bus); result >= 0 && visit.call.empty();) {
    if ((result = sd_bus_process(bus, nullptr)) == 0) sd_bus_wait(bus, 100'000);
  }
  sd_bus_flush_close_unref(bus);
  return visit.call;
}

TEST_F(Service, PoweringOffAsksLogindAndTellsOfARefusal) {
  ASSERT_EQ(::setenv("DBUS_SYSTEM_BUS_ADDRESS", ("unix:path=" + (state / "bus").string()).c_str(), 1), 0);
  EXPECT_EQ(power_off(), "No such file or directory");
  const FileDescriptor listener = socket_at(state / "bus", SOCK_STREAM);
  ::listen(listener.get(), 1);
  for (const bool allowed : {true, false}) {
    auto call = std::async(std::launch::async, answer_as_logind, std::cref(listener), allowed);
    EXPECT_EQ(power_off().value_or("granted"), allowed ? "granted" : "Access denied");
    EXPECT_EQ(call.get(), "org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager.PowerOff 0");
  }
}

TEST(ExitDeadline, EndsAProgramThatHangsAndNoOther) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto hang = [] {
    const ExitDeadline deadline(std::chrono::milliseconds(10));
    ::pause();
  };
  EXPECT_EXIT(hang(), testing::ExitedWithCode(0), "");
  const auto finish = [] {
    {
      const ExitDeadline deadline(std::chrono::hours(1));
    }
    std::_Exit(3);
  };
  EXPECT_EXIT(finish(), testing::ExitedWithCode(3), "");
}

}  // namespace service_test
}  // namespace baize::app
