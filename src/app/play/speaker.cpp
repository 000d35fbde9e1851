#include "app/play/speaker.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "app/audio/output.hpp"
#include "core/language.hpp"
#include "core/text.hpp"

namespace baize::app {
namespace {

constexpr double seconds_between_looks = 15;

/// Clicks from left and right in turn. They go on for a while, since a television is slow to notice a new stream.
std::vector<sound::Knock> test_knocks(double now) {
  constexpr int count = 6;
  std::vector<sound::Knock> knocks;
  knocks.reserve(count);
  for (int index = 0; index < count; ++index) {
    knocks.push_back({.t = now + 0.4 * index, .speed = 4, .pan = index % 2 == 0 ? -1.0 : 1.0});
  }
  return knocks;
}

std::string id_playing(const std::optional<SoundReport>& report) {
  return report && report->playing ? report->playing->id : "";
}

}  // namespace

Speaker::Speaker(std::string output, bool kiosk) : kiosk_(kiosk), wanted_(std::move(output)) { look(); }

void Speaker::look() {
  looked_for_ = wanted_;
  looked_at_.reset();
  next_report_ = worker_.run([this, wanted = wanted_, before = id_playing(report_)] {
    SoundReport report = system_.play_on(wanted);
    if (auto& output = report.playing;
        kiosk_ && output && (std::exchange(output->muted, false) || output->id != before)) {
      unmute(*output);
    }
    return report;
  });
}

void Speaker::collect() {
  if (!is_ready(next_report_)) return;
  const std::optional<SoundReport> before = std::exchange(report_, next_report_.get());
  if (!kiosk_ || (before && id_playing(before) == id_playing(report_))) return;
  spdlog::info("{}",
               report_->playing ? "sound is on " + quote(report_->playing->name) : "no sound card could be opened");
}

void Speaker::play(std::span<const sound::Knock> knocks) {
  if (!report_ || report_->playing) mixer_.play(knocks);
}

void Speaker::advance(double now) {
  collect();
  if (next_report_.valid()) return;
  if (!looked_at_) looked_at_ = now;
  if (wanted_ != looked_for_ || now - *looked_at_ >= seconds_between_looks) return look();
  if (std::exchange(test_wanted_, false)) play(test_knocks(now));
}

std::optional<std::string> Speaker::fault() {
  collect();
  if (!report_) return std::nullopt;
  // A kiosk's user is in that group already, and has tried to unmute the card.
  if (kiosk_ && !report_->playing) return tr("no sound card could be opened; connect one");
  if (kiosk_ && report_->playing->muted) return tr("the sound card is muted; choose another output in the settings");
  if (!report_->playing) return tr("no sound card could be opened; connect one, or add this user to the group audio");
  if (report_->playing->muted) return tr("the sound card is muted; turn it up with alsamixer");
  return std::nullopt;
}

std::vector<ui::SoundOutlet> Speaker::outlets() const {
  std::vector<ui::SoundOutlet> outlets;
  if (!report_) return outlets;
  for (const SoundOutput& output : report_->outputs) {
    const bool ours = output.kind == SoundOutput::Kind::system;
    outlets.push_back(
        {output.id, ours ? std::string(translated(output.name)) : output.name, output.id == id_playing(report_)});
  }
  return outlets;
}

}  // namespace baize::app
