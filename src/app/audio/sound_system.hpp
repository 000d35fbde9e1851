#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/audio/output.hpp"

namespace baize::app {

struct SoundReport {
  std::vector<SoundOutput> outputs;  ///< by their kind
  std::optional<SoundOutput> playing;
  std::string refusal;  ///< why the best of the outputs could not be opened, if it could not
};

/// The computer's sound: a desktop's server if one answers, and otherwise the cards themselves. Its calls may take
/// seconds, and are for one thread at a time.
class SoundSystem {
 public:
  explicit SoundSystem(sound::Mixer& mixer);
  SoundSystem(const SoundSystem&) = delete;
  SoundSystem& operator=(const SoundSystem&) = delete;
  ~SoundSystem();

  /// What there is now, by its kind.
  std::vector<SoundOutput> outputs();
  /// Plays on the output with this id if it opens, and otherwise on the best that does. One that is playing already
  /// goes on unbroken.
  SoundReport play_on(const std::string& wanted);

 private:
  void close();

  sound::Mixer& mixer_;
  bool server_answers_ = false;
  std::unique_ptr<SoundStream> stream_;
  std::string stream_id_;
  std::string wanted_;
};

}  // namespace baize::app
