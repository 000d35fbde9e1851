#pragma once

#include <string>
#include <vector>

#include "app/doctor/facts.hpp"

namespace baize::doctor {

enum class Verdict {
  ok,
  note,  ///< worth knowing, or not tested; the table plays
  wrong,
};

/// One line of the report.
struct Finding {
  Verdict verdict = Verdict::ok;
  std::string found;
  std::string mend;  ///< never empty if something is wrong
  std::string subject;
};

/// A finding for each part of the table, with the first thing to mend in it. It touches no device and no file.
std::vector<Finding> judge(const Facts& facts);

std::string json_line(const Finding& finding);
std::string plain_line(const Finding& finding);

}  // namespace baize::doctor
