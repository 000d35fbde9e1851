#pragma once

#include <algorithm>
#include <chrono>
#include <thread>
#include <vector>

#include <opencv2/core.hpp>

#include "camera_feed.hpp"
#include "support/program.hpp"
#include "vision/camera/clip.hpp"

namespace baize::test {

inline long strikes_of(const Program& baize) {
  return std::ranges::count_if(baize.output(),
                               [](const std::string& line) { return line.find(R"("strike")") != std::string::npos; });
}

/// The break of the demonstration, slowed down so that an emulated processor sees enough of it.
class SlowStroke {
 public:
  // Its frames. The tip meets the ball at 117.
  static constexpr std::size_t at_rest = 80;
  static constexpr std::size_t mid_stroke = 114;
  static constexpr std::size_t past_the_ball = 120;
  static constexpr std::size_t last = 137;

  SlowStroke() {
    for (vision::Clip clip("data/demo/break.mp4"); const auto frame = clip.next();) {
      film_.push_back(film_.size() >= at_rest ? frame->image.whole() : cv::Mat());
    }
  }

  const cv::Mat& at(std::size_t frame) const { return film_.at(frame); }

  /// The last frame once the player has walked off with the cue: cloth is painted over both. The butt has to go too,
  /// since the tracker keeps a cue whose front is hidden, as by a bridge hand, and the cloth takes no touch meanwhile.
  cv::Mat without_the_cue() const {
    cv::Mat frame = at(last).clone();
    frame(cv::Rect(0, 390, 520, 240)) = cv::mean(frame(cv::Rect(400, 330, 40, 40)));
    return frame;
  }

  /// Up to a frame. It is paced by the clock, because the camera's own rate sinks with the machine's load.
  void play(CameraFeed& feed, std::size_t end, std::chrono::milliseconds pace = std::chrono::milliseconds(100)) const {
    feed.loop({at(at_rest)});
    auto due = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    for (std::size_t index = at_rest; index <= end; ++index, due += pace) {
      std::this_thread::sleep_until(due);
      feed.loop({at(index)});
    }
  }

  /// On a busy host the emulated processor can miss the moment of contact, and a player would stroke again.
  void play_until_it_strikes(CameraFeed& feed, const Program& baize) const {
    for (int tries = 0; tries < 6 && strikes_of(baize) == 0; ++tries) {
      play(feed, last, std::chrono::milliseconds(100 + 25 * (tries % 3)));
    }
  }

 private:
  std::vector<cv::Mat> film_;
};

}  // namespace baize::test
