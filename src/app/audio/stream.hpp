#pragma once

#include <memory>

#include "app/audio/output.hpp"
#include "sound/mixer.hpp"

namespace baize::app {

/// An open output. Once started, a thread of its own plays a mixer on it until it is destroyed.
class SoundStream {
 public:
  SoundStream() = default;
  SoundStream(const SoundStream&) = delete;
  SoundStream& operator=(const SoundStream&) = delete;
  virtual ~SoundStream() = default;

  virtual void start() = 0;
  virtual bool lost() const = 0;
};

/// By ALSA if the output has routes, since SDL can open only ALSA's raw devices; otherwise by SDL, whose sound has to
/// have been started. Throws InputError with the reason.
std::unique_ptr<SoundStream> open_stream(const SoundOutput& output, sound::Mixer& mixer);

}  // namespace baize::app
