#include <array>
#include <atomic>
#include <thread>

#include <SDL.h>
#include <alsa/asoundlib.h>

#include "app/audio/output.hpp"
#include "core/clock.hpp"
#include "core/input_error.hpp"

namespace baize::app {
namespace {

// 11 ms. Shorter buffers run dry when the machine is busy with the camera.
constexpr std::size_t buffer_frames = 512;
constexpr std::size_t channels = 2;

class AlsaStream final : public SoundStream {
 public:
  AlsaStream(const SoundOutput& output, sound::Mixer& mixer) : mixer_(mixer) {
    int error = 0;
    for (const std::string& route : output.routes) {
      error = open(route);
      if (error == 0) return;
    }
    throw InputError("{}", snd_strerror(error));
  }

  void start() override {
    thread_ = std::jthread([this](const std::stop_token& stop) { play(stop); });
  }
  bool lost() const override { return lost_; }

 private:
  int open(const std::string& route) {
    constexpr unsigned latency_us = 3 * buffer_frames * 1'000'000 / sound::sample_rate;
    pcm_.reset();
    snd_pcm_t* pcm = nullptr;
    // Or it would wait for ever for a card that another program has.
    if (const int error = snd_pcm_open(&pcm, route.c_str(), SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK); error < 0) {
      return error;
    }
    pcm_.reset(pcm);
    return snd_pcm_set_params(pcm, SND_PCM_FORMAT_FLOAT, SND_PCM_ACCESS_RW_INTERLEAVED, channels, sound::sample_rate,
                              /*soft_resample=*/1, latency_us);
  }

  void play(const std::stop_token& stop) {
    constexpr int patience_ms = 100;
    std::array<float, channels * buffer_frames> buffer{};
    std::span<const float> left;
    while (!stop.stop_requested() && !lost_) {
      if (left.empty()) {
        mixer_.render(buffer, monotonic_seconds());
        left = buffer;
      }
      const snd_pcm_sframes_t written = snd_pcm_writei(pcm_.get(), left.data(), left.size() / channels);
      if (written > 0) {
        left = left.subspan(channels * written);
      } else if (written == 0 || written == -EAGAIN) {
        snd_pcm_wait(pcm_.get(), patience_ms);
      } else {
        lost_ = snd_pcm_recover(pcm_.get(), static_cast<int>(written), /*silent=*/1) < 0;
      }
    }
  }

  sound::Mixer& mixer_;
  std::unique_ptr<snd_pcm_t, decltype(&snd_pcm_close)> pcm_{nullptr, snd_pcm_close};
  std::atomic<bool> lost_ = false;
  std::jthread thread_;
};

class SdlStream final : public SoundStream {
 public:
  SdlStream(const SoundOutput& output, sound::Mixer& mixer) {
    const SDL_AudioSpec wanted{.freq = sound::sample_rate,
                               .format = AUDIO_F32SYS,
                               .channels = channels,
                               .samples = buffer_frames,
                               .callback = fill,
                               .userdata = &mixer};
    const char* name = output.kind == SoundOutput::Kind::system ? nullptr : output.name.c_str();
    device_ = SDL_OpenAudioDevice(name, 0, &wanted, nullptr, 0);  // allowed no changes, SDL converts
    if (device_ == 0) throw InputError("{}", SDL_GetError());
  }
  ~SdlStream() override { SDL_CloseAudioDevice(device_); }

  void start() override { SDL_PauseAudioDevice(device_, 0); }
  bool lost() const override { return SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED; }

 private:
  static void fill(void* mixer, Uint8* bytes, int size) {
    const std::span samples(reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float));
    static_cast<sound::Mixer*>(mixer)->render(samples, monotonic_seconds());
  }

  SDL_AudioDeviceID device_ = 0;
};

}  // namespace

std::unique_ptr<SoundStream> open_stream(const SoundOutput& output, sound::Mixer& mixer) {
  if (output.routes.empty()) return std::make_unique<SdlStream>(output, mixer);
  return std::make_unique<AlsaStream>(output, mixer);
}

}  // namespace baize::app
