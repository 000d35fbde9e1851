#include "touch/evdev/decoder.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

namespace baize::touch {
namespace {

double fraction(int value, AxisRange range) {
  const double least = range.least;
  return std::clamp((value - least) / (range.most - least), 0.0, 1.0);
}

}  // namespace

Decoder::Decoder(const Description& description) : button_(touch_button(description.abilities)) {
  assert(is_decodable(description));
  const Protocol protocol = *protocol_of(description.abilities);
  x_ = description.ranges.at(x_axis(protocol));
  y_ = description.ranges.at(y_axis(protocol));
  fingers_ = protocol == Protocol::a ? listed_fingers(description) : slotted_fingers(description);
}

void Decoder::feed(const Event& event, std::vector<Contact>& contacts) {
  if (event.type == EV_SYN && event.code == SYN_DROPPED) {
    cancel(event.t, contacts);
    frame_torn_ = true;
  } else if (event.type == EV_SYN && event.code == SYN_REPORT) {
    // As a device is unplugged or suspended, the kernel lets go of its buttons, in a frame that it marks with 1.
    const bool let_go_by_kernel = std::exchange(button_released_, false) && event.value == 1;
    if (std::exchange(frame_torn_, false)) {
      fingers_->forget();
    } else {
      end_frame(event.t, let_go_by_kernel ? Phase::cancel : Phase::up, contacts);
    }
  } else {
    button_released_ |= event.type == EV_KEY && event.code == button_ && event.value == 0;
    fingers_->feed(event);
  }
}

void Decoder::cancel(double t, std::vector<Contact>& contacts) {
  for (const auto& [serial, last] : std::exchange(down_, {}))
    contacts.push_back({t, last.id, Phase::cancel, last.point, last.palm});
  fingers_->forget();
}

void Decoder::restart(const Snapshot& snapshot) {
  assert(down_.empty());
  fingers_->restart(snapshot);
  frame_torn_ = button_released_ = false;
}

void Decoder::end_frame(double t, Phase ending, std::vector<Contact>& contacts) {
  std::vector<Finger> fingers = fingers_->end_frame();
  // Lifts come first, so that no more contacts seem to be down at once than ever were.
  std::ranges::sort(fingers, {}, [](const Finger& finger) { return std::pair(!finger.lifted, finger.serial); });
  for (const Finger& finger : fingers) {
    const PanelPoint point{fraction(finger.x, x_), fraction(finger.y, y_)};
    const auto known = down_.find(finger.serial);
    if (known == down_.end()) {
      if (finger.lifted) continue;  // it came and went within one frame
      contacts.push_back(down_[finger.serial] = {t, next_id_, Phase::down, point, finger.palm});
      next_id_ = (next_id_ + 1) % std::numeric_limits<int>::max();
      continue;
    }
    Contact& last = known->second;
    const bool palm = last.palm || finger.palm;
    if (finger.lifted) {
      contacts.push_back({t, last.id, ending, point, palm});
      down_.erase(known);
    } else if (point != last.point || palm != last.palm) {
      contacts.push_back(last = {t, last.id, Phase::move, point, palm});
    }
  }
}

}  // namespace baize::touch
