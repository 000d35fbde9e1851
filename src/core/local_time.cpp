#include "core/local_time.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>

namespace baize {
namespace {

std::tm local_time(std::int64_t time) {
  constexpr std::int64_t late_in_9999 = 253'400'000'000;
  const std::time_t bounded = std::clamp<std::int64_t>(time, 0, late_in_9999);
  std::tm local{};
  ::localtime_r(&bounded, &local);
  return local;
}

}  // namespace

int year_of(std::int64_t time) { return 1900 + local_time(time).tm_year; }

std::string day_of(std::int64_t time) { return fmt::format("{:%F}", local_time(time)); }

std::string minute_of(std::int64_t time) { return fmt::format("{:%F %R}", local_time(time)); }

}  // namespace baize
