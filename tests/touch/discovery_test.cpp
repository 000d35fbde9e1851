#include "touch/evdev/discovery.hpp"

#include <climits>
#include <initializer_list>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <linux/input-event-codes.h>

#include "support/scratch.hpp"

namespace baize::touch {
namespace discovery_test {

struct InputDevice {
  std::vector<int> axes{ABS_X, ABS_Y};
  std::vector<int> keys, relative_axes, properties;
  const char* bus = "0003";
};

std::string as_in_sysfs(const std::vector<int>& codes) {
  constexpr int word_bits = sizeof(long) * CHAR_BIT;
  std::string text;
  for (int word = KEY_MAX / word_bits; word >= 0; --word) {
    unsigned long bits = 0;
    for (const int code : codes) bits |= code / word_bits == word ? 1UL << code % word_bits : 0;
    text += fmt::format("{:x} ", bits);
  }
  return text;
}

/// Which of these, numbered from 0, is taken for the panel.
std::string choice(std::initializer_list<InputDevice> devices) {
  const test::Scratch sysfs;
  for (int number = 0; const InputDevice& device : devices) {
    const std::string folder = fmt::format("event{}/device/", number++);
    create_directories(sysfs / folder / "capabilities");
    create_directories(sysfs / folder / "id");
    sysfs.write(folder + "capabilities/abs", as_in_sysfs(device.axes));
    sysfs.write(folder + "capabilities/key", as_in_sysfs(device.keys));
    sysfs.write(folder + "capabilities/rel", as_in_sysfs(device.relative_axes));
    sysfs.write(folder + "properties", as_in_sysfs(device.properties));
    sysfs.write(folder + "id/bustype", device.bus);
  }
  return find_panel(sysfs.folder()).value_or("none");
}

std::vector<int> slots() { return {ABS_X, ABS_Y, ABS_MT_SLOT, ABS_MT_POSITION_X, ABS_MT_POSITION_Y}; }

TEST(Discovery, PassesOverWhatIsNoTouchScreen) {
  const InputDevice keyboard{.axes = {}, .keys = {KEY_A}};
  const InputDevice touchpad{.axes = slots(), .keys = {BTN_LEFT, BTN_TOUCH, BTN_TOOL_FINGER}};
  const InputDevice pen{.keys = {BTN_TOUCH, BTN_TOOL_PEN}, .properties = {INPUT_PROP_DIRECT}};
  const InputDevice joystick{.keys = {BTN_TRIGGER}};
  const InputDevice pointer_with_wheel{.keys = {BTN_LEFT}, .relative_axes = {REL_WHEEL}};
  const InputDevice pointer_on_pci{.keys = {BTN_LEFT}, .bus = "0001"};
  EXPECT_EQ(choice({keyboard, touchpad, pen, joystick, pointer_with_wheel, pointer_on_pci}), "none");
  EXPECT_EQ(find_panel("/no/such/folder"), std::nullopt);
}

TEST(Discovery, PrefersMultiTouchThenSingleTouchThenAMouseInDisguise) {
  const InputDevice as_mouse{.keys = {BTN_LEFT}};
  const InputDevice single{.keys = {BTN_TOUCH}};
  const InputDevice multi{.axes = slots(), .keys = {BTN_TOUCH}};
  EXPECT_EQ(choice({as_mouse}), "/dev/input/event0");
  EXPECT_EQ(choice({as_mouse, single}), "/dev/input/event1");
  EXPECT_EQ(choice({as_mouse, single, multi, multi}), "/dev/input/event2");
}

TEST(Discovery, AFingerToolOnADirectDeviceIsAScreen) {
  EXPECT_EQ(choice({{.axes = slots(), .keys = {BTN_TOOL_FINGER}, .properties = {INPUT_PROP_DIRECT}}}),
            "/dev/input/event0");
}

}  // namespace discovery_test
}  // namespace baize::touch
