#include "app/audio/sound_system.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <SDL.h>
#include <alsa/asoundlib.h>

#include "config/locations.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace baize::app {
namespace {

using Kind = SoundOutput::Kind;

void say_nothing(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/, const char* /*format*/,
                 ...) {}

std::string_view named_driver() { return config::environment("SDL_AUDIODRIVER"); }

/// A sound server belongs to a login, and the kiosk has none.
bool may_use_server() {
  if (!named_driver().empty()) return !same_word(named_driver(), "alsa");
  return std::getenv("XDG_RUNTIME_DIR") != nullptr || std::getenv("PULSE_SERVER") != nullptr;
}

bool may_use_cards() { return named_driver().empty() || same_word(named_driver(), "alsa"); }

SoundOutput system_output(std::vector<std::string> routes) {
  return {.id = "default", .name = std::string(phrase("The system's choice")), .routes = std::move(routes)};
}

std::vector<SoundOutput> server_outputs() {
  std::vector<SoundOutput> outputs{system_output({})};
  for (int index = 0, count = SDL_GetNumAudioDevices(0); index < count; ++index) {
    if (const char* name = SDL_GetAudioDeviceName(index, 0)) outputs.push_back({Kind::server, name, name});
  }
  return outputs;
}

}  // namespace

SoundSystem::SoundSystem(sound::Mixer& mixer) : mixer_(mixer) {
  SDL_SetHint(SDL_HINT_AUDIODRIVER, "pulseaudio");  // as which PipeWire answers too; the environment overrides this
  snd_lib_error_set_handler(say_nothing);
}

SoundSystem::~SoundSystem() { close(); }

void SoundSystem::close() {
  stream_.reset();
  if (std::exchange(server_answers_, false)) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

std::vector<SoundOutput> SoundSystem::outputs() {
  if (!server_answers_ && may_use_server() && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    server_answers_ = true;
    stream_.reset();  // the cards are the server's now
  }
  if (server_answers_) return server_outputs();
  if (!may_use_cards()) return {};
  std::vector<SoundOutput> outputs = card_outputs();
  outputs.push_back(system_output({"default"}));
  return in_order(std::move(outputs), "");
}

SoundReport SoundSystem::play_on(const std::string& wanted) {
  // Two outputs may be one card, which takes only one of them.
  if (std::exchange(wanted_, wanted) != wanted || !stream_ || stream_->lost()) close();
  SoundReport report{.outputs = outputs()};
  if (std::ranges::count(report.outputs, stream_id_, &SoundOutput::id) == 0) stream_.reset();
  for (SoundOutput& output : in_order(report.outputs, wanted)) {
    try {
      if (!stream_ || output.id != stream_id_) {
        stream_ = open_stream(output, mixer_);
        stream_->start();
        stream_id_ = output.id;
      }
      report.playing = std::move(output);
      break;
    } catch (const InputError& error) {
      if (report.refusal.empty()) report.refusal = error.what();
    }
  }
  SDL_TLSCleanup();  // SDL frees by itself only what its own threads hold
  return report;
}

}  // namespace baize::app
