#include "games/billiards/commands/commands.hpp"

#include <iostream>
#include <sstream>

#include "core/json_reader.hpp"
#include "fuzz/targets/targets.hpp"
#include "support/scratch.hpp"

namespace baize::fuzz {
namespace {

/// Stands in for standard output while it lives.
class Printed {
 public:
  Printed() = default;
  Printed(const Printed&) = delete;
  Printed& operator=(const Printed&) = delete;
  ~Printed() { std::cout.rdbuf(real_); }

  /// A number that is not finite would not be.
  void expect_json() {
    for (std::string line; std::getline(text_, line);) without_refusal([&] { JsonDocument(line, "the output"); });
  }

 private:
  std::stringstream text_;
  std::streambuf* real_ = std::cout.rdbuf(text_.rdbuf());
};

}  // namespace

void shot_lines(std::string_view bytes) {
  const test::Scratch scratch;
  Printed printed;
  // Mostly brief: a shot may have 100,000 events, and to write and parse them takes many times longer than to play it.
  games::billiards::simulate({.shots = scratch.write("shots.jsonl", bytes), .brief = bytes.size() % 8 != 0});
  printed.expect_json();
}

void situation_lines(std::string_view bytes) {
  const test::Scratch scratch;
  Printed printed;
  games::billiards::referee(scratch.write("situations.jsonl", bytes));
  printed.expect_json();
}

}  // namespace baize::fuzz
