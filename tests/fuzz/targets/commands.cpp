#include "games/billiards/commands/commands.hpp"

#include <iostream>
#include <sstream>

#include "app/commands/commands.hpp"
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

  void expect_json() const { expect_json_lines(text_.str()); }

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

void point_lines(std::string_view bytes) {
  constexpr std::string_view overhead = R"({"version": 1, "screen_mm": [1210, 680.6], "camera": {
    "picture_px": [1280, 720], "focal_px": 938, "centre_px": [649, 353], "k1": 0.048, "k2": -0.038,
    "position_mm": [26, -46, 1208], "rotation": [[1, 0, 0], [0, -1, 0], [0, 0, -1]]}})";
  const test::Scratch scratch;
  Printed printed;
  app::check_calibration(scratch.write("calibration.json", overhead), scratch.write("points.jsonl", bytes));
  printed.expect_json();
}

}  // namespace baize::fuzz
