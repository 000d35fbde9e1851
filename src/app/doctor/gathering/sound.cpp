#include "app/doctor/gathering/probes.hpp"

namespace baize::doctor {

SoundFacts look_at_sound(const std::string& wanted, bool in_use) {
  sound::Mixer silence;
  app::SoundSystem system(silence);
  SoundFacts facts{.denied = all_denied("/dev/snd", "controlC")};
  if (!in_use) {
    facts.report = system.play_on(wanted);
    return facts;
  }
  facts.report.outputs = system.outputs();
  const std::vector<app::SoundOutput> ordered = app::in_order(facts.report.outputs, wanted);
  // ALSA has a default even with no card.
  if (ordered.size() > 1) facts.report.playing = ordered.front();
  return facts;
}

}  // namespace baize::doctor
