#include <algorithm>
#include <chrono>
#include <csignal>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <gmock/gmock.h>

#include "camera_feed.hpp"
#include "rig.hpp"
#include "slow_stroke.hpp"
#include "support/program.hpp"
#include "vision/camera/v4l2/node.hpp"

namespace baize::test {
namespace camera_faults_test {

using namespace std::chrono_literals;

class CameraFaults : public WithNewCamera {
 protected:
  /// Waits for a new line of the log. It is the game's loop that writes them, so that is still turning.
  testing::AssertionResult says(const std::string& words) {
    const bool said = eventually(
        [&] {
          for (const auto lines = baize_->errors(); heard_ < lines.size();) {
            if (lines[heard_++].find(words) != std::string::npos) return true;
          }
          return false;
        },
        120);
    return testing::AssertionResult(said) << testing::PrintToString(baize_->errors());
  }

  void expect_back_with_no_shot(const std::string& node) {
    ASSERT_TRUE(says(node + ": 1280x720"));
    std::this_thread::sleep_for(3s);
    ASSERT_EQ(strikes_of(*baize_), 0);
  }

  SlowStroke film_;
  std::optional<CameraFeed> feed_;
  std::optional<Program> baize_;
  std::size_t heard_ = 0;
};

// Each fault begins with the tip rushing at the ball, and ends with the tip beyond it.
TEST_F(CameraFaults, InMidStrokeFireNoShotAndThenTheCuePlays) {
  feed_.emplace(std::vector{film_.at(SlowStroke::at_rest)});
  baize_.emplace(std::vector<std::string>{"play", "--game", "practice", "--windowed", "160x90", "--calibration",
                                          "data/demo/calibration.json", "--cue-ball-at", "-281.16,-143.87", "--touch",
                                          "none", "--adapter", "none", "--broadcast-to", "-"});
  ASSERT_TRUE(says("/dev/video0: 1280x720"));

  film_.play(*feed_, SlowStroke::mid_stroke);
  feed_->loop({covered_lens()});
  ASSERT_TRUE(says("uncover"));
  feed_->loop({film_.at(SlowStroke::past_the_ball)});
  ASSERT_NO_FATAL_FAILURE(expect_back_with_no_shot("/dev/video0"));

  film_.play(*feed_, SlowStroke::mid_stroke);
  stall_camera(true);
  ASSERT_TRUE(says("sends no pictures"));
  baize_->send(SIGSTOP);  // the feed stalls with the camera, and still holds frames of the stroke
  stall_camera(false);
  feed_->play_once(std::vector(8, film_.at(SlowStroke::past_the_ball)));
  ASSERT_TRUE(eventually([&] { return feed_->finished(); }));
  baize_->send(SIGCONT);
  ASSERT_NO_FATAL_FAILURE(expect_back_with_no_shot("/dev/video0"));

  film_.play(*feed_, SlowStroke::mid_stroke);
  const vision::CameraNode keeps_the_old_number("/dev/video0");
  unplug_camera();
  feed_.reset();
  ASSERT_TRUE(says("unplugged"));
  baize_->send(SIGSTOP);  // the feed has to have the camera first
  plug_in_camera();
  feed_.emplace(std::vector{film_.at(SlowStroke::past_the_ball)}, 1);
  baize_->send(SIGCONT);
  ASSERT_NO_FATAL_FAILURE(expect_back_with_no_shot("/dev/video1"));

  film_.play_until_it_strikes(*feed_, *baize_);
  EXPECT_EQ(strikes_of(*baize_), 1) << testing::PrintToString(baize_->errors());

  stall_camera(true, 1);
  ASSERT_TRUE(says("sends no pictures"));
  EXPECT_EQ(baize_->stop(), 0) << "SIGTERM ends it cleanly, though the camera has stalled";
  stall_camera(false, 1);
}

}  // namespace camera_faults_test
}  // namespace baize::test
