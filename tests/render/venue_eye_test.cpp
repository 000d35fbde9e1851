#include <random>

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>
#include <gtest/gtest.h>

#include "app/play/room_view.hpp"
#include "render/venue.hpp"

namespace baize::render {
namespace venue_eye_test {

using Kind = touch::Gesture::Kind;

const EyeBox bounds{.half_size = {23, 2}, .least = {-25, -4, 0.3}, .most = {25, 4, 5}};
const auto hall = std::make_shared<const Venue>(
    Venue{.half_size = bounds.half_size, .overview = {{16, 0, 0}, 0, 0.3, 11}, .kept_clear = bounds});

TEST(Venue, KeepsAnyEyeInsideItsBounds) {
  std::mt19937 random(1);
  std::uniform_real_distribution<double> any(-1, 1);
  for (int trial = 0; trial < 20'000; ++trial) {
    const Eye wanted{{40 * any(random), 9 * any(random), 9 * any(random)},
                     4 * any(random),
                     2 * any(random),
                     std::exp(5 * any(random))};
    const glm::dvec3 at = hall->kept_clear(wanted).position();
    ASSERT_LT(glm::distance(at, glm::clamp(at, bounds.least, bounds.most)), 1e-9) << trial;
  }
}

TEST(Venue, TheEyeGlidesToADirectedOneAndBack) {
  ui::Orbit orbit;
  double now = 0;
  const auto look_through = [&](std::optional<Eye> directed) {
    Scene scene{.venue = hall, .eye = directed};
    orbit.give_eye(scene, 0, false, now += 1.0 / 60);
    return scene.eye.value();
  };
  EXPECT_EQ(look_through({}), hall->overview);
  for (const std::optional<Eye>& directed : {std::optional(Eye{{-20, 0, 0}, 0, 0.3, 3}), std::optional<Eye>()}) {
    for (int frame = 0; frame < 90; ++frame) {
      const glm::dvec3 before = orbit.eye().position();
      ASSERT_LT(glm::distance(before, look_through(directed).position()), 1) << frame;
    }
    EXPECT_EQ(orbit.eye(), directed.value_or(hall->overview));
  }
}

class Sweepers : public games::Game {
 public:
  void lay_out(GlassSize /*picture*/) override {}
  void advance(const games::Context& /*context*/) override {}
  void draw(Scene& /*scene*/, const games::Context& /*context*/) override {}
  void touch(const touch::Gesture& gesture, const games::Context& /*context*/) override {
    felt.push_back(gesture.kind);
  }

  std::vector<Kind> felt;
};

TEST(Venue, TwoFingersAreTheGamesOnlyWhileTheEyeIsDirected) {
  for (const bool directed : {true, false}) {
    ui::MenuModel menu;
    menu.apply(ui::ShowRoom{true});
    app::RoomView room(menu);
    Sweepers game;
    Scene scene{.venue = hall, .eye = directed ? std::optional(hall->overview) : std::nullopt};
    room.follow(scene, false, true, 0);
    for (const int finger : {1, 2}) room.touch({Kind::press, finger, {40.0 * finger, 0}, {40.0 * finger, 0}}, game, {});
    EXPECT_EQ(game.felt, (std::vector{Kind::press, directed ? Kind::press : Kind::cancel}));
    EXPECT_EQ(room.orbit().held(), !directed);
  }
}

}  // namespace venue_eye_test
}  // namespace baize::render
