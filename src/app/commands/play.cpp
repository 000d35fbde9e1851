#include "app/commands/play.hpp"

#include <csignal>

#include <fmt/core.h>

#include "app/appliance/footprint.hpp"
#include "app/appliance/log_file.hpp"
#include "app/appliance/terminal.hpp"
#include "app/modes/loop.hpp"
#include "core/files.hpp"
#include "core/version.hpp"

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

/// True if the table is to start again.
bool run_table(const PlayOptions& options) {
  Loop loop(options);
  {
    Terminal terminal(!options.no_login);  // gone before shut_down, which may end the program without unwinding
    loop.run();
    if (loop.restarting()) terminal.hand_on();
  }
  if (options.screenshot) loop.display().save_screenshot(*options.screenshot);
  if (options.stats) print_stats(loop);
  loop.shut_down();
  return loop.restarting();
}

/// The backup has its own game on the table, and a recording ends with the files that it began with.
PlayOptions after_restore(PlayOptions options) {
  options.game.reset();
  options.players.clear();
  options.cue_ball_at.reset();
  options.record_to.reset();
  options.demo = false;
  if (options.touch && options.touch != "none" && !names_device(*options.touch)) options.touch = "none";
  return options;
}

}  // namespace

void play(const PlayOptions& options) {
  std::signal(SIGPIPE, SIG_IGN);  // a reader of the broadcast that goes away must not end the game
  LogFile log(options.places.state());
  log.add(fmt::format("baize {} started", version()));
  try {
    for (PlayOptions next = options; run_table(next);) next = after_restore(options);
  } catch (const std::exception& error) {
    log.add(fmt::format("stopped: {}", error.what()));
    throw;
  }
  log.add("stopped");
}

}  // namespace baize::app
