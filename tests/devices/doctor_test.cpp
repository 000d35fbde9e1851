#include <cstdlib>
#include <string>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "calibration/calibration.hpp"
#include "camera_feed.hpp"
#include "core/files.hpp"
#include "rig.hpp"
#include "support/scratch.hpp"
#include "touch/evdev/device.hpp"
#include "virtual_panel.hpp"
#include "vision/camera/v4l2/camera.hpp"

namespace baize::doctor {
namespace doctor_test {

using test::shell;
using test::VirtualPanel;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// A table that was calibrated with vivid at a size that the emulated CPU handles with ease.
class Doctor : public test::WithNewCamera {
 protected:
  Doctor() {
    optics.camera.picture = {640, 360};
    optics.controls = {{"gain", 17}};
    save();
  }

  void save() const { calibration::save_calibration(optics, state / "calibration.json"); }

  std::string output_of(const std::string& command) const {
    shell(fmt::format("{} >{} 2>&1; [ $? -le 1 ]", command, (scratch / "out").string()));
    return read_file(scratch / "out", 1 << 20);
  }

  /// `prefix` is a command that runs it in its turn.
  std::string report(const std::string& flags = "", const std::string& prefix = "") const {
    return output_of(fmt::format("{} {} doctor --state-dir {} --config {} {}", prefix, BAIZE_PROGRAM, state.string(),
                                 scratch.write("settings.json", "{}").string(), flags));
  }

  test::Scratch scratch;
  std::filesystem::path state = scratch / "baize";
  calibration::Calibration optics = calibration::load_calibration("data/demo/calibration.json");
};

TEST_F(Doctor, MeasuresALowRateAndLeavesTheCameraAsItWas) {
  shell("v4l2-ctl -d0 -c percentage_of_dropped_buffers=70");
  const std::string ask = "v4l2-ctl -d0 --get-fmt-video --get-parm --get-ctrl gain,gain_automatic";
  shell("v4l2-ctl -d0 -c gain_automatic=0 -c gain=90 --set-fmt-video=width=320,height=180");
  const std::string before = output_of(ask);
  const VirtualPanel glass;
  const std::string said = report();
  EXPECT_THAT(said,
              ContainsRegex("WRONG camera: [^\n]*640x360, gives [12]?[0-9] frames a second of the 40 that it offers"));
  EXPECT_THAT(said, ContainsRegex("ok +panel: +\"Virtual panel\""));
  EXPECT_THAT(said, ContainsRegex("ok +bluetooth: +hci0 is on"));
  EXPECT_THAT(said, Not(HasSubstr("stale")));
  EXPECT_EQ(output_of(ask), before);
}

TEST_F(Doctor, FindsAStalledCameraAndAStaleCalibration) {
  test::stall_camera(true);
  optics.device = "/dev/v4l/by-id/usb-Old-video-index0";
  optics.camera.picture = {800, 600};
  save();
  const std::string unasked = report();
  EXPECT_THAT(unasked, ContainsRegex("WRONG camera: [^\n]*usb-Old-video-index0\" is unplugged"));
  EXPECT_THAT(unasked, ContainsRegex("WRONG calibration: [^\n]*another camera[^\n]*pictures of 800x600"));
  const std::string said = report("--camera /dev/video0");
  EXPECT_THAT(said, ContainsRegex("WRONG camera: [^\n]*sends no pictures"));
  EXPECT_THAT(said, ContainsRegex("WRONG calibration: [^\n]*another camera[^\n]*pictures of 800x600"));
}

TEST_F(Doctor, FindsATouchpadAndABlockedAdapter) {
  const VirtualPanel pad(VirtualPanel::Kind::touchpad);
  const VirtualPanel glass;
  const auto block = [](int soft) {
    shell(fmt::format("echo {} >$(echo /sys/class/bluetooth/hci1/rfkill*)/soft", soft));
  };
  block(1);
  const std::string said = report("--camera none --adapter hci1 --touch " + pad.node().string());
  block(0);
  EXPECT_THAT(said, ContainsRegex("WRONG panel: [^\n]*it is a touchpad[^\n]*--touch " + glass.node().string()));
  EXPECT_THAT(said, ContainsRegex("WRONG bluetooth: +hci1 is blocked[^\n]*rfkill unblock bluetooth"));
  EXPECT_TRUE(test::eventually([] {
    return std::system(
               "dbus-send --system --print-reply --dest=org.bluez /org/bluez/hci1 "
               "org.freedesktop.DBus.Properties.Set string:org.bluez.Adapter1 string:Powered variant:boolean:true "
               ">/dev/null") == 0;
  }));
}

TEST_F(Doctor, TellsARunningBaizeFromAnotherProgram) {
  const VirtualPanel glass;
  const touch::Device grabbed(glass.node(), /*grab=*/true);
  const vision::Camera streaming(vision::CameraNode("/dev/video0"), optics.camera.picture);
  const std::string of_another = report();
  EXPECT_THAT(of_another, ContainsRegex("WRONG camera: [^\n]*another program is using"));
  EXPECT_THAT(of_another, ContainsRegex("WRONG panel: [^\n]*another program has taken"));
  const std::string of_baize = report("", "flock " + state.string());
  EXPECT_THAT(of_baize, ContainsRegex("ok +camera: [^\n]*offers 40 frames a second; baize is running"));
  EXPECT_THAT(of_baize, ContainsRegex("ok +panel:"));
}

TEST_F(Doctor, NamesWhatAnOrdinaryUserLacks) {
  const VirtualPanel glass;
  shell(fmt::format("chmod 755 {0} && chown nobody {1} && mkdir {1}/games", scratch.folder().string(), state.string()));
  const std::string said = report("", "setpriv --reuid nobody --regid nogroup --clear-groups");
  EXPECT_THAT(said, ContainsRegex("WRONG camera: [^\n]*sudo usermod -aG video nobody"));
  EXPECT_THAT(said, ContainsRegex("WRONG panel: [^\n]*sudo usermod -aG input nobody"));
  EXPECT_THAT(said, ContainsRegex("WRONG state: [^\n]*games belongs to another user[^\n]*sudo chown -R nobody: "));
}

TEST_F(Doctor, FindsAFullAndAReadOnlyDisk) {
  const std::string folder = state.string();
  shell("mount -t tmpfs -o size=1m tmpfs " + folder);
  EXPECT_THAT(report("--camera none"), ContainsRegex("WRONG state: [^\n]*the disk is full"));
  shell("mount -o remount,ro " + folder);
  EXPECT_THAT(report("--camera none"), ContainsRegex("WRONG state: [^\n]*the disk is read-only"));
  shell("umount " + folder);
}

}  // namespace doctor_test
}  // namespace baize::doctor
