#pragma once

#include <string>
#include <vector>

#include "ui/icon.hpp"

namespace baize::ui {

enum class Verdict {
  ok,
  note,  ///< worth knowing, or not tested; the table plays
  wrong,
};

/// The page or the setting of a remedy, to which a button beside it leads.
enum class Shortcut { none, set_up, sound_output, sound_on, phones, network, past_games, backups, clock };

/// What the doctor says of one part of the table, in whole sentences.
struct CheckedPart {
  Verdict verdict = Verdict::ok;
  Icon icon = Icon::none;
  std::string title;
  std::string found;
  std::string remedy;
  Shortcut shortcut = Shortcut::none;
};

struct Checkup {
  std::vector<CheckedPart> parts;  ///< empty until the first check has ended
  bool under_way = false;
};

}  // namespace baize::ui
