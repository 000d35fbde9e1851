#pragma once

#include <future>
#include <optional>
#include <span>
#include <string>

#include "app/audio/sound_system.hpp"
#include "core/worker.hpp"
#include "sound/mixer.hpp"
#include "ui/status.hpp"

namespace baize::app {

/// Plays knocks on the best output, and is silent without one. No call but the destructor waits for a card.
///
/// Make it after the `Window` and destroy it before: closing the window shuts all of SDL down.
class Speaker {
 public:
  /// `output` is as in the settings. A `kiosk` has the cards to itself, so it unmutes them, and logs which it plays on.
  explicit Speaker(std::string output = {}, bool kiosk = false);

  /// Each is heard at its own time, so a whole shot can be handed over when it is struck.
  void play(std::span<const sound::Knock> knocks);
  /// Plays a few, as soon as the chosen output is open.
  void test() { test_wanted_ = true; }
  /// Drops what is still to come.
  void hush() { mixer_.hush(); }
  /// From 0, which is mute, to 1, which it is at first.
  void set_volume(double volume) { mixer_.set_volume(volume); }
  void choose(const std::string& output) { wanted_ = output; }

  /// Follows the choice, and looks now and then for a better output: a screen's sound may come after its picture.
  void advance(double now);
  /// One line on why there is no sound. Nothing while all is well, or the first output is still being opened.
  std::optional<std::string> fault();
  std::vector<ui::SoundOutlet> outlets() const;
  /// As of the last look, if there has been one.
  const std::optional<SoundReport>& report() const { return report_; }

 private:
  void look();
  void collect();

  bool kiosk_;
  std::string wanted_;
  std::string looked_for_;
  std::optional<double> looked_at_;
  bool test_wanted_ = false;
  std::optional<SoundReport> report_;
  std::future<SoundReport> next_report_;
  sound::Mixer mixer_;
  SoundSystem system_{mixer_};  ///< the worker's
  Worker worker_;
};

}  // namespace baize::app
