#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

#include <gtest/gtest.h>

#include "games/table/sounds.hpp"

namespace baize::sound {
namespace {

using Kind = physics::EventKind;
using Samples = std::vector<float>;

constexpr double epoch = 1000;
constexpr std::size_t buffer_frames = 480;  // 10 ms

Knock knock(Kind kind, double t, double speed, double pan = 0) { return {t, speed, pan, games::timbre_of(kind)}; }

/// One second from the epoch. Every other buffer is asked for `jitter` late.
Samples listen(Mixer& mixer, double jitter = 0) {
  Samples out(2UL * sample_rate);
  for (std::size_t i = 0; i < 100; ++i) {
    const double now = epoch + 0.01 * static_cast<double>(i) + (i % 2 == 1 ? jitter : 0);
    mixer.render(std::span(out).subspan(2 * buffer_frames * i, 2 * buffer_frames), now);
  }
  return out;
}

Samples heard(const std::vector<Knock>& knocks, double volume = 1) {
  Mixer mixer;
  mixer.set_volume(volume);
  mixer.play(knocks);
  return listen(mixer);
}

float peak(const Samples& samples) { return std::max(std::ranges::max(samples), -std::ranges::min(samples)); }

double energy(const Samples& samples, std::size_t channel = 0) {
  double sum = 0;
  for (std::size_t i = channel; i < samples.size(); i += 2) sum += samples[i] * samples[i];
  return sum;
}

/// The share of its energy that is in its changes, which grows with frequency.
double brightness(const Samples& samples) {
  double sum = 0;
  for (std::size_t i = 2; i < samples.size(); i += 2) sum += std::pow(samples[i] - samples[i - 2], 2);
  return sum / energy(samples);
}

long first_sound(const Samples& samples, long from_frame = 0) {
  return (std::find_if(samples.begin() + 2 * from_frame, samples.end(), [](float x) { return x != 0; }) -
          samples.begin()) /
         2;
}

TEST(Mixer, FasterIsLouderAndBrighter) {
  for (const Kind kind : {Kind::strike, Kind::ball, Kind::cushion, Kind::pocket, Kind::cloth}) {
    const Samples slow = heard({knock(kind, epoch, 0.5)});
    const Samples fast = heard({knock(kind, epoch, 6)});
    EXPECT_GT(peak(slow), 0.03);
    EXPECT_GT(peak(fast), 1.8 * peak(slow));
    EXPECT_GT(brightness(fast), brightness(slow));
  }
}

TEST(Mixer, ABallClicksATipTocksAndACushionThumps) {
  const auto of = [](Kind kind) { return brightness(heard({knock(kind, epoch, 2)})); };
  EXPECT_GT(of(Kind::ball), 4 * of(Kind::strike));
  EXPECT_GT(of(Kind::strike), 4 * of(Kind::cushion));
}

TEST(Mixer, LastingContactIsSilentButATrickleIntoAPocketIsNot) {
  EXPECT_EQ(peak(heard({knock(Kind::ball, epoch, 0.01), knock(Kind::cushion, epoch, 0.001)})), 0);
  EXPECT_GT(peak(heard({knock(Kind::pocket, epoch, 0.001)})), 0.05);
}

TEST(Mixer, PlacesKnocksToTheSampleInAnyOrderDespiteJitter) {
  Mixer mixer;
  mixer.play(std::vector<Knock>{knock(Kind::ball, epoch + 1234.0 / sample_rate, 2)});
  mixer.play(std::vector<Knock>{knock(Kind::ball, epoch + 15077.0 / sample_rate, 2),
                                knock(Kind::ball, epoch + 30001.0 / sample_rate, 2)});
  const Samples out = listen(mixer, 0.008);
  EXPECT_EQ(first_sound(out), 1234);
  EXPECT_EQ(first_sound(out, 10000), 15077);
  EXPECT_EQ(first_sound(out, 25000), 30001);
}

TEST(Mixer, PlaysALateKnockAtOnceAndDropsAStaleOrSenselessOne) {
  EXPECT_EQ(first_sound(heard({knock(Kind::strike, epoch - 0.08, 2)})), 0);
  EXPECT_EQ(peak(heard({knock(Kind::strike, epoch - 1, 2), knock(Kind::strike, NAN, 2), knock(Kind::strike, epoch, NAN),
                        knock(Kind::strike, epoch, 2, NAN)})),
            0);
}

TEST(Mixer, PansByPlace) {
  const Samples left = heard({knock(Kind::ball, epoch, 2, -1)});
  EXPECT_GT(energy(left, 0), 10 * energy(left, 1));
  const Samples right = heard({knock(Kind::ball, epoch, 2, 1)});
  EXPECT_GT(energy(right, 1), 10 * energy(right, 0));
}

TEST(Mixer, ABreakIsLoudAndNeverFlattened) {
  std::vector<Knock> knocks;
  for (int i = 0; i < 100; ++i) knocks.push_back(knock(Kind::ball, epoch + 1e-4 * i, 10, 0));
  const Samples out = heard(knocks);
  EXPECT_LE(peak(out), Mixer::ceiling);
  EXPECT_GT(peak(out), 0.85);
  EXPECT_LT(std::ranges::count_if(out, [](float x) { return std::abs(x) > 0.89; }), 60);
}

TEST(Mixer, VolumeAndHush) {
  const std::vector<Knock> knocks{knock(Kind::ball, epoch + 0.5, 2)};
  EXPECT_NEAR(peak(heard(knocks, 0.5)), peak(heard(knocks)) / 4, 1e-6);
  EXPECT_EQ(peak(heard(knocks, 0)), 0);
  Mixer mixer;
  mixer.play(knocks);
  mixer.hush();
  EXPECT_EQ(peak(listen(mixer)), 0);
}

TEST(Mixer, KeepsTheSoonestOfTooMany) {
  std::vector<Knock> knocks(Mixer::max_waiting, knock(Kind::ball, epoch + 0.25, 2));
  knocks.push_back(knock(Kind::ball, epoch + 0.75, 2));
  const Samples out = heard(knocks);
  EXPECT_EQ(first_sound(out), sample_rate / 4);
  EXPECT_EQ(first_sound(out, sample_rate / 2), sample_rate);
}

TEST(Mixer, TakesKnocksWhileItRenders) {
  Mixer mixer;
  mixer.play(std::vector<Knock>{knock(Kind::ball, epoch + 0.5, 2)});
  const std::jthread loop([&] {
    for (int i = 0; i < 2000; ++i) mixer.play(std::vector<Knock>{knock(Kind::ball, epoch + 2 + i, 2)});
  });
  EXPECT_EQ(first_sound(listen(mixer)), sample_rate / 2);
}

}  // namespace
}  // namespace baize::sound
