// Which phones are let in.
#include "linked.hpp"

namespace baize::test::bluetooth_test {

TEST_F(Bluetooth, StrangersGetNothingWhileAPairedPhoneIsServed) {
  start();
  Phone paired;
  ASSERT_TRUE(pair(paired));
  expect_served(paired);
  const auto expect_nothing = [&](Phone& stranger) {
    stranger.connect();
    expect_shut_out(stranger);
    const std::string strike = publish("strike", 100);
    EXPECT_EQ(paired.next_line(), strike);
    EXPECT_EQ(stranger.next_line(quiet_s), std::nullopt);
    EXPECT_EQ(stranger.pieces(), 0);
    EXPECT_EQ(link->status().phones, 1);
    stranger.forget_bond();
  };

  Phone unpaired({.controller = 2});
  expect_nothing(unpaired);

  Phone refused({.controller = 2});
  EXPECT_FALSE(pair(refused, false));
  EXPECT_EQ(asked, 2);
  expect_nothing(refused);

  Phone screenless({.controller = 2, .just_works = true});
  EXPECT_FALSE(pair(screenless));
  EXPECT_EQ(link->pairing_request(), std::nullopt);
  expect_nothing(screenless);
}

TEST_F(Bluetooth, APairedPhoneIsListedAcrossARestartAndOnceForgottenIsAStranger) {
  start();
  Phone phone;
  ASSERT_TRUE(pair(phone));
  ASSERT_TRUE(eventually([&] { return link->paired_phones().size() == 1; }));
  EXPECT_TRUE(link->paired_phones()[0].connected);
  phone.disconnect();

  link.reset();
  start();
  ASSERT_EQ(link->paired_phones().size(), 1);
  phone.connect();
  ASSERT_TRUE(phone.encrypt());
  expect_served(phone);
  link->set_pairing_open(false);
  link->forget(link->paired_phones()[0].id);
  EXPECT_TRUE(eventually([&] { return link->paired_phones().empty() && !phone.connected(); }));
  phone.connect();
  expect_shut_out(phone);
}

TEST_F(Bluetooth, PairingIsRefusedUnaskedWhileClosed) {
  start();
  link->set_pairing_open(false);
  Phone phone;
  EXPECT_FALSE(pair(phone));
  EXPECT_EQ(asked, 0);
}

TEST_F(Bluetooth, ARequestLapsesWhenThePhoneLeaves) {
  start();
  Phone phone;
  phone.connect();
  EXPECT_FALSE(phone.pair([&](const std::string&) {
    if (!link->pairing_request()) return;
    ++asked;
    phone.disconnect();
  }));
  EXPECT_GE(asked, 1);
  EXPECT_TRUE(eventually([&] { return !link->pairing_request(); }, 20));

  link->answer_pairing(true);  // too late, and not kept for the next one
  EXPECT_FALSE(pair(phone, false));
}

TEST_F(Bluetooth, ACentralThatSharesTheTablesAgentCanPair) {
  start();
  Phone phone;
  phone.connect();
  ASSERT_TRUE(phone.encrypt([&] { link->answer_pairing(true); }));
  expect_served(phone);
}

TEST_F(Bluetooth, QuittingDisconnectsAPhoneAndItsBondServesTheNextRun) {
  start();
  Phone phone;
  ASSERT_TRUE(pair(phone));
  expect_served(phone);
  link.reset();
  EXPECT_TRUE(eventually([&] { return !phone.connected(); }));

  start();
  phone.connect();
  ASSERT_TRUE(phone.encrypt());
  expect_served(phone);
}

}  // namespace baize::test::bluetooth_test
