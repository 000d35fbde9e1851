#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "touch/contact.hpp"

struct libevdev_uinput;

namespace baize::test {

/// An input device that the kernel makes through uinput. It is plugged in for as long as this object lives.
class VirtualPanel {
 public:
  enum class Kind {
    protocol_b,
    protocol_a,
    single_touch,
    touchpad,
    pen,
    lifts_by_distance,  ///< protocol B, with a tracking id that is never withdrawn
    unreported_points,  ///< protocol A, with one finger and no SYN_MT_REPORT after it
  };

  explicit VirtualPanel(Kind kind = Kind::protocol_b);

  std::filesystem::path node() const;

  /// Each sends one frame. `finger` is 0 to 9, and only 0 on a single-touch panel.
  void press(touch::PanelPoint point, int finger = 0);
  void move(touch::PanelPoint point, int finger = 0);
  void lift(int finger = 0);
  /// In protocol B: what this finger's slot holds, from the next frame on.
  void set_palm(bool palm, int finger = 0);

 private:
  void send(unsigned type, unsigned code, int value);
  void send_place(unsigned x_axis, unsigned y_axis, touch::PanelPoint point);
  void end_frame(int finger);
  bool has_slots() const {
    return kind_ == Kind::protocol_b || kind_ == Kind::touchpad || kind_ == Kind::lifts_by_distance;
  }

  Kind kind_;
  std::unique_ptr<libevdev_uinput, void (*)(libevdev_uinput*)> device_;
  std::map<int, touch::PanelPoint> down_;
  int next_id_ = 0;
};

}  // namespace baize::test
