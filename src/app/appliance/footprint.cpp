#include "app/appliance/footprint.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>
#include <malloc.h>

namespace baize::app {
namespace {

long entries_of(const char* folder) { return std::distance(std::filesystem::directory_iterator(folder), {}); }

double status_mb(std::string_view field) {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != field) {
  }
  double kb = 0;
  status >> kb;
  return kb / 1024;
}

}  // namespace

Footprint own_footprint() {
  return {status_mb("RssAnon:") + status_mb("VmSwap:"), status_mb("VmHWM:"), entries_of("/proc/self/fd"),
          entries_of("/proc/self/task"), status_mb("VmRSS:")};
}

// Left alone, glibc raises both thresholds to suit the largest block that it has seen, and each thread's arena then
// keeps room for several pictures for good. A 720p frame stays below the first, so that it costs no page faults.
void keep_heap_small() {
  ::mallopt(M_MMAP_THRESHOLD, 4 << 20);
  ::mallopt(M_TRIM_THRESHOLD, 8 << 20);
  ::mallopt(M_ARENA_MAX, 2);
}

std::optional<std::string> growth_in(std::span<const Footprint> run) {
  // The allocator's own ebb and flow. Over 10,000 shots, a leak of 3 kB a shot is more.
  constexpr double allowed_mb = 10;
  const std::size_t third = run.size() / 3;
  if (third == 0) return std::nullopt;
  // A leak raises the least of each stretch, while a thread that is just ending does not.
  const auto rise = [&]<typename T>(T Footprint::* part) {
    const auto least = [&](std::span<const Footprint> stretch) { return std::ranges::min(stretch, {}, part).*part; };
    return least(run.last(third)) - least(run.subspan(run.size() - 2 * third, third));
  };
  if (const long more = rise(&Footprint::descriptors); more > 0) return fmt::format("file descriptors, by {}", more);
  if (const long more = rise(&Footprint::threads); more > 0) return fmt::format("threads, by {}", more);
  if (const double mb = rise(&Footprint::heap_mb); mb > allowed_mb) return fmt::format("memory, by {:.0f} MB", mb);
  return std::nullopt;
}

}  // namespace baize::app
