#pragma once

#include <cstdint>
#include <string>

// Unix times in the table's time zone. One that a wrong clock has put beyond the calendar stands at its edge.
namespace baize {

int year_of(std::int64_t time);
/// "2026-12-31".
std::string day_of(std::int64_t time);
/// "2026-12-31 21:05".
std::string minute_of(std::int64_t time);

}  // namespace baize
