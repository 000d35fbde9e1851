#include <exception>
#include <iostream>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "app/appliance/footprint.hpp"
#include "app/commands/commands.hpp"

int main(int argc, char** argv) {
  baize::app::keep_heap_small();
  try {
    std::ios::sync_with_stdio(false);
    spdlog::set_default_logger(spdlog::stderr_logger_mt("baize"));
    spdlog::set_pattern("baize: %v");
    const int status = baize::app::run_command_line(argc, argv);
    if (std::cout.flush()) return status;
    std::cerr << "baize: standard output cannot be written; check the disk or the pipe\n";
  } catch (const std::exception& error) {
    std::cerr << "baize: " << error.what() << '\n';
  }
  return 1;
}
