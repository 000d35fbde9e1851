#pragma once

#include <atomic>
#include <mutex>
#include <random>
#include <span>
#include <vector>

#include "sound/knock.hpp"
#include "sound/timbre.hpp"

namespace baize::sound {

/// Turns knocks into stereo samples, each at its own time. One thread calls `render`; any may call the rest.
class Mixer {
 public:
  /// Knocks that can wait. Past that, the latest are dropped.
  static constexpr std::size_t max_waiting = 4096;
  /// Knocks that can sound at once. Past that, the faintest gives way.
  static constexpr std::size_t max_voices = 64;
  /// No sample goes beyond this.
  static constexpr float ceiling = 0.9F;

  Mixer();

  /// A knock whose time has just passed sounds at once, and one long past not at all.
  void play(std::span<const Knock> knocks);
  /// Drops the knocks that have not begun. Those that have ring out.
  void hush();
  /// From 0 to 1.
  void set_volume(double volume);

  /// Fills `out` with left and right samples in turn, at `sample_rate`, and allocates nothing. Each buffer follows on
  /// from the last, so jitter in `now` does not move a knock.
  void render(std::span<float> out, double now);

 private:
  struct Voice {
    const Timbre* timbre = nullptr;
    double position = 0;  ///< in the timbre's frames; negative until it begins
    double pitch = 1;     ///< timbre frames to one of ours
    float hardness = 0;
    float left = 0;
    float right = 0;

    double frames_left() const { return static_cast<double>(timbre->hard.size() - 1) - position; }
    double strength() const;
    void add_to(std::span<float> out);
  };

  void keep_time(double now);
  void start_due(double end);
  void start(const Knock& knock);
  void limit(std::span<float> out);

  std::atomic<float> gain_ = 1;
  std::mutex mutex_;
  std::vector<Knock> waiting_;  ///< under the mutex; the soonest last

  // These belong to the thread that renders.
  std::vector<Voice> voices_;
  double clock_ = 0;  ///< the time of the next frame
  float peak_ = 0;    ///< the limiter's memory
  std::minstd_rand random_;
};

}  // namespace baize::sound
