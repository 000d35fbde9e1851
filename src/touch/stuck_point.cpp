#include "touch/stuck_point.hpp"

#include "core/language.hpp"

namespace baize::touch {
namespace {

// No finger finds the very same unit of a panel this many times, and never slips by one.
constexpr int enough_touches = 4;
// A landing this soon after the last is the chatter of something that lies still, and no new touch.
constexpr double chatter_seconds = 0.175;

}  // namespace

void StuckPoint::see(std::span<const Contact> contacts) {
  for (const Contact& contact : contacts) {
    if (!first_) first_ = contact.point;
    varies_ = varies_ || contact.point != *first_;
    if (contact.phase != Phase::down || touches_ == enough_touches) continue;
    if (!landed_ || contact.t - *landed_ >= chatter_seconds) ++touches_;
    landed_ = contact.t;
  }
}

bool StuckPoint::found() const { return !varies_ && touches_ == enough_touches; }

std::string StuckPoint::complaint(std::string_view source) {
  return tr(
      "{}: every touch lands at the same point; plug the panel in again, or name another of its devices with "
      "--touch",
      source);
}

}  // namespace baize::touch
