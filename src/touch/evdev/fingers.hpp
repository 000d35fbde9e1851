#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "touch/evdev/description.hpp"

namespace baize::touch {

/// One evdev event, with the kernel's codes.
struct Event {
  double t = 0;  ///< s
  int type = 0;
  int code = 0;
  int value = 0;
};

/// Something on the panel, in the device's own units.
struct Finger {
  std::int64_t serial = 0;  ///< new at each landing
  int x = 0;
  int y = 0;
  bool lifted = false;  ///< during this frame, at this place
  bool palm = false;
};

/// What a device's slots hold at one moment. A single-touch device has one.
struct Snapshot {
  struct Slot {
    int x = 0;
    int y = 0;
    int distance = 0;  ///< ABS_MT_DISTANCE
    int tool = 0;      ///< ABS_MT_TOOL_TYPE
  };
  std::vector<Slot> slots;
  int current_slot = 0;
  bool pressed = false;  ///< the touch button is held
};

/// One protocol's way of telling which fingers are where. It follows only those that it saw land.
class Fingers {
 public:
  /// More contacts at once than this are left out. The largest panels offer 60 to 100.
  static constexpr int max_fingers = 256;

  virtual ~Fingers() = default;

  /// Takes any event but SYN_REPORT and SYN_DROPPED.
  virtual void feed(const Event& event) = 0;
  /// Ends a frame, and lists the fingers that are down or have just lifted.
  virtual std::vector<Finger> end_frame() = 0;
  /// Stops following whatever is on the panel now.
  virtual void forget() = 0;
  /// Forgets, and goes on from this state.
  virtual void restart(const Snapshot& snapshot) = 0;
};

/// For protocol B and for single touch.
std::unique_ptr<Fingers> slotted_fingers(const Description& description);
/// For protocol A.
std::unique_ptr<Fingers> listed_fingers(const Description& description);

}  // namespace baize::touch
