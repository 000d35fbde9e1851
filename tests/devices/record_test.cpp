#include "app/commands/record.hpp"

#include <chrono>
#include <csignal>
#include <future>
#include <thread>

#include <gmock/gmock.h>

#include "calibration/calibration.hpp"
#include "camera_feed.hpp"
#include "core/clock.hpp"
#include "core/files.hpp"
#include "rig.hpp"
#include "support/program.hpp"
#include "touch/evdev/recording.hpp"
#include "touch/panel.hpp"
#include "virtual_panel.hpp"
#include "vision/camera/camera_watcher.hpp"
#include "vision/camera/clip.hpp"

namespace baize::test {
namespace record_test {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* calibration_file = "data/demo/calibration.json";

class Record : public WithNewCamera {
 protected:
  bool clip_grows_by(std::uintmax_t bytes) const {
    const auto size = [&] { return exists(clip_) ? file_size(clip_) : 0; };
    return eventually([&, before = size()] { return size() > before + bytes; });
  }

  Scratch scratch_;
  app::RecordOptions options_{.folder = scratch_ / "take", .places = {.calibration = calibration_file}};
  fs::path clip_ = options_.folder / "camera.nut";
  fs::path touches_ = options_.folder / "touch.evemu";
  cv::Mat scene_ = vision::Clip("data/demo/break.mp4").next()->image.whole();
};

TEST_F(Record, SavesBothDevicesOnOneClockForTrackAndTouches) {
  CameraFeed feed(std::vector{scene_});
  VirtualPanel panel;
  testing::internal::CaptureStdout();
  auto recording = std::async([&] { app::record(options_); });
  EXPECT_TRUE(clip_grows_by(2'000'000));
  panel.press({0.25, 0.75});
  feed.loop({covered_lens()});
  std::this_thread::sleep_for(3s);
  panel.lift();
  std::this_thread::sleep_for(1s);
  std::raise(SIGTERM);
  recording.get();
  EXPECT_THAT(testing::internal::GetCapturedStdout(), HasSubstr("baize touches " + touches_.string()));

  const std::vector<touch::Contact> contacts = touch::read_recording(touches_).contacts;
  ASSERT_EQ(contacts.size(), 2U);
  EXPECT_NEAR(contacts[0].point.y, 0.75, 0.001);
  vision::Clip clip(clip_);
  vision::Frame frame = clip.next().value();
  EXPECT_GT(cv::PSNR(frame.image.whole(), scene_), 35);
  while (cv::mean(frame.image.whole())[1] > 20) frame = clip.next().value();
  EXPECT_GT(frame.t, contacts[0].t);
  EXPECT_LT(frame.t, contacts[1].t);

  Program track({"track", clip_, "--ball", "0,0,12", "--calibration", options_.folder / "calibration.json", "--config",
                 options_.folder / "settings.json"});
  ASSERT_EQ(track.wait(), 0);
  EXPECT_THAT(track.output(), testing::Contains(HasSubstr(R"("type": "pose")")));

  const auto size = file_size(clip_);
  EXPECT_THAT(refusal([&] { app::record(options_); }), HasSubstr("holds files already"));
  EXPECT_EQ(file_size(clip_), size);
}

TEST_F(Record, AFullDiskEndsItAndLeavesItReadable) {
  const CameraFeed feed(std::vector{scene_});
  create_directory(options_.folder);
  shell("mount -t tmpfs -o size=1m none " + options_.folder.string());
  EXPECT_THAT(refusal([&] { app::record(options_); }), HasSubstr("camera.nut: No space left"));
  int frames = 0;
  EXPECT_NO_THROW(for (vision::Clip clip(clip_); clip.next();)++ frames);
  EXPECT_GE(frames, 2);
  shell("umount " + options_.folder.string());
}

TEST_F(Record, TakesWhicheverDeviceThereIsAndRefusesNeither) {
  unplug_camera();
  options_.seconds = 0.3;
  EXPECT_THAT(refusal([&] { app::record(options_); }), StartsWith("nothing to record: no camera found"));
  EXPECT_FALSE(exists(options_.folder));
  const VirtualPanel panel;
  app::record(options_);
  EXPECT_TRUE(exists(touches_));
  EXPECT_FALSE(exists(clip_));
}

TEST_F(Record, TheGamesCameraRecordsWhatItTracks) {
  const CameraFeed feed(std::vector{scene_});
  const app::RecordingFolder folder(options_);
  {
    vision::CameraWatcher watcher(std::nullopt, calibration::load_calibration(calibration_file), {}, folder.camera());
    EXPECT_TRUE(clip_grows_by(500'000));
    EXPECT_EQ(watcher.poll().recording_fault, "");
  }
  EXPECT_GT(cv::PSNR(vision::Clip(clip_).next()->image.whole(), scene_), 35);
  EXPECT_THAT(folder.playback_commands(), ElementsAre(StartsWith("baize play"), StartsWith("baize track")));
}

TEST(RecordPanel, PlaysBackAsTheGameSawItThroughAHeldFingerAndReplugging) {
  using enum VirtualPanel::Kind;
  for (const auto kind : {protocol_b, protocol_a, single_touch}) {
    const Scratch scratch;
    std::optional<VirtualPanel> device(kind);
    device->press({0.5, 0.5});
    const RecordFile file{scratch / "touch.evemu", monotonic_seconds()};
    touch::Panel panel({.record_to = file});
    std::vector<touch::Contact> live;
    const auto reaches = [&](touch::PanelState state) {
      return eventually([&] {
        for (const touch::Contact& contact : panel.poll(monotonic_seconds())) live.push_back(contact);
        return panel.status().state == state;
      });
    };
    device->move({0.5, 0.6});
    device->lift();
    device->press({0.5, 0.2});  // the kernel does not send x again
    ASSERT_TRUE(reaches(touch::PanelState::working));
    device.reset();
    ASSERT_TRUE(reaches(touch::PanelState::not_found));
    device.emplace(kind);
    ASSERT_TRUE(reaches(touch::PanelState::working));
    device->press({0.1, 0.9});
    device->lift();
    ASSERT_TRUE(reaches(touch::PanelState::working));

    const std::vector<touch::Contact> played = touch::read_recording(file.path).contacts;
    ASSERT_EQ(live.size(), 4U);
    ASSERT_EQ(played.size(), live.size()) << read_file(file.path, 1 << 20);
    for (std::size_t i = 0; i < live.size(); ++i) {
      EXPECT_EQ(played[i].phase, live[i].phase);
      EXPECT_EQ(played[i].point, live[i].point);
      EXPECT_NEAR(played[i].t, live[i].t - file.start_t, 2e-6);
    }
  }
}

}  // namespace record_test
}  // namespace baize::test
