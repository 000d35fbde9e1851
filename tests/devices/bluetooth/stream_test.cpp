// What phones are sent, and how they pace it.
#include <fstream>
#include <thread>

#include <sys/prctl.h>

#include "core/clock.hpp"
#include "linked.hpp"

namespace baize::test::bluetooth_test {

long resident_kb(const std::string& pid) {
  std::ifstream status("/proc/" + pid + "/status");
  std::string word;
  while (status >> word && word != "VmRSS:") {
  }
  long kb = 0;
  status >> kb;
  return kb;
}

class BluetoothAtMtu : public Bluetooth, public testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(Bluetooth, BluetoothAtMtu, testing::Values(23, 517));

TEST_P(BluetoothAtMtu, APairedPhoneGetsWholeLines) {
  start();
  Phone phone({.mtu = GetParam()});
  ASSERT_TRUE(pair(phone));
  EXPECT_EQ(asked, 1);
  expect_served(phone);
  EXPECT_EQ(link->status().phones, 1);

  std::vector<std::string> sent;
  for (const std::size_t bytes : {1500, 60, 5000, 510, 1500}) sent.push_back(publish("ruling", bytes));
  for (const std::string& line : sent) EXPECT_EQ(phone.next_line(), line);
  EXPECT_EQ(phone.longest_piece(), GetParam() == 23 ? 20 : 512);

  phone.disconnect();
  EXPECT_TRUE(phones_become(0));
}

TEST_P(BluetoothAtMtu, ARequestToJoinArrivesWhole) {
  start();
  join_gate->set_open(true);
  Phone phone({.mtu = GetParam()});
  ASSERT_TRUE(pair(phone));
  expect_served(phone);
  const std::string request = R"({"join":"Zoé Wolfeschlegelsteinhausen","ticket":"abcdef012345"})";
  ASSERT_TRUE(GetParam() == 23 ? phone.write_long(request) : phone.write(request) == Phone::accepted);
  std::vector<broadcast::JoinRequest> heard;
  ASSERT_TRUE(eventually([&] { return !(heard = join_gate->take()).empty(); }));
  EXPECT_EQ(heard.front().name, "Zoé Wolfeschlegelsteinhausen");
}

TEST_F(Bluetooth, WithAccessForAnyonePhonesOfDifferentMtusFollowUnpaired) {
  start(Access::anyone);
  Phone large;
  large.connect();
  expect_served(large);

  Phone small({.controller = 2, .mtu = 23});
  small.connect();
  ASSERT_TRUE(small.follow());
  ASSERT_TRUE(phones_become(2));  // BlueZ answers a write before the table has seen it
  const std::string ruling = publish("ruling", 1500);
  for (Phone* phone : {&large, &small}) {
    expect_snapshot(*phone);
    EXPECT_EQ(phone->next_line(), ruling);
  }
}

TEST_F(Bluetooth, AHelloBeforeSubscribingIsAnsweredAndJunkIsNot) {
  start(Access::anyone);
  Phone phone;
  phone.connect();
  for (const std::string& junk : {std::string("\xff\0{", 3), std::string(500, '['), std::string()}) phone.write(junk);
  EXPECT_EQ(phone.next_line(quiet_s), std::nullopt);
  EXPECT_EQ(link->status().phones, 0);
  ASSERT_EQ(phone.write("{\"hello\": 1}\r\n"), Phone::accepted);
  ASSERT_TRUE(phones_become(1));
  ASSERT_EQ(phone.subscribe(), Phone::accepted);
  std::optional<std::string> line = phone.next_line();
  if (line == state) line = phone.next_line();  // the end of the first answer
  EXPECT_EQ(line, hello);
  EXPECT_EQ(phone.next_line(), state);
}

TEST_F(Bluetooth, ASilentPhoneIsDisconnectedAndGetsASnapshotWhenItReturns) {
  start();
  Phone phone;
  ASSERT_TRUE(pair(phone));
  phone.stop_acknowledging();
  const double began = monotonic_seconds();
  expect_served(phone);
  ASSERT_TRUE(eventually([&] { return !phone.connected(); }));
  EXPECT_GE(monotonic_seconds() - began, 5);
  EXPECT_EQ(link->status().phones, 0);

  state = publish("state", 200);
  link->set_pairing_open(false);
  phone.connect();
  ASSERT_TRUE(phone.encrypt());
  expect_served(phone);
}

// Paced by the pocketed one, 30 kB would take fifteen of its acknowledgements.
TEST_F(Bluetooth, APocketedPhoneGetsEverythingAndPacesNobody) {
  start(Access::anyone);
  Phone pocketed({.ack_interval_s = 1.2});
  pocketed.connect();
  expect_served(pocketed);
  Phone lively({.controller = 2, .ack_interval_s = 0.1});
  lively.connect();
  ASSERT_TRUE(lively.follow());
  expect_snapshot(lively);
  expect_snapshot(pocketed);

  const int acks_before = pocketed.acknowledgements();
  std::vector<std::string> sent(30);
  for (std::string& line : sent) line = publish("ruling", 1000);
  for (const std::string& line : sent) ASSERT_EQ(lively.next_line(), line);
  EXPECT_LE(pocketed.acknowledgements() - acks_before, 7);
  for (const std::string& line : sent) ASSERT_EQ(pocketed.next_line(), line);
  EXPECT_EQ(link->status().phones, 2);
}

TEST_F(Bluetooth, AStalledLinkGrowsNothingAndItsPhoneStartsAgainFromASnapshot) {
  // Or the kernel may round the heap up to a page of 2 MB, at any moment.
  ASSERT_EQ(::prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0), 0);
  start();
  Phone phone;
  ASSERT_TRUE(pair(phone));
  expect_served(phone);
  std::string daemon;
  std::ifstream("/run/bluetoothd.pid") >> daemon;
  const long daemon_kb = resident_kb(daemon);
  const long own_kb = resident_kb("self");
  ASSERT_GT(daemon_kb, 0);

  shell("kill -STOP $(cat /run/btvirt.pid)");
  for (int count = 0; count < 3000; ++count) {  // 3 MB
    link->send({.type = "frame", .delivery = broadcast::Delivery::frame, .text = std::string(1000, 'x') + '\n'});
    std::this_thread::sleep_for(std::chrono::milliseconds(count % 100 == 0 ? 200 : 0));
  }
  EXPECT_TRUE(phones_become(0));
  EXPECT_LT(resident_kb(daemon) - daemon_kb, 500);
  EXPECT_LT(resident_kb("self") - own_kb, 1000);
  shell("kill -CONT $(cat /run/btvirt.pid)");

  ASSERT_TRUE(eventually([&] { return !phone.connected(); }));
  while (phone.next_line(0)) {
  }
  state = publish("state", 200);
  phone.connect();
  ASSERT_TRUE(phone.encrypt());
  expect_served(phone);
}

}  // namespace baize::test::bluetooth_test
