#include "app/commands/play.hpp"

#include <csignal>

#include <fmt/core.h>

#include "app/appliance/footprint.hpp"
#include "app/appliance/service.hpp"
#include "app/modes/loop.hpp"

namespace baize::app {
namespace {

void print_stats(Loop& loop) {
  const Display& display = loop.display();
  const double mean_ms = display.frames() > 0 ? 1000 * display.draw_cpu_seconds() / display.frames() : 0;
  const std::optional<Delay> delay = loop.delays().median();
  fmt::print(
      stderr, "{{\"frames\": {}, \"draw_cpu_ms\": {:.3f}, \"peak_mb\": {:.0f}{}}}\n", display.frames(), mean_ms,
      own_footprint().peak_mb,
      delay ? fmt::format(R"(, "delay_ms": {:.1f}, "own_delay_ms": {:.2f})", delay->whole_ms, delay->own_ms) : "");
}

}  // namespace

void play(const PlayOptions& options) {
  std::signal(SIGPIPE, SIG_IGN);  // a reader of the broadcast that goes away must not end the game
  Loop loop(options);
  {
    const Terminal terminal;  // gone before shut_down, which may end the program without unwinding
    loop.run();
  }
  if (options.screenshot) loop.display().save_screenshot(*options.screenshot);
  if (options.stats) print_stats(loop);
  loop.shut_down();
}

}  // namespace baize::app
