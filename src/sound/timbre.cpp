#include "sound/timbre.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <random>

// The figures are designed, not measured.

namespace baize::sound {
namespace {

// Slower impacts are those of things that lie against each other, and make no sound. m/s.
constexpr double silent_speed = 0.02;
// Nothing sounds louder than this. m/s.
constexpr double full_speed = 8;
// Pressure grows about as speed does, but then a soft shot would be lost in a room where the hardest is bearable.
constexpr double loudness_exponent = 0.6;
// A mode is followed for this many of its decay times, to 70 dB down.
constexpr double ring_out = 8;
// A gentle blow stays in contact longer, and so reaches only this share of the frequencies of a hard one.
constexpr double soft_share = 0.3;

double frames(double ms) { return ms * sample_rate / 1000; }

/// One blow on the body.
std::vector<double> ring(const Body& body) {
  const double longest_ms = std::ranges::max(body.modes, {}, &Mode::decay_ms).decay_ms;
  std::vector<double> wave(static_cast<std::size_t>(frames(ring_out * longest_ms)));
  for (const Mode& mode : body.modes) {
    const std::complex turn =
        std::polar(std::exp(-1 / frames(mode.decay_ms)), 2 * std::numbers::pi * mode.hz / sample_rate);
    std::complex<double> phasor = mode.level;
    for (double& sample : wave) {
      sample += phasor.imag();
      phasor *= turn;
    }
  }
  std::minstd_rand random;
  std::uniform_real_distribution<double> noise(-1, 1);
  const double fade = std::exp(-1 / frames(body.noise_ms));
  double level = body.noise_level;
  for (double& sample : wave) {
    sample += level * noise(random);
    level *= fade;
  }
  return wave;
}

/// All its blows.
std::vector<double> strike(const Body& body) {
  const std::vector<double> one = ring(body);
  std::vector<double> wave(static_cast<std::size_t>(frames(body.blows.back().at_ms)) + one.size());
  for (const Blow& blow : body.blows) {
    const auto start = static_cast<std::size_t>(frames(blow.at_ms));
    for (std::size_t i = 0; i < one.size(); ++i) wave[start + i] += blow.level * one[i];
  }
  return wave;
}

/// Through two low-pass poles, and brought to a peak of 1.
std::vector<float> muffled(const std::vector<double>& wave, double cutoff_hz) {
  const double follow = 1 - std::exp(-2 * std::numbers::pi * cutoff_hz / sample_rate);
  std::vector<float> out;
  out.reserve(wave.size());
  double first = 0;
  double second = 0;
  float peak = 0;
  for (const double sample : wave) {
    first += follow * (sample - first);
    second += follow * (first - second);
    out.push_back(static_cast<float>(second));
    peak = std::max(peak, std::abs(out.back()));
  }
  for (float& sample : out) sample /= peak;
  return out;
}

}  // namespace

const Timbre& click() {
  static const Timbre resin =
      make_timbre({{{950, 7, 0.08}, {2350, 3.5, 0.6}, {3150, 4, 1}, {4300, 2.5, 0.9}, {6100, 1.5, 0.7}}, 1, 1.2, 9000});
  return resin;
}

Timbre make_timbre(const Body& body) {
  const std::vector<double> wave = strike(body);
  return {muffled(wave, body.cutoff_hz * soft_share), muffled(wave, body.cutoff_hz), body.level, body.fall_speed};
}

Force force_of(const Knock& knock) {
  const double speed = knock.timbre->fall_speed > 0 ? std::hypot(knock.speed, knock.timbre->fall_speed) : knock.speed;
  if (!(speed > silent_speed)) return {};
  const double share = std::min(1.0, (speed - silent_speed) / (full_speed - silent_speed));
  return {knock.timbre->level * std::pow(share, loudness_exponent), std::sqrt(share)};
}

}  // namespace baize::sound
