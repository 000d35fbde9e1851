// Adapters, the daemon and the bus, as they come, go and refuse.
#include <algorithm>
#include <cstdlib>

#include "bluetooth/survey.hpp"
#include "core/files.hpp"
#include "core/language.hpp"
#include "linked.hpp"

namespace baize::test::bluetooth_test {

void stop_process(const char* name) {
  shell(
      fmt::format("pid=$(cat /run/{}.pid); kill $pid; "
                  "while grep -qs '^State:.[^Z]' /proc/$pid/status; do sleep 0.1; done",
                  name));
}

void start_process(const char* name, const char* command) {
  shell(fmt::format("{1} >>/run/{0}.log 2>&1 & echo $! >/run/{0}.pid", name, command));
}

void power(const char* state) {
  shell(
      fmt::format("dbus-send --system --print-reply --dest=org.bluez /org/bluez/hci0 "
                  "org.freedesktop.DBus.Properties.Set string:org.bluez.Adapter1 string:Powered variant:boolean:{} "
                  ">/dev/null",
                  state));
}

long adapters_on() {
  return std::ranges::count(bluetooth::survey("no such").adapters, true, &bluetooth::Adapter::powered);
}

std::optional<bluetooth::Obstacle> obstacle_on(const std::string& name) {
  for (const bluetooth::Adapter& adapter : bluetooth::survey(name).adapters) {
    if (adapter.name == name) return adapter.obstacle;
  }
  throw std::runtime_error("there is no " + name);
}

TEST_F(Bluetooth, ComesBackWhenTheDaemonRestarts) {
  start();
  Phone phone;
  ASSERT_TRUE(pair(phone));
  expect_served(phone);
  phone.disconnect();

  stop_process("bluetoothd");
  EXPECT_TRUE(becomes(Kind::no_daemon));
  EXPECT_THAT(link->status().detail, HasSubstr("systemctl start bluetooth"));
  state = publish("state", 200);
  start_process("bluetoothd", "nice -n -20 /usr/libexec/bluetooth/bluetoothd -n");
  ASSERT_TRUE(ready_on_the_first_adapter()) << link->status().detail;

  phone.connect();
  ASSERT_TRUE(phone.encrypt());
  expect_served(phone);
  phone.forget_bond();
  EXPECT_TRUE(pair(phone));
  EXPECT_EQ(asked, 2);
}

TEST_F(Bluetooth, ComesBackWhenTheAdapterIsPoweredOrPluggedIn) {
  start(Access::anyone);
  Phone phone;
  power("false");
  EXPECT_TRUE(becomes(Kind::powered_off));
  power("true");
  ASSERT_TRUE(ready_on_the_first_adapter()) << link->status().detail;
  phone.connect();
  expect_served(phone);

  stop_process("btvirt");
  EXPECT_TRUE(becomes(Kind::no_adapter));
  EXPECT_TRUE(phones_become(0));
  phone.disconnect();  // its socket would keep the old adapter's number in use
  start_process("btvirt", "btvirt -L -l4");
  ASSERT_TRUE(ready_on_the_first_adapter()) << link->status().detail;
  phone.connect();
  expect_served(phone);
}

// As on a computer with no adapter, where systemd does not start the daemon.
TEST_F(Bluetooth, WithNeitherAdapterNorDaemonItIsTheAdapterThatIsMissing) {
  stop_process("bluetoothd");
  stop_process("btvirt");
  link = std::make_unique<bluetooth::Link>();
  EXPECT_TRUE(becomes(Kind::no_adapter));
  EXPECT_THAT(link->status().detail, HasSubstr("there is no adapter; plug one in"));
  EXPECT_EQ(bluetooth::survey("").answer, bluetooth::Survey::Answer::no_adapter);

  start_process("btvirt", "btvirt -L -l4");
  EXPECT_TRUE(becomes(Kind::no_daemon));
  EXPECT_EQ(bluetooth::survey("").answer, bluetooth::Survey::Answer::no_daemon);
  start_process("bluetoothd", "nice -n -20 /usr/libexec/bluetooth/bluetoothd -n");
  EXPECT_TRUE(ready_on_the_first_adapter()) << link->status().detail;
  EXPECT_TRUE(eventually([] { return adapters_on() == 4; }));
}

// With Low Energy switched off behind bluetoothd's back, the kernel rejects its request as a Raspberry Pi's does.
TEST_F(Bluetooth, AKernelThatRefusesToAdvertiseIsNamed) {
  start_process("dual-mode", "btvirt -l1");
  ASSERT_TRUE(eventually([] { return adapters_on() == 5; }));
  EXPECT_EQ(obstacle_on("hci4"), std::nullopt);
  shell("sleep 3 | btmgmt --index 4 le off >/dev/null");
  EXPECT_EQ(obstacle_on("hci4"), bluetooth::Obstacle::kernel);
  link = std::make_unique<bluetooth::Link>(bluetooth::Options{.adapter = "hci4"});
  EXPECT_TRUE(becomes(Kind::refused));
  EXPECT_THAT(link->status().detail, HasSubstr("hci4 is on, but the kernel refuses to advertise"));

  shell("sleep 3 | btmgmt --index 4 le on >/dev/null");
  EXPECT_TRUE(becomes(Kind::ready)) << link->status().detail;
  stop_process("dual-mode");
}

TEST_F(Bluetooth, AnAdapterThatOthersHaveFilledIsNamed) {
  std::vector<std::unique_ptr<bluetooth::Link>> others;
  const auto settled = [&] { return link->status().kind == Kind::ready || link->status().kind == Kind::refused; };
  do {
    ASSERT_LT(others.size(), 8U) << "the kernel has room for five";
    others.push_back(std::exchange(link, std::make_unique<bluetooth::Link>()));
    ASSERT_TRUE(eventually(settled));
  } while (link->status().kind == Kind::ready);
  EXPECT_THAT(link->status().detail, HasSubstr("other programs have taken all the advertisements of hci0"));
  EXPECT_EQ(obstacle_on("hci0"), bluetooth::Obstacle::no_room);
  others.clear();
  EXPECT_TRUE(becomes(Kind::ready));
}

// Debian 12's BlueZ heeds the request only as an experiment. scripts/test-kiosk checks what the package does for it.
TEST_F(Bluetooth, AsksToBeAdvertisedTenTimesASecond) {
  const auto restart_daemon = [](const std::string& flags) {
    stop_process("bluetoothd");
    start_process("bluetoothd", ("nice -n -20 /usr/libexec/bluetooth/bluetoothd -n " + flags).c_str());
    ASSERT_TRUE(eventually([] { return adapters_on() == 4; }));
  };
  const auto heard = [](const char* words) {
    return eventually([&] { return read_file("/run/btmon.log", 1 << 24).find(words) != std::string::npos; });
  };
  restart_daemon("--experimental");
  shell("touch /run/btmon.log");
  start_process("btmon", "stdbuf -oL btmon");
  EXPECT_TRUE(heard("New Index"));
  link = std::make_unique<bluetooth::Link>();
  EXPECT_TRUE(heard("Min advertising interval: 100.000 msec"));
  EXPECT_TRUE(heard("Max advertising interval: 150.000 msec"));
  link.reset();
  stop_process("btmon");
  restart_daemon("");
}

TEST_F(Bluetooth, TakesTheNamedAdapterOrSaysThatItIsMissing) {
  link = std::make_unique<bluetooth::Link>(bluetooth::Options{.adapter = "hci7"});
  ASSERT_TRUE(becomes(Kind::no_adapter));
  EXPECT_THAT(link->status().detail, HasSubstr("hci7"));

  link = std::make_unique<bluetooth::Link>(bluetooth::Options{.adapter = "hci1"});
  ASSERT_TRUE(becomes(Kind::ready));
  EXPECT_THAT(link->status().detail, HasSubstr("hci1"));
}

TEST_F(Bluetooth, NoSystemBusIsAStatus) {
  ::setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/run/no-such-bus", 1);
  link = std::make_unique<bluetooth::Link>();
  EXPECT_TRUE(becomes(Kind::no_bus));
  EXPECT_THAT(link->status().detail, HasSubstr("start dbus"));
  load_phrases("data/languages");
  const Speaking speaking(Language::french);
  EXPECT_THAT(link->status().detail, HasSubstr("démarrez dbus"));
  link.reset();
  ::unsetenv("DBUS_SYSTEM_BUS_ADDRESS");
}

}  // namespace baize::test::bluetooth_test
