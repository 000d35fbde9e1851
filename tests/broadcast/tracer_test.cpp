#include "broadcast/tracer.hpp"

#include <cmath>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace baize::broadcast {
namespace tracer_test {

using nlohmann::json;

TEST(Tracer, KeepsACurveWithinItsToleranceInFewLegs) {
  const auto round_a_circle = [](double t) {
    const glm::dvec2 out(std::cos(t), std::sin(t));
    return Leg{t, out, {-out.y, out.x}, -out};
  };
  Tracer tracer(0.008);
  for (int step = 0; step <= 600; ++step) tracer.see("a", round_a_circle(0.01 * step));
  const Path path = tracer.paths().at(0);
  EXPECT_LT(path.legs.size(), 20);
  for (int step = 0; step <= 600; ++step) {
    const double t = 0.01 * step;
    EXPECT_LE(glm::distance(path.leg_at(t + 1e-9)->position_at(t), round_a_circle(t).position), 0.008) << t;
  }
}

TEST(Tracer, TellsStartsStopsAndExitsOnceAndRepeatsThemEachSecond) {
  Tracer tracer(0.008);
  const auto paths_at = [&](double t) { return json::parse(tracer.due(t).value().body())["paths"]; };
  tracer.see("still", {0, {1, 1}});
  tracer.see("a", {0, {0, 0}, {0.01, 0}});
  EXPECT_EQ(paths_at(0), json::parse(R"({"a": [[0, 0, 0, 10, 0]]})"));
  tracer.see("a", {0.1, {0.001, 0}});
  EXPECT_FALSE(tracer.due(0.1));
  EXPECT_EQ(paths_at(0.2), json::parse(R"({"a": [[100, 1, 0]]})"));
  EXPECT_EQ(paths_at(0.5), json::object());
  for (const double t : {0.6, 0.7}) tracer.see("a", {.start = t, .gone = true});
  EXPECT_EQ(paths_at(0.8), json::parse(R"({"a": [[600]]})"));
  EXPECT_EQ(paths_at(1.9), json::parse(R"({"a": [[600]]})"));
}

}  // namespace tracer_test
}  // namespace baize::broadcast
