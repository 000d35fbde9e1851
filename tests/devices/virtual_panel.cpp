#include "virtual_panel.hpp"

#include <cmath>
#include <system_error>

#include <libevdev/libevdev-uinput.h>

namespace baize::test {
namespace {

// A range that does not start at 0, as on some real panels.
constexpr int axis_least = 100;
constexpr int axis_span = 32000;

void check(int result) {
  if (result < 0) throw std::system_error(-result, std::generic_category(), "uinput");
}

libevdev_uinput* create(VirtualPanel::Kind kind) {
  using enum VirtualPanel::Kind;
  const std::unique_ptr<libevdev, decltype(&libevdev_free)> model(libevdev_new(), libevdev_free);
  const auto add_key = [&](unsigned key) { check(libevdev_enable_event_code(model.get(), EV_KEY, key, nullptr)); };
  const auto add_axis = [&](unsigned axis, int least = axis_least, int most = axis_least + axis_span) {
    const input_absinfo range{.minimum = least, .maximum = most};
    check(libevdev_enable_event_code(model.get(), EV_ABS, axis, &range));
  };
  libevdev_set_name(model.get(), "Virtual panel");
  libevdev_set_id_bustype(model.get(), BUS_USB);
  add_key(BTN_TOUCH);
  add_axis(ABS_X);
  add_axis(ABS_Y);
  if (kind != single_touch && kind != pen) {
    add_axis(ABS_MT_POSITION_X);
    add_axis(ABS_MT_POSITION_Y);
  }
  if (kind == protocol_b || kind == touchpad || kind == lifts_by_distance) {
    add_axis(ABS_MT_SLOT, 0, 9);
    add_axis(ABS_MT_TRACKING_ID, 0, 65535);
    add_axis(ABS_MT_TOOL_TYPE, 0, MT_TOOL_PALM);
  }
  if (kind == lifts_by_distance) add_axis(ABS_MT_DISTANCE, 0, 1);
  if (kind == touchpad) add_key(BTN_TOOL_FINGER);
  if (kind == pen) add_key(BTN_TOOL_PEN);
  if (kind == protocol_b || kind == pen) check(libevdev_enable_property(model.get(), INPUT_PROP_DIRECT));

  libevdev_uinput* device = nullptr;
  check(libevdev_uinput_create_from_device(model.get(), LIBEVDEV_UINPUT_OPEN_MANAGED, &device));
  return device;
}

}  // namespace

VirtualPanel::VirtualPanel(Kind kind) : kind_(kind), device_(create(kind), libevdev_uinput_destroy) {}

std::filesystem::path VirtualPanel::node() const { return libevdev_uinput_get_devnode(device_.get()); }

void VirtualPanel::press(touch::PanelPoint point, int finger) {
  if (has_slots()) {
    send(EV_ABS, ABS_MT_SLOT, finger);
    send(EV_ABS, ABS_MT_TRACKING_ID, kind_ == Kind::lifts_by_distance ? finger : next_id_++);
  }
  move(point, finger);
}

void VirtualPanel::move(touch::PanelPoint point, int finger) {
  down_[finger] = point;
  end_frame(finger);
}

void VirtualPanel::lift(int finger) {
  down_.erase(finger);
  end_frame(finger);
}

void VirtualPanel::set_palm(bool palm, int finger) {
  send(EV_ABS, ABS_MT_SLOT, finger);
  send(EV_ABS, ABS_MT_TOOL_TYPE, palm ? MT_TOOL_PALM : MT_TOOL_FINGER);
}

/// The kernel leaves out the values that have not changed.
void VirtualPanel::end_frame(int finger) {
  if (has_slots()) {
    send(EV_ABS, ABS_MT_SLOT, finger);
    if (down_.contains(finger)) {
      send_place(ABS_MT_POSITION_X, ABS_MT_POSITION_Y, down_[finger]);
    } else if (kind_ != Kind::lifts_by_distance) {
      send(EV_ABS, ABS_MT_TRACKING_ID, -1);
    }
    if (kind_ == Kind::lifts_by_distance) send(EV_ABS, ABS_MT_DISTANCE, down_.contains(finger) ? 0 : 1);
  } else if (kind_ == Kind::protocol_a || kind_ == Kind::unreported_points) {
    for (const auto& [number, point] : down_) {
      send_place(ABS_MT_POSITION_X, ABS_MT_POSITION_Y, point);
      if (kind_ == Kind::protocol_a) send(EV_SYN, SYN_MT_REPORT, 0);
    }
  }
  if (!down_.empty()) send_place(ABS_X, ABS_Y, down_.begin()->second);
  send(EV_KEY, BTN_TOUCH, down_.empty() ? 0 : 1);
  send(EV_SYN, SYN_REPORT, 0);
}

void VirtualPanel::send_place(unsigned x_axis, unsigned y_axis, touch::PanelPoint point) {
  send(EV_ABS, x_axis, axis_least + static_cast<int>(std::lround(point.x * axis_span)));
  send(EV_ABS, y_axis, axis_least + static_cast<int>(std::lround(point.y * axis_span)));
}

void VirtualPanel::send(unsigned type, unsigned code, int value) {
  check(libevdev_uinput_write_event(device_.get(), type, code, value));
}

}  // namespace baize::test
