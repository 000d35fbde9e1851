// Protocol B, and single touch as its case of one slot. The kernel sends only what changed, so a slot keeps its place
// from frame to frame and from one contact to the next.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include <linux/input.h>

#include "touch/evdev/fingers.hpp"

namespace baize::touch {
namespace {

class SlottedFingers : public Fingers {
 public:
  explicit SlottedFingers(const Abilities& abilities)
      : protocol_(*protocol_of(abilities)), button_(touch_button(abilities)) {}

  void feed(const Event& event) override {
    const bool is_axis = event.type == EV_ABS;
    if (protocol_ == Protocol::b && is_axis && event.code == ABS_MT_SLOT) current_ = event.value;
    if (current_ < 0 || current_ >= max_fingers) return;
    if (current_ >= std::ssize(slots_)) slots_.resize(static_cast<std::size_t>(current_) + 1);

    Slot& slot = slots_[static_cast<std::size_t>(current_)];
    if (is_axis && event.code == x_axis(protocol_)) slot.x = event.value;
    if (is_axis && event.code == y_axis(protocol_)) slot.y = event.value;
    if (protocol_ == Protocol::b && is_axis) {
      if (event.code == ABS_MT_TRACKING_ID) track(slot, event.value);
      if (event.code == ABS_MT_DISTANCE) hover(slot, event.value > 0);
      if (event.code == ABS_MT_TOOL_TYPE) slot.palm = event.value == MT_TOOL_PALM;
    }
    if (protocol_ == Protocol::single && event.type == EV_KEY && event.code == button_ && event.value != key_repeat) {
      track(slot, event.value == 0 ? no_id : 0);
    }
  }

  std::vector<Finger> end_frame() override {
    std::vector<Finger> fingers;
    for (Slot& slot : slots_) {
      if (auto lifted = std::exchange(slot.lifted, std::nullopt)) {
        // With no successor in the slot, a place that was sent after the release is still this finger's.
        fingers.push_back(slot.serial ? *lifted : Finger{lifted->serial, slot.x, slot.y, true, slot.palm});
      }
      if (slot.serial) fingers.push_back({*slot.serial, slot.x, slot.y, false, slot.palm});
    }
    return fingers;
  }

  void forget() override {
    for (Slot& slot : slots_) slot = {slot.x, slot.y, slot.hovers, slot.palm};
  }

  void restart(const Snapshot& snapshot) override {
    slots_.clear();
    for (const auto& [x, y, distance, tool] : snapshot.slots) {
      slots_.push_back({x, y, distance > 0, tool == MT_TOOL_PALM});
    }
    current_ = snapshot.current_slot;
  }

 private:
  static constexpr int no_id = -1;
  static constexpr int key_repeat = 2;

  struct Slot {
    int x = 0;
    int y = 0;
    bool hovers = false;
    bool palm = false;
    std::optional<int> id;               ///< the device's tracking id, once we have been sent it
    std::optional<std::int64_t> serial;  ///< while a finger that we saw land is down
    std::optional<Finger> lifted;        ///< what left it during this frame
  };

  void track(Slot& slot, int id) {
    id = std::max(id, no_id);
    if (id == slot.id) return;
    slot.id = id;
    renew(slot);
  }

  /// Some panels never withdraw a tracking id, and tell of each lift and landing by the distance alone.
  void hover(Slot& slot, bool hovers) {
    if (std::exchange(slot.hovers, hovers) != hovers) renew(slot);
  }

  /// Whatever was down has lifted, and whatever touches now has just landed.
  void renew(Slot& slot) {
    if (slot.serial && !slot.lifted) slot.lifted = {*slot.serial, slot.x, slot.y, true, slot.palm};
    slot.serial = slot.id != no_id && !slot.hovers ? std::optional(++serials_) : std::nullopt;
  }

  Protocol protocol_;
  int button_;
  std::vector<Slot> slots_;
  int current_ = 0;
  std::int64_t serials_ = 0;
};

}  // namespace

std::unique_ptr<Fingers> slotted_fingers(const Description& description) {
  return std::make_unique<SlottedFingers>(description.abilities);
}

}  // namespace baize::touch
