#include <cmath>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "games/chance/dice.hpp"
#include "scenes.hpp"

namespace baize::games::curling {
namespace laws_test {

constexpr std::uint64_t scene_count = 300;

struct Scene {
  Match match;
  Delivery delivery;
};

/// Any sheet, with fifteen stones frozen into a cluster. Most throws are at it, and the rest go anywhere.
Scene scene(std::uint64_t seed) {
  Dice dice(seed);
  const Sheet sheet{dice.between(28, 45.72), dice.between(4, 4.75), dice.between(0.11, 0.2), dice.between(0.7, 1.5),
                    dice.between(0, 2)};
  Match match{.sheet = sheet, .rules = {.stones = 8}, .thrown = 15, .stones = {{.pos = sheet.tee() - Vec2{2, 0}}}};
  const double diameter = 2 * sheet.stone_radius;
  while (match.stones.size() < 15) {
    const double angle = seed % 10 == 1 ? 0 : dice.angle();
    const Vec2 pos =
        match.stones[dice.below(match.stones.size())].pos + diameter * Vec2{std::cos(angle), std::sin(angle)};
    const auto overlaps = [&](const Stone& stone) { return glm::distance(stone.pos, pos) < diameter - 1e-12; };
    if (std::abs(pos.y) > 1.7 || std::ranges::any_of(match.stones, overlaps)) continue;
    match.stones.push_back({int(match.stones.size()), int(dice.below(2)), pos});
  }
  if (seed % 4 == 0) return {match, {dice.between(0, 6), dice.between(-0.15, 0.15), Handle(dice.below(5))}};
  return {match,
          {dice.between(weight_to(sheet, sheet.tee().x), 6), dice.between(-0.005, 0.005), Handle(dice.below(3))}};
}

double energy(const Slide& slide) {
  double sum = 0;
  for (const Sliding& sliding : slide.stones()) sum += glm::dot(sliding.velocity, sliding.velocity) / 2;
  return sum;
}

Vec2 total(const Slide& slide, Vec2 Sliding::* part) {
  Vec2 sum{0};
  for (const Sliding& sliding : slide.stones()) sum += sliding.*part;
  return sum;
}

double least_distance(const Slide& slide) {
  double least = 100;
  for (const Sliding& a : slide.stones()) {
    for (const Sliding& b : slide.stones()) {
      if (&a < &b) least = std::min(least, glm::distance(a.stone.pos, b.stone.pos));
    }
  }
  return least;
}

TEST(CurlingLaws, EveryThrowEndsAndEnergyNeverRisesHoweverItIsSwept) {
  for (std::uint64_t seed = 0; seed < scene_count; ++seed) {
    const auto [match, delivery] = scene(seed);
    Dice dice(seed);
    Slide slide = deliver(match, delivery);
    while (!slide.over()) {
      const double before = energy(slide);
      slide.step(dice.between(0, 1));
      ASSERT_LE(energy(slide), before) << seed;
      ASSERT_LT(slide.time(), 90) << seed;
    }
    EXPECT_EQ(energy(slide), 0) << seed;
    EXPECT_EQ(slide.stones().size() + slide.removals().size(), 16) << seed;
    EXPECT_TRUE(std::ranges::is_sorted(slide.contacts(), {}, &Contact::t)) << seed;
  }
}

TEST(CurlingLaws, CollisionsKeepMomentumAndLeaveNoOverlap) {
  std::size_t contacts = 0;
  for (std::uint64_t seed = 0; seed < scene_count; ++seed) {
    const auto [match, delivery] = scene(seed);
    Slide slide = deliver(match, delivery);
    slide.step();
    while (!slide.over()) {
      const Vec2 before = total(slide, &Sliding::velocity);
      const std::size_t in_play = slide.stones().size();
      slide.step();
      if (slide.contacts().empty() || slide.stones().size() != in_play) continue;
      const Vec2 from_ice = total(slide, &Sliding::acceleration) * Slide::step_seconds;
      ASSERT_LT(glm::distance(total(slide, &Sliding::velocity), before + from_ice), 1e-12) << seed;
      ASSERT_GT(least_distance(slide), 2 * match.sheet.stone_radius - 1e-8) << seed;
    }
    contacts += slide.contacts().size();
  }
  EXPECT_GT(contacts, 10 * scene_count);
}

TEST(CurlingLaws, AMirroredThrowMirrors) {
  constexpr std::array mirrored{Handle::straight, Handle::right, Handle::left, Handle::right_then_left,
                                Handle::left_then_right};
  for (std::uint64_t seed = 0; seed < scene_count; ++seed) {
    auto [match, delivery] = scene(seed);
    const Match result = play(match, delivery).next;
    for (Stone& stone : match.stones) stone.pos.y *= -1;
    Match image = play(match, {delivery.speed, -delivery.azimuth, mirrored.at(std::size_t(delivery.handle))}).next;
    for (Stone& stone : image.stones) stone = {stone.number, stone.team, {stone.pos.x, -stone.pos.y}, -stone.angle};
    EXPECT_TRUE(image == result) << seed;
  }
}

}  // namespace laws_test
}  // namespace baize::games::curling
