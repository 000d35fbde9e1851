#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "app/commands/commands.hpp"
#include "app/doctor/gather.hpp"
#include "app/doctor/judge.hpp"

namespace baize::app {

int doctor(const DoctorOptions& options) {
  using namespace baize::doctor;
  const auto [facts, left_waiting] = gather(options);
  const std::vector<Finding> findings = judge(facts);

  // The plain lines come last, so that they are what stays on a terminal.
  for (const Finding& finding : findings) std::cout << json_line(finding) << '\n';
  std::cout.flush();
  for (const Finding& finding : findings) std::cerr << plain_line(finding) << '\n';
  const auto faults = std::ranges::count(findings, Verdict::wrong, &Finding::verdict);
  std::cerr << (faults == 0 ? "Nothing is wrong.\n" : "Mend what is marked WRONG, from the top, and run this again.\n");

  const int status = faults == 0 ? 0 : 1;
  if (left_waiting) std::_Exit(status);  // an orderly end would take the libraries from under that thread
  return status;
}

}  // namespace baize::app
