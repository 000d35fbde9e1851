#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "app/doctor/facts.hpp"
#include "core/language.hpp"
#include "ui/checkup/checkup.hpp"

namespace baize::doctor {

using ui::Shortcut;
using ui::Verdict;

/// What the owner is to do, which ends in its command if it has one.
struct Remedy {
  std::string words;
  Shortcut shortcut = Shortcut::none;
  std::string by_touch;  ///< in its place for an owner with no terminal; empty if it needs none
};

/// One line of the report.
struct Finding {
  Verdict verdict = Verdict::ok;
  std::string found;
  Remedy remedy;  ///< has words if something is wrong
  std::string subject;
};

/// A finding for each part of the table, with the first thing to mend in it, in this thread's language. It touches no
/// device and no file.
std::vector<Finding> judge(const Facts& facts);

std::string json_line(const Finding& finding);
std::string plain_line(const Finding& finding);

// The judges of each part, and what they share.

Finding judge_user(const Facts& facts);
Finding judge_screen(const Facts& facts);
Finding judge_sound(const Facts& facts);
Finding judge_camera(const Facts& facts);
Finding judge_panel(const Facts& facts);
Finding judge_bluetooth(const Facts& facts);
Finding judge_network(const Facts& facts);
Finding judge_phones(const Facts& facts);
Finding judge_calibration(const Facts& facts);
Finding judge_settings(const Facts& facts);
Finding judge_state(const Facts& facts);
Finding judge_pin(const Facts& facts);
Finding judge_clock(const Facts& facts);

inline Finding ok(std::string found) { return {Verdict::ok, std::move(found)}; }
inline Finding note(std::string found, Remedy remedy = {}) {
  return {Verdict::note, std::move(found), std::move(remedy)};
}
inline Finding wrong(std::string found, Remedy remedy) { return {Verdict::wrong, std::move(found), std::move(remedy)}; }
/// From a device's own line, in which the remedy follows the last semicolon.
Finding wrong(const std::string& line);

/// A remedy that takes a terminal, a flag or an editor, and what an owner who has none of them does.
inline Remedy typed(std::string words, std::string by_touch, Shortcut shortcut = Shortcut::none) {
  return {std::move(words), shortcut, std::move(by_touch)};
}
Remedy restart();
Remedy set_up_again();
/// By touch, for a fault in the system's own software.
std::string renew_image();

/// A library's line, with the system's commoner reasons in it translated as well.
std::string with_reasons_translated(std::string line);

Finding disk_is_silent();
/// For something that only the members of `group` may use.
Finding no_permission(const Facts& facts, const std::string& thing, const std::string& group);
/// The remedy for a file or folder that the table's user may not write.
Remedy give_to_user(const Facts& facts, const std::filesystem::path& path);

}  // namespace baize::doctor
