#pragma once

#include <memory>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "../phone.hpp"
#include "../rig.hpp"
#include "bluetooth/link.hpp"

namespace baize::test::bluetooth_test {

using bluetooth::Access;
using testing::HasSubstr;
using Kind = bluetooth::Status::Kind;

// Long enough for a piece that should not come to have come.
constexpr double quiet_s = 1;

/// The table's link on the first of the emulated controllers, and phones on the next two.
class Bluetooth : public testing::Test {
 protected:
  static void forget_bonds() {
    for (const int controller : {1, 2}) Phone({.controller = controller}).forget_bond();
  }

  void SetUp() override { forget_bonds(); }
  void TearDown() override {
    link.reset();
    forget_bonds();
  }

  void start(Access access = Access::paired) {
    link = std::make_unique<bluetooth::Link>(bluetooth::Options{.access = access}, join_gate);
    link->set_pairing_open(true);
    hello = publish("hello", 300);
    publish("state", 10);
    state = publish("state", 700);
    ASSERT_TRUE(ready_on_the_first_adapter()) << link->status().detail;
  }

  /// Sends a message in which every piece differs, and returns it as a phone should have it.
  std::string publish(const std::string& type, std::size_t bytes) {
    std::string text = fmt::format(R"({{"v":1,"seq":{},"type":"{}","name":"Zoé","count":[0)", seq++, type);
    for (int count = 1; text.size() < bytes; ++count) text += fmt::format(",{}", count);
    text += "]}";
    link->send({.type = type, .text = text + '\n'});
    return text;
  }

  bool becomes(Kind kind) const {
    return eventually([&] { return link->status().kind == kind; });
  }

  bool phones_become(int count) const {
    return eventually([&] { return link->status().phones == count; });
  }

  /// Connects and pairs, with someone at the table who compares the digits and answers.
  bool pair(Phone& phone, bool accept = true) {
    phone.connect();
    return phone.pair([&](const std::string& digits) {
      const auto request = link->pairing_request();
      if (!request) return;
      EXPECT_EQ(request->digits, digits);
      EXPECT_THAT(request->phone, HasSubstr("00-AA-01"));
      ++asked;
      link->answer_pairing(accept);
    });
  }

  bool ready_on_the_first_adapter() const {
    return eventually([&] {
      const bluetooth::Status status = link->status();
      return status.kind == Kind::ready && status.detail.ends_with("hci0");
    });
  }

  void expect_snapshot(Phone& phone) const {
    EXPECT_EQ(phone.next_line(), hello);
    EXPECT_EQ(phone.next_line(), state);
  }

  void expect_served(Phone& phone) {
    ASSERT_TRUE(phone.follow());
    expect_snapshot(phone);
    const std::string strike = publish("strike", 100);
    EXPECT_EQ(phone.next_line(), strike);
  }

  static void expect_shut_out(Phone& phone) {
    EXPECT_EQ(phone.subscribe(), Phone::needs_authentication);
    EXPECT_EQ(phone.write(R"({"hello":1})"), Phone::needs_authentication);
  }

  std::shared_ptr<broadcast::JoinGate> join_gate = std::make_shared<broadcast::JoinGate>();
  std::unique_ptr<bluetooth::Link> link;
  std::string hello;
  std::string state;
  int seq = 0;
  int asked = 0;
};

}  // namespace baize::test::bluetooth_test
