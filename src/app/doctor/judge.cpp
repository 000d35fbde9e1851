#include "app/doctor/judge.hpp"

#include <nlohmann/json.hpp>

#include "core/version.hpp"

namespace baize::doctor {
namespace {

const char* name(Verdict verdict) {
  if (verdict == Verdict::ok) return "ok";
  return verdict == Verdict::note ? "note" : "wrong";
}

/// A file's name need not be UTF-8.
std::string json_text(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string json_line(const Finding& finding) {
  return fmt::format(R"({{"check":"{}","status":"{}","found":{},"mend":{}}})", finding.subject, name(finding.verdict),
                     json_text(finding.found), finding.remedy.words.empty() ? "null" : json_text(finding.remedy.words));
}

std::string plain_line(const Finding& finding) {
  return fmt::format("{:5} {:12} {}{}{}", finding.verdict == Verdict::wrong ? "WRONG" : name(finding.verdict),
                     finding.subject + ':', finding.found, finding.remedy.words.empty() ? "" : ". To mend it, ",
                     finding.remedy.words);
}

std::vector<Finding> judge(const Facts& facts) {
  std::vector<Finding> findings;
  const auto add = [&](const char* subject, Finding finding) {
    if (facts.no_login && !finding.remedy.by_touch.empty())
      finding.remedy.words = std::exchange(finding.remedy.by_touch, {});
    finding.found = with_reasons_translated(std::move(finding.found));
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
  const bool has_manager = facts.network && facts.network->availability != network::Availability::no_manager;
  if (has_manager || facts.in_force().wifi.hotspot) add("network", judge_network(facts));
  add("phones", judge_phones(facts));
  add("calibration", judge_calibration(facts));
  add("settings", judge_settings(facts));
  add("state", judge_state(facts));
  if (facts.kiosk) add("pin", judge_pin(facts));
  if (facts.clock) add("clock", judge_clock(facts));
  if (facts.at_table) add("version", ok(std::string(version())));
  return findings;
}

}  // namespace baize::doctor
