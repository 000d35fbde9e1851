#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace baize::sound {
namespace {

// A knock that is later than this no longer belongs to what is on the screen. s.
constexpr double stale_seconds = 0.2;
// A card that is this far from the caller's clock has stalled or only just started. s.
constexpr double lost_seconds = 0.05;
// Nearer than this, the difference is only jitter in when buffers are asked for. s.
constexpr double jitter_seconds = 0.01;
// No two knocks have quite the same pitch, or a run of them sounds like a machine.
constexpr double pitch_spread = 0.04;
// The ends of the table are this far towards one speaker, since people stand all round it.
constexpr double stereo_width = 0.7;
// The limiter lets go by this much a frame: to a third in 50 ms.
constexpr float release = 1 - 1 / (0.05F * sample_rate);

}  // namespace

Mixer::Mixer() { voices_.reserve(max_voices); }

void Mixer::play(std::span<const Knock> knocks) {
  std::vector<Knock> heard;
  for (const Knock& knock : knocks) {
    if (std::isfinite(knock.t + knock.speed + knock.pan) && force_of(knock).gain > 0) heard.push_back(knock);
  }
  const auto latest_first = [](const Knock& a, const Knock& b) { return a.t > b.t; };
  std::ranges::sort(heard, latest_first);

  const std::scoped_lock lock(mutex_);
  const auto added = waiting_.insert(waiting_.end(), heard.begin(), heard.end());
  std::ranges::inplace_merge(waiting_, added, latest_first);
  if (waiting_.size() > max_waiting) waiting_.erase(waiting_.begin(), waiting_.end() - max_waiting);
}

void Mixer::hush() {
  const std::scoped_lock lock(mutex_);
  waiting_.clear();
}

void Mixer::set_volume(double volume) {
  // Squared, so that equal steps sound about equal.
  gain_ = volume > 0 ? static_cast<float>(std::min(volume * volume, 1.0)) : 0;
}

void Mixer::render(std::span<float> out, double now) {
  keep_time(now);
  const double end = clock_ + static_cast<double>(out.size()) / (2 * sample_rate);
  start_due(end);
  clock_ = end;

  std::ranges::fill(out, 0.0F);
  if (voices_.empty()) {
    peak_ = 0;
    return;
  }
  for (Voice& voice : voices_) voice.add_to(out);
  std::erase_if(voices_, [](const Voice& voice) { return voice.frames_left() <= 0; });
  limit(out);
}

void Mixer::keep_time(double now) {
  const double behind = now - clock_;
  if (std::abs(behind) > lost_seconds) {
    clock_ = now;
  } else if (std::abs(behind) > jitter_seconds) {
    clock_ += std::copysign(1.0 / sample_rate, behind);  // a frame a buffer outruns any crystal's drift
  }
}

void Mixer::start_due(double end) {
  const std::scoped_lock lock(mutex_);
  for (; !waiting_.empty() && waiting_.back().t < end; waiting_.pop_back()) {
    if (clock_ - waiting_.back().t <= stale_seconds) start(waiting_.back());
  }
}

void Mixer::start(const Knock& knock) {
  const Force force = force_of(knock);
  const double pitch = std::uniform_real_distribution(1 - pitch_spread, 1 + pitch_spread)(random_);
  const double angle = (1 + stereo_width * std::clamp(knock.pan, -1.0, 1.0)) * std::numbers::pi / 4;
  const Voice voice{.timbre = knock.timbre,
                    .position = -std::max(0.0, std::round((knock.t - clock_) * sample_rate)),
                    .pitch = pitch,
                    .hardness = static_cast<float>(force.hardness),
                    .left = static_cast<float>(force.gain * std::cos(angle)),
                    .right = static_cast<float>(force.gain * std::sin(angle))};
  if (voices_.size() < max_voices) {
    voices_.push_back(voice);
  } else if (Voice& faintest = *std::ranges::min_element(voices_, {}, &Voice::strength);
             faintest.strength() < voice.strength()) {
    faintest = voice;
  }
}

void Mixer::limit(std::span<float> out) {
  const float gain = gain_;
  for (std::size_t i = 0; i + 1 < out.size(); i += 2) {
    peak_ = std::max({std::abs(out[i]), std::abs(out[i + 1]), peak_ * release});
    const float scale = gain * ceiling / std::max(peak_, ceiling);
    out[i] = std::clamp(out[i] * scale, -ceiling, ceiling);
    out[i + 1] = std::clamp(out[i + 1] * scale, -ceiling, ceiling);
  }
}

double Mixer::Voice::strength() const {
  const double to_come = std::min(1.0, frames_left() / static_cast<double>(timbre->hard.size()));
  return (left + right) * to_come * to_come;
}

void Mixer::Voice::add_to(std::span<float> out) {
  const auto blend = [&](std::size_t frame) { return std::lerp(timbre->soft[frame], timbre->hard[frame], hardness); };
  for (std::size_t i = 0; i + 1 < out.size() && frames_left() > 0; i += 2) {
    if (position < 0) {
      ++position;
      continue;
    }
    const auto frame = static_cast<std::size_t>(position);
    const float sample = std::lerp(blend(frame), blend(frame + 1), static_cast<float>(position - std::floor(position)));
    out[i] += left * sample;
    out[i + 1] += right * sample;
    position += pitch;
  }
}

}  // namespace baize::sound
