#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "touch/contact.hpp"
#include "touch/evdev/description.hpp"
#include "touch/evdev/fingers.hpp"

namespace baize::touch {

/// Turns the evdev events of a device or a recording into contacts. It reports only what it saw land: a finger that is
/// down at the start, or after events were lost, is ignored until it lifts, because its lift would look like a tap.
class Decoder {
 public:
  /// The description has to be decodable.
  explicit Decoder(const Description& description);

  /// Adds to `contacts` at the end of each frame, and on SYN_DROPPED.
  void feed(const Event& event, std::vector<Contact>& contacts);

  /// Cancels every contact that is down.
  void cancel(double t, std::vector<Contact>& contacts);

  /// Goes on from a state that was read from the device: at the start, or after SYN_DROPPED.
  void restart(const Snapshot& snapshot);

 private:
  void end_frame(double t, Phase ending, std::vector<Contact>& contacts);

  AxisRange x_, y_;
  int button_;
  std::unique_ptr<Fingers> fingers_;
  std::map<std::int64_t, Contact> down_;  ///< the last report of each, by its finger's serial
  int next_id_ = 0;
  bool frame_torn_ = false;       ///< events of this frame were lost
  bool button_released_ = false;  ///< in this frame
};

}  // namespace baize::touch
