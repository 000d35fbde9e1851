#include "app/doctor/judge.hpp"

#include <utility>

#include "app/doctor/judging/parts.hpp"

namespace baize::doctor {

std::vector<Finding> judge(const Facts& facts) {
  std::vector<Finding> findings;
  const auto add = [&](const char* subject, Finding finding) {
    findings.emplace_back(std::move(finding)).subject = subject;
  };
  add("user", judge_user(facts));
  // What the wrong user may not do says nothing of the table, and must not be mended.
  if (findings.front().verdict == Verdict::wrong) return findings;
  add("screen", judge_screen(facts));
  add("sound", judge_sound(facts));
  add("camera", judge_camera(facts));
  add("panel", judge_panel(facts));
  add("bluetooth", judge_bluetooth(facts));
  add("phones", judge_phones(facts));
  add("calibration", judge_calibration(facts));
  add("settings", judge_settings(facts));
  add("state", judge_state(facts));
  if (facts.kiosk) add("pin", judge_pin(facts));
  return findings;
}

}  // namespace baize::doctor
