#include <map>
#include <string>
#include <vector>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include "app/doctor/gather.hpp"
#include "core/file_descriptor.hpp"
#include "support/program.hpp"

namespace baize::doctor {
namespace command_test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using Words = std::vector<std::string>;

/// The whole program, with a home of its own, no camera or panel, and a system bus that only a test can open.
class Doctor : public testing::Test {
 protected:
  /// Fills `said` with each check's status, finding and remedy, and returns the exit status.
  int run(Words flags, const std::string& camera = "none") {
    flags.insert(flags.begin(), {"doctor", "--camera", camera, "--touch", "none"});
    const std::string folder = home.folder();
    test::Program program(flags, {"SDL_VIDEODRIVER=offscreen", "LIBGL_ALWAYS_SOFTWARE=1", "XDG_STATE_HOME=" + folder,
                                  "XDG_CONFIG_HOME=" + folder, "XDG_CACHE_HOME=" + folder,
                                  "DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + folder + "/bus"});
    const int status = program.wait();
    checks.clear();
    for (const std::string& text : program.output()) {
      const auto line = nlohmann::json::parse(text);
      said[checks.emplace_back(line.at("check"))] =
          line.at("status").get<std::string>() + ": " + line.at("found").get<std::string>();
    }
    errors = program.errors();
    return status;
  }

  test::Scratch home;
  Words checks;
  std::map<std::string, std::string> said;
  Words errors;
};

TEST_F(Doctor, ReportsOnEachPartAndLeavesNothingBehind) {
  EXPECT_EQ(run({}), 1);
  EXPECT_THAT(checks, ElementsAre("user", "screen", "sound", "camera", "panel", "bluetooth", "phones", "calibration",
                                  "settings", "state"));
  EXPECT_THAT(said["screen"], testing::AnyOf(StartsWith("wrong: software rendering"), HasSubstr("the graphics chip")));
  EXPECT_THAT(said["bluetooth"], StartsWith("wrong"));
  EXPECT_EQ(said["phones"], "wrong: phones have no way to get the viewer");
  EXPECT_THAT(said["calibration"], HasSubstr("has not been set up"));
  EXPECT_THAT(said["state"], HasSubstr("can be made"));
  EXPECT_EQ(errors.size(), checks.size() + 1);
  EXPECT_THAT(errors, Contains(AllOf(StartsWith("WRONG phones:"), HasSubstr("To mend it, connect"))));
  EXPECT_THAT(entries_of(home.folder()), IsEmpty());
}

TEST_F(Doctor, ComparesAClipWithTheCalibration) {
  auto calibration = calibration::load_calibration("data/demo/calibration.json");
  run({"--calibration", "data/demo/calibration.json"}, "data/demo/break.mp4");
  EXPECT_THAT(said["camera"], StartsWith("note: the clip"));
  EXPECT_THAT(said["calibration"], Not(HasSubstr("it is for pictures")));
  calibration.camera.picture = {2000, 1000};
  calibration::save_calibration(calibration, home / "baize/calibration.json");
  run({}, "data/demo/break.mp4");
  EXPECT_THAT(said["calibration"], StartsWith("wrong: it is stale: it is for pictures of 2000x1000"));
}

TEST_F(Doctor, GoesOnPastDamagedFiles) {
  const auto file = home.write("file", R"({"sound": {"volume": 7}})");
  EXPECT_EQ(run({"--config", file, "--calibration", home / "\xff.json", "--state-dir", file / "below"}, file), 1);
  EXPECT_THAT(said["settings"], AllOf(StartsWith("wrong"), HasSubstr("sound.volume")));
  EXPECT_THAT(said["calibration"], AllOf(StartsWith("wrong"), HasSubstr("No such file")));
  EXPECT_THAT(said["state"], AllOf(StartsWith("wrong"), HasSubstr("Not a directory")));
  EXPECT_THAT(said["camera"], StartsWith("wrong: " + file.string()));
}

TEST_F(Doctor, IsNotHeldUpByASilentBusOrFile) {
  const FileDescriptor bus(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_un address{.sun_family = AF_UNIX};
  (home / "bus").string().copy(address.sun_path, sizeof address.sun_path - 1);
  ASSERT_EQ(::bind(bus.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
  ASSERT_EQ(::listen(bus.get(), 1), 0);
  ASSERT_EQ(::mkfifo((home / "pipe").c_str(), 0600), 0);
  EXPECT_EQ(run({"--calibration", home / "pipe"}), 1);
  EXPECT_EQ(said["bluetooth"], "wrong: the Bluetooth service does not answer");
  EXPECT_EQ(said["calibration"], "wrong: it could not be read in time");
  EXPECT_THAT(said["state"], HasSubstr("can be made"));
}

TEST_F(Doctor, KnowsARunningBaizeByItsLock) {
  const FileDescriptor folder(::open(home.folder().c_str(), O_RDONLY | O_CLOEXEC));
  run({"--state-dir", home.folder()});
  EXPECT_THAT(said["state"], Not(HasSubstr("running")));
  ASSERT_EQ(::flock(folder.get(), LOCK_EX | LOCK_NB), 0);
  run({"--state-dir", home.folder()});
  EXPECT_THAT(said["state"], HasSubstr("baize is running on it"));
}

TEST(Probes, FindAPortThatIsTaken) {
  FileDescriptor server(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(::bind(server.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(::listen(server.get(), 1), 0);
  ASSERT_EQ(::getsockname(server.get(), reinterpret_cast<sockaddr*>(&address), &size), 0);
  const config::WifiSettings settings{"127.0.0.1", ntohs(address.sin_port)};
  EXPECT_EQ(look_at_wifi(settings).port_fault, std::errc::address_in_use);
  server = FileDescriptor();
  EXPECT_FALSE(look_at_wifi(settings).port_fault);
}

void describe(const test::Scratch& sysfs, const std::string& device, const std::map<std::string, std::string>& files) {
  create_directory(sysfs / device);
  for (const auto& [name, contents] : files) sysfs.write((std::filesystem::path(device) / name).string(), contents);
}

TEST(Probes, ReadTheConnectedScreens) {
  const test::Scratch sysfs;
  const std::string header(21, '\0');
  describe(sysfs, "card0", {});
  describe(sysfs, "card0-DP-1", {{"status", "disconnected\n"}});
  describe(sysfs, "card0-HDMI-A-1",
           {{"status", "connected\n"}, {"modes", "3840x2160\n1920x1080\n"}, {"edid", header + char(144) + char(81)}});
  describe(sysfs, "card1-VGA-1", {{"status", "connected\n"}, {"edid", header + char(79) + '\0'}});
  const std::vector<Monitor> found = monitors(sysfs.folder());
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].socket, "HDMI-A-1");
  EXPECT_EQ(found[0].pixels, cv::Size(3840, 2160));
  EXPECT_NEAR(found[0].diagonal_mm, 1652, 1);
  EXPECT_TRUE(found[1].pixels.empty());
  EXPECT_EQ(found[1].diagonal_mm, 0);
}

TEST(Probes, ReadTheRadioSwitches) {
  const test::Scratch sysfs;
  describe(sysfs, "rfkill0", {{"type", "wlan\n"}, {"name", "phy0\n"}, {"soft", "1\n"}, {"hard", "0\n"}});
  describe(sysfs, "rfkill1", {{"type", "bluetooth\n"}, {"name", "hci0\n"}, {"soft", "0\n"}, {"hard", "1\n"}});
  EXPECT_THAT(radio_switches(sysfs.folder()), ElementsAre(testing::FieldsAre("hci0", false, true)));
}

}  // namespace command_test
}  // namespace baize::doctor
