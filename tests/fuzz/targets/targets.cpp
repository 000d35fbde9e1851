#include "fuzz/targets/targets.hpp"

#include <sstream>
#include <stdexcept>

#include "core/input_error.hpp"
#include "core/json_reader.hpp"

namespace baize::fuzz {

std::string Target::refusal_of(std::string_view bytes) const try {
  take(bytes);
  return "";
} catch (const InputError& error) {
  std::string message = error.what();
  expect(message.find('\n') == std::string::npos, "a refusal is one line");
  return message;
}

void expect(bool holds, std::string_view promise) {
  if (!holds) throw std::logic_error(fmt::format("it does not hold that {}", promise));
}

void without_refusal(const std::function<void()>& action) try { action(); } catch (const InputError& error) {
  throw std::logic_error(fmt::format("refused too late: {}", error.what()));
}

void expect_json_lines(const std::string& text) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) without_refusal([&] { JsonDocument(line, "the output"); });
}

}  // namespace baize::fuzz
