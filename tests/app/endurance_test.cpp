#include <array>
#include <vector>

#include <gmock/gmock.h>
#include <malloc.h>
#include <nlohmann/json.hpp>

#include "app/appliance/footprint.hpp"
#include "app/play/delay_meter.hpp"
#include "core/file_descriptor.hpp"
#include "core/worker.hpp"
#include "support/program.hpp"

namespace baize::app {
namespace endurance_test {

TEST(Soak, PlaysARoundByCueAndComputerWithAPhoneFollowing) {
  test::Program baize({"soak", "--shots", "1"}, {});
  ASSERT_EQ(baize.wait(), 0) << testing::PrintToString(baize.errors());
  EXPECT_THAT(baize.errors(), testing::ElementsAre());
  const nlohmann::json round = nlohmann::json::parse(baize.output().at(0));
  EXPECT_GT(round["shots"], 50);
  EXPECT_EQ(round["cue_strokes"], 1);
  EXPECT_GT(round["phone_bytes"], 10'000);
}

TEST(Soak, DoesNotPassWithoutTheBluetoothThatItWasAskedToUse) {
  test::Program baize({"soak", "--shots", "1", "--adapter", "hci0"},
                      {"DBUS_SYSTEM_BUS_ADDRESS=unix:path=/dev/null/absent"});
  EXPECT_EQ(baize.wait(), 1);
  EXPECT_THAT(baize.errors(), testing::Contains(testing::HasSubstr("the system bus cannot be reached")));
}

TEST(Footprint, CountsWhatTheProcessTakes) {
  const Footprint before = own_footprint();
  const FileDescriptor copy(::dup(0));
  Worker worker;
  const std::vector<char> block = worker.run([] { return std::vector<char>(32 << 20, 1); }).get();
  const Footprint after = own_footprint();
  EXPECT_EQ(after.descriptors, before.descriptors + 1);
  EXPECT_GT(after.threads, before.threads);
  EXPECT_GT(after.heap_mb, before.heap_mb + 30);
  EXPECT_GT(after.resident_mb, 32);
  EXPECT_GT(after.peak_mb, 32);
}

TEST(Footprint, LargePicturesGoBackToTheSystemThoughSomethingSmallOutlivesThem) {
  if (::mallinfo2().arena == 0) GTEST_SKIP() << "a sanitizer has replaced the allocator";
  keep_heap_small();
  const double before_mb = own_footprint().heap_mb;
  std::vector<std::vector<char>> small;
  for (int round = 0; round < 2; ++round) {
    std::array<std::vector<char>, 4> pictures;
    for (std::vector<char>& picture : pictures) picture.assign(6 << 20, 1);
    EXPECT_GT(own_footprint().heap_mb, before_mb + 20);
    small.emplace_back(1 << 20);
  }
  EXPECT_LT(own_footprint().heap_mb, before_mb + 5);
}

TEST(Footprint, ALeakIsGrowthAndWarmingUpOrABlipIsNot) {
  const auto growth = [](Footprint each_round) {
    std::vector<Footprint> run{{.heap_mb = 50}};
    for (int round = 1; round < 30; ++round) {
      run.push_back({200 + round * each_round.heap_mb, 0, 9 + round / 10 * each_round.descriptors,
                     (round == 29 ? 9 : 7) + round * each_round.threads});
    }
    return growth_in(run).value_or("none");
  };
  EXPECT_EQ(growth({.heap_mb = 0.1}), "none");
  EXPECT_EQ(growth({.heap_mb = 2}), "memory, by 20 MB");
  EXPECT_EQ(growth({.descriptors = 1}), "file descriptors, by 1");
  EXPECT_EQ(growth({.threads = 1}), "threads, by 10");
}

TEST(DelayMeter, OurOwnShareLeavesOutDrawingAndWaitingForTheDisplay) {
  DelayMeter meter;
  meter.shown(1.010);  // the frame came while the last picture was being drawn
  meter.struck({.arrived_t = 1.000, .found_t = 1.002}, 1.0105);
  meter.composed(1.0115);
  meter.composed(1.014);  // it was too soon to draw
  EXPECT_FALSE(meter.last());
  meter.shown(1.027);
  meter.shown(1.044);
  EXPECT_NEAR(meter.last().value().whole_ms, 27, 1e-6);
  EXPECT_NEAR(meter.last().value().own_ms, 2 + 0.5 + 1, 1e-6);

  for (const double t : {2.0, 3.0}) {
    meter.struck({t, t + 0.001}, t + 0.001);
    meter.composed(t + 0.002);
    meter.shown(t + 0.010 * t);
  }
  EXPECT_NEAR(meter.median().value().whole_ms, 27, 1e-6);
  EXPECT_NEAR(meter.median().value().own_ms, 2, 1e-6);
}

}  // namespace endurance_test
}  // namespace baize::app
