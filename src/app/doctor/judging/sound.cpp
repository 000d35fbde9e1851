#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {

Finding judge_sound(const Facts& facts) {
  if (!facts.sound) return wrong("the sound card or its server does not answer", "restart the computer");
  const app::SoundReport& report = facts.sound->report;
  const std::string wanted = facts.in_force().sound.output;
  const std::vector<app::SoundOutput> ordered = app::in_order(report.outputs, wanted);
  constexpr const char* choose = "choose another under Menu > Settings > Sound output";

  if (!report.playing && facts.sound->denied) return no_permission(facts, "the sound card", "audio");
  if (!report.playing && ordered.size() <= 1) {
    return note("there is no sound card, and no screen that takes sound, so the table is silent",
                "switch the screen on, or plug in a USB speaker");
  }
  if (!report.refusal.empty()) {
    return wrong(fmt::format("{} cannot be opened ({}){}", quote(ordered.front().name), report.refusal,
                             report.playing ? ", so sound is on " + quote(report.playing->name) : ""),
                 fmt::format("stop any other program that plays on it, or {}", choose));
  }
  const app::SoundOutput& output = report.playing.value();
  if (output.muted && !facts.kiosk) {
    return wrong(quote(output.name) + " is muted", fmt::format("turn it up with: alsamixer -c {}", output.card));
  }
  if (!wanted.empty() && wanted != output.id) {
    return note(fmt::format("the chosen output {} is missing, so sound is on {}", quote(wanted), quote(output.name)),
                fmt::format("connect it, or {}", choose));
  }
  if (facts.in_force().sound.muted) {
    return note(fmt::format("on {}, but switched off in the menu", quote(output.name)), "tap Menu > Sound: off");
  }
  return ok(fmt::format("on {}; Menu > Settings > Sound output has a test sound", quote(output.name)));
}

}  // namespace baize::doctor
