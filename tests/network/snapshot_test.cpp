#include "network/snapshot.hpp"

#include <gmock/gmock.h>

#include "network/seal.hpp"

namespace baize::network {
namespace snapshot_test {

using testing::ElementsAre;

// As NetworkManager reports them, with CCMP.
constexpr std::uint32_t psk = 0x188;
constexpr std::uint32_t sae = 0x488;
constexpr std::uint32_t eap = 0x288;
constexpr std::uint32_t owe = 0x888;

TEST(AccessPoint, TellsItsSecurity) {
  EXPECT_EQ((AccessPoint{"a", false, 0}).security(), Security::open);
  EXPECT_EQ((AccessPoint{"a", false, 0x1000}).security(), Security::open) << "the open half of an enhanced one";
  EXPECT_EQ((AccessPoint{"a", true, 0}).security(), Security::wep);
  EXPECT_EQ((AccessPoint{"a", true, psk | sae}).security(), Security::wpa2);
  EXPECT_EQ((AccessPoint{"a", true, sae}).security(), Security::wpa3);
  EXPECT_EQ((AccessPoint{"a", true, eap}).security(), Security::enterprise);
  EXPECT_EQ((AccessPoint{"a", true, owe}).security(), Security::enhanced_open);
}

TEST(Networks, AreListedOnceAndInOrder) {
  const std::vector<AccessPoint> in_range{{"Mesh", true, sae, 20}, {"Mesh", true, psk, 90}, {"", true, psk, 99},
                                          {{0, 0}, true, psk, 99}, {"Bar", false, 0, 60},   {"Bar", true, psk, 0},
                                          {"Attic", true, psk, 60}};
  const std::vector<Profile> profiles{{"/1", "Away", Security::wpa2},
                                      {"/2", "Bar", Security::wpa3},
                                      {"/3", "Unseen", Security::wpa2},
                                      {"/4", "Mesh", Security::wpa2, false}};
  EXPECT_THAT(list_networks(in_range, profiles, &profiles[2]),
              ElementsAre(Network{"Unseen", Security::wpa2, 1, true, true}, Network{"Bar", Security::wpa2, 1, true},
                          Network{"Mesh", Security::wpa2, 4}, Network{"Attic", Security::wpa2, 3},
                          Network{"Bar", Security::open, 3}, Network{"Away", Security::wpa2, 0, true}));
}

TEST(Radios, TheHotspotLeavesAJoinedOneAloneIfItCan) {
  Snapshot snapshot{.permitted = true,
                    .radios = {{.path = "/0", .can_host = true},
                               {.path = "/1", .state = DeviceState::activated, .can_host = true, .activation = "/a"}},
                    .profiles = {{"/p", "Home"}},
                    .activations = {{"/a", {"/p", true}}}};
  EXPECT_EQ(snapshot.station()->path, "/1");
  EXPECT_EQ(snapshot.host()->path, "/0");
  snapshot.radios[0].can_host = false;
  EXPECT_EQ(snapshot.host()->path, "/1");
  snapshot.radios[1].can_host = false;
  EXPECT_EQ(snapshot.host(), nullptr);
}

TEST(Radios, AreAvailableWhenTheyAreOnlyTurnedOff) {
  Snapshot snapshot{.permitted = true, .switched_on = false, .radios = {{.state = DeviceState::unavailable}}};
  EXPECT_EQ(snapshot.availability(), Availability::ready);
  snapshot.switched_on = true;
  EXPECT_EQ(snapshot.availability(), Availability::starting);
  snapshot.permitted = false;
  EXPECT_EQ(snapshot.availability(), Availability::not_permitted);
  snapshot.radios.clear();
  EXPECT_EQ(snapshot.availability(), Availability::no_radio);
  snapshot.blocked = true;
  EXPECT_EQ(snapshot.availability(), Availability::blocked);
}

TEST(Channel, IsTheQuietestThatIsLawfulEverywhere) {
  const auto on = [](int mhz, int strength) { return AccessPoint{.strength = strength, .frequency_mhz = mhz}; };
  EXPECT_EQ(quietest_channel({}), 1);
  EXPECT_EQ(quietest_channel(std::vector{on(2422, 50), on(5180, 99)}), 11) << "channel 3 spills into 1 and 6";
  EXPECT_EQ(quietest_channel(std::vector{on(2412, 50), on(2437, 30), on(2472, 40)}), 6);
}

std::optional<Attempt::State> after(const StateChange& last,
                                    const std::vector<AccessPoint>& points = {{"a", true, psk}}) {
  using enum DeviceState;
  const std::vector<StateChange> changes{{"", failed, StateReason::ssid_not_found, 100},  // the one before
                                         {"", preparing, {}, 100},
                                         {"", associating, {}, 100},
                                         {"", needs_secrets, {}, 100},
                                         {"", preparing, {}, 100},
                                         {"", associating, {}, 100},
                                         last};
  return failure_in(changes, points);
}

TEST(Attempt, TellsAWrongPasswordFromOtherFailures) {
  using enum Attempt::State;
  EXPECT_EQ(after({"", DeviceState::activated, {}, 120}), std::nullopt);
  EXPECT_EQ(after({"", DeviceState::needs_secrets, StateReason::supplicant_disconnected, 104}), wrong_password);
  EXPECT_EQ(after({"", DeviceState::needs_secrets, {}, 125}), turned_away);
  EXPECT_EQ(after({"", DeviceState::needs_secrets, {}, 125}, {{"a", true, psk | sae}}), wrong_password);
  const StateChange never_associated{"", DeviceState::failed, StateReason::ssid_not_found, 125};
  EXPECT_EQ(after(never_associated, {}), not_found);
  EXPECT_EQ(after(never_associated, {{.key_management = sae, .silent_s = 30}}), not_found);
  EXPECT_EQ(after(never_associated, {{.key_management = sae, .silent_s = 3}}), wrong_password);
  EXPECT_EQ(after(never_associated), turned_away);
  EXPECT_EQ(after({"", DeviceState::failed, StateReason::no_ip_configuration, 150}), no_address);
  EXPECT_EQ(after({"", DeviceState::failed, StateReason::none, 101}), failed);
}

TEST(GuestsSubnet, AvoidsTheTablesOtherNetworks) {
  const auto beside = [](const std::vector<Subnet>& taken) { return dotted(guests_subnet(taken).address); };
  EXPECT_EQ(beside({}), "192.168.147.0");
  EXPECT_EQ(beside({{0xc0a80109, 24}, {0x0a000005, 8}}), "192.168.147.0");
  EXPECT_EQ(beside({{0xc0a80109, 16}}), "172.29.147.0");
  EXPECT_EQ(beside({{0xc0a893fe, 32}, {0xac100001, 12}}), "10.147.147.0");
}

}  // namespace snapshot_test
}  // namespace baize::network
