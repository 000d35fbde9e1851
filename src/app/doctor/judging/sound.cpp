#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {

namespace {

/// Only the system's choice has a name of ours.
std::string output_name(const app::SoundOutput& output) {
  return quote(output.kind == app::SoundOutput::Kind::system ? translated(output.name) : output.name);
}

}  // namespace

Finding judge_sound(const Facts& facts) {
  if (!facts.sound) return wrong(tr("the sound card or its server does not answer"), restart());
  const app::SoundReport& report = facts.sound->report;
  const std::string wanted = facts.in_force().sound.output;
  const std::vector<app::SoundOutput> ordered = app::in_order(report.outputs, wanted);
  const std::string choose = tr("choose another under Menu > Settings > Sound output");

  if (!report.playing && facts.sound->denied) return no_permission(facts, tr("the sound card"), "audio");
  if (!report.playing && ordered.size() <= 1) {
    return note(tr("there is no sound card, and no screen that takes sound, so the table is silent"),
                {tr("switch the screen on, or plug in a USB speaker")});
  }
  if (!report.refusal.empty()) {
    return wrong(tr("{} cannot be opened ({}){}", output_name(ordered.front()), report.refusal,
                    report.playing ? tr(", so sound is on {}", output_name(*report.playing)) : ""),
                 typed(tr("stop any other program that plays on it, or {}", choose), choose, Shortcut::sound_output));
  }
  const app::SoundOutput& output = report.playing.value();
  if (output.muted && !facts.kiosk) {
    return wrong(tr("{} is muted", output_name(output)),
                 typed(tr("turn it up with: alsamixer -c {}", output.card), choose, Shortcut::sound_output));
  }
  if (!wanted.empty() && wanted != output.id) {
    return note(tr("the chosen output {} is missing, so sound is on {}", quote(wanted), output_name(output)),
                {tr("connect it, or {}", choose), Shortcut::sound_output});
  }
  if (facts.in_force().sound.muted) {
    return note(tr("on {}, but switched off in the menu", output_name(output)),
                {tr("tap Menu > Sound: off"), Shortcut::sound_on});
  }
  return ok(tr("on {}; Menu > Settings > Sound output has a test sound", output_name(output)));
}

}  // namespace baize::doctor
