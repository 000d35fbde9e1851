#pragma once

#include <optional>
#include <span>
#include <string>

namespace baize::app {

/// What this process holds.
struct Footprint {
  double heap_mb = 0;  ///< all that no file backs, swapped or not: unlike the rest, the kernel cannot make it shrink
  double peak_mb = 0;
  long descriptors = 0;
  long threads = 0;
  double resident_mb = 0;
};

Footprint own_footprint();

/// Has the allocator give large pictures back to the system once they are freed. Call it before any thread starts.
void keep_heap_small();

/// What has grown over a run whose footprint was taken at like moments, if anything has. The first third may warm up.
std::optional<std::string> growth_in(std::span<const Footprint> run);

}  // namespace baize::app
